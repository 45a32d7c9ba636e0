//! Makes a weak level overlook some moves, of both sides, as a person does.

use super::table::move_code;
use shakmaty::{Chess, Move, MoveList, Position, Role};

#[derive(Clone, Copy, Default)]
pub struct Blindness {
    /// The percentage of ordinary moves that are overlooked.
    percent: u64,
    /// Decides which moves. The same move is then overlooked throughout the search, like an unnoticed threat.
    seed: u64,
}

impl Blindness {
    pub fn new(percent: u64, seed: u64) -> Self {
        Self { percent, seed }
    }

    pub fn is_active(self) -> bool {
        self.percent > 0
    }

    /// Removes the overlooked moves, unless the side is in check or no move would be left.
    pub fn remove_overlooked(self, position: &Chess, ply: usize, moves: &mut MoveList) {
        if !self.is_active() || position.is_check() {
            return;
        }
        // Moves at the root are overlooked less often than deeper ones.
        let ply_factor = if ply == 0 { 3 } else { 4 };
        let is_seen = |played: &Move| {
            let (from, to) = (played.from().unwrap_or(played.to()), played.to());
            // Long moves, retreats and knight moves are overlooked most often.
            let mut difficulty = 5 + u64::from(from.distance(to));
            if position.turn().relative_rank(to.rank()) < position.turn().relative_rank(from.rank()) {
                difficulty += 2;
            }
            if played.role() == Role::Knight {
                difficulty += 1;
            }
            let hash = (self.seed ^ u64::from(move_code(*played))).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let roll = ((hash ^ hash >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) % 3200;
            roll >= self.percent * difficulty * ply_factor
        };
        if moves.iter().any(is_seen) {
            moves.retain(|played| is_seen(played));
        }
    }
}
