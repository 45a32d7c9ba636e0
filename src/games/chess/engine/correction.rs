//! What the search has found the evaluation to be off by, in positions that look alike.

use shakmaty::{Chess, Color, Position};

const BITS: u32 = 14;
/// Errors are kept in this many parts of a centipawn.
const GRAIN: i32 = 256;
const MOST: i32 = 64 * GRAIN;

/// For each side to move: by the pawns, by White's pieces, and by Black's.
pub struct Corrections(Vec<i16>);

impl Default for Corrections {
    fn default() -> Self {
        Self(vec![0; 6 << BITS])
    }
}

impl Corrections {
    fn places(position: &Chess) -> [usize; 3] {
        let board = position.board();
        let pieces = |side| (board.by_color(side) & !board.pawns()).0;
        let pawns = board.by_piece(Color::White.pawn()).0
            ^ board.by_piece(Color::Black.pawn()).0.wrapping_mul(0x2545_f491_4f6c_dd1d);
        let mut table = 3 * position.turn() as usize;
        [pawns, pieces(Color::White), pieces(Color::Black)].map(|squares| {
            table += 1;
            (table - 1) << BITS
                | ((squares ^ squares >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - BITS)) as usize
        })
    }

    pub fn of(&self, position: &Chess) -> i32 {
        Self::places(position).into_iter().map(|place| i32::from(self.0[place])).sum::<i32>() / GRAIN
    }

    /// `error` is what is left after the correction. A deeper search is believed more.
    pub fn learn(&mut self, position: &Chess, error: i32, depth: i32) {
        let step = (error.clamp(-200, 200) * depth.min(12) * GRAIN / 160).clamp(-MOST / 4, MOST / 4);
        for place in Self::places(position) {
            let old = i32::from(self.0[place]);
            self.0[place] = (old + step - old * step.abs() / MOST) as i16;
        }
    }
}
