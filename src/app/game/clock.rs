//! The playing time of the open game.

use super::{ActiveGame, Role};
use crate::{
    app::frame::{Frame, Timed, dialog_is_open},
    play::Rules,
};
use bevy::prelude::*;

/// Advances the clock. A game against time pauses behind a dialog, and when its page has been hidden.
pub(super) fn tick<R: Rules>(mut game: ResMut<ActiveGame<R>>, role: Res<Role>, frame: Res<Frame>) {
    let now = frame.ctx.millis();
    // A server's clock runs on while the page is hidden.
    let hidden_for = if role.is_online() { 0 } else { frame.hidden_for.unwrap_or(0) };
    game.session.skip(now.saturating_sub(hidden_for), now);
    if game.can_pause() && (frame.hidden_for.is_some() || dialog_is_open(&frame.ctx)) {
        game.session.set_paused(true);
    }
}
