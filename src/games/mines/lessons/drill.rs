//! Finds a position for a pattern, by playing random boards until that pattern is the simplest move.

use super::{COURSE, Task};
use crate::{
    games::mines::{
        layout,
        rules::{Action, Mines},
        size::Size,
        solver::{Hint, Pattern, Proof, Reason},
    },
    play::{Job, Rules},
};
use rand::{Rng, RngExt, SeedableRng, rngs::ChaCha8Rng};
use serde::{Deserialize, Serialize};

/// Far more than the rarest pattern needs.
const MAX_BOARDS: usize = 20_000;
/// The mine count is drilled only where the player can count all that is left at a glance.
const MAX_COUNTED: usize = 2;

/// A request for a task.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Drill {
    pub pattern: Pattern,
    pub seed: u64,
}

impl Job for Drill {
    const NAME: &str = "mines-drill";
    type Output = Task;

    fn run(&self) -> Task {
        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        let found = (0..MAX_BOARDS).find_map(|_| self.try_board(&mut random));
        found.unwrap_or_else(|| COURSE[self.pattern as usize].clone())
    }
}

impl Drill {
    fn try_board(self, random: &mut impl Rng) -> Option<Task> {
        let size = Size::new(7, 7, 10).ok()?;
        let start = random.random_range(0..size.grid().cells());
        let (mines, mut game) = (layout::deal(size, start, random), Mines::start(&size.into()));
        game.apply(0, &Action::Start { cell: start, mines: mines.clone() }, 0).ok()?;
        while game.is_underway() {
            let (position, flagged) = (game.position(), game.flags());
            let odds = position.odds().ok()?;
            // Finding the best guess would take far longer than the rest.
            if position.safe_cells(&odds).is_empty() {
                return None;
            }
            let Hint::Proof(proof) = position.hint(&odds, &flagged, start)? else { return None };
            if self.accepts(&proof) {
                let opened = (0..size.grid().cells()).filter(|&cell| position.numbers[cell].is_some()).collect();
                let Proof { numbers, safe: to_open, mines: to_flag, .. } = proof;
                return Some(Task { pattern: self.pattern, size, mines, opened, flagged, numbers, to_open, to_flag });
            }
            for action in proof.mines.into_iter().map(Action::Flag).chain(proof.safe.into_iter().map(Action::Open)) {
                // An opening may have uncovered the cell already.
                game.apply(0, &action, 0).ok();
            }
        }
        None
    }

    fn accepts(self, proof: &Proof) -> bool {
        match (self.pattern, proof.reason) {
            (Pattern::Chording, Reason::Satisfied) => proof.safe.len() > 1,
            (Pattern::Count, Reason::Count(left)) => (1..=MAX_COUNTED).contains(&left),
            (pattern, _) => proof.pattern() == Some(pattern),
        }
    }
}
