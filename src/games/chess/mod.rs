//! Chess, on shakmaty.

mod analysis;
mod clock;
mod document;
pub mod engine;
pub mod fen;
mod history;
pub mod jobs;
mod illegal;
mod line;
mod notation;
mod notes;
mod online;
pub mod opening;
mod options;
#[cfg(not(target_arch = "wasm32"))]
pub mod uci_engine;
pub mod pgn;
pub mod review;
mod rules;
#[cfg(not(target_arch = "wasm32"))]
pub mod terminal;
#[cfg(test)]
mod tests;
pub mod tree;
#[cfg(feature = "gui")]
pub mod view;

pub use options::Options;

use crate::play::{Game, JobHandler, MatchFactory, Ranking};

/// Its rules for two on a server.
pub type Online = rules::Match;

pub static GAME: Game = Game {
    levels: &["friend", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"],
    opponent_rating: |result| Some(engine::Level::try_from(result.score.level.parse::<i64>().ok()?).ok()?.rating()),
    extras: &["chess-analysis"],
    online: Some(MatchFactory::of::<Online>()),
    jobs: &[
        JobHandler::of::<jobs::MoveJob>(),
        JobHandler::of::<jobs::AnalysisJob>(),
        JobHandler::of::<opening::OpeningJob>(),
    ],
    ..Game::new::<Options>("chess", Ranking::Points)
};
