//! Makes a weak level overlook some moves, of both sides, as a person does: it sees what is near the last move and
//! close at hand, and misses what lies deeper or further away.

use super::table::move_code;
use shakmaty::{Chess, Move, MoveList, Position, Role, Square};

#[derive(Clone, Copy, Default)]
pub struct Blindness {
    /// The percentage of ordinary moves that are overlooked.
    pub overlooks: u64,
    /// The percentage of obvious moves that are.
    pub lapses: u64,
    /// Where the opponent's last move ended.
    pub focus: Option<Square>,
    /// Decides which moves. The same move is then overlooked throughout the search, like an unnoticed threat.
    pub seed: u64,
}

impl Blindness {
    pub fn is_active(self) -> bool {
        self.overlooks > 0
    }

    /// Removes the overlooked moves, unless the side is in check or no move would be left. `last` led to the position.
    pub fn remove_overlooked(self, position: &Chess, ply: usize, last: Option<Move>, moves: &mut MoveList) {
        if !self.is_active() || position.is_check() {
            return;
        }
        let is_seen = |played: &Move| {
            let hash = (self.seed ^ u64::from(move_code(*played))).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let roll = ((hash ^ hash >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) % 100;
            roll >= self.percent_missed(position, ply, last, *played)
        };
        if moves.iter().any(is_seen) {
            moves.retain(|played| is_seen(played));
        }
    }

    fn percent_missed(self, position: &Chess, ply: usize, last: Option<Move>, played: Move) -> u64 {
        let (from, to) = (played.from().unwrap_or(played.to()), played.to());
        if ply == 0 && !played.is_capture() && !gives_check(position, played) {
            return 0;
        }
        let is_recapture = last.is_some_and(|last| last.is_capture() && last.to() == to);
        let is_new_threat = ply == 1 && played.is_capture() && self.focus == Some(from);
        if is_recapture || is_new_threat {
            return self.lapses;
        }
        if ply == 1 && last.is_some_and(|last| last.to() == to) {
            // People check whether the square that they move to is attacked, and miss mainly a distant attacker.
            return self.lapses + self.overlooks * u64::from(from.distance(to).saturating_sub(1)) / 12;
        }
        // An ordinary move has the difficulty 10.
        let mut difficulty = 4 + from.distance(to) + self.focus.map_or(3, |focus| focus.distance(to));
        if position.turn().relative_rank(to.rank()) < position.turn().relative_rank(from.rank()) {
            difficulty += 2;
        }
        if played.role() == Role::Knight {
            difficulty += 1;
        }
        // Each ply makes a move harder to see, by a quarter of what it is at the first reply.
        self.overlooks * u64::from(difficulty) * (3 + ply as u64) / 40
    }
}

fn gives_check(position: &Chess, played: Move) -> bool {
    let mut after = position.clone();
    after.play_unchecked(played);
    after.is_check()
}
