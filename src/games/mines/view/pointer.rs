//! Turns buttons going down and up into gestures.

use super::field::Field;
use crate::{
    app::{board::Input, frame::Timed},
    games::mines::{
        Options,
        grid::Cell,
        rules::{Face, Mines},
    },
};
use bevy_egui::egui::{PointerButton, Ui};

#[derive(Clone, Copy)]
pub enum Gesture {
    Press(Cell),
    /// A left click that is not to chord.
    Click(Cell),
    LongPress(Cell),
    Mark(Cell),
    Chord(Cell),
}

impl Gesture {
    pub fn cell(self) -> Cell {
        let (Self::Press(cell) | Self::Click(cell) | Self::LongPress(cell) | Self::Mark(cell) | Self::Chord(cell)) =
            self;
        cell
    }
}

#[derive(Default)]
pub struct Pointer {
    left: bool,
    right: bool,
    /// What letting go will do, if the pointer is still on its cell.
    held: Option<Gesture>,
    touched_at: Option<f64>,
}

impl Pointer {
    pub fn handle_input(&mut self, input: Input, field: &Field, options: &Options, now: f64) -> Option<Gesture> {
        match input {
            Input::Down { at, button, touch } => {
                let cell = field.cell_at(at)?;
                self.left |= button == PointerButton::Primary;
                self.right |= button == PointerButton::Secondary;
                self.touched_at = touch.then_some(now);
                match button {
                    _ if button == PointerButton::Middle || (self.left && self.right) => {
                        self.held = Some(Gesture::Chord(cell))
                    }
                    PointerButton::Primary if touch || options.left_click_chords => {
                        self.held = Some(Gesture::Press(cell))
                    }
                    PointerButton::Primary => self.held = Some(Gesture::Click(cell)),
                    PointerButton::Secondary => return Some(Gesture::Mark(cell)),
                    _ => {}
                }
                None
            }
            // The first of two buttons to come up chords, and leaves the other nothing to do.
            Input::Up { at, button } => {
                self.left &= button != PointerButton::Primary;
                self.right &= button != PointerButton::Secondary;
                self.touched_at = None;
                self.held.take().filter(|held| field.cell_at(at) == Some(held.cell()))
            }
            Input::Cancel => {
                *self = Self::default();
                None
            }
            Input::Key(..) | Input::Visit { .. } => None,
        }
    }

    /// A finger that has rested on a covered cell long enough.
    pub fn long_press(&mut self, ui: &Ui, field: &Field, game: &Mines, options: &Options) -> Option<Gesture> {
        let cell = self.under_pointer(ui, field)?.cell();
        let due = self.touched_at? + f64::from(options.hold_millis.get()) / 1000.0;
        if matches!(game.faces()[cell], Face::Number(_)) || !ui.has_come(due) {
            return None;
        }
        self.held = None;
        Some(Gesture::LongPress(cell))
    }

    /// The cells that letting go now would try to open.
    pub fn pressed(&self, ui: &Ui, field: &Field, game: &Mines) -> Vec<Cell> {
        let (Some(held), None) = (self.under_pointer(ui, field), game.outcome()) else { return Vec::new() };
        let mut cells = vec![held.cell()];
        if matches!((held, game.faces()[held.cell()]), (Gesture::Chord(_), _) | (Gesture::Press(_), Face::Number(_))) {
            cells.extend(game.grid().around(held.cell()));
        }
        cells.retain(|&cell| game.faces()[cell].can_open());
        cells
    }

    fn under_pointer(&self, ui: &Ui, field: &Field) -> Option<Gesture> {
        self.held.filter(|held| ui.pointer_latest_pos().and_then(|at| field.cell_at(at)) == Some(held.cell()))
    }
}
