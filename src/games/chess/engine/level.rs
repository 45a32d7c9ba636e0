//! The eight levels. A weak level searches less deep, has noise in its piece-square tables, and overlooks some moves
//! of both sides. It always plays the best move that it finds.

use super::{Engine, Limits, PositionHistory, Report, blindness::Blindness};
use crate::within::Within;
use rand::{Rng, RngExt};
use serde::Deserialize;
use shakmaty::{Move, Position};
use std::sync::LazyLock;

pub type Level = Within<1, 8>;

/// For this many moves the choice is random among those within `OPENING_MARGIN` centipawns of the best, so that
/// openings vary.
const OPENING_MOVES: u32 = 5;
const OPENING_MARGIN: i32 = 30;

#[derive(Deserialize)]
struct Skill {
    nodes: u64,
    depth: i32,
    /// Roughly the percentage of moves that are overlooked.
    overlooks: u64,
    /// The largest error in a piece-square weight, in centipawns.
    misjudges: i32,
}

static SKILLS: LazyLock<Vec<Skill>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../../assets/config/chess-levels.ron")).expect("the levels are valid")
});

impl Level {
    /// Searches at this level. The move to play is the first of the report's first line.
    pub fn play(self, history: &PositionHistory, random: &mut impl Rng) -> Report {
        self.play_among(Vec::new(), history, random)
    }

    /// Like [`Self::play`], but chooses among `root_moves` unless there are none.
    pub fn play_among(self, root_moves: Vec<Move>, history: &PositionHistory, random: &mut impl Rng) -> Report {
        let skill = &SKILLS[self.get() as usize - 1];
        let mut engine = Engine::new(2);
        engine.blindness = Blindness::new(skill.overlooks, random.random());
        engine.weights.add_noise(skill.misjudges, random);
        let lines = if history.position().fullmoves().get() <= OPENING_MOVES { 4 } else { 1 };
        let limits = Limits { depth: skill.depth, lines, root_moves, ..Limits::nodes(skill.nodes) };
        let mut report = engine.search(history, &limits, |_| true);
        if let Some(best) = report.lines.first().map(|(eval, _)| eval.centipawns()).filter(|best| best.abs() < 200) {
            let near = report.lines.iter().take_while(|(eval, _)| eval.centipawns() + OPENING_MARGIN >= best).count();
            report.lines.swap(0, random.random_range(0..near));
        }
        report
    }
}
