//! Deals fair boards of one grade of logic: it repairs a board until that logic clears it, and deals again if simpler
//! logic does too.

use super::{CELLS, Generator, MAX_REPAIRS, MAX_WORK, around};
use crate::games::mines::{grid::Cell, layout, logic::Logic, size::Size};
use rand::{Rng, seq::SliceRandom};

/// Most fair boards are not hard, so a grade gets more work than a fair board alone.
const MAX_GRADED_WORK: usize = 4 * MAX_WORK;
/// A hard board with at least this many cells needs three numbers together twice, and a smaller one once.
const LARGE: usize = 200;
/// How often the rest of a board is shuffled for each hard step.
const MAX_SHUFFLES: usize = 20;
/// A guess among the fixed cells cannot be repaired, so a hard board is given up sooner.
const MAX_HARD_REPAIRS: usize = 10;

/// The mines of a fair board that needs this logic and no more; `None` if the work limit is reached first.
pub fn deal_graded(size: Size, first: Cell, logic: Logic, random: &mut impl Rng) -> Option<Vec<Cell>> {
    let mut generator = Generator::new(size, first);
    let repairs = if logic == Logic::Hard { MAX_HARD_REPAIRS } else { MAX_REPAIRS };
    while generator.work < MAX_GRADED_WORK {
        generator.set_mines(&layout::deal(size, first, random));
        if logic == Logic::Hard && !generator.arrange_hard_steps(random) {
            continue;
        }
        generator.logic = logic;
        let is_fair = (0..repairs).any(|_| generator.work < MAX_GRADED_WORK && generator.solve_or_repair(random));
        if is_fair && generator.needs(logic) {
            return Some(generator.mines());
        }
    }
    None
}

impl Generator {
    /// Whether a board that this logic clears is beyond simpler logic.
    fn needs(&mut self, logic: Logic) -> bool {
        match logic {
            Logic::Easy => true,
            Logic::Medium => {
                self.logic = Logic::Easy;
                !self.solve()
            }
            Logic::Hard if self.hard_steps() == 1 => self.stops_after(&[]),
            Logic::Hard => self.stops_after(&[]) && self.certain_cells().is_some_and(|known| self.stops_after(&known)),
        }
    }

    fn hard_steps(&self) -> usize {
        if self.grid.cells() < LARGE { 1 } else { 2 }
    }

    /// Shuffles the mines until pairs of numbers stop at a hard step, fixes all that has been seen by then, and does
    /// the same for the next step. Boards that have two such steps by chance are too rare to wait for.
    fn arrange_hard_steps(&mut self, random: &mut impl Rng) -> bool {
        self.fixed = [false; CELLS];
        for at in around(self.first).chain([self.first]) {
            self.fixed[at] = true;
        }
        let mut known = Vec::new();
        for _ in 0..self.hard_steps() {
            let found = (0..MAX_SHUFFLES).find_map(|_| {
                self.shuffle(random);
                if !self.stops_after(&known) || self.probe().is_none() {
                    return None;
                }
                // A step that finds only mines leads nowhere.
                self.certain_cells().filter(|cells| cells.iter().any(|&at| !self.mined[at]))
            });
            let Some(found) = found else { return false };
            for &at in &self.indices {
                self.fixed[at] = !self.unknown[at] || self.touches_opened(at);
            }
            known = found;
        }
        true
    }

    /// Shuffles the mines of the cells that are not fixed.
    fn shuffle(&mut self, random: &mut impl Rng) {
        let mut free: Vec<_> = self.indices.iter().copied().filter(|&at| !self.fixed[at]).collect();
        let count = free.iter().filter(|&&at| self.mined[at]).count();
        for &at in &free {
            self.mined[at] = false;
        }
        for &at in free.partial_shuffle(random, count).0.iter() {
            self.mined[at] = true;
        }
        self.work += self.indices.len();
    }

    /// Solves with pairs of numbers, and where they stop is given the `known` cells. Returns whether the board is then
    /// still not clear.
    fn stops_after(&mut self, known: &[usize]) -> bool {
        self.logic = Logic::Medium;
        self.solve();
        for &at in known {
            if self.unknown[at] {
                self.reveal(at);
            }
        }
        !self.propagate()
    }

    /// The unknown cells that the exact solver can decide.
    fn certain_cells(&mut self) -> Option<Vec<usize>> {
        self.work += 20 * self.indices.len();
        let risks = self.indices.iter().zip(self.position().odds().ok()?.risk);
        Some(risks.filter(|&(&at, risk)| self.unknown[at] && (risk == 0.0 || risk == 1.0)).map(|(&at, _)| at).collect())
    }

    /// Finds a cell that is decided by supposing the opposite of what it holds, and following the numbers from there.
    pub(super) fn probe(&mut self) -> Option<usize> {
        let is_frontier = |&at: &usize| self.unknown[at] && self.touches_opened(at);
        let (mut supposed, mut work) = (Vec::new(), self.indices.len());
        let found = self.indices.iter().copied().filter(is_frontier).find(|&at| {
            supposed.clear();
            supposed.push((at, !self.mined[at]));
            let is_refuted = self.is_refuted(&mut supposed);
            work += 40 * supposed.len();
            is_refuted
        });
        self.work += work;
        found
    }

    /// Whether the supposed cells, each with whether it is a mine, leave some number wrong. Adds what follows from them.
    fn is_refuted(&self, supposed: &mut Vec<(usize, bool)>) -> bool {
        let mut next = 0;
        while let Some(&(cell, _)) = supposed.get(next) {
            next += 1;
            for number in around(cell).filter(|&at| self.opened[at]) {
                let (mut lacking, mut free, mut count) = (i32::from(self.missing[number]), [0; 8], 0);
                for other in around(number).filter(|&at| self.unknown[at]) {
                    match supposed.iter().find(|(at, _)| *at == other) {
                        Some((_, true)) => lacking -= 1,
                        Some((_, false)) => {}
                        None => {
                            free[count] = other;
                            count += 1;
                        }
                    }
                }
                if lacking < 0 || lacking > count as i32 {
                    return true;
                } else if lacking == 0 || lacking == count as i32 {
                    supposed.extend(free[..count].iter().map(|&at| (at, lacking > 0)));
                }
            }
        }
        false
    }
}
