//! A position in which a pattern is to be played. It takes only moves that the numbers prove.

use crate::{
    games::mines::{
        grid::Cell,
        rules::{Action, Face, Mines},
        size::Size,
        solver::Pattern,
    },
    play::Rules,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub pattern: Pattern,
    pub size: Size,
    pub mines: Vec<Cell>,
    pub opened: Vec<Cell>,
    pub flagged: Vec<Cell>,
    /// The numbers that make the pattern.
    pub numbers: Vec<Cell>,
    pub to_open: Vec<Cell>,
    pub to_flag: Vec<Cell>,
}

/// Why a move is not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Slip {
    #[error("{}", tr!("mines-slip-mine"))]
    IsMine,
    #[error("{}", tr!("mines-slip-safe"))]
    IsSafe,
    #[error("{}", tr!("mines-slip-unknown"))]
    Unknown,
    #[error("{}", tr!("mines-slip-chord"))]
    NoChord,
}

pub struct Exercise {
    pub task: Task,
    game: Mines,
}

impl Exercise {
    pub fn new(task: Task) -> Self {
        let game = Mines::partly_played(task.size, &task.mines, &task.opened, &task.flagged);
        Self { game: game.expect("a task's mines fit its size"), task }
    }

    pub fn game(&self) -> &Mines {
        &self.game
    }

    /// The cells that are still to be opened, and those that are still to be flagged.
    pub fn remaining(&self) -> [Vec<Cell>; 2] {
        [&self.task.to_open, &self.task.to_flag]
            .map(|cells| cells.iter().copied().filter(|&cell| self.game.faces()[cell] == Face::Covered).collect())
    }

    pub fn is_done(&self) -> bool {
        self.remaining().iter().all(Vec::is_empty)
    }

    /// Returns whether the move changed the board. Flags are always right here, so none is taken off.
    pub fn play(&mut self, action: &Action) -> Result<bool, Slip> {
        let (cell, is_flag) = match *action {
            _ if self.is_done() => return Ok(false),
            Action::Chord(_) => return Ok(self.game.apply(0, action, 0).is_ok()),
            Action::Open(cell) => (cell, false),
            Action::Flag(cell) => (cell, true),
            _ => return Ok(false),
        };
        if self.game.faces()[cell] != Face::Covered {
            return Ok(false);
        }
        let Ok(odds) = self.game.position().odds_given(&self.task.flagged) else { return Err(Slip::Unknown) };
        match (odds.risk[cell], is_flag) {
            (0.0, false) if self.task.pattern == Pattern::Chording => Err(Slip::NoChord),
            (0.0, false) | (1.0, true) => Ok(self.game.apply(0, action, 0).is_ok()),
            (0.0, true) => Err(Slip::IsSafe),
            (1.0, false) => Err(Slip::IsMine),
            _ => Err(Slip::Unknown),
        }
    }
}
