//! Static exchange evaluation (SEE): the material that a move wins or loses if both sides keep capturing on its square.

use shakmaty::{Chess, Move, Position, Role, attacks};

pub fn piece_value(role: Role) -> i32 {
    [100, 320, 330, 500, 950, 0][role as usize - 1]
}

/// The value of the captured piece, plus what a promotion adds.
pub fn material_gain(played: Move) -> i32 {
    played.capture().map_or(0, piece_value)
        + played.promotion().map_or(0, |role| piece_value(role) - piece_value(Role::Pawn))
}

/// Whether the exchange that `played` begins wins at least `threshold` centipawns.
pub fn wins_at_least(position: &Chess, played: Move, threshold: i32) -> bool {
    let Move::Normal { role, from, to, promotion, .. } = played else { return material_gain(played) >= threshold };
    let board = position.board();
    let mut margin = material_gain(played) - threshold;
    if margin < 0 {
        return false;
    }
    margin -= piece_value(promotion.unwrap_or(role));
    if margin >= 0 {
        return true;
    }
    let mut occupied = board.occupied().without(from);
    let mut side = !position.turn();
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
        side = !side;
        margin = -margin - 1 - piece_value(role);
        if margin >= 0 {
            break;
        }
    }
    // `side` is the one that could not afford another capture, so it loses the exchange.
    side != position.turn()
}
