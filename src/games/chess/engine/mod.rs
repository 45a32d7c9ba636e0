//! Our chess engine. It knows no clock and no thread: a caller gives it a number of nodes, or tells it when to stop.

mod correction;
mod evaluation;
mod exchange;
#[cfg(not(target_arch = "wasm32"))]
pub mod lessons;
mod level;
mod node;
mod ordering;
mod search;
mod situation;
mod table;
mod terms;
#[cfg(test)]
mod tests;
#[cfg(not(target_arch = "wasm32"))]
pub mod tuning;

pub use level::Level;
pub use search::{Engine, Limits, Report};
pub use situation::Situation;

use serde::{Deserialize, Serialize};
use shakmaty::Color;
use std::fmt;

/// Mate on the board. One that is some plies away scores that much less.
const MATE: i32 = 30_000;
const MOST_PLIES: usize = 120;
/// Scores beyond this are mates.
const WON: i32 = MATE - 2 * MOST_PLIES as i32;

/// How one side stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Eval {
    Centipawns(i32),
    /// It mates in this many moves; at 0, it has.
    Mates(u32),
    Mated(u32),
}

impl Eval {
    fn of(score: i32) -> Self {
        match score {
            _ if score.abs() < WON => Self::Centipawns(score),
            1.. => Self::Mates((MATE - score + 1) as u32 / 2),
            _ => Self::Mated((MATE + score) as u32 / 2),
        }
    }

    /// Turns White's view into this side's, or this side's into White's.
    pub fn seen_by(self, side: Color) -> Self {
        match (side, self) {
            (Color::White, _) => self,
            (_, Self::Centipawns(score)) => Self::Centipawns(score.saturating_neg()),
            (_, Self::Mates(moves)) => Self::Mated(moves),
            (_, Self::Mated(moves)) => Self::Mates(moves),
        }
    }

    /// Within ten pawns either way.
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

const SLOPE: f64 = 0.003_682_08;

/// As `+0.35` or `#-3`.
impl fmt::Display for Eval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Centipawns(score) => write!(f, "{:+.2}", f64::from(score) / 100.0),
            Self::Mates(moves) => write!(f, "#{moves}"),
            Self::Mated(moves) => write!(f, "#-{moves}"),
        }
    }
}
