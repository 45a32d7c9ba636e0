//! The spreading of a move over the field.

use crate::{
    app::theme::Themed,
    games::mines::{
        grid::Cell,
        rules::{Face, Mines},
    },
};
use bevy_egui::egui::Ui;

/// When each cell changed on screen: a move spreads outward from where it was made.
#[derive(Default)]
pub struct Ripple(Vec<(Face, Option<f64>)>);

impl Ripple {
    pub fn new(game: &Mines) -> Self {
        Self(game.faces().iter().map(|&face| (face, None)).collect())
    }

    /// Notes the cells that have changed since the last call.
    pub fn spread(&mut self, game: &Mines, now: f64) {
        let (grid, from) = (game.grid(), game.focus());

        let seconds_a_cell = if game.outcome().is_some() { 0.5 } else { 0.15 } / grid.width.max(grid.height) as f64;
        for (cell, (shown, &face)) in
            self.0.iter_mut().zip(game.faces()).enumerate().filter(|(_, (old, new))| old.0 != **new)
        {
            let ((x, y), (from_x, from_y)) = (grid.place(cell), grid.place(from));
            let distance = (x.abs_diff(from_x) as f64).hypot(y.abs_diff(from_y) as f64);
            // The head start lets the frame that takes a press show its effect.
            *shown = (face, Some(now - 0.04 + distance * seconds_a_cell));
        }
    }

    /// How far a cell's change has come, from 0 to 1.
    pub fn age(&self, ui: &Ui, cell: Cell) -> f32 {
        self.0[cell].1.map_or(1.0, |since| ui.progress(since, 0.16))
    }
}
