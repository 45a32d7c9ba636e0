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

    /// Offers only the variants and the levels that have games.
    pub fn choose(&mut self, ui: &mut Ui, summary: &ResultsSummary) {
        let (game, before) = (self.game, *self);
        let is_offered = |levels: Self| summary.has_results_at(&levels.key());
        let mut variants: Vec<_> = game.variants.iter().copied().map(Some).collect();
        variants.insert(variants.len().min(1), None);
        variants.retain(|&variant| variant == before.variant || is_offered(Self { variant, ..before.all() }));
        if variants.len() > 1 {
            kit::choice(
                ui,
                &mut self.variant,
                variants.into_iter().map(|variant| (variant, game.variant_name(variant))),
            );
            kit::heading(ui, tr!("level"));
        }
        if !is_offered(*self) {
            *self = self.all();
        }
        let mut levels = game.levels.to_vec();
        levels.retain(|&level| is_offered(Self { level: Some(level), ..*self }));
        if !levels.is_empty() {
            let levels = levels.into_iter().map(|level| (Some(level), game.level_name(level)));
            kit::choice(ui, &mut self.level, [(None, tr!("all-levels"))].into_iter().chain(levels));
        }
    }
}
