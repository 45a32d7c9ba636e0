//! The eight levels. A weak one looks less far, has its own ideas of where pieces belong, and does not see some
//! moves at all, for either side. It always plays the best move that it can see.

use super::{Engine, Limits, Report, Situation, table::code};
use crate::settings::Within;
use rand::{Rng, RngExt};
use serde::Deserialize;
use shakmaty::{Chess, Move, MoveList, Position, Role};
use std::sync::LazyLock;

pub type Level = Within<1, 8>;

/// In its first moves it chooses among those that are this near the best, so that openings vary.
const OPENING_MOVES: u32 = 5;
const OPENING_MARGIN: i32 = 30;

#[derive(Deserialize)]
struct Skill {
    nodes: u64,
    depth: i32,
    overlooks: u64,
    misjudges: i32,
}

static SKILLS: LazyLock<Vec<Skill>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../../assets/config/chess-levels.ron")).expect("the levels are valid")
});

#[derive(Clone, Copy, Default)]
pub struct Blindness {
    /// The per cent of ordinary moves that are not seen.
    share: u64,
    /// Decides which. A move is then missed wherever it comes up, as a threat that one has not noticed is.
    seed: u64,
}

impl Blindness {
    pub(super) fn is_any(self) -> bool {
        self.share > 0
    }

    /// Takes out the moves that are not seen. Everyone sees the ways out of check, and some move.
    pub(super) fn overlook(self, position: &Chess, ply: usize, moves: &mut MoveList) {
        if !self.is_any() || position.is_check() {
            return;
        }
        let is_seen = |played: &Move| {
            let (from, to) = (played.from().unwrap_or(played.to()), played.to());
            // Long moves, knights' moves and retreats are missed most, and one's own next move least.
            let is_backward = position.turn().relative_rank(to.rank()) < position.turn().relative_rank(from.rank());
            let hardness = 5
                + u64::from(from.distance(to))
                + 2 * u64::from(is_backward)
                + u64::from(played.role() == Role::Knight);
            let dice = (self.seed ^ u64::from(code(*played))).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            ((dice ^ dice >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) % 3200
                >= self.share * hardness * if ply == 0 { 3 } else { 4 }
        };
        if moves.iter().any(is_seen) {
            moves.retain(|played| is_seen(played));
        }
    }
}

impl Level {
    /// Its move is the first of the report's first line.
    pub fn play(self, situation: &Situation, random: &mut impl Rng) -> Report {
        let (skill, mut engine) = (&SKILLS[self.get() as usize - 1], Engine::new(2));
        engine.blindness = Blindness { share: skill.overlooks, seed: random.random() };
        engine.weights.misjudge(skill.misjudges, random);
        let lines = if situation.position().fullmoves().get() <= OPENING_MOVES { 4 } else { 1 };
        let limits = Limits { depth: skill.depth, lines, ..Limits::nodes(skill.nodes) };
        let mut report = engine.search(situation, &limits, |_| true);
        if let Some(best) = report.lines.first().map(|(eval, _)| eval.centipawns()).filter(|best| best.abs() < 200) {
            let near = report.lines.iter().take_while(|(eval, _)| eval.centipawns() + OPENING_MARGIN >= best).count();
            report.lines.swap(0, random.random_range(0..near));
        }
        report
    }
}
