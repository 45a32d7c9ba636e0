//! The levels. Each opens from the book, and then plays the best move that it finds. A weak level searches less,
//! overlooks moves of both sides, and leans on rules of thumb.

use super::{
    Engine, Limits, PositionHistory, Report,
    blindness::Blindness,
    book,
    habits::{self, Style},
};
use crate::{play::Rating, within::Within};
use rand::{Rng, RngExt};
use serde::Deserialize;
use shakmaty::{Color, Move, Position, Role};
use std::sync::LazyLock;

pub const MAX_LEVEL: u32 = 12;
pub type Level = Within<1, MAX_LEVEL>;

/// A book move is searched only so that it has a score and a reply to report.
const BOOK_NODES: u64 = 200;

/// The fields are explained in `chess-levels.ron`.
#[derive(Deserialize)]
struct Skill {
    book: u32,
    nodes: u64,
    depth: i32,
    overlooks: u64,
    lapses: u64,
    misjudges: i32,
    habits: i32,
    style: Style,
}

static SKILLS: LazyLock<Vec<Skill>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../../assets/config/chess-levels.ron")).expect("the levels are valid")
});

impl Level {
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=MAX_LEVEL).map(Self::nearest)
    }

    pub fn name(self) -> String {
        tr!(format!("chess-level-{}-name", self.get()))
    }

    /// Its name with its number.
    pub fn title(self) -> String {
        tr!("chess-opponent", name = self.name(), level = self.get())
    }

    /// Its strength, on the scale of the player's [`Rating`].
    pub fn rating(self) -> u32 {
        200 + 200 * self.get()
    }

    /// The level that is the most even match for a player.
    pub fn suggested(player: Rating) -> Self {
        Self::all().min_by_key(|level| level.rating().abs_diff(player.points)).unwrap_or(Self::nearest(1))
    }

    /// Searches at this level. The move to play is the first of the report's first line.
    pub fn play(self, history: &PositionHistory, random: &mut impl Rng) -> Report {
        self.play_within(Limits::nodes(u64::MAX), history, |_| true, random)
    }

    /// Like [`Self::play`], but keeps to the `root_moves` of `outer`, and stops early as [`Engine::search`] does.
    pub fn play_within(
        self,
        outer: Limits,
        history: &PositionHistory,
        should_continue: impl FnMut(&Report) -> bool,
        random: &mut impl Rng,
    ) -> Report {
        let (skill, position) = (&SKILLS[self.get() as usize - 1], history.position());
        let is_allowed = |played| outer.root_moves.is_empty() || outer.root_moves.contains(&played);
        if position.fullmoves().get() <= skill.book
            && let Some(played) = book::choose(position, self.get(), is_allowed, random)
        {
            let limits = Limits { root_moves: vec![played], ..Limits::nodes(BOOK_NODES) };
            return Engine::new(1).search(history, &limits, should_continue);
        }
        let mut engine = Engine::for_nodes(skill.nodes);
        let focus = history.last_move().map(Move::to);
        engine.blindness = Blindness { overlooks: skill.overlooks, lapses: skill.lapses, focus, seed: random.random() };
        let root_bonuses = skill.root_bonuses(history, random);
        let limits = Limits { depth: skill.depth, nodes: skill.nodes, lines: 1, root_bonuses, ..outer };
        engine.search(history, &limits, should_continue)
    }
}

impl Skill {
    fn root_bonuses(&self, history: &PositionHistory, random: &mut impl Rng) -> Vec<(Move, i32)> {
        let position = history.position();
        // Mating a bare king takes a plan, which any bonus would spoil.
        if Color::ALL.into_iter().any(|side| !position.board().by_color(side).more_than_one()) {
            return Vec::new();
        }
        let bonus = |played: Move| {
            let habit = habits::bonus(history, played);
            // Misjudging decides among the natural quiet moves. It never makes an odd move look good, a capture look
            // bad, or the king wander.
            let error = match played.role() {
                _ if habit < 0 => 0,
                _ if played.is_capture() || played.is_castle() || played.is_promotion() => self.misjudges,
                Role::King => self.misjudges * 3 / 4,
                _ => random.random_range(0..=self.misjudges),
            };
            (played, (habit + self.style.bonus(position, played)) * self.habits / 100 + error)
        };
        position.legal_moves().into_iter().map(bonus).collect()
    }
}
