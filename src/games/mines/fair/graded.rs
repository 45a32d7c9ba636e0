//! Deals fair boards of one grade of logic: it repairs a board until that logic clears it, and deals again if simpler
//! logic does too.

use super::{Generator, MAX_REPAIRS, MAX_WORK, around};
use crate::games::mines::{grid::Cell, layout, logic::Logic, size::Size};
use rand::Rng;

/// Most fair boards are not hard, so a grade gets more work than a fair board alone.
const MAX_GRADED_WORK: usize = 8 * MAX_WORK;
/// A hard board with at least this many cells needs three numbers together twice, and a smaller one once.
const LARGE: usize = 200;

/// The mines of a fair board that needs this logic and no more; `None` if the work limit is reached first.
pub fn deal_graded(size: Size, first: Cell, logic: Logic, random: &mut impl Rng) -> Option<Vec<Cell>> {
    let mut generator = Generator::new(size, first);
    while generator.work < MAX_GRADED_WORK {
        generator.set_mines(&layout::deal(size, first, random));
        generator.logic = logic;
        let is_fair = (0..MAX_REPAIRS).any(|_| generator.work < MAX_GRADED_WORK && generator.solve_or_repair(random));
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
            Logic::Hard => self.has_hard_steps(if self.grid.cells() < LARGE { 1 } else { 2 }),
        }
    }

    /// Whether pairs of numbers fail this many times, even for a player who each time finds all that can be known.
    fn has_hard_steps(&mut self, wanted: usize) -> bool {
        self.logic = Logic::Medium;
        let mut is_clear = self.solve();
        for _ in 1..wanted {
            if is_clear {
                return false;
            }
            self.work += 20 * self.indices.len();
            let Ok(odds) = self.position().odds() else { return false };
            for (cell, risk) in odds.risk.into_iter().enumerate() {
                if self.unknown[self.indices[cell]] && (risk == 0.0 || risk == 1.0) {
                    self.reveal(self.indices[cell]);
                }
            }
            is_clear = self.propagate();
        }
        !is_clear
    }

    /// Finds a cell that is decided by supposing the opposite of what it holds, and following the numbers from there.
    pub(super) fn probe(&mut self) -> Option<usize> {
        let is_frontier = |&at: &usize| self.unknown[at] && around(at).any(|other| self.opened[other]);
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
                        Some(&(_, is_mine)) => lacking -= i32::from(is_mine),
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
