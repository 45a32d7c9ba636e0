//! The built-in chess engine. It uses no clock and no threads: the caller sets a node limit or tells it when to stop.

mod blindness;
mod book;
mod correction;
mod evaluation;
pub mod exchange;
mod habits;
#[cfg(not(target_arch = "wasm32"))]
pub mod training_positions;
mod level;
mod limits;
mod node;
mod ordering;
mod scale;
mod search;
mod position_history;
mod state;
mod table;
mod terms;
#[cfg(test)]
mod tests;
#[cfg(not(target_arch = "wasm32"))]
pub mod tuning;

pub use level::{Level, MAX_LEVEL};
pub use limits::{Limits, Report};
pub use position_history::PositionHistory;
pub use state::Engine;

use serde::{Deserialize, Serialize};
use shakmaty::Color;
use std::fmt;

/// The score of checkmate on the board. A mate that is n plies away scores n less.
const MATE: i32 = 30_000;
const MAX_PLIES: usize = 120;
/// Scores beyond this are mates.
const MATE_THRESHOLD: i32 = MATE - 2 * MAX_PLIES as i32;

/// An evaluation from one side's point of view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Eval {
    Centipawns(i32),
    /// The side mates in this many moves; 0 means that it has mated.
    Mates(u32),
    Mated(u32),
}

impl Eval {
    fn of(score: i32) -> Self {
        match score {
            _ if score.abs() < MATE_THRESHOLD => Self::Centipawns(scale::centipawns(score)),
            1.. => Self::Mates((MATE - score + 1) as u32 / 2),
            _ => Self::Mated((MATE + score) as u32 / 2),
        }
    }

    /// Converts from White's point of view to `side`'s, or back.
    pub fn for_side(self, side: Color) -> Self {
        match (side, self) {
            (Color::White, _) => self,
            (_, Self::Centipawns(score)) => Self::Centipawns(score.saturating_neg()),
            (_, Self::Mates(moves)) => Self::Mated(moves),
            (_, Self::Mated(moves)) => Self::Mates(moves),
        }
    }

    /// The score in centipawns, clamped to ten pawns either way.
    pub fn centipawns(self) -> i32 {
        match self {
            Self::Centipawns(score) => score.clamp(-1000, 1000),
            Self::Mates(_) => 1000,
            Self::Mated(_) => -1000,
        }
    }

    /// The chance of winning in per cent, on Lichess's scale.
    pub fn chance(self) -> f64 {
        100.0 / (1.0 + (-SLOPE * f64::from(self.centipawns())).exp())
    }
}

/// The slope of Lichess's sigmoid from centipawns to a chance of winning.
const SLOPE: f64 = 0.003_682_08;

/// Formats as `+0.35` or `#-3`.
impl fmt::Display for Eval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Centipawns(score) => write!(f, "{:+.2}", f64::from(score) / 100.0),
            Self::Mates(moves) => write!(f, "#{moves}"),
            Self::Mated(moves) => write!(f, "#-{moves}"),
        }
    }
}
