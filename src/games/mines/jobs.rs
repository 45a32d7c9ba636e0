//! What Minesweeper has done off the drawing thread.

use super::{
    fair,
    grid::Cell,
    layout,
    size::Size,
    solver::{Hint, Position, Proof, Unsolved, percent},
};
use crate::play::Job;
use rand::Rng;
use serde::{Deserialize, Serialize};

#[cfg(all(target_arch = "wasm32", not(feature = "gui")))]
pub fn serve(name: &str, request: &str) -> Option<String> {
    [Deal::serve, Risks::serve, Advice::serve, PostMortem::serve].iter().find_map(|serve| serve(name, request))
}

/// A board to be dealt around a first click.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub size: Size,
    pub start: Cell,
    pub no_guess: bool,
}

impl Deal {
    /// The mines; none if no fair board was found.
    pub fn mines(self, random: &mut impl Rng) -> Option<Vec<Cell>> {
        if self.no_guess {
            fair::deal(self.size, self.start, random)
        } else {
            Some(layout::deal(self.size, self.start, random))
        }
    }
}

impl Job for Deal {
    const NAME: &str = "mines-deal";
    type Answer = Option<Vec<Cell>>;

    fn run(&self) -> Self::Answer {
        self.mines(&mut rand::rng())
    }
}

/// Each cell's risk, in per cent.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Risks(pub Position);

impl Job for Risks {
    const NAME: &str = "mines-risks";
    type Answer = Result<Vec<u8>, Unsolved>;

    fn run(&self) -> Self::Answer {
        Ok(self.0.odds()?.risk.into_iter().map(percent).collect())
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub position: Position,
    pub flags: Vec<Cell>,
    pub near: Cell,
}

impl Job for Advice {
    const NAME: &str = "mines-advice";
    type Answer = Result<Hint, Unsolved>;

    fn run(&self) -> Self::Answer {
        self.position.hint(&self.position.odds()?, &self.flags, self.near).ok_or(Unsolved::Impossible)
    }
}

/// The position before a mine was opened, and that mine.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PostMortem(pub Position, pub Cell);

/// Risks are in per cent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Lesson {
    Avoidable { risk: u8, proof: Proof },
    BadLuck { risk: u8, best: Cell, best_risk: u8 },
}

impl Job for PostMortem {
    const NAME: &str = "mines-post-mortem";
    type Answer = Result<Lesson, Unsolved>;

    fn run(&self) -> Self::Answer {
        let (Self(position, fatal), odds) = (self, self.0.odds()?);
        let risk = percent(odds.risk[*fatal]);
        if let Some(proof) = position.way_out(&odds, *fatal) {
            return Ok(Lesson::Avoidable { risk, proof });
        }
        let best = position.best(&odds).ok_or(Unsolved::Impossible)?;
        Ok(Lesson::BadLuck { risk, best, best_risk: percent(odds.risk[best]) })
    }
}
