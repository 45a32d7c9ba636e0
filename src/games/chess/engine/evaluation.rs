//! A position's worth without looking ahead, tapered from the middlegame to the endgame.

use super::terms::{self, TERMS, Term, WEIGHTS};
use rand::{Rng, RngExt};
use shakmaty::{Bitboard, Board, Chess, Color, Position, Square};
use std::{collections::BTreeMap, sync::LazyLock};

/// The phase with all pieces on the board, and the scale of an ending that is as good as it looks.
pub const OPENING: i32 = 24;
pub const FULL: i32 = 64;

/// By term, for the middlegame and the endgame.
pub type Table = BTreeMap<String, Vec<(i32, i32)>>;

/// Each is the endgame's weight above the middlegame's, so that one addition sums both.
#[derive(Clone)]
pub struct Weights(Box<[i64; WEIGHTS]>);

pub static TUNED: LazyLock<Weights> = LazyLock::new(|| {
    let table: Table =
        ron::from_str(include_str!("../../../../assets/config/chess-weights.ron")).expect("the weights are valid");
    // A term that is new since the last tuning counts for nothing.
    let weight =
        |name: &str, index| table.get(name).and_then(|weights| weights.get(index)).copied().unwrap_or_default();
    let mut all = TERMS.iter().flat_map(|&(name, count)| (0..count).map(move |index| weight(name, index)));
    Weights(Box::new(std::array::from_fn(|_| all.next().map_or(0, pack))))
});

fn pack((middle, end): (i32, i32)) -> i64 {
    (i64::from(end) << 32) + i64::from(middle)
}

impl Weights {
    /// A taste of its own for where pieces belong, off by up to this many centipawns.
    pub fn misjudge(&mut self, by: i32, random: &mut impl Rng) {
        for weight in &mut self.0[Term::Place.start()..][..6 * 64] {
            let error = random.random_range(-by..=by);
            *weight += pack((error, error));
        }
    }

    /// For the side to move, in centipawns.
    pub fn evaluate(&self, position: &Chess) -> i32 {
        let (board, mut sum) = (position.board(), 0);
        let score = lone_king(board).unwrap_or_else(|| {
            terms::visit(board, position.turn(), |index, times| sum += self.0[index] * i64::from(times));
            let (middle, end, phase) = (sum as i32, ((sum + (1 << 31)) >> 32) as i32, phase(board));
            (middle * phase + end * (OPENING - phase) * scale(board, Color::from_white(end > 0)) / FULL) / OPENING
        });
        position.turn().fold_wb(score, -score)
    }
}

pub fn phase(board: &Board) -> i32 {
    (force(board, Bitboard::FULL) as i32).min(OPENING)
}

/// A minor piece is 1, a rook 2 and a queen 4.
fn force(board: &Board, among: Bitboard) -> usize {
    ((board.knights() | board.bishops()) & among).count()
        + 2 * (board.rooks() & among).count()
        + 4 * (board.queens() & among).count()
}

/// How much of its lead the side that is ahead can hope to turn into a win.
pub fn scale(board: &Board, ahead: Color) -> i32 {
    let (ours, theirs) = (force(board, board.by_color(ahead)), force(board, board.by_color(!ahead)));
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
        _ if ours > theirs + 1 => FULL,
        _ => (44 + 5 * pawns).min(FULL),
    }
}

/// White's score where a bare king can be mated by force: it is driven to the edge, and the other king follows.
pub fn lone_king(board: &Board) -> Option<i32> {
    let strong = Color::ALL.into_iter().find(|&side| !board.by_color(!side).more_than_one())?;
    let pieces = force(board, Bitboard::FULL) as i32;
    if pieces < 2 || (board.sliders().is_empty() && pieces < 3) {
        return None;
    }
    let (hunter, prey) = (board.king_of(strong)?, board.king_of(!strong)?);
    let steps = |a: Square, b: Square| (a.file().distance(b.file()) + a.rank().distance(b.rank())) as i32;
    // Bishop and knight mate only in a corner of the bishop's colour.
    let bishop = board.bishops().single_square().filter(|_| pieces == 2);
    let corners = Bitboard::CORNERS
        .into_iter()
        .filter(|corner| bishop.is_none_or(|bishop| bishop.is_light() == corner.is_light()));
    let cornered = 7 - corners.map(|corner| steps(prey, corner)).min()?;
    let score =
        1000 + 250 * pieces + 100 * board.pawns().count() as i32 + cornered * if bishop.is_some() { 60 } else { 25 }
            - 12 * steps(hunter, prey);
    Some(strong.fold_wb(score, -score))
}
