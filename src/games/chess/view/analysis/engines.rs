//! Choosing the engine that analyses and reviews. Only a native program can start another.

use crate::{
    app::kit::{self, Button, Field, Text},
    games::chess::uci_engine,
};
use bevy_egui::egui::Ui;

pub struct Choice {
    stockfish: Option<String>,
    typed: String,
}

impl Choice {
    pub fn new(engine: Option<&String>) -> Self {
        let stockfish = uci_engine::stockfish();
        Self { typed: engine.filter(|&path| stockfish.as_ref() != Some(path)).cloned().unwrap_or_default(), stockfish }
    }

    /// Says whether one has been chosen.
    pub fn show(&mut self, ui: &mut Ui, engine: &mut Option<String>) -> bool {
        let installed = self.stockfish.clone().map(|path| (Some(path), "Stockfish".into()));
        let known = kit::choice(ui, engine, [(None, tr!("app-name"))].into_iter().chain(installed));
        kit::heading(ui, tr!("engine-other"));
        Text::new(tr!("engine-other-note")).size(14.0).soft().show(ui);
        let rect = kit::line(ui, Button::HEIGHT);
        let entered = Field::new(tr!("engine-path"), &mut self.typed).put(ui, rect).entered;
        let path = self.typed.trim().trim_matches(['"', '\'']);
        let is_pressed = Button::new(tr!("engine-use")).primary().enabled(!path.is_empty()).show(ui);
        let other = (is_pressed || entered) && !path.is_empty();
        if other {
            *engine = Some(path.into());
        }
        known || other
    }
}
