//! Choosing which of a game's results the leaderboard and the statistics show.

use crate::{
    app::kit,
    play::{Game, ResultsSummary},
};
use bevy_egui::egui::Ui;

#[derive(Clone, Copy)]
pub struct Levels {
    pub game: &'static Game,
    /// Without one, all.
    pub level: Option<&'static str>,
    variant: Option<&'static str>,
}

impl Levels {
    /// At the level that a result has; with none, at all levels.
    pub fn at(game: &'static Game, key: Option<&str>) -> Self {
        let Some(mut parts) = key.map(|key| key.split('/')) else {
            return Self { game, level: None, variant: game.variants.first().copied() };
        };
        let known = |names: &[&'static str], part: Option<&str>| names.iter().copied().find(|&name| Some(name) == part);
        Self { game, level: known(game.levels, parts.next()), variant: known(game.variants, parts.next()) }
    }

    pub fn all(self) -> Self {
        Self { level: None, ..self }
    }

    pub fn key(self) -> String {
        Game::level_key(self.level.unwrap_or("*"), self.variant)
    }

    pub fn choose(&mut self, ui: &mut Ui, summary: &ResultsSummary) {
        let game = self.game;
        if let Some((&first, others)) = game.variants.split_first() {
            let is_played = |variant: &Option<&str>| summary.select_level(&Game::level_key("*", *variant)).1 > 0;
            let variants = [Some(first), None].into_iter().chain(others.iter().copied().map(Some).filter(is_played));
            kit::choice(ui, &mut self.variant, variants.map(|variant| (variant, game.variant_name(variant))));
            kit::heading(ui, tr!("level"));
        }
        if !game.levels.is_empty() {
            let levels = game.levels.iter().map(|&level| (Some(level), game.level_name(level)));
            kit::choice(ui, &mut self.level, [(None, tr!("all-levels"))].into_iter().chain(levels));
        }
    }
}
