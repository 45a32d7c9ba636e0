//! What a move wins or loses if both sides go on capturing on its square.

use shakmaty::{Chess, Move, Position, Role, attacks};

pub fn worth(role: Role) -> i32 {
    [100, 320, 330, 500, 950, 0][role as usize - 1]
}

/// What a move takes, and what its pawn becomes.
pub fn gain(played: Move) -> i32 {
    played.capture().map_or(0, worth) + played.promotion().map_or(0, |role| worth(role) - worth(Role::Pawn))
}

pub fn wins_at_least(position: &Chess, played: Move, least: i32) -> bool {
    let Move::Normal { role, from, to, promotion, .. } = played else { return gain(played) >= least };
    let (board, mut margin) = (position.board(), gain(played) - least);
    if margin < 0 {
        return false;
    }
    margin -= worth(promotion.unwrap_or(role));
    if margin >= 0 {
        return true;
    }
    let (mut occupied, mut side) = (board.occupied().without(from), !position.turn());
    let mut attackers = board.attacks_to(to, side, occupied) | board.attacks_to(to, !side, occupied);
    loop {
        let own = attackers & occupied & board.by_color(side);
        let Some((role, square)) =
            Role::ALL.into_iter().find_map(|role| Some((role, (own & board.by_role(role)).first()?)))
        else {
            break;
        };
        if role == Role::King && (attackers & occupied & board.by_color(!side)).any() {
            break;
        }
        occupied.discard(square);
        attackers |= attacks::bishop_attacks(to, occupied) & (board.bishops() | board.queens());
        attackers |= attacks::rook_attacks(to, occupied) & board.rooks_and_queens();
        (side, margin) = (!side, -margin - 1 - worth(role));
        if margin >= 0 {
            break;
        }
    }
    // The side that has stopped capturing is the one that loses by it.
    side != position.turn()
}
