//! Minesweeper.

mod fair;
mod figures;
mod grid;
pub mod jobs;
mod layout;
#[cfg(not(target_arch = "wasm32"))]
pub mod notation;
mod online;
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

use crate::play::{Game, JobHandler, MatchFactory, Ranking};

/// Its rules for two on a server.
pub type Online = online::Race;

pub static GAME: Game = Game {
    levels: &["beginner", "intermediate", "expert", "custom"],
    variant: Some("no-guess"),
    daily: true,
    measures: figures::MEASURES,
    online: Some(MatchFactory::of::<Online>()),
    jobs: &[
        JobHandler::of::<jobs::Deal>(),
        JobHandler::of::<jobs::RisksJob>(),
        JobHandler::of::<jobs::HintJob>(),
        JobHandler::of::<jobs::PostMortem>(),
    ],
    ..Game::new::<Options>("mines", Ranking::Fastest)
};
