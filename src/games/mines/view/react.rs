//! Brings the ripple, the zoom, the hints and the coach up to date with the game.

use super::{MinesView, coach::Coach};
use crate::{
    app::{
        frame::Frame,
        game::{ActiveGame, GameChanged, Role},
        notices::Notices,
    },
    games::mines::rules::Mines,
};
use bevy::prelude::*;

pub fn follow_game(
    active: Res<ActiveGame<Mines>>,
    role: Res<Role>,
    mut view: ResMut<MinesView>,
    frame: Res<Frame>,
    mut changes: MessageReader<GameChanged<Mines>>,
) {
    for GameChanged { after, .. } in changes.read() {
        view.ripple.spread(after, frame.ctx.time());
        if *role == Role::Local && after.outcome().is_some() {
            view.pan_zoom.zoom_out();
            view.coach = Coach::of(&active);
        }
    }
}

pub fn poll_help(active: Res<ActiveGame<Mines>>, mut view: ResMut<MinesView>, frame: Res<Frame>, mut notices: Notices) {
    let game = active.game();
    match view.hints.poll(game) {
        Ok(Some(cell)) => {
            let place = view.field(&frame.screen_ui("mines-help"), game).place(cell);
            view.pan_zoom.reveal(place);
        }
        Ok(None) => {}
        Err(fault) => notices.toast(tr!("mines-unsolved", cause = fault.to_string())),
    }
    if let Some(coach) = &mut view.coach {
        coach.poll();
    }
}

/// Zooms in once on cells that are too small for a finger, but never while a finger is down.
pub fn zoom_for_touch(active: Res<ActiveGame<Mines>>, role: Res<Role>, mut view: ResMut<MinesView>, frame: Res<Frame>) {
    let game = active.game();
    if view.has_zoomed || view.pan_zoom.is_zoomed() || game.outcome().is_some() || *role == Role::Spectator {
        view.has_zoomed = true;
    } else if frame.touch && view.pan_zoom.has_small_cells() && !frame.ctx.input(|input| input.any_touches()) {
        view.zoom_in(&frame.screen_ui("mines-zoom"), game, game.focus());
    }
}
