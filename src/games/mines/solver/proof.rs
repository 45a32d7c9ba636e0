//! Deductions, and the rules that make the short ones.

use super::{Cell, Grid, count::Clue};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proof {
    pub reason: Reason,
    pub numbers: Vec<Cell>,
    /// The mines that the proof assumes to be known already.
    pub given: Vec<Cell>,
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// A number has all its mines.
    Satisfied,
    /// A number has exactly as many covered cells as missing mines.
    Crowded,
    /// All of the first number's mines also touch the second, and are all that the second lacks: this many.
    Inside(u8),
    /// The first number lacks more mines than it can share with the second.
    Overlap { lacks: u8, shares: u8 },
    /// Numbers in a line beside a straight wall lack 1, 2 and 1 mines, or 1, 2, 2 and 1.
    Row,
    /// The proof relies on the number of mines that are left, which this holds.
    Count(usize),
    /// A longer argument from several numbers.
    Chain,
}

pub fn proof(reason: Reason, clues: &[Clue], safe: Vec<Cell>, mines: Vec<Cell>) -> Proof {
    Proof { reason, numbers: clues.iter().map(|clue| clue.source).collect(), given: Vec::new(), safe, mines }
}

pub fn single(clue: &Clue) -> Option<Proof> {
    if clue.mines == 0 {
        Some(proof(Reason::Satisfied, &[*clue], clue.cells().collect(), Vec::new()))
    } else if usize::from(clue.mines) == clue.cells().len() {
        Some(proof(Reason::Crowded, &[*clue], Vec::new(), clue.cells().collect()))
    } else {
        None
    }
}

pub fn pair(one: &Clue, other: &Clue) -> Option<Proof> {
    let only = |a: &Clue, b: &Clue| a.cells().filter(|&cell| !b.has(cell)).collect::<Vec<_>>();
    if other.mines == 0 || !one.cells().any(|cell| other.has(cell)) {
        return None;
    }
    let (mines, safe) = (only(one, other), only(other, one));
    let reason = if mines.is_empty() {
        Reason::Inside(one.mines)
    } else {
        Reason::Overlap { lacks: one.mines, shares: other.mines }
    };
    (usize::from(one.mines) == usize::from(other.mines) + mines.len())
        .then(|| proof(reason, &[*one, *other], safe, mines))
}

/// A 1-2-1 or a 1-2-2-1 that runs to the right or down from `first`.
pub fn row(grid: Grid, clues: &[Clue], first: &Clue) -> Option<Proof> {
    if first.mines != 1 {
        return None;
    }
    // What each number lacks, and the indices of the numbers that the mines are beside.
    let patterns: [(&[u8], [usize; 2]); 2] = [(&[1, 2, 1], [0, 2]), (&[1, 2, 2, 1], [1, 2])];
    let matches = |is_down: bool, (lacks, mined): (&[u8], [usize; 2])| {
        // A cell's place along the row, and across it.
        let place = |cell: Cell| {
            let (x, y) = grid.place(cell);
            if is_down { (y, x) } else { (x, y) }
        };
        let (start, line) = place(first.source);
        let clue_at = |(index, &mines): (usize, &u8)| {
            clues.iter().copied().find(|clue| clue.mines == mines && place(clue.source) == (start + index, line))
        };
        let numbers: Vec<_> = lacks.iter().enumerate().map(clue_at).collect::<Option<_>>()?;
        let mut cells: Vec<_> = numbers.iter().flat_map(Clue::cells).collect();
        cells.sort_unstable();
        cells.dedup();
        let wall = place(cells[0]).1;
        // A 2 with only two cells is decided alone.
        let is_open = |clue: &Clue| clue.cells().len() > clue.mines.into();
        if cells.iter().any(|&cell| place(cell).1 != wall) || !numbers.iter().all(is_open) {
            return None;
        }
        let (mines, safe) = cells.iter().partition(|&&cell| mined.iter().any(|index| place(cell).0 == start + index));
        Some(proof(Reason::Row, &numbers, safe, mines))
    };
    [false, true].into_iter().find_map(|is_down| patterns.into_iter().find_map(|pattern| matches(is_down, pattern)))
}
