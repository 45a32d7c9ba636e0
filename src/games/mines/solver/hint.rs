//! Hints: the simplest deduction available, with the numbers that prove it.

use super::{
    Cell, Constraints, Odds, Position,
    count::{self, Clue},
    proof::{Proof, Reason, pair, proof, row, single},
};
use serde::{Deserialize, Serialize};

/// How many safe cells are tried in looking for the shortest proof that needs more than two numbers.
const MAX_TARGETS: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hint {
    Proof(Proof),
    /// A flag stands on this cell, which the proof shows to be safe.
    WrongFlag(Cell, Proof),
    /// No cell is safe, and this is the best to try, with its risk in per cent.
    Guess(Cell, u8),
}

impl Position {
    /// The next step for a player who has set these flags and last clicked at `near`.
    pub fn hint(&self, odds: &Odds, flags: &[Cell], near: Cell) -> Option<Hint> {
        let proven: Vec<_> = flags.iter().copied().filter(|&cell| odds.risk[cell] == 1.0).collect();
        if let Some(&flag) =
            flags.iter().filter(|&&cell| odds.risk[cell] == 0.0).min_by_key(|&&cell| self.grid.distance(cell, near))
        {
            return Some(Hint::WrongFlag(flag, self.proof_steps(odds, &proven, &[flag], flag)?.pop()?));
        }
        let Some(mut steps) = self.proof_steps(odds, &proven, &self.safe_cells(odds), near) else {
            return self.best(odds).map(|cell| Hint::Guess(cell, super::percent(odds.risk[cell])));
        };
        // Goes back from the safe cell's proof to the earliest step that it depends on and the player has not made.
        let mut proof = steps.pop()?;
        while let Some(earlier) = steps.pop() {
            if earlier.mines.iter().any(|mine| proof.given.contains(mine)) {
                proof = earlier;
            }
        }
        Some(Hint::Proof(proof))
    }

    /// The simplest proof that some cell is safe, assuming the mines that lead to it to be known.
    pub fn safe_cell_proof(&self, odds: &Odds, near: Cell) -> Option<Proof> {
        self.proof_steps(odds, &[], &self.safe_cells(odds), near)?.pop()
    }

    /// The simplest proof that this cell is a mine, if it must be one.
    pub fn mine_proof(&self, odds: &Odds, cell: Cell) -> Option<Proof> {
        if odds.risk[cell] == 1.0 { self.proof_steps(odds, &[], &[cell], cell)?.pop() } else { None }
    }

    /// The hardest step on the simplest way to a safe cell, for a player who keeps the mines in their head.
    pub fn key_step(&self, odds: &Odds, flags: &[Cell], near: Cell) -> Option<Proof> {
        let proven: Vec<_> = flags.iter().copied().filter(|&cell| odds.risk[cell] == 1.0).collect();
        let mut steps = self.proof_steps(odds, &proven, &self.safe_cells(odds), near)?;
        let mut hardest = steps.pop()?;
        let mut needed = hardest.given.clone();
        while let Some(earlier) = steps.pop() {
            if earlier.mines.iter().any(|mine| needed.contains(mine)) {
                needed.extend(&earlier.given);
                if earlier.numbers.len() > hardest.numbers.len() && !matches!(hardest.reason, Reason::Count(_)) {
                    hardest = earlier;
                }
            }
        }
        Some(hardest)
    }

    /// A chain of proofs of mines, simplest first, ending with a proof that decides one of the `wanted` cells. Those
    /// are certain, and either all safe or all mines.
    fn proof_steps(&self, odds: &Odds, found: &[Cell], wanted: &[Cell], near: Cell) -> Option<Vec<Proof>> {
        if wanted.is_empty() {
            return None;
        }
        let mut settled = self.settled();
        let mut steps = Vec::<Proof>::new();
        let mut found = found.to_vec();
        loop {
            for mine in found.drain(..) {
                settled[mine] = Some(true);
            }
            let mut constraints = Constraints::with_settled(self, settled.clone()).ok()?;
            constraints.clues.sort_by_key(|clue| self.grid.distance(clue.source, near));
            let clues = &constraints.clues;
            let reaches_goal = |proof: &Proof| proof.safe.iter().chain(&proof.mines).any(|cell| wanted.contains(cell));
            let finds_mines = |proof: &Proof| !proof.mines.is_empty();
            let singles = || clues.iter().filter_map(single);
            // A row is easier to see than the pairs that it is made of.
            let pairs = || {
                let rows = clues.iter().filter_map(|first| row(self.grid, clues, first));
                rows.chain(clues.iter().flat_map(|one| clues.iter().filter_map(|other| pair(one, other))))
            };
            let mut proof = (singles().find(reaches_goal).or_else(|| singles().find(finds_mines)))
                .or_else(|| pairs().find(reaches_goal).or_else(|| pairs().find(finds_mines)))
                .or_else(|| self.long_proof(&constraints, odds, wanted, near))?;
            let is_used = |&mine: &Cell| {
                matches!(proof.reason, Reason::Count(_))
                    || proof.numbers.iter().any(|&number| self.grid.touch(number, mine))
            };
            proof.given = self.covered().filter(|&cell| settled[cell] == Some(true)).filter(is_used).collect();
            found.extend(&proof.mines);
            let is_last = reaches_goal(&proof);
            steps.push(proof);
            if is_last {
                return Some(steps);
            }
        }
    }

    /// A proof by contradiction: supposes the opposite of what a cell holds, then drops every number that is not needed
    /// to refute it.
    fn long_proof(&self, constraints: &Constraints, odds: &Odds, wanted: &[Cell], near: Cell) -> Option<Proof> {
        let mut targets = wanted.to_vec();
        targets.sort_by_key(|&cell| self.grid.distance(cell, near));
        let is_mine = odds.risk[*wanted.first()?] == 1.0;
        let prove = |&target: &Cell| {
            let supposed = Clue::new(target, [target].into_iter(), u8::from(!is_mine), &constraints.settled).ok()?;
            let mut clues = constraints.clues.clone();
            clues.sort_by_key(|clue| self.grid.distance(clue.source, target));
            let fails = |clues: &[Clue], counting: bool| {
                let clues = [&[supposed], clues].concat();
                if counting {
                    count::odds(&clues, &constraints.settled, constraints.mines) == Err(super::Unsolved::Impossible)
                } else {
                    !count::is_possible(&clues)
                }
            };
            let counting = constraints.mines == 0 || !fails(&clues, false);
            for index in (0..clues.len()).rev() {
                let clue = clues.remove(index);
                if !fails(&clues, counting) {
                    clues.insert(index, clue);
                }
            }
            let reason = if counting { Reason::Count(constraints.mines) } else { Reason::Chain };
            Some((reason, clues, target))
        };
        let (reason, clues, target) =
            targets.iter().take(MAX_TARGETS).filter_map(prove).min_by_key(|(_, clues, _)| clues.len())?;
        if is_mine {
            return Some(proof(reason, &clues, Vec::new(), vec![target]));
        }
        // If the count of mines proves one cell outside the proof's numbers safe, it proves all such cells safe.
        let is_outside = |cell: Cell| reason != Reason::Chain && !clues.iter().any(|clue| clue.has(cell));
        let safe = self
            .safe_cells(odds)
            .into_iter()
            .filter(|&cell| cell == target || (is_outside(target) && is_outside(cell)));
        Some(proof(reason, &clues, safe.collect(), Vec::new()))
    }
}
