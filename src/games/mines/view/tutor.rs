//! Hints, a step at a time, and the odds of every cell.

use super::{
    field::Field,
    marks::{self, Mark},
};
use crate::{
    app::{
        Shell,
        errand::Errand,
        kit::{Button, Cut, Text, icon},
    },
    games::mines::{
        grid::Cell,
        jobs::{Advice, Risks},
        rules::{Action, Face, Mines},
        solver::{Hint, Unsolved},
    },
    play::{Rules, Session},
};
use bevy_egui::egui::{Rect, Ui};

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Asked,
    Where,
    Why,
}

#[derive(Default)]
pub struct Tutor {
    step: Option<Step>,
    hint: Option<Hint>,
    pub shows_odds: bool,
    advice: Errand<Advice>,
    risks: Errand<Risks>,
}

/// Help takes a game off the leaderboard, and the player is told so once.
fn assist(session: &mut Session<Mines>, shell: &mut Shell) -> bool {
    if session.act(Action::Assist).is_ok() && session.occasion().is_none() {
        shell.notices.say(tr!("assisted-note"));
    }
    session.game().is_underway()
}

fn refuse(fault: Unsolved, shell: &mut Shell) {
    shell.notices.say(tr!("mines-unsolved", cause = fault.to_string()));
}

impl Tutor {
    pub fn close(&mut self) {
        (self.step, self.hint) = (None, None);
    }

    pub fn toggle_odds(&mut self, session: &mut Session<Mines>, shell: &mut Shell) {
        self.shows_odds = !self.shows_odds && assist(session, shell);
    }

    /// Goes a step on. The last step gives the moves to make.
    pub fn advance(&mut self, session: &mut Session<Mines>, shell: &mut Shell) -> Vec<Action> {
        match self.step {
            None => self.step = assist(session, shell).then_some(Step::Asked),
            Some(Step::Asked) => {}
            Some(Step::Where) => self.step = Some(Step::Why),
            Some(Step::Why) => {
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

    /// Takes in the hint that was asked for. Returns a cell to bring into view as it comes.
    pub fn listen(&mut self, game: &Mines, shell: &mut Shell) -> Option<Cell> {
        self.step.filter(|&step| step == Step::Asked)?;
        let flags = (0..game.grid().cells()).filter(|&cell| game.faces()[cell] == Face::Flag).collect();
        let answer = self.advice.take(Advice { position: game.position(), flags, near: game.focus() })?;
        self.hint = answer.map_err(|fault| refuse(fault, shell)).ok();
        self.step =
            self.hint.as_ref().map(|hint| if matches!(hint, Hint::Guess(..)) { Step::Why } else { Step::Where });
        self.place().first().copied()
    }

    /// The cells to look at.
    fn place(&self) -> Vec<Cell> {
        match &self.hint {
            Some(Hint::Proof(proof)) if proof.numbers.is_empty() => proof.safe.clone(),
            Some(Hint::Proof(proof) | Hint::WrongFlag(_, proof)) if !proof.numbers.is_empty() => proof.numbers.clone(),
            Some(Hint::WrongFlag(cell, _) | Hint::Guess(cell, _)) => vec![*cell],
            _ => Vec::new(),
        }
    }

    pub fn paint(&mut self, ui: &mut Ui, field: &Field, game: &Mines, shell: &mut Shell) {
        let marks = match (&self.hint, self.step) {
            (Some(Hint::Proof(proof)), Some(Step::Why)) => marks::of_proof(proof),
            (Some(Hint::WrongFlag(cell, proof)), Some(Step::Why)) => {
                [marks::of_proof(proof), vec![(*cell, Mark::Press)]].concat()
            }
            (Some(Hint::Guess(cell, _)), _) => vec![(*cell, Mark::Try)],
            (Some(_), _) => Vec::new(),
            (None, _) if self.shows_odds && game.is_underway() => {
                let position = game.position();
                match self.risks.ask(Risks(position.clone())) {
                    Some(Ok(risks)) => position.covered().map(|cell| (cell, Mark::Risk(risks[cell]))).collect(),
                    Some(&Err(fault)) => {
                        self.shows_odds = false;
                        return refuse(fault, shell);
                    }
                    None => return,
                }
            }
            (None, _) => return,
        };
        if self.hint.is_some() {
            let mut lit = self.place();
            lit.extend(
                marks
                    .iter()
                    .map(|(cell, _)| *cell)
                    .filter(|&cell| lit.iter().all(|&near| !game.grid().touch(near, cell)))
                    .collect::<Vec<_>>(),
            );
            marks::spotlight(ui, field, game, &lit);
        }
        marks::paint(ui, field, game, marks);
    }

    /// The hint's words and buttons, if one is open. Says whether the next step was asked for.
    pub fn panel(&mut self, ui: &Ui, rect: Rect, game: &Mines) -> Option<bool> {
        let (words, next) = match (self.hint.as_ref()?, self.step?) {
            (&Hint::Guess(_, risk), _) => (tr!("mines-hint-guess", risk = risk), "mines-hint-dig"),
            (Hint::Proof(proof), Step::Why) => (marks::explain(proof, game), "mines-hint-move"),
            (Hint::WrongFlag(_, proof), Step::Why) => (marks::explain(proof, game), "mines-hint-move"),
            (Hint::Proof(proof), _) if proof.safe.is_empty() => (tr!("mines-hint-mine"), "mines-hint-why"),
            (Hint::Proof(_), _) => (tr!("mines-hint-safe"), "mines-hint-why"),
            (Hint::WrongFlag(..), _) => (tr!("mines-hint-flag"), "mines-hint-why"),
        };
        let (advanced, closed) = lesson(ui, rect, words, Button::new(tr!(next)).icon(icon::LIGHTBULB));
        if closed {
            self.close();
        }
        Some(advanced)
    }
}

/// Words over a way on and a way out. Says which of the two was pressed.
pub fn lesson(ui: &Ui, mut rect: Rect, words: String, on: Button) -> (bool, bool) {
    let mut row = rect.cut_bottom(Button::HEIGHT);
    Text::new(words).size(if rect.height() > 200.0 { 18.0 } else { 16.0 }).centred().put(ui, rect);
    let close = row.cut_right(Button::HEIGHT);
    (on.primary().put(ui, row), Button::new(tr!("close")).icon(icon::X).put(ui, close))
}
