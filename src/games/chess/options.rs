//! What a player chooses for chess.

use super::{clock::TimeControl, engine::Level, puzzles::Mode};
use rand::RngExt;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// Whether the opponent is the computer, and not a friend at the same device.
    pub computer: bool,
    pub level: Level,
    /// The current player's side.
    pub side: Side,
    pub clock: Option<TimeControl>,
    pub chess960: bool,
    pub confirm_moves: bool,
    pub auto_queen: bool,
    /// Whether the field for typing a move is always there.
    pub typed_moves: bool,
    pub coordinates: bool,
    pub board: BoardTheme,
    /// Whether the analysis board shows the engine's lines.
    pub analysis: bool,
    /// How the next puzzle is chosen.
    pub puzzles: Mode,
    /// The path of a UCI engine that analyses and reviews in place of the built-in one.
    pub engine: Option<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            computer: true,
            level: Level::nearest(2),
            analysis: false,
            puzzles: Mode::Rated,
            engine: None,
            side: Side::White,
            clock: None,
            chess960: false,
            confirm_moves: false,
            auto_queen: false,
            typed_moves: false,
            coordinates: true,
            board: BoardTheme::Walnut,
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
    /// Whether the player gets White. For `Random`, each call draws anew.
    pub fn draws_white(self) -> bool {
        self == Self::White || (self == Self::Random && crate::play::chance().random())
    }
}

/// The board's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum BoardTheme {
    Walnut,
    Green,
    Slate,
}
