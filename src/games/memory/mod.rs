//! Memory, or pairs.

mod computer;
mod given;
mod options;
mod rules;
#[cfg(test)]
mod tests;
#[cfg(feature = "gui")]
pub mod view;

pub use options::Options;

use crate::play::{Game, Ranking};

pub const GAME: Game =
    Game { levels: &["3", "6", "8", "12", "15", "18"], daily: true, ..Game::plain("memory", Ranking::Fastest) };
