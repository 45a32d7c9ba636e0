//! Hints, a step at a time, and the odds of every cell.

use super::{field::Field, mark::Mark, marks};
use crate::{
    app::job::JobHandle,
    games::mines::{
        grid::Cell,
        jobs::{HintJob, RisksJob},
        rules::{Action, Mines},
        solver::{Hint, Unsolved},
    },
    play::Rules,
};
use bevy_egui::egui::Ui;

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Asked,
    Where,
    Why,
}

#[derive(Default)]
pub struct Hints {
    step: Option<Step>,
    hint: Option<Hint>,
    pub shows_odds: bool,
    advice: JobHandle<HintJob>,
    risks: JobHandle<RisksJob>,
}

impl Hints {
    pub fn close(&mut self) {
        self.step = None;
        self.hint = None;
    }

    /// Goes a step on. The last step closes the hint, and returns the moves to make.
    pub fn advance(&mut self) -> Vec<Action> {
        match self.step {
            None => self.step = Some(Step::Asked),
            Some(Step::Asked) => {}
            Some(Step::Where) => self.step = Some(Step::Why),
            Some(Step::Why) => {
                self.step = None;
                let open = |&cell: &Cell| [Action::Unmark(cell), Action::Open(cell)];
                return match self.hint.take() {
                    Some(Hint::Proof(proof)) => {
                        proof.mines.into_iter().map(Action::Flag).chain(proof.safe.iter().flat_map(open)).collect()
                    }
                    Some(Hint::WrongFlag(cell, _) | Hint::Guess(cell, _)) => open(&cell).into(),
                    None => Vec::new(),
                };
            }
        }
        Vec::new()
    }

    /// Runs the jobs for what has been asked for. Returns a cell to bring into view when a hint arrives.
    pub fn poll(&mut self, game: &Mines) -> Result<Option<Cell>, Unsolved> {
        if self.shows_odds
            && game.is_underway()
            && let Some(&Err(fault)) = self.risks.ask(RisksJob(game.position()))
        {
            self.shows_odds = false;
            return Err(fault);
        }
        if self.step != Some(Step::Asked) {
            return Ok(None);
        }
        let flags = game.flags();
        let Some(answer) = self.advice.take(HintJob { position: game.position(), flags, near: game.focus() }) else {
            return Ok(None);
        };
        self.step = None;
        let hint = self.hint.insert(answer?);
        self.step = Some(if matches!(hint, Hint::Guess(..)) { Step::Why } else { Step::Where });
        Ok(self.place().first().copied())
    }

    /// The cells to look at.
    pub fn place(&self) -> Vec<Cell> {
        match &self.hint {
            Some(Hint::Proof(proof)) if proof.numbers.is_empty() => proof.safe.clone(),
            Some(Hint::Proof(proof) | Hint::WrongFlag(_, proof)) if !proof.numbers.is_empty() => proof.numbers.clone(),
            Some(Hint::WrongFlag(cell, _) | Hint::Guess(cell, _)) => vec![*cell],
            _ => Vec::new(),
        }
    }

    /// The marks of the open hint, or else of the odds.
    pub fn marks(&self, game: &Mines) -> Vec<(Cell, Mark)> {
        match (&self.hint, self.step, self.risks.answer()) {
            (Some(Hint::Proof(proof)), Some(Step::Why), _) => marks::of_proof(proof),
            (Some(Hint::WrongFlag(cell, proof)), Some(Step::Why), _) => {
                [marks::of_proof(proof), vec![(*cell, Mark::Press)]].concat()
            }
            (Some(Hint::Guess(cell, _)), ..) => vec![(*cell, Mark::Try)],
            (None, _, Some(Ok(risks))) if self.shows_odds && game.is_underway() => {
                game.position().covered().map(|cell| (cell, Mark::Risk(risks[cell]))).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn paint(&self, ui: &Ui, field: &Field, game: &Mines, marks: Vec<(Cell, Mark)>) {
        if self.hint.is_some() {
            let mut lit = self.place();
            let is_apart = |&cell: &Cell| lit.iter().all(|&near| !game.grid().touch(near, cell));
            let apart: Vec<_> = marks.iter().map(|(cell, _)| *cell).filter(is_apart).collect();
            lit.extend(apart);
            marks::spotlight(ui, field, game, &lit);
        }
        marks::paint(ui, field, game, marks);
    }

    /// The open hint in words, and the message of the button for its next step.
    pub fn words(&self, game: &Mines) -> Option<(String, &'static str)> {
        Some(match (self.hint.as_ref()?, self.step?) {
            (&Hint::Guess(_, risk), _) => (tr!("mines-hint-guess", risk = risk), "mines-hint-dig"),
            (Hint::Proof(proof) | Hint::WrongFlag(_, proof), Step::Why) => {
                (marks::explain(proof, game), "mines-hint-move")
            }
            (Hint::Proof(proof), _) if let Some(pattern) = marks::number_pattern(proof) => {
                (tr!("mines-hint-pattern", pattern = pattern.name()), "mines-hint-why")
            }
            (Hint::Proof(proof), _) if proof.safe.is_empty() => (tr!("mines-hint-mine"), "mines-hint-why"),
            (Hint::Proof(_), _) => (tr!("mines-hint-safe"), "mines-hint-why"),
            (Hint::WrongFlag(..), _) => (tr!("mines-hint-flag"), "mines-hint-why"),
        })
    }
}
