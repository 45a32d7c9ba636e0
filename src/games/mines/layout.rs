//! Where the mines lie.

use super::{
    grid::{Cell, Grid},
    size::Size,
};
use rand::{Rng, seq::SliceRandom};

/// Deals the mines so that `first` is safe, and opens an area if the mines leave room for one.
pub fn deal(size: Size, first: Cell, random: &mut impl Rng) -> Vec<Cell> {
    let grid = size.grid();
    let mut spared: Vec<Cell> = grid.around(first).chain([first]).collect();
    if grid.cells() - spared.len() < size.mines() {
        spared = vec![first];
    }
    let mut mines: Vec<Cell> = (0..grid.cells()).filter(|cell| !spared.contains(cell)).collect();
    mines.shuffle(random);
    mines.truncate(size.mines());
    mines.sort_unstable();
    mines
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    grid: Grid,
    mined: Vec<bool>,
}

impl Layout {
    /// The layout with these mines, if they are as many different cells as the size asks for.
    pub fn new(size: Size, mines: &[Cell]) -> Option<Self> {
        let mut mined = vec![false; size.grid().cells()];
        for &cell in mines {
            if std::mem::replace(mined.get_mut(cell)?, true) {
                return None;
            }
        }
        (mines.len() == size.mines()).then_some(Self { grid: size.grid(), mined })
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.mined[cell]
    }

    /// How many mines touch `cell`.
    pub fn number(&self, cell: Cell) -> u8 {
        self.grid.around(cell).map(|other| u8::from(self.mined[other])).sum()
    }
}
