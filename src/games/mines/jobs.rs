//! Minesweeper's background jobs, which run off the UI thread.

use super::{
    fair,
    grid::Cell,
    layout,
    logic::Logic,
    setup::Setup,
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
    pub logic: Option<Logic>,
}

impl Deal {
    pub fn of(setup: &Setup, start: Cell) -> Self {
        Self { size: setup.size, start, no_guess: setup.no_guess, logic: setup.logic }
    }

    /// The mines; `None` if no fair board was found.
    pub fn mines(self, random: &mut impl Rng) -> Option<Vec<Cell>> {
        match (self.no_guess, self.logic) {
            (true, Some(logic)) => fair::deal_graded(self.size, self.start, logic, random),
            (true, None) => fair::deal(self.size, self.start, random),
            (false, _) => Some(layout::deal(self.size, self.start, random)),
        }
    }

    /// What the player is told when [`Self::mines`] finds nothing.
    pub fn failure(self) -> String {
        tr!(if self.logic.is_some() { "mines-ungraded" } else { "mines-unfair" })
    }
}

impl Job for Deal {
    const NAME: &str = "mines-deal";
    type Output = Option<Vec<Cell>>;

    fn run(&self) -> Self::Output {
        self.mines(&mut crate::play::chance())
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

/// Why a game was lost. Risks are in per cent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LossCause {
    /// The risk of the cell that was hit.
    pub risk: u8,
    /// The proof that it was a mine, if that was certain.
    pub mine: Option<Proof>,
    pub alternative: Alternative,
}

/// What the player could have done.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Alternative {
    Safe(Proof),
    /// The best guess, and its risk.
    Guess(Cell, u8),
}

impl Job for PostMortem {
    const NAME: &str = "mines-loss";
    type Output = Result<LossCause, Unsolved>;

    fn run(&self) -> Self::Output {
        let &Self(ref position, fatal) = self;
        let odds = position.odds()?;
        let alternative = match position.safe_cell_proof(&odds, fatal) {
            Some(proof) => Alternative::Safe(proof),
            None => {
                let best = position.best(&odds).ok_or(Unsolved::Impossible)?;
                Alternative::Guess(best, percent(odds.risk[best]))
            }
        };
        Ok(LossCause { risk: percent(odds.risk[fatal]), mine: position.mine_proof(&odds, fatal), alternative })
    }
}
