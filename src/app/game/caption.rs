//! What the bar says over a local game: its name, or which kind of game it is.

use super::{ActiveGame, Role, View};
use crate::{
    app::{bar, frame::Frame, kit::Text},
    i18n,
    play::{Challenge, Mark, Rules, SessionKind},
};
use bevy::prelude::Res;
use bevy_egui::egui::{Rect, Ui, vec2};

pub(super) fn draw<V: View>(game: Res<ActiveGame<V::Rules>>, role: Res<Role>, frame: Res<Frame>) {
    if *role != Role::Local || V::HAS_MENUS {
        return;
    }
    match game.kind() {
        Some(kind) => draw_kind(&frame.ui("caption"), frame.middle_of_bar(), kind),
        None if let Some(index) = game.game().rung() => bar::title(&frame, tr!("ladder-step", number = index + 1)),
        None => bar::title(&frame, V::Rules::GAME.name()),
    }
}

fn draw_kind(ui: &Ui, rect: Rect, kind: &SessionKind) {
    let (title, detail) = match kind {
        SessionKind::Daily(day) => (tr!("daily"), i18n::calendar(day.date())),
        SessionKind::Practice => (tr!("practice"), String::new()),
        SessionKind::Shared(None) => (tr!("shared-game"), String::new()),
        SessionKind::Shared(Some(Challenge { name, mark: Mark::Lost })) => {
            (tr!("challenge-unsolved"), name.to_string())
        }
        SessionKind::Shared(Some(Challenge { name, mark })) => {
            (tr!("challenge", mark = mark.describe()), name.to_string())
        }
    };
    let (top, bottom) = rect.split_top_bottom_at_fraction(if detail.is_empty() { 1.0 } else { 0.62 });
    Text::new(title).bold().centred().put(ui, top);
    Text::new(detail).size(13.0).soft().centred().elide().put(ui, bottom.translate(vec2(0.0, -3.0)));
}
