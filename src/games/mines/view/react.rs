//! Brings the ripple, the zoom, the hints and the coach up to date with the game.

use super::{MinesView, coach::Coach, field::Field};
use crate::{
    app::{
        frame::Frame,
        game::{ActiveGame, GameChanged, Role},
        notices::Notices,
        pan_zoom::PanZoom,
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
            view.coach = Coach::of(&active);
        }
    }
    if *role != Role::Spectator && active.is_over() && !view.was_over {
        PanZoom::change(&frame.ctx, PanZoom::zoom_out);
    }
    view.was_over = active.is_over();
}

pub fn poll_help(active: Res<ActiveGame<Mines>>, mut view: ResMut<MinesView>, frame: Res<Frame>, mut notices: Notices) {
    let game = active.game();
    match view.hints.poll(game) {
        Ok(Some(cell)) => {
            let place = Field::new(&frame.screen_ui("mines-help"), game.grid()).place(cell);
            PanZoom::change(&frame.ctx, |pan_zoom| pan_zoom.reveal(place));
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
    let (game, pan_zoom) = (active.game(), PanZoom::of(&frame.ctx));
    if view.has_zoomed || pan_zoom.is_zoomed() || game.outcome().is_some() || *role == Role::Spectator {
        view.has_zoomed = true;
    } else if frame.touch && pan_zoom.has_small_cells() && !frame.ctx.input(|input| input.any_touches()) {
        view.zoom_in(&frame.screen_ui("mines-zoom"), game, game.focus());
    }
}
