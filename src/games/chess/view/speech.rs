//! Sides, pieces, squares, moves and positions in words. Most of them are for a screen reader.

use crate::{app::semantics::CellContent, games::chess::notation::role_id};
use shakmaty::{Board, CastlingSide, Chess, Color, Move, Piece, Position, Role, Square, san::San};

pub fn side_name(side: Color) -> String {
    tr!(format!("chess-{side}"))
}

pub fn role_name(role: Role) -> String {
    tr!(format!("chess-{}", role_id(role)))
}

fn role(role: Role) -> String {
    role_name(role).to_lowercase()
}

pub fn piece(piece: Piece) -> String {
    tr!("chess-said-piece", side = piece.color.to_string(), piece = role(piece.role))
}

#[derive(Debug, Hash)]
pub struct SquareState {
    pub square: Square,
    pub piece: Option<Piece>,
    pub is_selected: bool,
    pub is_target: bool,
    pub is_premove: bool,
    pub is_last_move: bool,
    pub is_check: bool,
}

impl CellContent for SquareState {
    fn name(&self) -> String {
        let notes = [(self.is_target, "target"), (self.is_premove, "premove"), (self.is_check, "check")];
        let notes = notes.iter().filter(|(holds, _)| *holds).map(|(_, note)| tr!(format!("chess-said-{note}")));
        let parts = [self.square.to_string()].into_iter().chain(self.piece.map(piece)).chain(notes);
        parts.collect::<Vec<_>>().join(", ")
    }

    fn tag(&self) -> (String, String) {
        let notes = [
            (self.is_target, " target"),
            (self.is_premove, " premove"),
            (self.is_last_move, " last"),
            (self.is_check, " check"),
        ];
        let notes: String = notes.iter().filter(|(holds, _)| *holds).map(|(_, word)| *word).collect();
        (self.square.to_string(), format!("{}{notes}", self.piece.map_or('-', Piece::char)))
    }

    fn is_selected(&self) -> bool {
        self.is_selected
    }
}

/// Such as "knight takes e5, check". The square that it came from is said where the notation has some of it.
pub fn played(before: &Chess, played: Move) -> String {
    let mut mover = role(played.role());
    if let San::Normal { file, rank, .. } = San::from_move(before, played)
        && (file.is_some() || rank.is_some())
        && let Some(from) = played.from()
    {
        mover += &format!(" {from}");
    }
    let mut parts = vec![match played.castling_side() {
        Some(CastlingSide::KingSide) => tr!("chess-said-castles-short"),
        Some(CastlingSide::QueenSide) => tr!("chess-said-castles-long"),
        None if played.is_capture() => tr!("chess-said-takes", piece = mover, square = played.to().to_string()),
        None => tr!("chess-said-moves", piece = mover, square = played.to().to_string()),
    }];
    parts.extend(played.promotion().map(|new| tr!("chess-said-promotes", piece = role(new))));
    let mut after = before.clone();
    after.play_unchecked(played);
    if after.is_check() {
        parts.push(tr!(if after.is_checkmate() { "chess-said-mate" } else { "chess-said-check" }));
    }
    parts.join(", ")
}

/// Like [`played`], with the move's number and side, for stepping through a game.
pub fn numbered(before: &Chess, made: Move) -> String {
    format!("{}, {}: {}", before.fullmoves(), side_name(before.turn()), played(before, made))
}

/// Where one side's pieces stand.
pub fn pieces(board: &Board, side: Color) -> String {
    let group = |kind: Role| {
        let squares: Vec<_> = board.by_piece(kind.of(side)).into_iter().map(|square| square.to_string()).collect();
        (!squares.is_empty()).then(|| format!("{} {}", role(kind), squares.join(", ")))
    };
    let groups: Vec<_> = Role::ALL.into_iter().rev().filter_map(group).collect();
    format!("{}: {}", side_name(side), groups.join("; "))
}

/// A piece that has been picked up, and where it can go.
pub fn selection(picked: Piece, targets: impl Iterator<Item = Square>) -> String {
    let targets: Vec<_> = targets.map(|square| square.to_string()).collect();
    tr!("chess-said-selected", piece = piece(picked), count = targets.len(), squares = targets.join(", "))
}

#[test]
fn moves_are_said_with_all_that_a_player_needs() {
    let say = |fen: &str, san: &str| {
        let position: Chess =
            fen.parse::<shakmaty::fen::Fen>().unwrap().into_position(shakmaty::CastlingMode::Standard).unwrap();
        played(&position, san.parse::<San>().unwrap().to_move(&position).unwrap())
    };
    assert_eq!(say("8/5k2/8/4p3/8/5N2/8/K7 w - - 0 1", "Nxe5"), "knight takes e5, check");
    assert_eq!(say("7k/8/8/8/8/5N2/8/KN6 w - - 0 1", "Nbd2"), "knight b1 to d2");
    assert_eq!(say("1r5k/P5pp/8/8/8/8/8/K7 w - - 0 1", "axb8=Q"), "pawn a7 takes b8, becomes a queen, checkmate");
    assert_eq!(say("7k/8/8/8/8/8/8/R3K3 w Q - 0 1", "O-O-O"), "castles queenside");
}
