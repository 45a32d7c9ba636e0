//! Turns the board's input, the computer's answer and the clock into commands and actions.

use super::{ChessView, Command, draw};
use crate::{
    app::{
        board::Input,
        frame::{Frame, dialog_is_open},
        game::{Act, ActiveGame, Role, SetPaused},
        notices::Notices,
        settings::ActiveOptions,
    },
    games::chess::{
        Options,
        rules::{Action, Match},
        view::seats,
    },
    play::Rules,
};
use bevy::prelude::{Commands, Res, ResMut};
use bevy_egui::egui::{Key, Modifiers};
use std::time::Duration;

/// Stops the clocks behind a dialog, ends the game when time runs out, and asks for a frame when a clock next changes.
pub fn run_clock(
    active: Res<ActiveGame<Match>>,
    role: Res<Role>,
    view: Res<ChessView>,
    frame: Res<Frame>,
    mut commands: Commands,
) {
    let is_paused = *role == Role::Local && dialog_is_open(&frame.ctx) && !view.board.is_promoting();
    if is_paused != active.is_paused() {
        commands.trigger(SetPaused(is_paused));
    }
    if is_paused || !active.is_running() {
        return;
    }
    match active.game().time_left(active.game().turn(), active.elapsed()) {
        None => {}
        Some(0) => commands.trigger(Act::<Match>::new(Action::Timeout)),
        Some(left) => {
            let tick = if left < seats::HURRY { 100 } else { 1000 };
            frame.ctx.request_repaint_after(Duration::from_millis(1 + left % tick));
        }
    }
}

pub fn read_board(
    active: Res<ActiveGame<Match>>,
    role: Res<Role>,
    mut view: ResMut<ChessView>,
    options: Res<ActiveOptions<Options>>,
    frame: Res<Frame>,
    mut notices: Notices,
    mut commands: Commands,
) {
    let (ui, game, pending) = (frame.screen_ui("chess-input"), active.game(), view.pending.clone());
    let (rect, scene) = (draw::Places::new(&ui, game, *role).layout.board, view.scene(game, *role, pending.as_ref()));
    let (made, unused) = view.board.handle_input(&ui, rect, &scene, options.auto_queen);
    if let Some(played) = made {
        commands.trigger(Command::Move(played));
    }
    if let Some(cause) = view.board.refusal() {
        notices.toast(cause.describe());
    }
    for command in unused.into_iter().filter_map(|input| shortcut(input, &view, game)) {
        commands.trigger(command);
    }
}

fn shortcut(input: Input, view: &ChessView, game: &Match) -> Option<Command> {
    let (key, modifiers) = match input {
        Input::Key(key, modifiers) => (key, modifiers),
        // A press on an old position returns to the game.
        Input::Down { .. } if game.ending().is_none() => (Key::End, Modifiers::NONE),
        _ => return None,
    };
    Some(match key {
        Key::Z if modifiers.command && !modifiers.shift => Command::Undo,
        Key::Z | Key::Y if modifiers.command => Command::Redo,
        _ if modifiers.command || modifiers.alt => return None,
        Key::Enter | Key::Space | Key::Escape if view.pending.is_some() => Command::Confirm(key != Key::Escape),
        Key::PageUp | Key::Comma | Key::ArrowLeft => Command::Step(-1),
        Key::PageDown | Key::Period | Key::ArrowRight => Command::Step(1),
        Key::Home => Command::Show(0),
        Key::End => Command::Show(usize::MAX),
        Key::L => Command::SayLastMove,
        Key::T => Command::SayClocks,
        Key::F => Command::Flip,
        Key::H => Command::Hint,
        _ => return None,
    })
}

pub fn play_computer(
    active: Res<ActiveGame<Match>>,
    mut view: ResMut<ChessView>,
    frame: Res<Frame>,
    mut commands: Commands,
) {
    if let Some(played) = view.computer.poll_move(&frame.ctx, &active) {
        commands.trigger(Act::<Match>::by(active.game().to_act(), played.into()));
    }
}
