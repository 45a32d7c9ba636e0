//! The result of analysing a position, with the built-in engine or an external one.

use super::engine::{Eval, PositionHistory, Report};
use serde::{Deserialize, Serialize};
use shakmaty::{Move, Position};

/// An engine's analysis of a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    pub depth: i32,
    /// Each line's score for White and its moves in UCI, the best first. There is always at least one line, which has
    /// no moves if the game is over.
    pub lines: Vec<(Eval, Vec<String>)>,
}

impl Analysis {
    pub(super) fn of(history: &PositionHistory, report: &Report) -> Self {
        let position = history.position();
        let game_over = [(if position.is_check() { Eval::Mated(0) } else { Eval::Centipawns(0) }, Vec::new())];
        let lines = if report.lines.is_empty() { &game_over[..] } else { &report.lines };
        Self {
            depth: report.depth,
            lines: lines.iter().map(|(eval, moves)| (eval.for_side(position.turn()), history.to_uci(moves))).collect(),
        }
    }

    pub fn eval(&self) -> Eval {
        self.lines[0].0
    }

    /// The best line, and its score for the side to move.
    pub fn best_line(&self, history: &PositionHistory) -> (Eval, Vec<Move>) {
        (self.eval().for_side(history.position().turn()), history.parse_line(&self.lines[0].1))
    }

    pub fn best(&self, history: &PositionHistory) -> Option<Move> {
        history.parse_move(self.lines[0].1.first()?)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum EngineError {
    #[error("{}", tr!("engine-unstarted", cause = .0.as_str()))]
    Unstarted(String),
    #[error("{}", tr!("engine-died"))]
    Died,
    #[error("{}", tr!("engine-silent"))]
    Silent,
    #[error("{}", tr!("engine-nonsense"))]
    Nonsense,
    #[error("{}", tr!("engine-no-960"))]
    NoChess960,
}
