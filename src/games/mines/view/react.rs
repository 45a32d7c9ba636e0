//! Brings the ripple, the zoom, the hints and the coach up to date with the game.

use super::{MinesView, coach::Coach};
use crate::{
    app::{
        frame::Frame,
        game::{ActiveGame, GameChanged, Role},
        notices::Notices,
        pan_zoom::PanZoom,
        settings::ActiveOptions,
    },
    games::mines::{Options, rules::Mines},
};
use bevy::prelude::*;

pub fn follow_options(options: Res<ActiveOptions<Options>>, mut view: ResMut<MinesView>) {
    if view.options.cell_size != options.cell_size {
        view.has_zoomed = false;
    }
    view.options = **options;
}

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
    if !active.is_over() {
        view.ended_at = None;
    } else if *role != Role::Spectator && view.ended_at.is_none() {
        view.ended_at = Some(frame.ctx.time());
        PanZoom::change(&frame.ctx, PanZoom::zoom_out);
    }
}

pub fn poll_help(active: Res<ActiveGame<Mines>>, mut view: ResMut<MinesView>, frame: Res<Frame>, mut notices: Notices) {
    let game = active.game();
    match view.hints.poll(game) {
        Ok(Some(cell)) => {
            let place = view.field(&frame.screen_ui("mines-help"), game).place(cell);
            PanZoom::change(&frame.ctx, |pan_zoom| pan_zoom.reveal(place));
        }
        Ok(None) => {}
        Err(fault) => notices.toast(tr!("mines-unsolved", cause = fault.to_string())),
    }
    if let Some(coach) = &mut view.coach {
        coach.poll();
    }
}

/// Zooms in once: to a fixed cell size that the window has no room for, or on cells that are too small for a finger.
/// It never does so while a finger is down.
pub fn zoom_at_start(active: Res<ActiveGame<Mines>>, role: Res<Role>, mut view: ResMut<MinesView>, frame: Res<Frame>) {
    let (game, pan_zoom) = (active.game(), PanZoom::of(&frame.ctx));
    if view.has_zoomed || game.outcome().is_some() || *role == Role::Spectator {
        view.has_zoomed = true;
    } else if let Some(size) = view.options.cell_size {
        PanZoom::change(&frame.ctx, |pan_zoom| pan_zoom.zoom_to(size.get() as f32));
        view.has_zoomed = true;
    } else if pan_zoom.is_zoomed() {
        view.has_zoomed = true;
    } else if frame.touch && pan_zoom.has_small_cells() && !frame.ctx.input(|input| input.any_touches()) {
        view.zoom_in(&frame.screen_ui("mines-zoom"), game, game.focus());
    }
}
