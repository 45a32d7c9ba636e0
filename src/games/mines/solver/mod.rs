//! The Minesweeper solver: each cell's exact chance of a mine, the best cell to open, and hints.

mod count;
mod endgame;
mod guess;
mod hint;
mod pattern;
mod proof;
#[cfg(test)]
mod tests;

pub use hint::Hint;
pub use pattern::Pattern;
pub use proof::{Proof, Reason};

use super::grid::{Cell, Grid};
use count::Clue;
use serde::{Deserialize, Serialize};

/// What the player knows. Flags are left out, because they may be wrong.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub grid: Grid,
    pub mines: usize,
    /// Each cell's number, once it is open.
    pub numbers: Vec<Option<u8>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Unsolved {
    #[error("{}", tr!("mines-impossible"))]
    Impossible,
    #[error("{}", tr!("mines-too-tangled"))]
    TooTangled,
}

/// The exact chance of a mine in each cell. It is 0 or 1 only where that is certain, and 0 in an open cell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    pub risk: Vec<f64>,
    /// How many layouts fit the position.
    pub layouts: f64,
}

impl Position {
    pub fn covered(&self) -> impl Iterator<Item = Cell> {
        (0..self.numbers.len()).filter(|&cell| self.numbers[cell].is_none())
    }

    pub fn odds(&self) -> Result<Odds, Unsolved> {
        Constraints::new(self)?.odds()
    }

    /// The odds for a player who knows that these cells are mines.
    pub fn odds_given(&self, mines: &[Cell]) -> Result<Odds, Unsolved> {
        let mut settled = self.settled();
        for &mine in mines {
            settled[mine] = Some(true);
        }
        Constraints::with_settled(self, settled)?.simplified()?.odds()
    }

    /// For each cell, whether it is a mine, if it is open and so known.
    fn settled(&self) -> Vec<Option<bool>> {
        self.numbers.iter().map(|number| number.map(|_| false)).collect()
    }

    pub fn safe_cells(&self, odds: &Odds) -> Vec<Cell> {
        self.covered().filter(|&cell| odds.risk[cell] == 0.0).collect()
    }

    /// The cell to open next: a safe one, or else the guess that most often wins the game.
    pub fn best(&self, odds: &Odds) -> Option<Cell> {
        self.covered().find(|&cell| odds.risk[cell] == 0.0).or_else(|| guess::best(self, odds))
    }
}

/// A position as constraints on the cells that are not yet settled.
#[derive(Clone)]
struct Constraints {
    /// For each cell, whether it is a mine, if that is known.
    settled: Vec<Option<bool>>,
    /// The number of mines in the unsettled cells.
    mines: usize,
    clues: Vec<Clue>,
}

impl Constraints {
    fn new(position: &Position) -> Result<Self, Unsolved> {
        Self::with_settled(position, position.settled())?.simplified()
    }

    fn with_settled(position: &Position, settled: Vec<Option<bool>>) -> Result<Self, Unsolved> {
        let found = settled.iter().filter(|&&known| known == Some(true)).count();
        let mut constraints =
            Self { settled, mines: position.mines.checked_sub(found).ok_or(Unsolved::Impossible)?, clues: Vec::new() };
        for (cell, number) in position.numbers.iter().enumerate() {
            if let Some(number) = *number {
                constraints.add(cell, position.grid.around(cell), number)?;
            }
        }
        Ok(constraints)
    }

    /// Adds the clue that `cells` hold this many mines.
    fn add(&mut self, source: Cell, cells: impl Iterator<Item = Cell>, mines: u8) -> Result<(), Unsolved> {
        let clue = Clue::new(source, cells, mines, &self.settled)?;
        if clue.cells().len() > 0 {
            self.clues.push(clue);
        }
        Ok(())
    }

    /// Settles every cell that a single clue decides, which leaves far less to count.
    fn simplified(mut self) -> Result<Self, Unsolved> {
        let mut changed = true;
        while changed {
            changed = false;
            for clue in &mut self.clues {
                *clue = Clue::new(clue.source, clue.cells(), clue.mines, &self.settled)?;
                if clue.mines == 0 || usize::from(clue.mines) == clue.cells().len() {
                    self.mines = self.mines.checked_sub(clue.mines.into()).ok_or(Unsolved::Impossible)?;
                    changed |= clue.cells().len() > 0;
                    for cell in clue.cells() {
                        self.settled[cell] = Some(clue.mines > 0);
                    }
                }
            }
        }
        self.clues.retain(|clue| clue.cells().len() > 0);
        Ok(self)
    }

    fn odds(&self) -> Result<Odds, Unsolved> {
        count::odds(&self.clues, &self.settled, self.mines)
    }
}

/// A risk in whole per cent. Only a certainty becomes 0 or 100.
pub fn percent(risk: f64) -> u8 {
    let min = if risk > 0.0 { 1.0 } else { 0.0 };
    let max = if risk == 1.0 { 100.0 } else { 99.0 };
    (risk * 100.0).round().clamp(min, max) as u8
}
