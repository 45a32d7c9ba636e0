//! A position with the moves that led to it, which an engine needs to know repetitions.

use crate::games::chess::{
    fen,
    line::Line,
    tree::{NodeId, Tree},
};
use serde::{Deserialize, Serialize};
use shakmaty::{CastlingMode, Chess, Move, Position, uci::UciMove};

#[derive(Clone, Debug, PartialEq)]
pub struct Situation {
    /// The last is the present one.
    positions: Vec<Chess>,
    moves: Vec<Move>,
}

impl Situation {
    pub fn new(start: Chess) -> Self {
        Self { positions: vec![start], moves: Vec::new() }
    }

    pub fn of_line(line: &Line) -> Self {
        line.plies().iter().fold(Self::new(line.after(0).clone()), |situation, ply| situation.after(ply.played))
    }

    pub fn of_node(tree: &Tree, id: NodeId) -> Self {
        tree.path(id)
            .into_iter()
            .fold(Self::new(tree.start.clone()), |situation, step| situation.after_step(tree[step].played))
    }

    /// After a legal move. What can never come again is forgotten.
    pub fn after(mut self, played: Move) -> Self {
        let mut next = self.position().clone();
        next.play_unchecked(played);
        if next.halfmoves() == 0 || self.moves.len() >= 200 {
            return Self::new(next);
        }
        self.positions.push(next);
        self.moves.push(played);
        self
    }

    /// The same for a move of a file, which may be a null move.
    pub fn after_step(self, played: Option<Move>) -> Self {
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

    pub(super) fn earlier(&self) -> &[Chess] {
        &self.positions[..self.moves.len()]
    }

    pub fn mode(&self) -> CastlingMode {
        self.position().castles().mode()
    }

    /// The legal move that UCI writes so.
    pub fn read(&self, uci: &str) -> Option<Move> {
        uci.parse::<UciMove>().ok()?.to_move(self.position()).ok()
    }

    /// As many of these moves as can be played one after another.
    pub fn read_line(&self, moves: &[String]) -> Vec<Move> {
        let mut position = self.position().clone();
        let play = |uci: &String| {
            uci.parse::<UciMove>().ok()?.to_move(&position).ok().inspect(|&played| position.play_unchecked(played))
        };
        moves.iter().map_while(play).collect()
    }

    pub fn write(&self, moves: &[Move]) -> Vec<String> {
        moves.iter().map(|played| played.to_uci(self.mode()).to_string()).collect()
    }

    /// The first position's FEN, and the moves from it.
    pub fn parts(&self) -> (String, Vec<String>) {
        (fen::write(&self.positions[0]), self.write(&self.moves))
    }
}

impl Serialize for Situation {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        (self.parts(), self.mode().is_chess960()).serialize(out)
    }
}

impl<'de> Deserialize<'de> for Situation {
    fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let ((start, moves), chess960): ((String, Vec<String>), bool) = Deserialize::deserialize(source)?;
        let start = fen::parse(&start, Some(CastlingMode::from_chess960(chess960)))
            .or(Err(serde::de::Error::custom("no position")))?;
        let situation = Self::new(start);
        Ok(situation.read_line(&moves).into_iter().fold(situation, Self::after))
    }
}
