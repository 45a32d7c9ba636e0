//! Rock, paper, scissors.

mod habit;
mod ladder;
mod online;
mod robot;
mod rules;
#[cfg(test)]
mod tests;
#[cfg(feature = "gui")]
pub mod view;

use crate::{
    play::{Game, MatchFactory, Ranking},
    within::Within,
};
use serde::{Deserialize, Serialize};

/// Its rules for two on a server.
pub type Online = online::OnlineBout;

pub static GAME: Game = Game {
    levels: &["random", "learner"],
    ladder: ladder::rungs,
    online: Some(MatchFactory::of::<Online>()),
    ..Game::new::<Options>("rps", Ranking::Streak)
};

/// What a player chooses, which is also all of a match's setup.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub points_to_win: Within<1, 10>,
    /// Whether the robot learns the player's habits instead of choosing by chance.
    pub learner: bool,
    /// In a match on the ladder, the index of its robot.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rung: Option<Within<0, 6>>,
}

impl Default for Options {
    fn default() -> Self {
        Self { points_to_win: Within::nearest(3), learner: false, rung: None }
    }
}
