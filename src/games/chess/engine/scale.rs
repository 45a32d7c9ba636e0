//! Converts the search's scores to centipawns on Stockfish's scale, for which Lichess's formulas are made.

/// Pairs of our score and Stockfish's, with straight lines between them. `docs/engine.md` says how they were fitted.
const KNOTS: [(i32, i32); 5] = [(0, 0), (200, 310), (400, 510), (800, 700), (30_000, 14_000)];

pub fn centipawns(score: i32) -> i32 {
    let size = score.abs();
    let upper = KNOTS.iter().position(|&(ours, _)| ours > size).unwrap_or(KNOTS.len() - 1);
    let ((ours_low, theirs_low), (ours_high, theirs_high)) = (KNOTS[upper - 1], KNOTS[upper]);
    score.signum() * (theirs_low + (size - ours_low) * (theirs_high - theirs_low) / (ours_high - ours_low))
}

#[test]
fn the_scale_keeps_order_and_sign() {
    assert_eq!([0, 100, -300, 800].map(centipawns), [0, 155, -410, 700]);
    assert!((-30_000..30_000).all(|score| centipawns(score) <= centipawns(score + 1)));
}
