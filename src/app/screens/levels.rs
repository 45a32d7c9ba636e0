//! Choosing which of a game's results the leaderboard and the statistics show.

use crate::{app::kit, play::Game};
use bevy_egui::egui::Ui;

#[derive(Clone, Copy)]
pub struct Levels {
    pub game: &'static Game,
    /// Without one, all.
    pub level: Option<&'static str>,
    is_variant: bool,
}

impl Levels {
    /// At the level that a result has; with none, at all levels.
    pub fn at(game: &'static Game, key: Option<&str>) -> Self {
        let level = game.levels.iter().copied().find(|&level| key.and_then(|key| key.split('/').next()) == Some(level));
        Self { game, level, is_variant: key.is_none_or(|key| key.contains('/')) }
    }

    pub fn all(self) -> Self {
        Self { level: None, ..self }
    }

    pub fn key(self) -> String {
        self.game.level_key(self.level.unwrap_or("*"), self.is_variant)
    }

    pub fn choose(&mut self, ui: &mut Ui) {
        let game = self.game;
        let levels = game.levels.iter().map(|&level| (Some(level), game.level_name(level)));
        if game.variant.is_some() {
            let kinds = [true, false].map(|is_variant| (is_variant, game.variant_name(is_variant)));
            kit::choice(ui, &mut self.is_variant, kinds);
            kit::heading(ui, tr!("level"));
        }
        if !game.levels.is_empty() {
            kit::choice(ui, &mut self.level, [(None, tr!("all-levels"))].into_iter().chain(levels));
        }
    }
}
