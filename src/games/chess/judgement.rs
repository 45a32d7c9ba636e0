//! How bad a slip is, by Lichess's rules, and the remark that says so in a PGN comment.

use super::engine::Eval;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Judgement {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Judgement {
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// Classifies a move by the percentage points of winning chance that it loses.
    fn of_drop(drop: f64) -> Option<Self> {
        Self::ALL.into_iter().zip([5.0, 10.0, 15.0]).rfind(|&(_, threshold)| drop >= threshold).map(|(slip, _)| slip)
    }

    /// Classifies a move by its side's scores before and after it. As on Lichess, losing or newly allowing a forced
    /// mate is always a slip, and a milder one only where the game is decided without the mate.
    pub fn of(before: Eval, after: Eval) -> Option<Self> {
        let by_lead = |lead: i32| match lead {
            1000.. => Self::Inaccuracy,
            701.. => Self::Mistake,
            _ => Self::Blunder,
        };
        match (before, after) {
            (Eval::Centipawns(score), Eval::Mated(_)) => Some(by_lead(score.saturating_neg())),
            (Eval::Mates(_), Eval::Centipawns(score)) => Some(by_lead(score)),
            _ => Self::of_drop(before.chance() - after.chance()),
        }
    }

    pub fn glyph(self) -> u8 {
        [6, 2, 4][self as usize]
    }

    pub fn id(self) -> &'static str {
        ["inaccuracy", "mistake", "blunder"][self as usize]
    }

    pub fn remark(self, best: &str) -> String {
        tr!(format!("review-{}-was", self.id()), best = best)
    }
}

#[test]
fn losing_or_allowing_a_mate_is_always_a_slip() {
    use {Eval::*, Judgement::*};
    for (lead, slip) in [(-50, Blunder), (700, Blunder), (701, Mistake), (999, Mistake), (1000, Inaccuracy)] {
        assert_eq!(Judgement::of(Mates(1), Centipawns(lead)), Some(slip));
        assert_eq!(Judgement::of(Centipawns(-lead), Mated(3)), Some(slip));
    }
    assert_eq!(Judgement::of(Mates(2), Mated(2)), Some(Blunder));
    assert_eq!((Judgement::of(Mates(2), Mates(4)), Judgement::of(Mated(5), Mated(1))), (None, None));
}
