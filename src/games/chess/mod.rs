//! Chess, on shakmaty.

mod analysis;
mod clock;
pub mod coach;
mod document;
pub mod engine;
pub mod fen;
mod history;
pub mod jobs;
mod illegal;
mod judgement;
mod kept_reviews;
mod lessons;
mod line;
mod notation;
mod notes;
mod online;
pub mod opening;
mod options;
#[cfg(not(target_arch = "wasm32"))]
pub mod uci_engine;
pub mod pgn;
pub mod puzzles;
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

const ANALYSIS: &str = "chess-analysis";
const PUZZLES: &str = "chess-puzzles";
const LESSONS: &str = "chess-lessons";

pub static GAME: Game = Game {
    levels: &["friend", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"],
    opponent_rating: |result| Some(engine::Level::try_from(result.score.level.parse::<i64>().ok()?).ok()?.rating()),
    daily: true,
    daily_check: puzzles::DAILY_CHECK,
    daily_companion: Some(&puzzles::progress::RESULTS),
    extras: &[ANALYSIS, PUZZLES, LESSONS],
    companions: &[&kept_reviews::RESULTS, &puzzles::progress::RESULTS, &lessons::RESULTS],
    online: Some(MatchFactory::of::<Online>()),
    jobs: &[
        JobHandler::of::<jobs::MoveJob>(),
        JobHandler::of::<jobs::AnalysisJob>(),
        JobHandler::of::<opening::OpeningJob>(),
    ],
    ..Game::new::<Options>("chess", Ranking::Points)
};

/// The name that serde gives to a variant without fields.
fn serde_name(variant: impl serde::Serialize) -> String {
    serde_json::json!(variant).as_str().unwrap_or_default().to_owned()
}
