//! Hangman.

mod duel;
mod given;
mod lexicon;
mod options;
mod own_list;
mod rules;
#[cfg(test)]
mod tests;
#[cfg(feature = "gui")]
pub mod view;

pub use options::Options;

use crate::play::{Game, Ranking};

/// Its rules for two on a server.
pub type Online = rules::Hangman;

pub const GAME: Game =
    Game { levels: &["easy", "medium", "hard"], daily: true, ..Game::plain("hangman", Ranking::Streak) };
