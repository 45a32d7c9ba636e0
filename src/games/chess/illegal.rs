//! Why a piece cannot go where a player has tried to put it.

use super::notation::role_id;
use shakmaty::{Bitboard, CastlingSide, Chess, Position, Rank, Role, Square, attacks};

/// An enemy piece, and the square that it attacks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attack {
    pub role: Role,
    pub from: Square,
    pub to: Square,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Illegal {
    /// The king is in check, and would stay so.
    InCheck(Attack),
    Pinned(Attack),
    IntoCheck(Attack),
    CastlingInCheck(Attack),
    CastlingThroughCheck(Attack),
    CastlingRightLost,
    Blocked,
    /// This kind of piece does not move so.
    Shape(Role),
}

impl Illegal {
    /// The side to move has a piece on `from`, and no legal move from there to `to`. There is nothing to explain if
    /// another of its pieces stands on `to`, unless that is a rook to castle with.
    pub fn of(position: &Chess, from: Square, to: Square) -> Option<Self> {
        let (board, side) = (position.board(), position.turn());
        let piece = board.piece_at(from)?;
        if let Some(wing) = castling_wing(position, from, to) {
            return Some(Self::of_castling(position, from, wing));
        } else if position.us().contains(to) {
            return None;
        }
        let is_en_passant = piece.role == Role::Pawn && position.maybe_ep_square() == Some(to);
        let is_push = piece.role == Role::Pawn && from.file() == to.file();
        let has_shape = match (side.relative_rank(from.rank()), side.relative_rank(to.rank())) {
            (start, end) if is_push => end as i32 == start as i32 + 1 || (start, end) == (Rank::Second, Rank::Fourth),
            _ if piece.role == Role::Pawn && !position.them().contains(to) && !is_en_passant => false,
            _ => attacks::attacks(from, piece, Bitboard::EMPTY).contains(to),
        };
        if !has_shape || (is_push && board.occupied().contains(to)) {
            return Some(Self::Shape(piece.role));
        } else if (attacks::between(from, to) & board.occupied()).any() {
            return Some(Self::Blocked);
        }
        let king = if piece.role == Role::King { to } else { board.king_of(side)? };
        let taken = if is_en_passant { Square::from_coords(to.file(), from.rank()) } else { to };
        let occupied = board.occupied().without(from).without(taken).with(to);
        let attackers = board.attacks_to(king, !side, occupied).without(taken);
        Some(match attack(position, attackers & position.checkers(), king) {
            _ if piece.role == Role::King => Self::IntoCheck(attack(position, attackers, king)?),
            Some(check) => Self::InCheck(check),
            None => Self::Pinned(attack(position, attackers, king)?),
        })
    }

    fn of_castling(position: &Chess, king: Square, wing: CastlingSide) -> Self {
        let (board, side) = (position.board(), position.turn());
        let Some(rook) = position.castles().rook(side, wing) else { return Self::CastlingRightLost };
        if (position.castles().path(side, wing) & board.occupied()).any() {
            return Self::Blocked;
        } else if let Some(check) = attack(position, position.checkers(), king) {
            return Self::CastlingInCheck(check);
        }
        let occupied = board.occupied().without(king).without(rook);
        let mut way = attacks::between(king, wing.king_to(side)).with(wing.king_to(side)).into_iter();
        way.find_map(|square| attack(position, board.attacks_to(square, !side, occupied), square))
            .map_or(Self::Blocked, Self::CastlingThroughCheck)
    }

    pub fn attack(self) -> Option<Attack> {
        match self {
            Self::InCheck(attack)
            | Self::Pinned(attack)
            | Self::IntoCheck(attack)
            | Self::CastlingInCheck(attack)
            | Self::CastlingThroughCheck(attack) => Some(attack),
            Self::CastlingRightLost | Self::Blocked | Self::Shape(_) => None,
        }
    }

    pub fn describe(self) -> String {
        let (message, attack) = match self {
            Self::InCheck(attack) => ("illegal-in-check", attack),
            Self::Pinned(attack) => ("illegal-pinned", attack),
            Self::IntoCheck(attack) => ("illegal-into-check", attack),
            Self::CastlingInCheck(attack) => ("illegal-castling-in-check", attack),
            Self::CastlingThroughCheck(attack) => ("illegal-castling-through-check", attack),
            Self::CastlingRightLost => return tr!("illegal-castling-right"),
            Self::Blocked => return tr!("illegal-blocked"),
            Self::Shape(role) => return tr!(format!("illegal-{}", role_id(role))),
        };
        let piece = tr!(format!("chess-{}", role_id(attack.role))).to_lowercase();
        tr!(message, piece = piece, from = attack.from.to_string(), to = attack.to.to_string())
    }
}

/// The wing on which a move of the king means to castle: it goes two squares from its usual place, or onto a rook
/// that may castle.
fn castling_wing(position: &Chess, from: Square, to: Square) -> Option<CastlingSide> {
    let (side, castles) = (position.turn(), position.castles());
    if !position.our(Role::King).contains(from) {
        return None;
    }
    let is_at_home = from == side.fold_wb(Square::E1, Square::E8);
    let is_meant =
        |wing: &CastlingSide| (is_at_home && to == wing.king_to(side)) || castles.rook(side, *wing) == Some(to);
    CastlingSide::ALL.into_iter().find(is_meant)
}

fn attack(position: &Chess, attackers: Bitboard, to: Square) -> Option<Attack> {
    let from = attackers.first()?;
    Some(Attack { role: position.board().role_at(from)?, from, to })
}

#[test]
fn an_illegal_move_is_explained_by_its_cause() {
    for (fen, tried, words) in [
        ("4k3/8/8/8/1b6/2N5/8/4K3 w", "c3e4", "pinned: the bishop on b4"),
        ("4k3/8/8/8/1b6/8/7P/4K3 w", "h2h3", "in check from the bishop on b4"),
        ("3rk3/8/8/8/8/8/8/4K3 w", "e1d2", "in check there, from the rook on d8"),
        ("4k3/8/8/8/8/8/8/r3K3 w", "e1f1", "in check there, from the rook on a1"),
        ("8/8/8/K2pP2r/8/8/8/7k w - d6", "e5d6", "pinned: the rook on h5"),
        ("4kr2/8/8/8/8/8/8/4K2R w K", "e1g1", "the rook on f8 attacks f1"),
        ("4k3/4r3/8/8/8/8/8/4K2R w K", "e1h1", "cannot castle out of check"),
        ("4k3/8/8/8/8/8/8/4K2R w -", "e1g1", "has already moved"),
        ("4k3/8/8/8/8/8/8/RN2K3 w Q", "e1c1", "in the way"),
        ("4k3/8/8/8/8/n7/P7/4K3 w", "a2a4", "in the way"),
        ("4k3/8/8/8/8/n7/P7/4K3 w", "a2a3", "takes only diagonally"),
        ("4k3/8/8/8/8/8/8/1N2K3 w", "b1b3", "A knight"),
    ] {
        let [from, to] = [&tried[..2], &tried[2..]].map(|name| name.parse().unwrap());
        let said = Illegal::of(&super::fen::parse(fen, None).unwrap(), from, to).unwrap().describe();
        assert!(said.contains(words), "{tried} in {fen}: {said}");
    }
}
