//! The dialog for choosing how to play puzzles.

use crate::{
    app::kit::{self, Text},
    games::chess::puzzles::{Mode, Theme},
};
use bevy_egui::egui::Ui;

/// Returns whether a mode was pressed.
pub fn show(ui: &mut Ui, mode: &mut Mode) -> bool {
    let named = |mode: Mode| (mode, mode.name());
    let is_pressed = kit::choice(ui, mode, [Mode::Rated, Mode::Streak, Mode::Daily].map(named));
    Text::new(tr!("puzzle-modes-note")).size(14.0).soft().show(ui);
    kit::heading(ui, tr!("puzzle-by-theme"));
    kit::choice(ui, mode, Theme::OFFERED.map(Mode::Theme).map(named)) || is_pressed
}
