//! The limits that a search is given, and the report that it returns.

use super::{Eval, MAX_PLIES};
use shakmaty::Move;

pub struct Limits<'a> {
    pub depth: i32,
    pub nodes: u64,
    /// How many of the best moves to report, each with its line (UCI's `MultiPV`).
    pub lines: usize,
    /// The root moves to search (UCI's `searchmoves`). Empty means all.
    pub root_moves: Vec<Move>,
    /// What is added to the scores of some root moves.
    pub root_bonuses: Vec<(Move, i32)>,
    /// Polled about every thousand nodes.
    pub is_stopped: &'a dyn Fn() -> bool,
}

impl Limits<'_> {
    pub fn nodes(nodes: u64) -> Self {
        Self {
            depth: MAX_PLIES as i32,
            nodes,
            lines: 1,
            root_moves: Vec::new(),
            root_bonuses: Vec::new(),
            is_stopped: &|| false,
        }
    }

    pub(super) fn root_bonus(&self, played: Move) -> i32 {
        self.root_bonuses.iter().find(|(other, _)| *other == played).map_or(0, |(_, bonus)| *bonus)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    pub depth: i32,
    pub nodes: u64,
    /// The nodes spent on the leading move. A large share means that the others were soon refuted and the choice is
    /// easy.
    pub best_move_nodes: u64,
    /// Scores for the side to move, with their lines, the best first. Empty only if there is no legal move.
    pub lines: Vec<(Eval, Vec<Move>)>,
}

impl Report {
    pub fn best(&self) -> Option<Move> {
        self.lines.first()?.1.first().copied()
    }
}
