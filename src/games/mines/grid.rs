//! Cells and their neighbours.

use serde::{Deserialize, Serialize};

/// A cell's number, counted along the rows from 0.
pub type Cell = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid {
    pub width: usize,
    pub height: usize,
}

impl Grid {
    pub fn cells(self) -> usize {
        self.width * self.height
    }

    pub fn cell(self, x: usize, y: usize) -> Cell {
        y * self.width + x
    }

    /// A cell's column and row.
    pub fn place(self, cell: Cell) -> (usize, usize) {
        (cell % self.width, cell / self.width)
    }

    /// The square of how far apart two cells are.
    pub fn distance(self, one: Cell, other: Cell) -> usize {
        let (one, other) = (self.place(one), self.place(other));
        one.0.abs_diff(other.0).pow(2) + one.1.abs_diff(other.1).pow(2)
    }

    pub fn touch(self, one: Cell, other: Cell) -> bool {
        matches!(self.distance(one, other), 1 | 2)
    }

    /// The up to eight cells that touch `cell`.
    pub fn around(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let (x, y) = self.place(cell);
        const STEPS: [(isize, isize); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        STEPS.iter().filter_map(move |&(right, down)| {
            let (x, y) = (x.wrapping_add_signed(right), y.wrapping_add_signed(down));
            (x < self.width && y < self.height).then(|| self.cell(x, y))
        })
    }
}
