//! A game or a position as a link: its PGN or FEN, deflated.

use super::{AnalysisBoard, AnalysisDialog, DiscardingAction, Effects, loading};
use crate::{
    app::{
        dialog::SharedLink,
        nav::{Arriving, Navigate, Phase},
    },
    games::chess::{GAME, view::extra},
    link::{Address, LinkError, SharePayload},
};
use bevy::prelude::*;

/// Far more than fits in a link, unless it is a decompression bomb.
const MAX_BYTES: usize = 1 << 20;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open);
}

pub fn link_to(text: &str, words: String) -> SharedLink {
    let deal = miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 9);
    SharedLink { address: Address::Shared(&GAME, SharePayload::of(deal)), words }
}

/// Opens a link on the analysis board. The link stays the page's address, so that a reload opens it again.
fn open(
    arriving: On<Arriving>,
    mut analysis: ResMut<AnalysisBoard>,
    mut phase: ResMut<NextState<Phase>>,
    mut effects: Effects,
) {
    let payload = match &arriving.0 {
        Navigate::Shared(game, payload) if **game == GAME && extra::shared_puzzle(payload).is_none() => payload,
        _ => return,
    };
    let Ok(text) = miniz_oxide::inflate::decompress_to_vec_with_limit(&payload.deal, MAX_BYTES) else {
        effects.notices.warn(LinkError::Damaged.to_string());
        effects.navigate.write(Navigate::Home);
        return;
    };
    NextState::set_if_neq(&mut phase, Phase::Extra);
    match loading::load_at_once(text) {
        Ok((document, _)) if analysis.has_work() => {
            analysis.discard(DiscardingAction::Open(Box::new(document), None), &mut effects)
        }
        Ok((document, _)) => analysis.replace_document(document, None, &mut effects.notices),
        Err(unread) => analysis.dialog = Some(AnalysisDialog::Unread(unread)),
    }
}
