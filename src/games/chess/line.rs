//! A sequence of moves from a starting position, which can be taken back and played again.

use serde::Serialize;
use shakmaty::{Chess, Color, Move, Position, Square, san::SanPlus};

/// How a game of chess can end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    Checkmate,
    Stalemate,
    InsufficientMaterial,
    Repetition,
    FiftyMoves,
    Resignation,
    Agreement,
    Time,
}

impl Reason {
    pub fn id(self) -> String {
        super::serde_name(self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub reason: Reason,
    /// `None` in a draw.
    pub winner: Option<Color>,
}

impl Ending {
    pub fn describe(self) -> String {
        match (self.reason, self.winner) {
            (Reason::Resignation, None) => tr!("chess-resigned-to-draw"),
            (reason, _) => tr!(format!("chess-by-{}", reason.id())),
        }
    }
}

/// Where a move ends on screen: castling ends where the king lands.
pub fn landing(played: Move) -> Square {
    match played.castling_side() {
        Some(side) => Square::from_coords(side.king_to_file(), played.to().rank()),
        None => played.to(),
    }
}

/// One side's move, and the position after it.
#[derive(Clone, Debug, PartialEq)]
pub struct Ply {
    pub played: Move,
    pub san: SanPlus,
    pub after: Chess,
}

impl Ply {
    /// `played` must be legal in `before`.
    pub fn new(before: &Chess, played: Move) -> Self {
        let mut after = before.clone();
        let san = SanPlus::from_move_and_play_unchecked(&mut after, played);
        Self { played, san, after }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    start: Chess,
    plies: Vec<Ply>,
    /// The moves that were taken back. The last is the next to redo.
    undone: Vec<Ply>,
}

impl Line {
    pub fn new(start: Chess) -> Self {
        Self { start, ..Self::default() }
    }

    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// The position after the first `plies` moves.
    pub fn after(&self, plies: usize) -> &Chess {
        self.plies[..plies].last().map_or(&self.start, |ply| &ply.after)
    }

    pub fn position(&self) -> &Chess {
        self.after(self.plies.len())
    }

    /// Plays a legal move. If it is the move that was last taken back, the later moves can still be redone.
    pub fn play(&mut self, played: Move) {
        if self.undone.pop().is_none_or(|undone| undone.played != played) {
            self.undone.clear();
        }
        self.plies.push(Ply::new(self.position(), played));
    }

    /// Takes back the last move. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(ply) = self.plies.pop() else { return false };
        self.undone.push(ply);
        true
    }

    pub fn next_to_redo(&self) -> Option<Move> {
        self.undone.last().map(|ply| ply.played)
    }

    /// The ending that the moves alone bring about, if any. shakmaty checks neither repetition nor the fifty-move rule.
    pub fn ending(&self) -> Option<Ending> {
        let position = self.position();
        let occurrences = || (0..=self.plies.len()).filter(|&plies| self.after(plies) == position).count();
        let reason = if position.is_checkmate() {
            return Some(Ending { reason: Reason::Checkmate, winner: Some(!position.turn()) });
        } else if position.is_stalemate() {
            Reason::Stalemate
        } else if position.is_insufficient_material() {
            Reason::InsufficientMaterial
        } else if position.halfmoves() >= 100 {
            Reason::FiftyMoves
        } else if occurrences() >= 3 {
            Reason::Repetition
        } else {
            return None;
        };
        Some(Ending { reason, winner: None })
    }
}
