//! Trying the likeliest moves first, which is what makes pruning pay.

use super::{
    exchange::{gain, wins_at_least},
    table::code,
};
use shakmaty::{Chess, Color, Move, MoveList, Position, Role};

const PLACES: usize = 12 * 64;
/// A score in the history stays within this.
const MOST: i32 = 16_384;
const BEST: i32 = 1 << 23;
const CAPTURE: i32 = 1 << 21;
const KILLER: i32 = 1 << 19;

/// A piece and the square that it goes to.
pub type Arrival = usize;

pub fn arrival(side: Color, played: Move) -> Arrival {
    (side as usize * 6 + played.role() as usize - 1) * 64 + played.to() as usize
}

pub fn is_quiet(played: Move) -> bool {
    !played.is_capture() && played.promotion() != Some(Role::Queen)
}

/// How often quiet moves have been good: by their squares, and after each of the last two moves.
pub struct History {
    squares: Vec<i16>,
    replies: Vec<i16>,
}

impl Default for History {
    fn default() -> Self {
        Self { squares: vec![0; 2 << 12], replies: vec![0; PLACES * PLACES] }
    }
}

impl History {
    fn places(side: Color, played: Move, before: [Arrival; 2]) -> (usize, [usize; 2]) {
        (
            (side as usize) << 12 | usize::from(code(played) & 0xfff),
            before.map(|earlier| earlier * PLACES + arrival(side, played)),
        )
    }

    pub fn score(&self, side: Color, played: Move, before: [Arrival; 2]) -> i32 {
        let (own, [last, earlier]) = Self::places(side, played, before);
        i32::from(self.squares[own]) + i32::from(self.replies[last]) + i32::from(self.replies[earlier])
    }

    pub fn reward(&mut self, side: Color, played: Move, before: [Arrival; 2], bonus: i32) {
        let pull = |score: &mut i16| *score += (bonus - i32::from(*score) * bonus.abs() / MOST) as i16;
        let (own, replies) = Self::places(side, played, before);
        pull(&mut self.squares[own]);
        replies.into_iter().for_each(|place| pull(&mut self.replies[place]));
    }
}

/// Hands out a position's moves: the table's, good captures, the killer, quiet moves, and last the losing captures.
pub struct Picker {
    pub moves: MoveList,
    ranks: [i32; 270],
}

impl Picker {
    pub fn new(moves: MoveList, best: u16, killer: u16, history: impl Fn(Move) -> i32) -> Self {
        let mut ranks = [0; 270];
        for (rank, &played) in ranks.iter_mut().zip(&moves) {
            *rank = match code(played) {
                code if code == best => BEST,
                _ if !is_quiet(played) => CAPTURE + 16 * gain(played) - played.role() as i32,
                code if code == killer => KILLER,
                _ => history(played),
            };
        }
        Self { moves, ranks }
    }

    /// The next move, and whether it is a capture that loses material.
    pub fn next(&mut self, position: &Chess) -> Option<(Move, bool)> {
        loop {
            let count = self.moves.len();
            let (index, &rank) = self.ranks[..count].iter().enumerate().max_by_key(|(_, rank)| **rank)?;
            if (CAPTURE..BEST).contains(&rank) && !wins_at_least(position, self.moves[index], -20) {
                self.ranks[index] -= 2 * CAPTURE;
                continue;
            }
            self.ranks[index] = self.ranks[count - 1];
            return Some((self.moves.swap_remove(index), rank < -KILLER));
        }
    }

    pub fn drop_quiets(&mut self) {
        for index in (0..self.moves.len()).rev() {
            if is_quiet(self.moves[index]) {
                self.ranks[index] = self.ranks[self.moves.len() - 1];
                self.moves.swap_remove(index);
            }
        }
    }
}

pub fn has_pieces(position: &Chess) -> bool {
    (position.us() & !position.board().pawns()).more_than_one()
}
