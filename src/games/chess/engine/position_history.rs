//! A position with the moves that led to it, which an engine needs in order to detect repetitions.

use crate::games::chess::{
    fen,
    line::Line,
    tree::{NodeId, Tree},
};
use serde::{Deserialize, Serialize};
use shakmaty::{CastlingMode, Chess, Move, Position, uci::UciMove};

#[derive(Clone, Debug, PartialEq)]
pub struct PositionHistory {
    /// The last one is the current position.
    positions: Vec<Chess>,
    moves: Vec<Move>,
}

impl PositionHistory {
    pub fn new(start: Chess) -> Self {
        Self { positions: vec![start], moves: Vec::new() }
    }

    pub fn of_line(line: &Line) -> Self {
        line.plies().iter().fold(Self::new(line.after(0).clone()), |history, ply| history.after(ply.played))
    }

    pub fn of_node(tree: &Tree, id: NodeId) -> Self {
        tree.path(id)
            .into_iter()
            .fold(Self::new(tree.start.clone()), |history, step| history.after_move_or_null(tree[step].played))
    }

    /// Plays a legal move. Earlier positions that can no longer be repeated are dropped, but the last two moves stay.
    pub fn after(mut self, played: Move) -> Self {
        let mut next = self.position().clone();
        next.play_unchecked(played);
        if next.halfmoves() == 0 || self.moves.len() >= 200 {
            let dropped = self.moves.len().saturating_sub(1);
            self.positions.drain(..dropped);
            self.moves.drain(..dropped);
        }
        self.positions.push(next);
        self.moves.push(played);
        self
    }

    /// Like [`Self::after`], but `None` plays a null move, which a PGN file may contain.
    pub fn after_move_or_null(self, played: Option<Move>) -> Self {
        let Some(played) = played else {
            let mut next = self.position().clone();
            crate::games::chess::notation::play(&mut next, None);
            return Self::new(next);
        };
        self.after(played)
    }

    pub fn position(&self) -> &Chess {
        &self.positions[self.moves.len()]
    }

    pub fn last_move(&self) -> Option<Move> {
        self.moves.last().copied()
    }

    /// The last move of the side that is to move.
    pub(super) fn own_last_move(&self) -> Option<Move> {
        self.moves.iter().rev().nth(1).copied()
    }

    pub(super) fn earlier(&self) -> &[Chess] {
        &self.positions[..self.moves.len()]
    }

    pub fn mode(&self) -> CastlingMode {
        self.position().castles().mode()
    }

    /// Parses a move in UCI notation, if it is legal here.
    pub fn parse_move(&self, uci: &str) -> Option<Move> {
        uci.parse::<UciMove>().ok()?.to_move(self.position()).ok()
    }

    /// Parses a sequence of UCI moves, stopping at the first that is not legal.
    pub fn parse_line(&self, moves: &[String]) -> Vec<Move> {
        let mut position = self.position().clone();
        let mut line = Vec::new();
        for uci in moves {
            let Some(played) = uci.parse::<UciMove>().ok().and_then(|uci| uci.to_move(&position).ok()) else { break };
            position.play_unchecked(played);
            line.push(played);
        }
        line
    }

    pub fn to_uci(&self, moves: &[Move]) -> Vec<String> {
        moves.iter().map(|played| played.to_uci(self.mode()).to_string()).collect()
    }

    /// The first position's FEN, and the moves from it.
    pub fn fen_and_moves(&self) -> (String, Vec<String>) {
        (fen::write(&self.positions[0]), self.to_uci(&self.moves))
    }
}

impl Serialize for PositionHistory {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        (self.fen_and_moves(), self.mode().is_chess960()).serialize(out)
    }
}

impl<'de> Deserialize<'de> for PositionHistory {
    fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let ((start, moves), chess960): ((String, Vec<String>), bool) = Deserialize::deserialize(source)?;
        let start = fen::parse(&start, Some(CastlingMode::from_chess960(chess960)))
            .or(Err(serde::de::Error::custom("no position")))?;
        let history = Self::new(start);
        Ok(history.parse_line(&moves).into_iter().fold(history, Self::after))
    }
}
