//! The static evaluation, tapered from the middlegame to the endgame.

use super::terms::{self, TERMS, WEIGHT_COUNT};
use shakmaty::{Bitboard, Board, Chess, Color, Position, Square};
use std::{collections::BTreeMap, sync::LazyLock};

/// The game phase with all pieces on the board.
pub const MAX_PHASE: i32 = 24;
/// The scale factor of an endgame that is not drawish.
pub const FULL_SCALE: i32 = 64;

/// Each term's weights by the term's name, as (middlegame, endgame) pairs.
pub type WeightTable = BTreeMap<String, Vec<(i32, i32)>>;

/// Each value packs the endgame weight into its high half and the middlegame weight into its low half, so that one
/// addition sums both.
pub struct Weights(Box<[i64; WEIGHT_COUNT]>);

pub static TUNED: LazyLock<Weights> = LazyLock::new(|| {
    let table: WeightTable =
        ron::from_str(include_str!("../../../../assets/config/chess-weights.ron")).expect("the weights are valid");
    // A term that was added after the last tuning gets the weight 0.
    let weight =
        |name: &str, index| table.get(name).and_then(|weights| weights.get(index)).copied().unwrap_or_default();
    let mut all = TERMS.iter().flat_map(|&(name, count)| (0..count).map(move |index| weight(name, index)));
    Weights(Box::new(std::array::from_fn(|_| all.next().map_or(0, pack))))
});

fn pack((middle, end): (i32, i32)) -> i64 {
    (i64::from(end) << 32) + i64::from(middle)
}

impl Weights {
    /// The score for the side to move, in centipawns.
    pub fn evaluate(&self, position: &Chess) -> i32 {
        let board = position.board();
        let mut sum = 0;
        let score = lone_king_score(board).unwrap_or_else(|| {
            terms::visit(board, position.turn(), |index, times| sum += self.0[index] * i64::from(times));
            let middle = sum as i32;
            let end = ((sum + (1 << 31)) >> 32) as i32;
            let phase = phase(board);
            (middle * phase + end * (MAX_PHASE - phase) * scale(board, Color::from_white(end > 0)) / FULL_SCALE)
                / MAX_PHASE
        });
        position.turn().fold_wb(score, -score)
    }
}

pub fn phase(board: &Board) -> i32 {
    (phase_material(board, Bitboard::FULL) as i32).min(MAX_PHASE)
}

/// The material on `squares` in phase units: a minor piece is 1, a rook 2 and a queen 4.
fn phase_material(board: &Board, squares: Bitboard) -> usize {
    ((board.knights() | board.bishops()) & squares).count()
        + 2 * (board.rooks() & squares).count()
        + 4 * (board.queens() & squares).count()
}

/// The endgame scale factor, out of [`FULL_SCALE`]: how much of its lead the side that is ahead can turn into a win.
pub fn scale(board: &Board, ahead: Color) -> i32 {
    let (ours, theirs) = (phase_material(board, board.by_color(ahead)), phase_material(board, board.by_color(!ahead)));
    let pawns = board.by_piece(ahead.pawn()).count() as i32;
    let only_knights = (board.by_color(ahead) & !board.knights()).count() == 1;
    let opposite_bishops = (ours, theirs) == (1, 1)
        && [Bitboard::LIGHT_SQUARES, Bitboard::DARK_SQUARES]
            .iter()
            .all(|&colour| (board.bishops() & colour).count() == 1);
    match pawns {
        0 if ours < 2 || (ours == 2 && only_knights) => 0,
        0 if ours <= theirs + 1 => 10,
        _ if opposite_bishops => 20 + 4 * pawns,
        _ if ours > theirs + 1 => FULL_SCALE,
        _ => (44 + 5 * pawns).min(FULL_SCALE),
    }
}

/// White's score if one side has a bare king that can be mated by force. The score rewards driving that king to the
/// edge and bringing the other king close.
pub fn lone_king_score(board: &Board) -> Option<i32> {
    let strong = Color::ALL.into_iter().find(|&side| !board.by_color(!side).more_than_one())?;
    let pieces = phase_material(board, Bitboard::FULL) as i32;
    if pieces < 2 || (board.sliders().is_empty() && pieces < 3) {
        return None;
    }
    let (strong_king, lone_king) = (board.king_of(strong)?, board.king_of(!strong)?);
    let steps = |a: Square, b: Square| (a.file().distance(b.file()) + a.rank().distance(b.rank())) as i32;
    // Bishop and knight mate only in a corner of the bishop's colour.
    let bishop = if pieces == 2 { board.bishops().single_square() } else { None };
    let corners = Bitboard::CORNERS
        .into_iter()
        .filter(|corner| bishop.is_none_or(|bishop| bishop.is_light() == corner.is_light()));
    let cornered = 7 - corners.map(|corner| steps(lone_king, corner)).min()?;
    let corner_weight = if bishop.is_some() { 60 } else { 25 };
    let score = 1000 + 250 * pieces + 100 * board.pawns().count() as i32 + cornered * corner_weight
        - 12 * steps(strong_king, lone_king);
    Some(strong.fold_wb(score, -score))
}
