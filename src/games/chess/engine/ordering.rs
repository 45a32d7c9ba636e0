//! Move ordering. Alpha-beta prunes most when the best moves are tried first.

use super::{
    exchange::{material_gain, wins_at_least},
    table::move_code,
};
use shakmaty::{Bitboard, Chess, Color, Move, MoveList, Position, Rank, Role, Square, attacks};

const PIECE_SQUARES: usize = 12 * 64;
/// The largest magnitude of a history score.
const MAX_HISTORY: i32 = 16_384;
// The move picker's base scores.
const HASH_MOVE: i32 = 1 << 23;
const CAPTURE: i32 = 1 << 21;
const KILLER: i32 = 1 << 19;
const UNSCORED: i32 = 1 << 18;

/// An index made of a piece and its destination square.
pub type PieceTo = usize;

pub fn piece_to(side: Color, played: Move) -> PieceTo {
    (side as usize * 6 + played.role() as usize - 1) * 64 + played.to() as usize
}

pub fn is_quiet(played: Move) -> bool {
    !played.is_capture() && played.promotion() != Some(Role::Queen)
}

/// The history heuristic: scores for how often moves have caused beta cutoffs.
pub struct History {
    /// Quiet moves, by side, origin and destination.
    butterfly: Vec<i16>,
    /// Quiet moves, by an earlier move (either of the last two) and the move itself.
    continuation: Vec<i16>,
    /// Captures, by the move and the captured piece.
    captures: Vec<[i16; 7]>,
}

impl Default for History {
    fn default() -> Self {
        Self {
            butterfly: vec![0; 2 << 12],
            continuation: vec![0; PIECE_SQUARES * PIECE_SQUARES],
            captures: vec![[0; 7]; PIECE_SQUARES],
        }
    }
}

impl History {
    fn indices(side: Color, played: Move, previous: [PieceTo; 2]) -> (usize, [usize; 2]) {
        (
            (side as usize) << 12 | usize::from(move_code(played) & 0xfff),
            previous.map(|earlier| earlier * PIECE_SQUARES + piece_to(side, played)),
        )
    }

    pub fn score(&self, side: Color, played: Move, previous: [PieceTo; 2]) -> i32 {
        let (from_to, [last, earlier]) = Self::indices(side, played, previous);
        i32::from(self.butterfly[from_to]) + i32::from(self.continuation[last]) + i32::from(self.continuation[earlier])
    }

    pub fn capture_score(&self, side: Color, played: Move) -> i32 {
        self.captures[piece_to(side, played)][played.capture().map_or(0, |role| role as usize)].into()
    }

    pub fn update(&mut self, side: Color, played: Move, previous: [PieceTo; 2], bonus: i32) {
        let apply_bonus = |score: &mut i16| *score += (bonus - i32::from(*score) * bonus.abs() / MAX_HISTORY) as i16;
        if !is_quiet(played) {
            apply_bonus(&mut self.captures[piece_to(side, played)][played.capture().map_or(0, |role| role as usize)]);
            return;
        }
        let (from_to, continuation) = Self::indices(side, played, previous);
        apply_bonus(&mut self.butterfly[from_to]);
        for index in continuation {
            apply_bonus(&mut self.continuation[index]);
        }
    }
}

/// Yields a position's moves in this order: the hash move, good captures, the killer, quiet moves, losing captures.
/// Most nodes end early, so the quiet moves are scored only when they are reached.
pub struct MovePicker<'a> {
    moves: &'a mut MoveList,
    scores: [i32; 270],
}

impl<'a> MovePicker<'a> {
    #[inline(always)]
    pub fn new(moves: &'a mut MoveList, side: Color, hash_move: u16, killer: u16, history: &History) -> Self {
        let mut picker = Self { moves, scores: [0; 270] };
        for (score, &played) in picker.scores.iter_mut().zip(&*picker.moves) {
            *score = match move_code(played) {
                code if code == hash_move => HASH_MOVE,
                _ if !is_quiet(played) => {
                    CAPTURE + 32 * material_gain(played) + history.capture_score(side, played) / 2
                }
                code if code == killer => KILLER,
                _ => UNSCORED,
            };
        }
        picker
    }

    /// The next move, and whether it is a capture that loses material.
    pub fn next(&mut self, position: &Chess, history: impl Fn(Move) -> i32) -> Option<(Move, bool)> {
        loop {
            let scores = &mut self.scores[..self.moves.len()];
            let score = scores.iter().copied().max()?;
            let index = scores.iter().position(|&other| other == score)?;
            if score == UNSCORED {
                for (score, &played) in scores.iter_mut().zip(&*self.moves) {
                    if *score == UNSCORED {
                        *score = history(played);
                    }
                }
            } else if (KILLER + 1..HASH_MOVE).contains(&score) && !wins_at_least(position, self.moves[index], -20) {
                scores[index] -= 2 * CAPTURE;
            } else {
                scores[index] = scores[scores.len() - 1];
                return Some((self.moves.swap_remove(index), score < -KILLER));
            }
        }
    }

    pub fn skip_quiets(&mut self) {
        for index in (0..self.moves.len()).rev() {
            if is_quiet(self.moves[index]) {
                self.scores[index] = self.scores[self.moves.len() - 1];
                self.moves.swap_remove(index);
            }
        }
    }
}

/// Adds the captures and promotions, except en passant, of a side that is not in check. The moves are pseudo-legal:
/// some may leave the king in check.
pub fn add_captures(position: &Chess, moves: &mut MoveList, is_worthwhile: impl Fn(Move) -> bool) {
    let board = position.board();
    let us = position.turn();
    let occupied = position.board().occupied();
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

pub fn has_non_pawn_material(position: &Chess) -> bool {
    (position.us() & !position.board().pawns()).more_than_one()
}
