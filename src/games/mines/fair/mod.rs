//! Deals boards that logic alone clears from the first click.
//!
//! Up to Expert's density it uses rejection sampling: it deals again until a board is fair, so that every fair board is
//! equally likely. Denser boards are too seldom fair for that, so it repairs them: it solves the board, and wherever
//! deduction stops it moves one mine between the frontier of the opened area and the unknown interior, in whichever
//! direction keeps the interior's density right.

mod graded;

pub use graded::deal_graded;

use super::{
    grid::{Cell, Grid},
    layout,
    logic::Logic,
    size::Size,
    solver::Position,
};
use rand::{Rng, RngExt, seq::IndexedRandom};

/// The work limit for one board, in cells examined. It takes a few hundredths of a second.
const MAX_WORK: usize = 12_000_000;
/// The highest density at which rejection sampling is tried.
const SPARSE_PERCENT: usize = 21;
/// The part of the work that rejection sampling may use.
const SPARSE_WORK: usize = MAX_WORK / 10;
/// With this few cells left, the total count of mines often decides, so the exact solver is used.
const ENDGAME: usize = 16;
/// How many swaps of a mine are tried where deduction stops.
const MAX_SWAPS: usize = 40;
/// How many rounds of solving and repairing one deal gets.
const MAX_REPAIRS: usize = 60;

/// The row length of the padded board, whose margin gives every cell neighbours two deep.
const STRIDE: usize = 36;
const CELLS: usize = STRIDE * STRIDE;
/// Each neighbour's offset from the upper left one, and its bit in a mask whose rows are eight bits long.
const AROUND: [(usize, u32); 8] = [
    (0, 0),
    (1, 1),
    (2, 2),
    (STRIDE, 8),
    (STRIDE + 2, 10),
    (2 * STRIDE, 16),
    (2 * STRIDE + 1, 17),
    (2 * STRIDE + 2, 18),
];

/// The mines of a fair board; `None` if the work limit is reached first.
pub fn deal(size: Size, first: Cell, random: &mut impl Rng) -> Option<Vec<Cell>> {
    let mut generator = Generator::new(size, first);
    let is_sparse = size.mines() * 100 <= size.grid().cells() * SPARSE_PERCENT;
    while generator.work < MAX_WORK {
        generator.set_mines(&layout::deal(size, first, random));
        let is_fair = if is_sparse && generator.work < SPARSE_WORK {
            generator.solve() || generator.solve_endgame()
        } else {
            (0..MAX_REPAIRS).any(|_| generator.work < MAX_WORK && generator.solve_or_repair(random))
        };
        if is_fair {
            return Some(generator.mines());
        }
    }
    None
}

fn around(at: usize) -> impl Iterator<Item = usize> {
    AROUND.into_iter().map(move |(offset, _)| at + offset - STRIDE - 1)
}

/// A layout and the state of deduction on it. The arrays are padded boards, with rows of [`STRIDE`].
struct Generator {
    grid: Grid,
    /// Each cell's index in the padded board.
    indices: Vec<usize>,
    first: usize,
    /// The hardest kind of deduction that it makes.
    logic: Logic,
    mined: [bool; CELLS],
    unknown: [bool; CELLS],
    opened: [bool; CELLS],
    /// The cells that no repair may change.
    fixed: [bool; CELLS],
    /// For each index, a mask of its unknown neighbours.
    masks: [u32; CELLS],
    /// For each index, how many of its unknown neighbours are mines.
    missing: [u8; CELLS],
    /// The masks while nothing is known.
    initial_masks: [u32; CELLS],
    safe_left: usize,
    mines_left: usize,
    /// The queue of numbers to examine alone.
    singles: Vec<usize>,
    /// The queue of numbers to examine in pairs. `queued` marks its members.
    pairs: Vec<usize>,
    queued: [bool; CELLS],
    work: usize,
}

impl Generator {
    fn new(size: Size, first: Cell) -> Box<Self> {
        let grid = size.grid();
        let all_false = [false; CELLS];
        let indices: Vec<_> =
            (0..grid.cells()).map(|cell| grid.place(cell)).map(|(x, y)| (y + 2) * STRIDE + x + 2).collect();
        let mut initial_masks = [0; CELLS];
        for (at, (offset, bit)) in indices.iter().flat_map(|at| AROUND.map(|side| (at, side))) {
            initial_masks[at + STRIDE + 1 - offset] |= 1 << bit;
        }
        Box::new(Self {
            grid,
            first: indices[first],
            indices,
            logic: Logic::Medium,
            mined: all_false,
            unknown: all_false,
            opened: all_false,
            fixed: all_false,
            masks: initial_masks,
            missing: [0; CELLS],
            initial_masks,
            safe_left: 0,
            mines_left: 0,
            singles: Vec::new(),
            pairs: Vec::new(),
            queued: all_false,
            work: 0,
        })
    }

    fn mines(&self) -> Vec<Cell> {
        (0..self.grid.cells()).filter(|&cell| self.mined[self.indices[cell]]).collect()
    }

    fn position(&self) -> Position {
        let number = |&at: &usize| self.opened[at].then(|| around(at).map(|other| u8::from(self.mined[other])).sum());
        let mines = self.indices.iter().filter(|&&at| self.mined[at]).count();
        Position { grid: self.grid, mines, numbers: self.indices.iter().map(number).collect() }
    }

    fn touches_opened(&self, at: usize) -> bool {
        around(at).any(|other| self.opened[other])
    }

    fn set_mines(&mut self, mines: &[Cell]) {
        self.mined = [false; CELLS];
        for &cell in mines {
            self.mined[self.indices[cell]] = true;
        }
    }

    /// Solves from the first click as far as deduction goes. Returns whether that clears the board.
    fn solve(&mut self) -> bool {
        self.masks = self.initial_masks;
        self.missing = [0; CELLS];
        self.opened = [false; CELLS];
        self.mines_left = 0;
        for &at in &self.indices {
            self.unknown[at] = true;
            if self.mined[at] {
                self.mines_left += 1;
                for other in around(at) {
                    self.missing[other] += 1;
                }
            }
        }
        self.safe_left = self.indices.len() - self.mines_left;
        self.work += 2 * self.indices.len();
        self.reveal(self.first);
        self.propagate()
    }

    /// Opens or flags an unknown cell.
    fn reveal(&mut self, at: usize) {
        let mine = self.mined[at];
        self.unknown[at] = false;
        self.opened[at] = !mine;
        self.work += 8;
        if mine {
            self.mines_left -= 1;
        } else {
            self.safe_left -= 1;
        }
        for (offset, bit) in AROUND {
            let other = at + STRIDE + 1 - offset;
            self.masks[other] &= !(1 << bit);
            if mine {
                self.missing[other] -= 1;
            }
            self.enqueue(other);
        }
        self.enqueue(at);
    }

    fn enqueue(&mut self, at: usize) {
        if self.opened[at] && self.masks[at] != 0 {
            self.singles.push(at);
        }
    }

    /// Reveals every cell in `mask`. Its corner lies `reach` rows above and columns left of `at`, which may be before
    /// index 0.
    fn reveal_mask(&mut self, at: usize, reach: usize, mut mask: u64) {
        while mask != 0 {
            let bit = mask.trailing_zeros() as usize;
            self.reveal(at + bit / 8 * STRIDE + bit % 8 - reach * (STRIDE + 1));
            mask &= mask - 1;
        }
    }

    /// Makes every deduction that its logic allows, the simplest first. Returns whether the board is then clear.
    fn propagate(&mut self) -> bool {
        loop {
            if let Some(at) = self.singles.pop() {
                if self.missing[at] == 0 || u32::from(self.missing[at]) == self.masks[at].count_ones() {
                    self.reveal_mask(at, 1, self.masks[at].into());
                } else if !self.queued[at] && self.logic != Logic::Easy {
                    self.queued[at] = true;
                    self.pairs.push(at);
                }
            } else if let Some(at) = self.pairs.pop() {
                self.queued[at] = false;
                self.compare_pairs(at);
            } else if self.safe_left == 0 || self.mines_left == 0 {
                return true;
            } else if self.logic == Logic::Hard
                && let Some(at) = self.probe()
            {
                self.reveal(at);
            } else {
                return false;
            }
        }
    }

    /// Compares a number with each nearby one. If one lacks n more mines than the other and has exactly n cells that
    /// the other does not touch, every cell that the two do not share is decided.
    fn compare_pairs(&mut self, at: usize) {
        let own = u64::from(self.masks[at]) << 18;
        if own == 0 {
            return;
        }
        self.work += 25;
        for (row, column) in (0..5).flat_map(|row| (0..5).map(move |column| (row, column))) {
            let other = at + row * STRIDE + column - 2 * STRIDE - 2;
            let theirs = u64::from(self.masks[other]) << (8 * row + column);
            if !self.opened[other] || own & theirs == 0 || own == theirs {
                continue;
            }
            let more = i32::from(self.missing[at]) - i32::from(self.missing[other]);
            if more == (own & !theirs).count_ones() as i32 || -more == (theirs & !own).count_ones() as i32 {
                self.reveal_mask(at, 3, own ^ theirs);
                self.enqueue(at);
                return;
            }
        }
    }

    /// Continues with the exact solver if few cells are left. Returns whether that clears the board.
    fn solve_endgame(&mut self) -> bool {
        while self.safe_left + self.mines_left <= ENDGAME {
            let position = self.position();
            let safe = position.odds().map(|odds| position.safe_cells(&odds)).unwrap_or_default();
            self.work += 20 * self.indices.len();
            if safe.is_empty() {
                return false;
            }
            for cell in safe {
                self.reveal(self.indices[cell]);
            }
            if self.propagate() {
                return true;
            }
        }
        false
    }

    /// Returns whether the board is fair as it is. If it is not, repairs it for the next attempt.
    fn solve_or_repair(&mut self, random: &mut impl Rng) -> bool {
        let is_fair = self.solve();
        if !is_fair {
            self.repair(random);
        }
        is_fair
    }

    /// Moves mines until deduction has covered the board or no move helps. That changes numbers which earlier
    /// deductions relied on, so the board must be solved again before it is known to be fair.
    fn repair(&mut self, random: &mut impl Rng) {
        let density = self.indices.iter().filter(|&&at| self.mined[at]).count() as f64 / self.indices.len() as f64;
        loop {
            let unknown = self.indices.iter().copied().filter(|&at| self.unknown[at] && !self.fixed[at]);
            let (frontier, interior): (Vec<_>, Vec<_>) = unknown.partition(|&at| self.touches_opened(at));
            let left = self.safe_left + self.mines_left;
            let interior_mines = interior.iter().filter(|&&at| self.mined[at]).count();
            let excess = interior_mines as f64 - density * interior.len() as f64;
            self.work += self.indices.len() + 8 * left;
            let helped = (0..MAX_SWAPS).any(|tried| {
                let Some(&one) = frontier.choose(random) else { return false };
                // A mine moves to the interior only while that has too few, and from it only while it has too many.
                let evens_out = if self.mined[one] { excess < 1.0 } else { excess > -1.0 };
                let partners = if (evens_out && !interior.is_empty()) || tried > MAX_SWAPS * 3 / 4 {
                    &interior
                } else {
                    &frontier
                };
                let Some(other) = self.swap_partner(one, partners, random) else { return false };
                self.swap(one, other);
                self.propagate();
                let helped = self.safe_left + self.mines_left < left;
                if !helped {
                    self.swap(one, other);
                    self.singles.clear();
                }
                helped
            });
            if !helped {
                self.relocate_mine(random);
            }
            if !helped || self.propagate() {
                return;
            }
        }
    }

    /// Picks a cell to swap with `one`. Of two random candidates, it takes the one that leaves the mines less bunched.
    fn swap_partner(&mut self, one: usize, among: &[usize], random: &mut impl Rng) -> Option<usize> {
        self.work += 30;
        let unlike =
            (0..12).filter_map(|_| among.choose(random).copied()).filter(|&other| self.mined[other] != self.mined[one]);
        let adjacent_mines = |&at: &usize| around(at).filter(|&other| self.mined[other]).count();
        if self.mined[one] {
            unlike.take(2).min_by_key(adjacent_mines)
        } else {
            unlike.take(2).max_by_key(adjacent_mines)
        }
    }

    /// Swaps the contents of two unknown cells, of which one is a mine.
    fn swap(&mut self, one: usize, other: usize) {
        for at in [one, other] {
            self.mined[at] ^= true;
            for near in around(at) {
                self.missing[near] = if self.mined[at] { self.missing[near] + 1 } else { self.missing[near] - 1 };
                self.enqueue(near);
            }
        }
    }

    /// Moves a mine from a pocket that cannot be decided, or from the wall around it, to anywhere but the opening.
    fn relocate_mine(&mut self, random: &mut impl Rng) {
        let borders = |&at: &usize| self.masks[at] != 0 && self.touches_opened(at);
        let mut mines: Vec<_> =
            self.indices.iter().copied().filter(|&at| self.mined[at] && !self.fixed[at]).filter(borders).collect();
        if random.random() && mines.iter().any(|&at| self.unknown[at]) {
            mines.retain(|&at| self.unknown[at]);
        }
        let is_free = |&at: &usize| !self.mined[at] && at != self.first && around(at).all(|other| other != self.first);
        let spaces: Vec<_> = self.indices.iter().copied().filter(is_free).filter(|&at| !self.fixed[at]).collect();
        self.work += 8 * self.indices.len();
        if let Some((&mine, &space)) = mines.choose(random).zip(spaces.choose(random)) {
            self.mined.swap(mine, space);
        }
    }
}
