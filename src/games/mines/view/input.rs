//! Turns the pointer and the keys into [`Command`]s, and moves the cursor and the view.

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
use bevy_egui::egui::{Key, Rect};

/// Fits the view to the window. It also lets a spectator, for whom nothing else here runs, pan and zoom.
pub fn fit_field(active: Res<ActiveGame<Mines>>, role: Res<Role>, mut view: ResMut<MinesView>, frame: Res<Frame>) {
    let (ui, grid) = (frame.screen_ui("mines-fit"), active.game().grid());
    view.pan_zoom.begin_frame(&ui, Field::layout(&ui, grid).board, Field::cells(&ui, grid));
    if *role == Role::Spectator {
        for input in board::inputs(&ui, view.pan_zoom.view()) {
            view.pan_zoom.handle_input(input);
        }
        view.pan_zoom.end_input(&ui);
    }
}

pub fn read_presses(
    active: Res<ActiveGame<Mines>>,
    role: Res<Role>,
    mut view: ResMut<MinesView>,
    frame: Res<Frame>,
    mut commands: Commands,
) {
    let (ui, game) = (frame.screen_ui("mines-input"), active.game());
    // A paused board leaves presses to the button on its curtain.
    for input in board::inputs(&ui, if active.is_paused() { Rect::NOTHING } else { view.pan_zoom.view() }) {
        let is_dragging = view.pan_zoom.handle_input(input);
        let field = view.field(&ui, game);
        if is_dragging {
            view.pointer.cancel();
        } else if let Some(key) = input.key() {
            read_key(key, &field, &active, *role, &mut view, &mut commands);
        } else if active.is_paused() {
            view.pointer.cancel();
        } else if let Some(gesture) = view.pointer.handle_input(input, &field, ui.time()) {
            commands.trigger(Command::Gesture(gesture));
        }
        if matches!(input, Input::Down { .. }) {
            view.cursor = None;
        }
    }
    view.pan_zoom.end_input(&ui);
    let field = view.field(&ui, game);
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
                let cell = if view.cursor.is_some() { next } else { focus };
                view.cursor = Some(cell);
                view.pan_zoom.reveal(field.place(cell));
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
