//! Minesweeper's background jobs, which run off the UI thread.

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

/// A request to deal a board around a first click.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub size: Size,
    pub start: Cell,
    pub no_guess: bool,
}

impl Deal {
    /// The mines; `None` if no fair board was found.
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
    type Output = Option<Vec<Cell>>;

    fn run(&self) -> Self::Output {
        self.mines(&mut rand::rng())
    }
}

/// A request for each cell's risk, in per cent.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RisksJob(pub Position);

impl Job for RisksJob {
    const NAME: &str = "mines-risks";
    type Output = Result<Vec<u8>, Unsolved>;

    fn run(&self) -> Self::Output {
        Ok(self.0.odds()?.risk.into_iter().map(percent).collect())
    }
}

/// A request for a hint, preferably close to `near`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct HintJob {
    pub position: Position,
    pub flags: Vec<Cell>,
    pub near: Cell,
}

impl Job for HintJob {
    const NAME: &str = "mines-advice";
    type Output = Result<Hint, Unsolved>;

    fn run(&self) -> Self::Output {
        self.position.hint(&self.position.odds()?, &self.flags, self.near).ok_or(Unsolved::Impossible)
    }
}

/// A request to explain a loss: the position before the mine was opened, and that mine.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PostMortem(pub Position, pub Cell);

/// Whether a loss could have been avoided. Risks are in per cent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LossCause {
    Avoidable { risk: u8, proof: Proof },
    BadLuck { risk: u8, best: Cell, best_risk: u8 },
}

impl Job for PostMortem {
    const NAME: &str = "mines-post-mortem";
    type Output = Result<LossCause, Unsolved>;

    fn run(&self) -> Self::Output {
        let Self(position, fatal) = self;
        let odds = self.0.odds()?;
        let risk = percent(odds.risk[*fatal]);
        if let Some(proof) = position.safe_cell_proof(&odds, *fatal) {
            return Ok(LossCause::Avoidable { risk, proof });
        }
        let best = position.best(&odds).ok_or(Unsolved::Impossible)?;
        Ok(LossCause::BadLuck { risk, best, best_risk: percent(odds.risk[best]) })
    }
}
