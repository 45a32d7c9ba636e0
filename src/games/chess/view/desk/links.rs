//! A game or a position as a link: its PGN or FEN, deflated.

use super::{ANALYSIS, Desk};
use crate::{
    app::Shell,
    games::chess::GAME,
    link::{Address, LinkError, Parcel},
};
use bevy::prelude::ResMut;

/// Far more than fits in a link, unless it is made to explode.
const MOST_BYTES: usize = 1 << 20;

pub fn share(text: &str, message: &str, shell: &mut Shell) {
    let deal = miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 9);
    shell.nav.share(Address::Shared(&GAME, Parcel { deal, challenge: None }), tr!(message));
}

/// A link opens on the analysis board.
pub(super) fn open(mut desk: ResMut<Desk>, mut shell: Shell) {
    let Some(parcel) = shell.nav.parcel(&GAME) else { return };
    shell.nav.go(ANALYSIS);
    match miniz_oxide::inflate::decompress_to_vec_with_limit(&parcel.deal, MOST_BYTES) {
        Ok(text) => desk.load_at_once(text, &mut shell),
        Err(_) => {
            shell.notices.warn(LinkError::Damaged.to_string());
            shell.nav.open(Address::Home);
        }
    }
}
