//! Memory, or pairs.

mod computer;
mod faces;
mod fixed_setup;
mod ladder;
mod online;
mod options;
mod rules;
#[cfg(test)]
mod tests;
#[cfg(feature = "gui")]
pub mod view;

pub use options::Options;

use crate::play::{DailyCheck, Game, Mark, MatchFactory, Ranking};

/// Its rules for two on a server.
pub type Online = rules::Memory;

pub static GAME: Game = Game {
    levels: &["3", "6", "8", "12", "15", "18"],
    daily: true,
    daily_check: DailyCheck::of::<rules::Memory>(|day| vec![serde_json::json!(rules::Setup::daily(day))]),
    daily_mark: |result| Mark::Turns(result.score.moves),
    ladder: ladder::rungs,
    online: Some(MatchFactory::of::<Online>()),
    ..Game::new::<Options>("memory", Ranking::Fastest)
};
