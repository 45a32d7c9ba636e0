//! Minesweeper.

mod duel;
mod fair;
mod figures;
mod grid;
pub mod jobs;
mod layout;
#[cfg(not(target_arch = "wasm32"))]
pub mod notation;
mod options;
mod rules;
mod setup;
mod size;
mod solver;
#[cfg(test)]
mod tests;
#[cfg(feature = "gui")]
pub mod view;

pub use options::Options;
#[cfg(not(target_arch = "wasm32"))]
pub use size::Size;

use crate::play::{Game, Ranking};

/// Its rules for two on a server.
pub type Online = duel::Race;

pub const GAME: Game = Game {
    levels: &["beginner", "intermediate", "expert", "custom"],
    variant: Some("no-guess"),
    extras: &["mines-replays"],
    replays: Some("mines-replays"),
    daily: true,
    measures: figures::MEASURES,
    ..Game::plain("mines", Ranking::Fastest)
};
