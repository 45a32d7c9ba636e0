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

use crate::play::{Game, Mark, MatchFactory, Ranking};

/// Its rules for two on a server.
pub type Online = rules::Hangman;

pub static GAME: Game = Game {
    levels: &["pictures", "easy", "medium", "hard", "expert"],
    daily: true,
    daily_mark: |result| Mark::Misses(result.detail("misses").unwrap_or_default()),
    online: Some(MatchFactory::of::<Online>()),
    ..Game::new::<Options>("hangman", Ranking::Streak)
};
