//! The simplest thing that can be worked out, with the numbers that prove it.

use super::{
    Cell, Odds, Position, Puzzle,
    count::{self, Clue},
};
use serde::{Deserialize, Serialize};

/// How many safe cells are tried for the shortest long proof.
const MOST_TARGETS: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hint {
    Proof(Proof),
    /// A flag stands on this cell, which the proof shows to be safe.
    WrongFlag(Cell, Proof),
    /// No cell is safe, and this is the best to try, with its risk in per cent.
    Guess(Cell, u8),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proof {
    pub reason: Reason,
    pub numbers: Vec<Cell>,
    /// The mines that it takes as found.
    pub given: Vec<Cell>,
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// A number has all its mines.
    Satisfied,
    /// A number has no more cells than mines.
    Crowded,
    /// The first number's mines all lie beside the second, and are all that it lacks.
    Inside,
    /// The first number lacks more mines than it can share with the second.
    Overlap {
        lacks: u8,
        shares: u8,
    },
    /// This many mines are left.
    Count(usize),
    Chain,
}

impl Position {
    /// The next step for a player who has set these flags, and was last busy at `near`.
    pub fn hint(&self, odds: &Odds, flags: &[Cell], near: Cell) -> Option<Hint> {
        let proven: Vec<_> = flags.iter().copied().filter(|&cell| odds.risk[cell] == 1.0).collect();
        if let Some(&flag) =
            flags.iter().filter(|&&cell| odds.risk[cell] == 0.0).min_by_key(|&&cell| self.grid.distance(cell, near))
        {
            return Some(Hint::WrongFlag(flag, self.reasoning(odds, &proven, &[flag], flag)?.pop()?));
        }
        let Some(mut steps) = self.reasoning(odds, &proven, &self.safe_cells(odds), near) else {
            return self.best(odds).map(|cell| Hint::Guess(cell, super::percent(odds.risk[cell])));
        };
        // Goes back from the safe cell to the first mine that it takes and the player has not found.
        let mut proof = steps.pop()?;
        while let Some(earlier) = steps.pop() {
            if earlier.mines.iter().any(|mine| proof.given.contains(mine)) {
                proof = earlier;
            }
        }
        Some(Hint::Proof(proof))
    }

    /// The simplest proof of a safe cell, with the mines that lead to it taken as found.
    pub fn way_out(&self, odds: &Odds, near: Cell) -> Option<Proof> {
        self.reasoning(odds, &[], &self.safe_cells(odds), near)?.pop()
    }

    /// Proofs of mines, simplest first, and last that of one of the `wanted` safe cells.
    fn reasoning(&self, odds: &Odds, found: &[Cell], wanted: &[Cell], near: Cell) -> Option<Vec<Proof>> {
        wanted.first()?;
        let mut settled: Vec<_> = self.numbers.iter().map(|number| number.map(|_| false)).collect();
        let (mut steps, mut found) = (Vec::<Proof>::new(), found.to_vec());
        loop {
            found.drain(..).for_each(|mine| settled[mine] = Some(true));
            let mut puzzle = Puzzle::knowing(self, settled.clone()).ok()?;
            puzzle.clues.sort_by_key(|clue| self.grid.distance(clue.source, near));
            let clues = &puzzle.clues;
            let ends = |proof: &Proof| proof.safe.iter().any(|cell| wanted.contains(cell));
            let helps = |proof: &Proof| !proof.mines.is_empty();
            let singles = || clues.iter().filter_map(single);
            let pairs = || clues.iter().flat_map(|one| clues.iter().filter_map(|other| pair(one, other)));
            let mut proof = (singles().find(ends).or_else(|| singles().find(helps)))
                .or_else(|| pairs().find(ends).or_else(|| pairs().find(helps)))
                .or_else(|| self.long_proof(&puzzle, odds, wanted, near))?;
            let is_used = |&mine: &Cell| {
                matches!(proof.reason, Reason::Count(_))
                    || proof.numbers.iter().any(|&number| self.grid.touch(number, mine))
            };
            proof.given = self.covered().filter(|&cell| settled[cell] == Some(true)).filter(is_used).collect();
            found.extend(&proof.mines);
            if ends(steps.push_mut(proof)) {
                return Some(steps);
            }
        }
    }

    /// Supposes a mine in a safe cell, and leaves out every number that the contradiction can do without.
    fn long_proof(&self, puzzle: &Puzzle, odds: &Odds, wanted: &[Cell], near: Cell) -> Option<Proof> {
        let mut targets = wanted.to_vec();
        targets.sort_by_key(|&cell| self.grid.distance(cell, near));
        let prove = |&target: &Cell| {
            let supposed = Clue::new(target, [target].into_iter(), 1, &puzzle.settled).ok()?;
            let mut clues = puzzle.clues.clone();
            clues.sort_by_key(|clue| self.grid.distance(clue.source, target));
            let fails = |clues: &[Clue], counting: bool| {
                let clues = [&[supposed], clues].concat();
                match counting {
                    true => count::odds(&clues, &puzzle.settled, puzzle.mines) == Err(super::Unsolved::Impossible),
                    false => !count::is_possible(&clues),
                }
            };
            let counting = puzzle.mines == 0 || !fails(&clues, false);
            for index in (0..clues.len()).rev() {
                let clue = clues.remove(index);
                if !fails(&clues, counting) {
                    clues.insert(index, clue);
                }
            }
            let reason = if counting { Reason::Count(puzzle.mines) } else { Reason::Chain };
            Some((reason, clues, target))
        };
        let (reason, clues, target) =
            targets.iter().take(MOST_TARGETS).filter_map(prove).min_by_key(|(_, clues, _)| clues.len())?;
        // What the count proves of one cell outside its numbers, it proves of them all.
        let is_outside = |cell: Cell| reason != Reason::Chain && !clues.iter().any(|clue| clue.has(cell));
        let safe = self
            .safe_cells(odds)
            .into_iter()
            .filter(|&cell| cell == target || (is_outside(target) && is_outside(cell)));
        Some(proof(reason, &clues, safe.collect(), Vec::new()))
    }
}

fn proof(reason: Reason, clues: &[Clue], safe: Vec<Cell>, mines: Vec<Cell>) -> Proof {
    Proof { reason, numbers: clues.iter().map(|clue| clue.source).collect(), given: Vec::new(), safe, mines }
}

fn single(clue: &Clue) -> Option<Proof> {
    match usize::from(clue.mines) {
        0 => Some(proof(Reason::Satisfied, &[*clue], clue.cells().collect(), Vec::new())),
        mines => {
            (mines == clue.cells().len()).then(|| proof(Reason::Crowded, &[*clue], Vec::new(), clue.cells().collect()))
        }
    }
}

fn pair(one: &Clue, other: &Clue) -> Option<Proof> {
    let only = |a: &Clue, b: &Clue| a.cells().filter(|&cell| !b.has(cell)).collect::<Vec<_>>();
    one.cells().find(|&cell| other.has(cell) && other.mines > 0)?;
    let (mines, safe) = (only(one, other), only(other, one));
    let reason =
        if mines.is_empty() { Reason::Inside } else { Reason::Overlap { lacks: one.mines, shares: other.mines } };
    (usize::from(one.mines) == usize::from(other.mines) + mines.len())
        .then(|| proof(reason, &[*one, *other], safe, mines))
}
