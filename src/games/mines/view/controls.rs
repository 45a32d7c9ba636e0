//! What the field remembers of the pointer and the keys, and the gestures that they make. Games and lessons share it.

use super::{
    field::Field,
    pointer::{Gesture, Pointer},
};
use crate::{
    app::{
        board::{self, Input},
        platform,
    },
    games::mines::{
        Options,
        grid::Cell,
        rules::{Action, Face, Mines},
    },
};
use bevy_egui::egui::{Key, PointerButton, Rect, Ui, os::OperatingSystem};

const VIBRATION_MILLIS: u32 = 25;

#[derive(Default)]
pub struct Controls {
    pointer: Pointer,
    /// The keyboard's cell, once a key has been used.
    pub cursor: Option<Cell>,
    /// A plain press flags instead of digging.
    pub flagging: bool,
}

pub enum Request {
    Gesture(Gesture),
    /// A key that is not the field's own.
    Key(Key),
}

impl Controls {
    /// A paused field takes only keys, and leaves presses to the button on its curtain.
    pub fn read(&mut self, ui: &Ui, field: &Field, game: &Mines, options: &Options, is_paused: bool) -> Vec<Request> {
        let is_control_click = ui.os() == OperatingSystem::Mac && ui.input(|input| input.modifiers.ctrl);
        let mut requests = Vec::new();
        for input in board::inputs(ui, if is_paused { Rect::NOTHING } else { field.rect() }) {
            let gesture = match input {
                Input::Key(..) if is_paused => {
                    requests.extend(input.key().map(Request::Key));
                    None
                }
                Input::Key(..) => {
                    requests.extend(input.key().and_then(|key| self.read_key(key, field, game.focus())));
                    None
                }
                _ if is_paused => self.pointer.handle_input(Input::Cancel, field, options, ui.time()),
                Input::Visit { spot, is_press } => {
                    self.cursor = field.cell_on(spot);
                    if is_press { self.cursor.map(Gesture::Press) } else { None }
                }
                Input::Down { at, button: PointerButton::Primary, .. } if is_control_click => {
                    field.cell_at(at).map(Gesture::Mark)
                }
                _ => self.pointer.handle_input(input, field, options, ui.time()),
            };
            requests.extend(gesture.map(Request::Gesture));
            if matches!(input, Input::Down { .. }) {
                self.cursor = None;
            }
        }
        if let Some(gesture) = self.pointer.long_press(ui, field, game, options) {
            if options.vibration {
                platform::vibrate(VIBRATION_MILLIS);
            }
            requests.push(Request::Gesture(gesture));
        }
        requests
    }

    fn read_key(&mut self, key: Key, field: &Field, focus: Cell) -> Option<Request> {
        match key {
            Key::Space | Key::Enter => Some(Request::Gesture(Gesture::Press(*self.cursor.get_or_insert(focus)))),
            Key::F => Some(Request::Gesture(Gesture::Mark(*self.cursor.get_or_insert(focus)))),
            key => {
                let Some(next) = field.step(self.cursor.unwrap_or(focus), key) else { return Some(Request::Key(key)) };
                // The first arrow only shows the cursor.
                self.cursor = Some(if self.cursor.is_some() { next } else { focus });
                None
            }
        }
    }

    /// The cells that are drawn pressed down.
    pub fn pressed(&self, ui: &Ui, field: &Field, game: &Mines) -> Vec<Cell> {
        if self.flagging { Vec::new() } else { self.pointer.pressed(ui, field, game) }
    }

    /// What a gesture means in the game as it stands. Only flagging around a number takes several actions.
    pub fn actions(&self, gesture: Gesture, game: &Mines, options: &Options) -> Vec<Action> {
        let cell = gesture.cell();
        let mines = game.evident_mines(cell);
        if options.flag_around && matches!(gesture, Gesture::Press(_)) && !mines.is_empty() {
            return mines.into_iter().map(Action::Flag).collect();
        }
        let marks = match gesture {
            Gesture::Press(_) | Gesture::Click(_) => self.flagging,
            Gesture::LongPress(_) => !self.flagging,
            Gesture::Mark(_) | Gesture::Chord(_) => true,
        };
        vec![match (gesture, game.faces()[cell]) {
            (Gesture::Chord(_), _) | (Gesture::Press(_), Face::Number(_)) => Action::Chord(cell),
            (_, Face::Covered) if marks => Action::Flag(cell),
            (_, Face::Flag) if marks && options.question_marks => Action::Question(cell),
            _ if marks => Action::Unmark(cell),
            _ => Action::Open(cell),
        }]
    }
}
