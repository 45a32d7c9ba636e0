//! What a player chooses for chess.

use super::clock::TimeControl;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// The current player's side.
    pub side: Side,
    pub clock: Option<TimeControl>,
    pub chess960: bool,
    pub confirm_moves: bool,
    pub auto_queen: bool,
    pub coordinates: bool,
    pub board: Wood,
}

impl Default for Options {
    fn default() -> Self {
        Self {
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

/// The board's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Wood {
    Walnut,
    Green,
    Slate,
}
