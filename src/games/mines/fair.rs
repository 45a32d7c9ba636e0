//! Deals boards that logic alone clears from the first click.
//!
//! Up to Expert's density it deals again until a board is fair, so that every such board is as likely as any other.
//! Denser boards are too seldom fair for that. There it plays the board, and wherever logic stops it moves one mine
//! between the edge of the opened area and the unknown, in whichever direction keeps the unknown's density right.

use super::{
    grid::{Cell, Grid},
    layout,
    size::Size,
    solver::Position,
};
use rand::{Rng, RngExt, seq::IndexedRandom};

/// How many cells may be looked at for one board, which takes a few hundredths of a second.
const MOST_WORK: usize = 12_000_000;
/// Mines in a hundred cells, up to which dealing again is tried, and the share of the work that it may take.
const SPARSE: usize = 21;
const SPARSE_WORK: usize = MOST_WORK / 10;
/// With this few cells left, the count of mines often decides, and the exact solver is asked.
const ENDGAME: usize = 16;
/// How many moves of a mine are tried where logic stops, and how many plays a deal gets to come right.
const TRIES: usize = 40;
const PLAYS: usize = 60;

/// Rows are this long, with a margin, so that every cell has neighbours two deep.
const ROW: usize = 36;
const CELLS: usize = ROW * ROW;
/// Each neighbour's offset from the upper left one, and its bit in a mask whose rows are eight bits long.
const AROUND: [(usize, u32); 8] =
    [(0, 0), (1, 1), (2, 2), (ROW, 8), (ROW + 2, 10), (2 * ROW, 16), (2 * ROW + 1, 17), (2 * ROW + 2, 18)];

/// The mines of a fair board; none if the work runs out first.
pub fn deal(size: Size, first: Cell, random: &mut impl Rng) -> Option<Vec<Cell>> {
    let mut field = Field::new(size, first);
    let is_sparse = size.mines() * 100 <= size.grid().cells() * SPARSE;
    while field.work < MOST_WORK {
        field.lay(&layout::deal(size, first, random));
        let is_fair = match is_sparse && field.work < SPARSE_WORK {
            true => field.start() || field.finish(),
            false => (0..PLAYS).any(|_| field.work < MOST_WORK && field.play_or_mend(random)),
        };
        if is_fair {
            return Some((0..size.grid().cells()).filter(|&cell| field.mined[field.all[cell]]).collect());
        }
    }
    None
}

fn around(at: usize) -> impl Iterator<Item = usize> {
    AROUND.into_iter().map(move |(offset, _)| at + offset - ROW - 1)
}

/// A layout, and how far logic has come on it. Places are counted in rows of [`ROW`].
struct Field {
    grid: Grid,
    /// Each cell's place.
    all: Vec<usize>,
    first: usize,
    mined: [bool; CELLS],
    unknown: [bool; CELLS],
    opened: [bool; CELLS],
    /// For each place, its unknown neighbours as a mask, and how many of those are mines.
    masks: [u32; CELLS],
    lacking: [u8; CELLS],
    /// The masks while nothing is known.
    whole: [u32; CELLS],
    safe_left: usize,
    mines_left: usize,
    /// Numbers to look at again, alone and then in pairs.
    singles: Vec<usize>,
    pairs: Vec<usize>,
    queued: [bool; CELLS],
    work: usize,
}

impl Field {
    fn new(size: Size, first: Cell) -> Box<Self> {
        let (grid, no) = (size.grid(), [false; CELLS]);
        let all: Vec<_> = (0..grid.cells()).map(|cell| grid.place(cell)).map(|(x, y)| (y + 2) * ROW + x + 2).collect();
        let mut whole = [0; CELLS];
        for (at, (offset, bit)) in all.iter().flat_map(|at| AROUND.map(|side| (at, side))) {
            whole[at + ROW + 1 - offset] |= 1 << bit;
        }
        Box::new(Self {
            grid,
            first: all[first],
            all,
            mined: no,
            unknown: no,
            opened: no,
            masks: whole,
            lacking: [0; CELLS],
            whole,
            safe_left: 0,
            mines_left: 0,
            singles: Vec::new(),
            pairs: Vec::new(),
            queued: no,
            work: 0,
        })
    }

    fn lay(&mut self, mines: &[Cell]) {
        self.mined = [false; CELLS];
        mines.iter().for_each(|&cell| self.mined[self.all[cell]] = true);
    }

    /// Plays from the first click as far as logic goes. Says whether that is to the end.
    fn start(&mut self) -> bool {
        (self.masks, self.lacking, self.opened, self.mines_left) = (self.whole, [0; CELLS], [false; CELLS], 0);
        for &at in &self.all {
            self.unknown[at] = true;
            if self.mined[at] {
                self.mines_left += 1;
                around(at).for_each(|other| self.lacking[other] += 1);
            }
        }
        (self.safe_left, self.work) = (self.all.len() - self.mines_left, self.work + 2 * self.all.len());
        self.learn(self.first);
        self.reason()
    }

    /// Opens or flags an unknown cell.
    fn learn(&mut self, at: usize) {
        let mine = self.mined[at];
        (self.unknown[at], self.opened[at], self.work) = (false, !mine, self.work + 8);
        *if mine { &mut self.mines_left } else { &mut self.safe_left } -= 1;
        for (offset, bit) in AROUND {
            let other = at + ROW + 1 - offset;
            self.masks[other] &= !(1 << bit);
            self.lacking[other] -= u8::from(mine);
            self.revisit(other);
        }
        self.revisit(at);
    }

    fn revisit(&mut self, at: usize) {
        if self.opened[at] && self.masks[at] != 0 {
            self.singles.push(at);
        }
    }

    /// The mask's corner lies `reach` rows up and columns left from `at`, which may be before the first place.
    fn learn_all(&mut self, at: usize, reach: usize, mut mask: u64) {
        while mask != 0 {
            let bit = mask.trailing_zeros() as usize;
            self.learn(at + bit / 8 * ROW + bit % 8 - reach * (ROW + 1));
            mask &= mask - 1;
        }
    }

    /// Draws all that one number or two can prove. Says whether the board is then clear.
    fn reason(&mut self) -> bool {
        loop {
            if let Some(at) = self.singles.pop() {
                if self.lacking[at] == 0 || u32::from(self.lacking[at]) == self.masks[at].count_ones() {
                    self.learn_all(at, 1, self.masks[at].into());
                } else if !std::mem::replace(&mut self.queued[at], true) {
                    self.pairs.push(at);
                }
            } else if let Some(at) = self.pairs.pop() {
                self.queued[at] = false;
                self.compare(at);
            } else {
                return self.safe_left == 0 || self.mines_left == 0;
            }
        }
    }

    /// If a number lacks as many mines more than a near one as it has cells of its own, all that the two do not share is decided.
    fn compare(&mut self, at: usize) {
        let own = u64::from(self.masks[at]) << 18;
        if own == 0 {
            return;
        }
        self.work += 25;
        for (row, column) in (0..5).flat_map(|row| (0..5).map(move |column| (row, column))) {
            let other = at + row * ROW + column - 2 * ROW - 2;
            let theirs = u64::from(self.masks[other]) << (8 * row + column);
            if !self.opened[other] || own & theirs == 0 || own == theirs {
                continue;
            }
            let more = i32::from(self.lacking[at]) - i32::from(self.lacking[other]);
            if more == (own & !theirs).count_ones() as i32 || -more == (theirs & !own).count_ones() as i32 {
                self.learn_all(at, 3, own ^ theirs);
                return self.revisit(at);
            }
        }
    }

    /// Goes on with the exact solver, near the end. Says whether that clears the board.
    fn finish(&mut self) -> bool {
        while self.safe_left + self.mines_left <= ENDGAME {
            let number =
                |&at: &usize| self.opened[at].then(|| around(at).map(|other| u8::from(self.mined[other])).sum());
            let mines = self.all.iter().filter(|&&at| self.mined[at]).count();
            let position = Position { grid: self.grid, mines, numbers: self.all.iter().map(number).collect() };
            let safe = position.odds().map(|odds| position.safe_cells(&odds)).unwrap_or_default();
            self.work += 20 * self.all.len();
            safe.iter().for_each(|&cell| self.learn(self.all[cell]));
            if safe.is_empty() || self.reason() {
                return !safe.is_empty();
            }
        }
        false
    }

    /// Says whether the board is fair as it is, and otherwise brings it nearer to that.
    fn play_or_mend(&mut self, random: &mut impl Rng) -> bool {
        let is_fair = self.start();
        if !is_fair {
            self.mend(random);
        }
        is_fair
    }

    /// Moves mines until logic has been through the board or nothing helps. The numbers that it went by have
    /// changed meanwhile, so the board is never known to be fair by this, and must be played again.
    fn mend(&mut self, random: &mut impl Rng) {
        let density = self.all.iter().filter(|&&at| self.mined[at]).count() as f64 / self.all.len() as f64;
        loop {
            let unknown = self.all.iter().copied().filter(|&at| self.unknown[at]);
            let (edge, far): (Vec<_>, Vec<_>) = unknown.partition(|&at| around(at).any(|other| self.opened[other]));
            let (left, far_mines) =
                (self.safe_left + self.mines_left, far.iter().filter(|&&at| self.mined[at]).count());
            let excess = far_mines as f64 - density * far.len() as f64;
            self.work += self.all.len() + 8 * left;
            let helped = (0..TRIES).any(|tried| {
                let Some(&one) = edge.choose(random) else { return false };
                // A mine goes out to the unknown only while that has too few, and comes in only while it has too many.
                let evens_out = if self.mined[one] { excess < 1.0 } else { excess > -1.0 };
                let partners = if (evens_out && !far.is_empty()) || tried > TRIES * 3 / 4 { &far } else { &edge };
                let Some(other) = self.partner(one, partners, random) else { return false };
                self.swap(one, other);
                self.reason();
                let helped = self.safe_left + self.mines_left < left;
                if !helped {
                    self.swap(one, other);
                    self.singles.clear();
                }
                helped
            });
            if !helped {
                self.break_open(random);
            }
            if !helped || self.reason() {
                return;
            }
        }
    }

    /// A cell to trade contents with `one`. Of two, that which leaves the mines less bunched.
    fn partner(&mut self, one: usize, among: &[usize], random: &mut impl Rng) -> Option<usize> {
        self.work += 30;
        let unlike =
            (0..12).filter_map(|_| among.choose(random).copied()).filter(|&other| self.mined[other] != self.mined[one]);
        let crowd = |&at: &usize| around(at).filter(|&other| self.mined[other]).count();
        if self.mined[one] { unlike.take(2).min_by_key(crowd) } else { unlike.take(2).max_by_key(crowd) }
    }

    /// Trades a mine and a space between two unknown cells.
    fn swap(&mut self, one: usize, other: usize) {
        for at in [one, other] {
            self.mined[at] ^= true;
            for near in around(at) {
                self.lacking[near] = if self.mined[at] { self.lacking[near] + 1 } else { self.lacking[near] - 1 };
                self.revisit(near);
            }
        }
    }

    /// Takes a mine from a pocket that cannot be decided, or from the wall around it, to anywhere but the opening.
    fn break_open(&mut self, random: &mut impl Rng) {
        let borders = |&at: &usize| self.masks[at] != 0 && around(at).any(|other| self.opened[other]);
        let mut mines: Vec<_> = self.all.iter().copied().filter(|&at| self.mined[at]).filter(borders).collect();
        if random.random() && mines.iter().any(|&at| self.unknown[at]) {
            mines.retain(|&at| self.unknown[at]);
        }
        let is_free = |&at: &usize| !self.mined[at] && at != self.first && around(at).all(|other| other != self.first);
        let spaces: Vec<_> = self.all.iter().copied().filter(is_free).collect();
        self.work += 8 * self.all.len();
        if let Some((&mine, &space)) = mines.choose(random).zip(spaces.choose(random)) {
            self.mined.swap(mine, space);
        }
    }
}
