//! Minesweeper.

mod fair;
mod figures;
mod grid;
mod hesitations;
pub mod jobs;
mod layout;
mod lessons;
mod logic;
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
pub use {logic::Logic, size::Size};

use crate::play::{DailyCheck, Game, JobHandler, MatchFactory, Ranking};

/// Its rules for two on a server.
pub type Online = online::Race;

const LESSONS: &str = "mines-lessons";

pub static GAME: Game = Game {
    levels: &["beginner", "intermediate", "expert", "master", "custom"],
    variants: &["no-guess", "easy", "medium", "hard"],
    size: figures::custom_size,
    extras: &[LESSONS],
    companions: &[&lessons::RESULTS],
    daily: true,
    daily_check: DailyCheck::of::<rules::Mines>(|day| vec![serde_json::json!(setup::Setup::daily(day))]),
    measures: figures::MEASURES,
    bests: figures::BESTS,
    online: Some(MatchFactory::of::<Online>()),
    jobs: &[
        JobHandler::of::<jobs::Deal>(),
        JobHandler::of::<jobs::RisksJob>(),
        JobHandler::of::<jobs::HintJob>(),
        JobHandler::of::<jobs::PostMortem>(),
        JobHandler::of::<lessons::Drill>(),
        JobHandler::of::<hesitations::HesitationsJob>(),
    ],
    ..Game::new::<Options>("mines", Ranking::Fastest)
};
