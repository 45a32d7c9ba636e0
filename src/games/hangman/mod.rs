//! Hangman.

mod clues;
mod coach;
mod fixed_setup;
mod lexicon;
mod online;
mod options;
mod own_list;
mod rules;
#[cfg(test)]
mod tests;
#[cfg(feature = "gui")]
pub mod view;

pub use options::Options;

use crate::{
    i18n::Language,
    play::{DailyCheck, Game, Mark, MatchFactory, Ranking},
};

/// Its rules for two on a server.
pub type Online = rules::Hangman;

pub static GAME: Game = Game {
    levels: &["pictures", "easy", "medium", "hard", "expert"],
    daily: true,
    daily_check: DailyCheck::of::<rules::Hangman>(|day| {
        let deal = |language: Language| rules::Setup::daily(day, &lexicon::Lexicon::of(language.tag()));
        Language::all().map(|language| serde_json::json!(deal(language))).collect()
    }),
    daily_mark: |result| Mark::Misses(result.detail("misses").unwrap_or_default()),
    online: Some(MatchFactory::of::<Online>()),
    ..Game::new::<Options>("hangman", Ranking::Streak)
};
