//! Says why a move is bad or good. It claims only what the engine's line proves on the board.

mod material;
mod patterns;
mod tactic;
#[cfg(test)]
mod tests;

pub use material::Gain;
pub use tactic::{Motif, Tactic};

use super::{
    engine::{Eval, exchange::wins_at_least},
    notes::Arrow,
};
use shakmaty::{Chess, Move, Position, san::SanPlus};

/// How much of a line that proves nothing is shown.
const QUIET_PLIES: usize = 4;
/// Beyond this lead in centipawns, the game is decided, and a tactic or a sacrifice is not praised.
const DECIDED: i32 = 700;

/// An engine's best line from a position, and its score for the side to move there.
#[derive(Clone, Copy)]
pub struct BestLine<'a> {
    pub eval: Eval,
    pub moves: &'a [Move],
}

impl BestLine<'_> {
    fn mate(self, start: &Chess) -> Option<Tactic> {
        if matches!(self.eval, Eval::Mates(_)) { Tactic::mate(start, self.moves) } else { None }
    }

    fn tactic(self, start: &Chess) -> Option<Tactic> {
        self.mate(start).or_else(|| Tactic::material(start, start, self.moves))
    }

    fn first_moves(self) -> Vec<Move> {
        self.moves.iter().copied().take(QUIET_PLIES).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
enum Claim {
    /// What the other side can do after the move.
    Allowed(Tactic),
    /// What the best move would have done.
    Missed(Tactic),
    /// What the move itself does.
    Found(Tactic),
    Sacrifice,
    /// The other side has a sufficient reply.
    Defended,
    Nothing,
}

/// One sentence about a move, with the line that shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// The position before the move.
    before: Chess,
    played: Move,
    claim: Claim,
    /// From `before`. It begins with the move itself, unless it shows what a better one would have done.
    line: Vec<Move>,
}

impl Explanation {
    /// Explains why `played` is worse than `best`. `reply` is the best line after it.
    pub fn of_slip(before: &Chess, played: Move, best: BestLine, reply: BestLine) -> Self {
        let claim = find_fault(before, played, best, reply);
        let line = match &claim {
            Claim::Allowed(tactic) => [&[played], &tactic.line[..]].concat(),
            Claim::Missed(tactic) => tactic.line.clone(),
            _ => best.first_moves(),
        };
        Self { before: before.clone(), played, claim, line }
    }

    /// Answers a wrong try, without giving away the right move.
    pub fn of_try(before: &Chess, played: Move, reply: BestLine) -> Self {
        let mut after = before.clone();
        after.play_unchecked(played);
        let (replies, claim) = match reply.mate(&after).or_else(|| Tactic::material(before, &after, reply.moves)) {
            Some(tactic) => (tactic.line.clone(), Claim::Allowed(tactic)),
            None => (reply.moves.iter().copied().take(1).collect(), Claim::Defended),
        };
        Self { before: before.clone(), played, claim, line: [vec![played], replies].concat() }
    }

    /// Explains the first move of `best`, for a hint or a solution.
    pub fn of_best(before: &Chess, best: BestLine) -> Option<Self> {
        let played = *best.moves.first()?;
        let (line, claim) = match best.tactic(before) {
            Some(tactic) => (tactic.line.clone(), Claim::Found(tactic)),
            None if is_sacrifice(before, best) => (best.first_moves(), Claim::Sacrifice),
            None => (best.first_moves(), Claim::Nothing),
        };
        Some(Self { before: before.clone(), played, claim, line })
    }

    /// Like [`Self::of_best`], if the move was hard to find: a combination, or a sound sacrifice.
    pub fn of_good_move(before: &Chess, best: BestLine) -> Option<Self> {
        if before.is_check() {
            return None;
        }
        let explanation = Self::of_best(before, best)?;
        let is_hard = match &explanation.claim {
            Claim::Found(tactic) => match tactic.motif() {
                None => (3..=7).contains(&tactic.line.len()),
                Some(Motif::Hanging | Motif::Material | Motif::Promotion) => false,
                Some(_) => tactic.worth() >= 2 && best.eval.centipawns() < DECIDED,
            },
            claim => *claim == Claim::Sacrifice,
        };
        is_hard.then_some(explanation)
    }

    pub fn motif(&self) -> Motif {
        match &self.claim {
            Claim::Allowed(tactic) => tactic.motif().unwrap_or(Motif::MateAllowed),
            Claim::Missed(tactic) => tactic.motif().unwrap_or(Motif::MateMissed),
            Claim::Found(tactic) => tactic.motif().unwrap_or(Motif::Mate),
            Claim::Sacrifice | Claim::Defended | Claim::Nothing => Motif::Position,
        }
    }

    /// Whether it is about what the other side can do in reply.
    pub fn is_refutation(&self) -> bool {
        matches!(self.claim, Claim::Allowed(_) | Claim::Defended)
    }

    /// The material that is claimed, in pawns.
    pub fn material(&self) -> Option<i32> {
        self.tactic()?.prize.map(|(gain, _)| gain.pawns())
    }

    fn tactic(&self) -> Option<&Tactic> {
        match &self.claim {
            Claim::Allowed(tactic) | Claim::Missed(tactic) | Claim::Found(tactic) => Some(tactic),
            Claim::Sacrifice | Claim::Defended | Claim::Nothing => None,
        }
    }

    /// The position before the move, and the line from there.
    pub fn line(&self) -> (&Chess, &[Move]) {
        (&self.before, &self.line)
    }

    pub fn sans(&self) -> Vec<String> {
        let mut position = self.before.clone();
        self.line
            .iter()
            .map(|&played| SanPlus::from_move_and_play_unchecked(&mut position, played).to_string())
            .collect()
    }

    pub fn text(&self) -> String {
        let (sans, played) = (self.sans(), SanPlus::from_move(self.before.clone(), self.played).to_string());
        let (message, tactic, first) = match &self.claim {
            Claim::Allowed(tactic) => ("coach-allowed", tactic, 1),
            Claim::Missed(tactic) => ("coach-missed", tactic, 0),
            Claim::Found(tactic) => ("coach-found", tactic, 0),
            Claim::Sacrifice => return tr!("coach-sacrifice", played = played),
            Claim::Defended => {
                return match sans.get(1) {
                    Some(reply) => tr!("coach-defended", played = played, reply = reply.as_str()),
                    None => tr!("coach-stalemate", played = played),
                };
            }
            Claim::Nothing => {
                return match sans.first().filter(|&best| *best != played) {
                    Some(best) => tr!("coach-position", played = played, best = best.as_str()),
                    None => tr!("coach-quiet", played = played),
                };
            }
        };
        let moves = sans[first..][..tactic.key_moves().len()].join(" ");
        tr!(message, played = played, moves = moves, does = tactic.describe())
    }

    /// The reply and its threats in red, or the good move and its threats in green.
    pub fn arrows(&self) -> Vec<Arrow> {
        let (colour, first) = if self.is_refutation() { ('R', self.line.get(1)) } else { ('G', self.line.first()) };
        let first = first.map(|&played| Arrow::of_move(played, colour));
        let attacks = self.tactic().map(Tactic::attacks).unwrap_or_default();
        first.into_iter().chain(attacks.into_iter().map(|(from, to)| Arrow { colour: 'Y', from, to })).collect()
    }
}

/// The larger of what the move allows and what it misses.
fn find_fault(before: &Chess, played: Move, best: BestLine, reply: BestLine) -> Claim {
    let (side, mut after) = (before.turn(), before.clone());
    after.play_unchecked(played);
    if let Some(mate) = reply.mate(&after) {
        return Claim::Allowed(mate);
    } else if let Some(mate) = best.mate(before) {
        return Claim::Missed(mate);
    }
    let outcome = |line: &[Move]| {
        let gains = material::settled_gains(before, &material::positions(before, line), line, side);
        gains.last().map_or(0, |(_, gain)| gain.pawns())
    };
    // What is won or lost either way is not this move's fault.
    if outcome(best.moves) <= outcome(&[&[played], reply.moves].concat()) {
        return Claim::Nothing;
    }
    match (Tactic::material(before, &after, reply.moves), Tactic::material(before, before, best.moves)) {
        (Some(allowed), Some(missed)) if missed.worth() > allowed.worth() => Claim::Missed(missed),
        (Some(allowed), _) => Claim::Allowed(allowed),
        (None, Some(missed)) => Claim::Missed(missed),
        (None, None) => Claim::Nothing,
    }
}

/// Whether the line's first move gives up material that is not won straight back, and the side still stands well.
fn is_sacrifice(before: &Chess, best: BestLine) -> bool {
    let [played, taken, _, _, ..] = *best.moves else { return false };
    let given = -Gain::between(before, &material::positions(before, best.moves)[4], before.turn()).pawns();
    is_given_up(before, played, taken) && given >= 2 && (0..DECIDED).contains(&best.eval.centipawns())
}

/// Whether the move puts a piece where it can be taken at a loss of over a pawn and a half, and the reply takes it.
pub fn is_given_up(before: &Chess, played: Move, reply: Move) -> bool {
    !wins_at_least(before, played, -150) && reply.to() == played.to()
}
