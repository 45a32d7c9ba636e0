//! Memory, or pairs.

mod computer;
mod duel;
mod given;
mod options;
mod rules;
#[cfg(test)]
mod tests;
#[cfg(feature = "gui")]
pub mod view;

pub use options::Options;

use crate::play::{Game, Ranking};

/// Its rules for two on a server.
pub type Online = rules::Memory;

pub const GAME: Game =
    Game { levels: &["3", "6", "8", "12", "15", "18"], daily: true, ..Game::plain("memory", Ranking::Fastest) };
