//! A puzzle, its themes, and its line in the file of puzzles.

use crate::games::chess::{
    coach::{Motif, Tactic, is_given_up},
    engine::PositionHistory,
    fen, serde_name,
};
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Move, Position};

/// With at most this many pieces besides kings and pawns, a position is an endgame.
const ENDGAME_PIECES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    MateInOne,
    Mate,
    Hanging,
    Fork,
    Pin,
    Skewer,
    Discovered,
    Trapped,
    Promotion,
    Material,
    Sacrifice,
    Endgame,
}

impl Theme {
    /// Those that a player can choose to practise. Trapped pieces are too few for that.
    pub const OFFERED: [Self; 9] = [
        Self::MateInOne,
        Self::Mate,
        Self::Hanging,
        Self::Fork,
        Self::Pin,
        Self::Skewer,
        Self::Discovered,
        Self::Sacrifice,
        Self::Endgame,
    ];

    pub fn id(self) -> String {
        serde_name(self)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// The solver is to move.
    pub start: Chess,
    /// The solver's moves and the replies, and then the moves that show what has been won.
    pub line: Vec<Move>,
    /// How many plies of the line are the solution. The last of them is the solver's.
    pub plies: usize,
    /// An estimate, on the scale of the player's puzzle rating.
    pub rating: u32,
}

impl Puzzle {
    /// Reads a row: the FEN, the line in UCI, the solution's plies and the rating, with tabs between them.
    pub fn parse(row: &str) -> Option<Self> {
        let [start, moves, plies, rating] = row.split('\t').collect::<Vec<_>>()[..] else { return None };
        let (start, plies) = (fen::parse(start, None).ok()?, plies.parse().ok()?);
        let moves: Vec<_> = moves.split(' ').map(String::from).collect();
        let line = PositionHistory::new(start.clone()).parse_line(&moves);
        let is_sound = line.len() == moves.len() && plies <= line.len() && plies % 2 == 1;
        is_sound.then_some(Self { start, line, plies, rating: rating.parse().ok()? })
    }

    pub fn row(&self) -> String {
        let moves = PositionHistory::new(self.start.clone()).to_uci(&self.line).join(" ");
        format!("{}\t{moves}\t{}\t{}", fen::write(&self.start), self.plies, self.rating)
    }

    /// It stays the same for as long as the position does.
    pub fn id(&self) -> String {
        format!("{:08x}", self.checksum())
    }

    pub fn checksum(&self) -> u32 {
        crc32fast::hash(self.start.board().to_string().as_bytes())
    }

    pub fn solution(&self) -> &[Move] {
        &self.line[..self.plies]
    }

    pub fn tactic(&self) -> Option<Tactic> {
        Tactic::mate(&self.start, self.solution()).or_else(|| Tactic::material(&self.start, &self.start, &self.line))
    }

    /// Whether the solver puts a piece where it can be taken at a loss, and it is.
    pub fn has_sacrifice(&self) -> bool {
        let mut position = self.start.clone();
        self.solution().chunks_exact(2).any(|pair| {
            let is_given = is_given_up(&position, pair[0], pair[1]);
            position.play_unchecked(pair[0]);
            position.play_unchecked(pair[1]);
            is_given
        })
    }

    pub fn themes(&self) -> Vec<Theme> {
        let mut themes = match self.tactic().map(|tactic| tactic.motif()) {
            Some(None) if self.plies == 1 => vec![Theme::MateInOne],
            Some(None) => vec![Theme::Mate],
            Some(Some(Motif::Hanging)) => vec![Theme::Hanging],
            Some(Some(Motif::Fork)) => vec![Theme::Fork],
            Some(Some(Motif::Pin)) => vec![Theme::Pin],
            Some(Some(Motif::Skewer)) => vec![Theme::Skewer],
            Some(Some(Motif::Discovered)) => vec![Theme::Discovered],
            Some(Some(Motif::Trapped)) => vec![Theme::Trapped],
            Some(Some(Motif::Promotion)) => vec![Theme::Promotion],
            _ => vec![Theme::Material],
        };
        let board = self.start.board();
        if self.has_sacrifice() {
            themes.push(Theme::Sacrifice);
        }
        if (board.occupied() & !board.pawns() & !board.kings()).count() <= ENDGAME_PIECES {
            themes.push(Theme::Endgame);
        }
        themes
    }
}
