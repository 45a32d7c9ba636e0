//! Turns the pointer and the keys into [`Command`]s, and moves the cursor.

use super::{MinesView, command::Command, field::Field, pointer::Gesture};
use crate::{
    app::{
        board::{self, Input},
        frame::{Frame, Timed},
        game::{ActiveGame, Role, StartGame, pause_key},
    },
    games::mines::{GAME, rules::Mines},
    play::Session,
};
use bevy::prelude::*;
use bevy_egui::egui::{Key, PointerButton, Rect, os::OperatingSystem};

pub fn read_presses(
    active: Res<ActiveGame<Mines>>,
    role: Res<Role>,
    mut view: ResMut<MinesView>,
    frame: Res<Frame>,
    mut commands: Commands,
) {
    let (ui, game) = (frame.screen_ui("mines-input"), active.game());
    let field = Field::new(&ui, game.grid());
    let is_control_click = ui.os() == OperatingSystem::Mac && ui.input(|input| input.modifiers.ctrl);
    // A paused board leaves presses to the button on its curtain.
    for input in board::inputs(&ui, if active.is_paused() { Rect::NOTHING } else { field.rect() }) {
        let gesture = match input {
            Input::Key(..) => {
                if let Some(key) = input.key() {
                    read_key(key, &field, &active, *role, &mut view, &mut commands);
                }
                None
            }
            _ if active.is_paused() => view.pointer.handle_input(Input::Cancel, &field, ui.time()),
            Input::Visit { spot, is_press } => {
                view.cursor = field.cell_on(spot);
                if is_press { view.cursor.map(Gesture::Press) } else { None }
            }
            Input::Down { at, button: PointerButton::Primary, .. } if is_control_click => {
                field.cell_at(at).map(Gesture::Mark)
            }
            _ => view.pointer.handle_input(input, &field, ui.time()),
        };
        if let Some(gesture) = gesture {
            commands.trigger(Command::Gesture(gesture));
        }
        if matches!(input, Input::Down { .. }) {
            view.cursor = None;
        }
    }
    if let Some(gesture) = view.pointer.long_press(&ui, &field, game) {
        commands.trigger(Command::Gesture(gesture));
    }
    if view.first.is_some() {
        commands.trigger(Command::PollDeal);
    }
}

fn read_key(
    key: Key,
    field: &Field,
    session: &Session<Mines>,
    role: Role,
    view: &mut MinesView,
    commands: &mut Commands,
) {
    let focus = session.game().focus();
    match key {
        Key::F2 => commands.trigger(StartGame::AtOnce(&GAME)),
        Key::H | Key::O if role.is_online() => {}
        key if pause_key(key, session, commands) => {}
        Key::Space | Key::Enter => {
            commands.trigger(Command::Gesture(Gesture::Press(*view.cursor.get_or_insert(focus))))
        }
        Key::F => commands.trigger(Command::Gesture(Gesture::Mark(*view.cursor.get_or_insert(focus)))),
        Key::H => commands.trigger(Command::Hint),
        Key::O => commands.trigger(Command::ToggleOdds),
        key => {
            if let Some(next) = field.step(view.cursor.unwrap_or(focus), key) {
                // The first arrow only shows the cursor.
                view.cursor = Some(if view.cursor.is_some() { next } else { focus });
            }
        }
    }
}

/// Asks for a frame when the clock next shows another second.
pub fn run_clock(active: Res<ActiveGame<Mines>>, frame: Res<Frame>) {
    if active.is_running() {
        frame.ctx.count_down(1000 - active.elapsed() % 1000);
    }
}
