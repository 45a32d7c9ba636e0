//! Correction history: the average difference between search results and the static evaluation, in positions with the
//! same pawns or the same pieces.

use shakmaty::{Chess, Color, Position};

const INDEX_BITS: u32 = 14;
/// Corrections are stored in units of 1/`GRAIN` of a centipawn.
const GRAIN: i32 = 256;
const MAX_CORRECTION: i32 = 64 * GRAIN;

/// Three hash tables for each side to move, keyed by the pawns, by White's pieces, and by Black's pieces.
pub struct CorrectionHistory(Vec<i16>);

impl Default for CorrectionHistory {
    fn default() -> Self {
        Self(vec![0; 6 << INDEX_BITS])
    }
}

impl CorrectionHistory {
    fn indices(position: &Chess) -> [usize; 3] {
        let board = position.board();
        let pieces = |side| (board.by_color(side) & !board.pawns()).0;
        let pawns = board.by_piece(Color::White.pawn()).0
            ^ board.by_piece(Color::Black.pawn()).0.wrapping_mul(0x2545_f491_4f6c_dd1d);
        let index = |table: usize, squares: u64| {
            let hash = (squares ^ squares >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - INDEX_BITS);
            (3 * position.turn() as usize + table) << INDEX_BITS | hash as usize
        };
        [index(0, pawns), index(1, pieces(Color::White)), index(2, pieces(Color::Black))]
    }

    /// The centipawns to add to the position's static evaluation.
    pub fn get(&self, position: &Chess) -> i32 {
        Self::indices(position).into_iter().map(|index| i32::from(self.0[index])).sum::<i32>() / GRAIN
    }

    /// `error` is the search's score less the corrected evaluation. A deeper search has more weight.
    pub fn update(&mut self, position: &Chess, error: i32, depth: i32) {
        let step =
            (error.clamp(-200, 200) * depth.min(12) * GRAIN / 160).clamp(-MAX_CORRECTION / 4, MAX_CORRECTION / 4);
        for index in Self::indices(position) {
            let old = i32::from(self.0[index]);
            self.0[index] = (old + step - old * step.abs() / MAX_CORRECTION) as i16;
        }
    }
}
