//! A puzzle while it is being solved: which moves count, and what a wrong one is answered with.

use super::puzzle::Puzzle;
use crate::{
    games::chess::{
        analysis::Analysis,
        coach::{BestLine, Explanation},
        engine::{Eval, PositionHistory},
        judgement::Judgement,
    },
    play::Outcome,
};
use serde::Deserialize;
use shakmaty::{Move, Position};

/// Which moves count besides the solution's. A mate always does.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Tolerance {
    Exact,
    /// Any that is no slip, from a position with this score for the solver.
    NoSlip(Eval),
    AnyMove,
    AnyCheck,
    AnyCastling,
    AnyPromotion,
}

#[derive(Clone, Debug, PartialEq)]
pub enum State {
    Asking,
    /// The solver's move was right, and the reply is due.
    Replying,
    /// The engine is asked about this move.
    Checking(Move),
    /// A lesson's wrong move has no answer.
    Wrong(Option<Box<Explanation>>),
    Solved,
    /// The player has asked for the solution.
    Shown,
}

pub struct Exercise {
    pub puzzle: Puzzle,
    tolerance: Tolerance,
    /// The accepted moves, with the replies.
    played: Vec<Move>,
    state: State,
    has_missed: bool,
}

impl Exercise {
    pub fn new(puzzle: Puzzle, tolerance: Tolerance) -> Self {
        Self { puzzle, tolerance, played: Vec::new(), state: State::Asking, has_missed: false }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn played(&self) -> &[Move] {
        &self.played
    }

    pub fn history(&self) -> PositionHistory {
        self.played.iter().copied().fold(PositionHistory::new(self.puzzle.start.clone()), PositionHistory::after)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.state, State::Solved | State::Shown)
    }

    /// Only the first try counts, so a miss is final at once.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.has_missed { Some(Outcome::Lost) } else { self.is_over().then_some(Outcome::Won) }
    }

    /// Tries a legal move.
    pub fn play(&mut self, tried: Move) {
        if !matches!(self.state, State::Asking | State::Wrong(_)) {
            return;
        }
        let after = self.history().after(tried);
        let is_tolerated = match self.tolerance {
            Tolerance::Exact | Tolerance::NoSlip(_) => false,
            Tolerance::AnyMove => true,
            Tolerance::AnyCheck => after.position().is_check(),
            Tolerance::AnyCastling => tried.is_castle(),
            Tolerance::AnyPromotion => tried.is_promotion(),
        };
        if is_tolerated || after.position().is_checkmate() {
            self.accept(tried, State::Solved);
        } else if self.puzzle.line[self.played.len()] == tried {
            let is_last = self.played.len() + 1 == self.puzzle.plies;
            self.accept(tried, if is_last { State::Solved } else { State::Replying });
        } else if matches!(self.tolerance, Tolerance::Exact | Tolerance::NoSlip(_)) {
            self.state = State::Checking(tried);
        } else {
            self.miss(State::Wrong(None));
        }
    }

    /// Takes the engine's analysis of the position after the move that is being checked.
    pub fn judge(&mut self, analysis: &Analysis) {
        let State::Checking(tried) = self.state else { return };
        let (before, eval) = (self.history(), analysis.eval().for_side(self.puzzle.start.turn()));
        let is_good = match self.tolerance {
            Tolerance::NoSlip(best) => Judgement::of(best, eval).is_none(),
            // Where the task is a mate in one, a slower mate is not it.
            _ => matches!(eval, Eval::Mates(_)) && !self.is_mate_in_one(),
        };
        if is_good {
            return self.accept(tried, State::Solved);
        }
        let (eval, moves) = analysis.best_line(&before.clone().after(tried));
        let answer = Explanation::of_try(before.position(), tried, BestLine { eval, moves: &moves });
        self.miss(State::Wrong(Some(Box::new(answer))));
    }

    fn is_mate_in_one(&self) -> bool {
        self.history().after(self.puzzle.line[self.played.len()]).position().is_checkmate()
    }

    pub fn reply(&mut self) {
        if self.state == State::Replying {
            self.accept(self.puzzle.line[self.played.len()], State::Asking);
        }
    }

    pub fn take_back(&mut self) {
        if matches!(self.state, State::Wrong(_) | State::Checking(_)) {
            self.state = State::Asking;
        }
    }

    pub fn give_up(&mut self) {
        if !self.is_over() {
            self.miss(State::Shown);
        }
    }

    /// Whether the player has found another way than the puzzle's own.
    pub fn has_deviated(&self) -> bool {
        !self.puzzle.line.starts_with(&self.played)
    }

    /// Why the solution works. A lesson needs no words for that.
    pub fn explanation(&self) -> Option<Explanation> {
        let eval = match self.tolerance {
            Tolerance::NoSlip(eval) => eval,
            Tolerance::Exact if self.puzzle.tactic()?.prize.is_none() => {
                Eval::Mates(self.puzzle.plies.div_ceil(2) as u32)
            }
            Tolerance::Exact => Eval::Centipawns(0),
            _ => return None,
        };
        Explanation::of_best(&self.puzzle.start, BestLine { eval, moves: &self.puzzle.line })
    }

    fn accept(&mut self, played: Move, state: State) {
        self.played.push(played);
        self.state = state;
    }

    fn miss(&mut self, state: State) {
        self.has_missed = true;
        self.state = state;
    }
}
