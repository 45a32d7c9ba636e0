//! Turns the pointer and the keys into [`Command`]s.

use super::{MinesView, command::Command, controls::Request};
use crate::{
    app::{
        board::{self, Input},
        frame::{Frame, Timed},
        game::{ActiveGame, Role, StartGame, pause_key},
    },
    games::mines::{GAME, rules::Mines},
    play::{Session, SessionKind},
};
use bevy::prelude::*;
use bevy_egui::egui::{Key, PointerButton, Rect, Ui};

/// For this long after a game has ended, a press is taken to be one that was meant for that game.
const LATE_PRESS_SECONDS: f64 = 0.6;

pub fn read_presses(
    active: Res<ActiveGame<Mines>>,
    role: Res<Role>,
    view: ResMut<MinesView>,
    frame: Res<Frame>,
    mut commands: Commands,
) {
    let (ui, game, view) = (&frame.screen_ui("mines-input"), active.game(), view.into_inner());
    let field = view.field(ui, game);
    if is_ready_for_next(ui, &active, *role, view) && asks_for_next(ui, field.rect(), &mut view.is_next_held) {
        commands.trigger(StartGame::AtOnce(&GAME));
    }
    for request in view.controls.read(ui, &field, game, &view.options, active.is_paused()) {
        match request {
            Request::Gesture(gesture) => commands.trigger(Command::Gesture(gesture)),
            Request::Key(Key::F2) => commands.trigger(StartGame::AtOnce(&GAME)),
            Request::Key(Key::H | Key::O) if role.is_online() => {}
            Request::Key(key) if pause_key(key, &active, &mut commands) => {}
            Request::Key(Key::H) => commands.trigger(Command::Hint),
            Request::Key(Key::O) => commands.trigger(Command::ToggleOdds),
            Request::Key(_) => {}
        }
    }
    if view.first.is_some() {
        commands.trigger(Command::PollDeal);
    }
}

/// A daily or a shared game stays on screen, since the next game would not be like it.
fn is_ready_for_next(ui: &Ui, session: &Session<Mines>, role: Role, view: &MinesView) -> bool {
    role == Role::Local
        && matches!(session.kind(), None | Some(SessionKind::Practice))
        && view.ended_at.is_some_and(|ended| ui.time() - ended >= LATE_PRESS_SECONDS)
        && view.open_coach().is_none()
}

/// Whether Space was pressed, or the field was clicked. `is_held` says that such a click has begun.
fn asks_for_next(ui: &Ui, field: Rect, is_held: &mut bool) -> bool {
    board::inputs(ui, field).into_iter().any(|input| match input {
        Input::Down { button, .. } => {
            *is_held = button == PointerButton::Primary;
            false
        }
        Input::Up { at, .. } => std::mem::take(is_held) && field.contains(at),
        Input::Cancel => {
            *is_held = false;
            false
        }
        _ => input.key() == Some(Key::Space),
    })
}

/// Asks for a frame when the clock next shows another second.
pub fn run_clock(active: Res<ActiveGame<Mines>>, frame: Res<Frame>) {
    if active.is_running() {
        frame.ctx.count_down(1000 - active.elapsed() % 1000);
    }
}
