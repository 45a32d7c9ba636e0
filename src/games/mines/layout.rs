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
    let mut cells: Vec<Cell> = (0..grid.cells()).collect();
    spared.sort_unstable();
    for &cell in spared.iter().rev() {
        cells.swap_remove(cell);
    }
    let mut mines = cells.partial_shuffle(random, size.mines()).0.to_vec();
    mines.sort_unstable();
    mines
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    grid: Grid,
    mined: Vec<bool>,
}

impl Layout {
    /// The layout with these mines; `None` unless they are distinct cells of the board, as many as `size` asks for.
    pub fn new(size: Size, mines: &[Cell]) -> Option<Self> {
        let mut mined = vec![false; size.grid().cells()];
        for &cell in mines {
            if std::mem::replace(mined.get_mut(cell)?, true) {
                return None;
            }
        }
        (mines.len() == size.mines()).then_some(Self { grid: size.grid(), mined })
    }

    /// A layout of any size, from one boolean for each cell.
    pub fn of(grid: Grid, mined: Vec<bool>) -> Self {
        Self { grid, mined }
    }

    /// The board's 3BV, over the cells for which `counts` is true: one for each opening, and one for each number that
    /// no opening uncovers.
    pub fn bbbv(&self, counts: impl Fn(Cell) -> bool) -> u32 {
        let is_blank = |cell: Cell| !self.is_mine(cell) && self.number(cell) == 0;
        let mut reached = self.mined.clone();
        let mut clicks = 0;
        for start in (0..reached.len()).filter(|&cell| is_blank(cell)) {
            if !reached[start] && counts(start) {
                clicks += 1;
            }
            let mut spreading = vec![start];
            while let Some(cell) = spreading.pop() {
                if !std::mem::replace(&mut reached[cell], true) && is_blank(cell) {
                    spreading.extend(self.grid.around(cell));
                }
            }
        }
        clicks + (0..reached.len()).filter(|&cell| !reached[cell] && counts(cell)).count() as u32
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.mined[cell]
    }

    /// How many mines touch `cell`.
    pub fn number(&self, cell: Cell) -> u8 {
        self.grid.around(cell).map(|other| u8::from(self.mined[other])).sum()
    }
}
