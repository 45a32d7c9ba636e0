//! Trying the likeliest moves first, which is what makes pruning pay.

use super::{
    exchange::{gain, wins_at_least},
    table::code,
};
use shakmaty::{Bitboard, Chess, Color, Move, MoveList, Position, Rank, Role, Square, attacks};

const PLACES: usize = 12 * 64;
/// A score in the history stays within this.
const MOST: i32 = 16_384;
const BEST: i32 = 1 << 23;
const CAPTURE: i32 = 1 << 21;
const KILLER: i32 = 1 << 19;
const UNRANKED: i32 = 1 << 18;

/// A piece and the square that it goes to.
pub type Arrival = usize;

pub fn arrival(side: Color, played: Move) -> Arrival {
    (side as usize * 6 + played.role() as usize - 1) * 64 + played.to() as usize
}

pub fn is_quiet(played: Move) -> bool {
    !played.is_capture() && played.promotion() != Some(Role::Queen)
}

/// How often quiet moves have been good: by their squares, and after each of the last two moves. And captures, by their prey.
pub struct History {
    squares: Vec<i16>,
    replies: Vec<i16>,
    captures: Vec<[i16; 7]>,
}

impl Default for History {
    fn default() -> Self {
        Self { squares: vec![0; 2 << 12], replies: vec![0; PLACES * PLACES], captures: vec![[0; 7]; PLACES] }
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

    pub fn of_capture(&self, side: Color, played: Move) -> i32 {
        self.captures[arrival(side, played)][played.capture().map_or(0, |role| role as usize)].into()
    }

    pub fn reward(&mut self, side: Color, played: Move, before: [Arrival; 2], bonus: i32) {
        let pull = |score: &mut i16| *score += (bonus - i32::from(*score) * bonus.abs() / MOST) as i16;
        if !is_quiet(played) {
            return pull(&mut self.captures[arrival(side, played)][played.capture().map_or(0, |role| role as usize)]);
        }
        let (own, replies) = Self::places(side, played, before);
        pull(&mut self.squares[own]);
        replies.into_iter().for_each(|place| pull(&mut self.replies[place]));
    }
}

/// Hands out a position's moves: the table's, good captures, the killer, quiet moves, and last the losing captures.
/// Most searches end early, so the quiet moves are ranked only when their turn comes.
pub struct Picker<'a> {
    moves: &'a mut MoveList,
    ranks: [i32; 270],
}

impl<'a> Picker<'a> {
    #[inline(always)]
    pub fn new(moves: &'a mut MoveList, side: Color, best: u16, killer: u16, history: &History) -> Self {
        let mut picker = Self { moves, ranks: [0; 270] };
        for (rank, &played) in picker.ranks.iter_mut().zip(&*picker.moves) {
            *rank = match code(played) {
                code if code == best => BEST,
                _ if !is_quiet(played) => CAPTURE + 32 * gain(played) + history.of_capture(side, played) / 2,
                code if code == killer => KILLER,
                _ => UNRANKED,
            };
        }
        picker
    }

    /// The next move, and whether it is a capture that loses material.
    pub fn next(&mut self, position: &Chess, history: impl Fn(Move) -> i32) -> Option<(Move, bool)> {
        loop {
            let ranks = &mut self.ranks[..self.moves.len()];
            let rank = ranks.iter().copied().max()?;
            let index = ranks.iter().position(|&other| other == rank)?;
            if rank == UNRANKED {
                let unranked = ranks.iter_mut().zip(&*self.moves).filter(|(rank, _)| **rank == UNRANKED);
                unranked.for_each(|(rank, &played)| *rank = history(played));
            } else if (KILLER + 1..BEST).contains(&rank) && !wins_at_least(position, self.moves[index], -20) {
                ranks[index] -= 2 * CAPTURE;
            } else {
                ranks[index] = ranks[ranks.len() - 1];
                return Some((self.moves.swap_remove(index), rank < -KILLER));
            }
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

/// Adds the captures and promotions of a side that is not in check, less en passant. Some may leave it in check.
pub fn add_captures(position: &Chess, moves: &mut MoveList, is_worthwhile: impl Fn(Move) -> bool) {
    let (board, us, occupied) = (position.board(), position.turn(), position.board().occupied());
    let mut add = |role, from, to: Square| {
        let promotion = (role == Role::Pawn && Bitboard::BACKRANKS.contains(to)).then_some(Role::Queen);
        let played = Move::Normal { role, from, capture: board.role_at(to), to, promotion };
        if is_worthwhile(played) {
            moves.push(played);
        }
    };
    for role in Role::ALL {
        for from in position.our(role) {
            (attacks::attacks(from, role.of(us), occupied) & position.them()).for_each(|to| add(role, from, to));
        }
    }
    for from in position.our(Role::Pawn) & us.relative_rank(Rank::Seventh) {
        let to = Square::from_coords(from.file(), us.relative_rank(Rank::Eighth));
        if !occupied.contains(to) {
            add(Role::Pawn, from, to);
        }
    }
}

pub fn has_pieces(position: &Chess) -> bool {
    (position.us() & !position.board().pawns()).more_than_one()
}
