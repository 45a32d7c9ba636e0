//! Minesweeper.

mod grid;
mod layout;
mod options;
mod rules;
mod setup;
mod size;
#[cfg(test)]
mod tests;
#[cfg(feature = "gui")]
pub mod view;

pub use options::Options;

use crate::play::{Game, Ranking};

pub const GAME: Game = Game {
    id: "mines",
    ranking: Ranking::Fastest,
    levels: &["beginner", "intermediate", "expert", "custom"],
    extras: &[],
    daily: true,
};
