//! What a player chooses for chess.

use super::{clock::TimeControl, engine::Level};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// Without it, a friend sits opposite.
    pub computer: bool,
    pub level: Level,
    /// The current player's side.
    pub side: Side,
    pub clock: Option<TimeControl>,
    pub chess960: bool,
    pub confirm_moves: bool,
    pub auto_queen: bool,
    pub coordinates: bool,
    pub board: Wood,
    /// Whether the analysis board shows the engine's lines.
    pub analysis: bool,
    /// The path of a UCI engine that analyses and reviews in place of ours.
    pub engine: Option<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            computer: true,
            level: Level::nearest(2),
            analysis: false,
            engine: None,
            side: Side::White,
            clock: None,
            chess960: false,
            confirm_moves: false,
            auto_queen: false,
            coordinates: true,
            board: Wood::Walnut,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    White,
    Black,
    Random,
}

impl Side {
    /// Whether it is White this time.
    pub fn draws_white(self) -> bool {
        self == Self::White || (self == Self::Random && rand::random())
    }
}

/// The board's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Wood {
    Walnut,
    Green,
    Slate,
}
