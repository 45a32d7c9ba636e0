//! The rules of thumb that a person plays by. Each gives a move at the root a bonus or a penalty, in the evaluation's
//! units, so it decides between moves that the search finds about equal.

use super::{PositionHistory, exchange::piece_value};
use serde::Deserialize;
use shakmaty::{Bitboard, Chess, File, Move, Position, Rank, Role, Square};

/// The last move of the opening.
const OPENING_MOVES: u32 = 18;

#[derive(Clone, Copy, Deserialize)]
pub enum Style {
    Balanced,
    /// Likes checks, and bringing pieces near the other king.
    Attacking,
    /// Likes even exchanges.
    Trading,
    /// Likes to castle, and to keep its pieces in its own half.
    Careful,
}

impl Style {
    pub fn bonus(self, position: &Chess, played: Move) -> i32 {
        let (side, to) = (position.turn(), played.to());
        let is_piece = !matches!(played.role(), Role::Pawn | Role::King);
        match self {
            Self::Attacking if is_piece => {
                let king = position.board().king_of(!side).unwrap_or(to);
                let steps = played.from().map_or(0, |from| from.distance(king) as i32 - to.distance(king) as i32);
                5 * steps.clamp(0, 3)
            }
            Self::Trading
                if played.capture().is_some_and(|taken| piece_value(taken) + 20 >= piece_value(played.role())) =>
            {
                20
            }
            Self::Careful if played.is_castle() => 20,
            Self::Careful if is_piece && !played.is_capture() && side.relative_rank(to.rank()) > Rank::Fourth => -10,
            _ => 0,
        }
    }
}

pub fn bonus(history: &PositionHistory, played: Move) -> i32 {
    let position = history.position();
    let Some(from) = played.from() else { return 0 };
    let is_endgame = is_endgame(position);
    if played.is_castle() {
        return if is_endgame { 0 } else { 70 };
    } else if played.promotion().is_some_and(|role| role != Role::Queen) {
        return -200;
    } else if played.role() == Role::King && !is_endgame {
        return king_move(position, from, played.to());
    } else if played.is_capture() {
        return 0;
    }
    let mut bonus = 0;
    if history.own_last_move().is_some_and(|last| last.to() == from && last.from() == Some(played.to())) {
        bonus -= 40;
    }
    if is_endgame {
        return bonus;
    }
    if played.role() == Role::Pawn && shelters_castled_king(position, from) {
        bonus -= if from.distance(played.to()) > 1 { 35 } else { 10 };
    }
    if position.fullmoves().get() <= OPENING_MOVES {
        bonus += opening_move(position, played.role(), from, played.to());
    }
    bonus
}

/// Against no queen and at most two other pieces, the king is a piece like any other.
fn is_endgame(position: &Chess) -> bool {
    let pieces = position.them() & !position.board().pawns() & !position.board().kings();
    pieces.count() <= 2 && position.their(Role::Queen).is_empty()
}

fn king_move(position: &Chess, from: Square, to: Square) -> i32 {
    let side = position.turn();
    let mut bonus = if position.is_check() { 0 } else { -25 };
    if position.castles().has_color(side) {
        bonus -= 60;
    }
    if side.relative_rank(to.rank()) > side.relative_rank(from.rank()) {
        bonus -= 30 * side.relative_rank(to.rank()) as i32;
    }
    bonus
}

fn shelters_castled_king(position: &Chess, pawn: Square) -> bool {
    let is_on_wing = |king: Square| !matches!(king.file(), File::D | File::E);
    position.board().king_of(position.turn()).is_some_and(|king| is_on_wing(king) && king.distance(pawn) <= 2)
}

/// Centre pawns first, then knights and bishops, each moved once, and then castling.
fn opening_move(position: &Chess, role: Role, from: Square, to: Square) -> i32 {
    let (side, board) = (position.turn(), position.board());
    let back_rank = Bitboard::from_rank(side.backrank());
    let minors_at_home = ((board.knights() | board.bishops()) & position.us() & back_rank).count();
    let may_castle = position.castles().has_color(side);
    let is_developing = minors_at_home > 0 || may_castle;
    let is_attacked = board.attacks_to(from, !side, board.occupied()).any();
    let is_on_edge = matches!(to.file(), File::A | File::H);
    match role {
        Role::Knight if is_on_edge => -30,
        Role::Knight | Role::Bishop if back_rank.contains(to) => -35,
        Role::Bishop if is_on_edge && back_rank.contains(from) => -10,
        Role::Knight | Role::Bishop if back_rank.contains(from) => {
            let clears_way_to_castle = may_castle && from.file() > File::E;
            if clears_way_to_castle { 50 } else { 35 }
        }
        Role::Rook if position.castles().castling_rights().contains(from) => -45,
        _ if !is_developing => 0,
        Role::Pawn => match from.file() {
            File::D | File::E if side.relative_rank(from.rank()) == Rank::Second => 35,
            File::C | File::D | File::E => -5,
            _ if from.distance(to) > 1 || from.file() == File::F => -40,
            _ => -15,
        },
        _ if is_attacked => 0,
        _ => -25,
    }
}
