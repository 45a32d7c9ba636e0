//! Cells and their neighbours.

/// A cell's number, counted along the rows from 0.
pub type Cell = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    /// The up to eight cells that touch `cell`.
    pub fn around(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let (x, y) = self.place(cell);
        let near = |at: usize, length: usize| at.saturating_sub(1)..(at + 2).min(length);
        near(y, self.height)
            .flat_map(move |row| near(x, self.width).map(move |column| self.cell(column, row)))
            .filter(move |&other| other != cell)
    }
}
