//! Hangman.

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

use crate::play::{Game, MatchFactory, Ranking};

/// Its rules for two on a server.
pub type Online = rules::Hangman;

pub static GAME: Game = Game {
    levels: &["easy", "medium", "hard"],
    daily: true,
    online: Some(MatchFactory::of::<Online>()),
    ..Game::new::<Options>("hangman", Ranking::Streak)
};
