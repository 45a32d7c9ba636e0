//! Which puzzle comes next, and the result that a first try leaves. All progress follows from those results.

use super::{mode::Mode, puzzle::Puzzle};
use crate::play::{self, Day, Game, GameResult, Mark, Outcome, Person, Player, ResultsSummary, Score};
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use std::collections::BTreeSet;

/// The choice is among this many of the puzzles that are nearest to the rating wanted.
const NEAREST: usize = 12;
/// The rating of a streak's first puzzle, and how much harder each next one is.
const STREAK_START: u32 = 400;
const STREAK_STEP: u32 = 50;
/// The least rating of Monday's puzzle. Each day of the week has the next band of this width.
const DAILY_START: u32 = 650;
const DAILY_BAND: u32 = 110;

pub static RESULTS: Game = Game {
    levels: &["rated", "streak", "daily"],
    opponent_rating: |result| result.detail("rating"),
    daily_mark: |_| Mark::Solved,
    ..Game::companion("chess-puzzles")
};

pub fn daily(puzzles: &[Puzzle], day: Day) -> Option<&Puzzle> {
    let least = DAILY_START + DAILY_BAND * day.weekday() as u32;
    let is_fit = |puzzle: &&Puzzle| puzzle.plies > 1 && (least..least + DAILY_BAND).contains(&puzzle.rating);
    puzzles.iter().filter(is_fit).min_by_key(|puzzle| Game::lot(day.0, &puzzle.id()))
}

/// One player's results in puzzles.
#[derive(Clone, Copy)]
pub struct Progress<'a> {
    pub results: &'a ResultsSummary,
    pub player: &'a Person,
}

impl Progress<'_> {
    pub fn rating(self) -> u32 {
        self.results.rating(self.player).unwrap_or_default().points
    }

    /// The run that is going on, and the longest.
    pub fn streaks(self) -> (usize, usize) {
        self.results
            .statistics(self.player, Mode::Streak.level())
            .map_or((0, 0), |runs| (runs.streak, runs.best_streak))
    }

    /// The same results give the same puzzle, so a reload cannot pass over one. None of the latest puzzles comes again
    /// while there are others.
    pub fn next(self, puzzles: &[Puzzle], mode: Mode, today: Day) -> Option<&Puzzle> {
        let mut candidates: Vec<_> = puzzles.iter().collect();
        match mode {
            Mode::Daily => return daily(puzzles, today),
            Mode::Theme(theme) => candidates.retain(|puzzle| puzzle.themes().contains(&theme)),
            Mode::Rated | Mode::Streak => {}
        }
        let wanted =
            if mode == Mode::Streak { STREAK_START + STREAK_STEP * self.streaks().0 as u32 } else { self.rating() };
        candidates.sort_by_key(|puzzle| puzzle.rating.abs_diff(wanted));
        let seen: BTreeSet<String> =
            self.results.latest_of(self.player).filter_map(|result| result.detail("puzzle")).collect();
        let unseen: Vec<_> =
            candidates.iter().copied().filter(|puzzle| !seen.contains(&puzzle.id())).take(NEAREST).collect();
        let latest = self.results.latest_of(self.player).find(|result| result.score.level == mode.level());
        let latest = latest.map_or("", |result| &result.id);
        let mut random = ChaCha8Rng::seed_from_u64(crc32fast::hash(latest.as_bytes()).into());
        let pool = if unseen.is_empty() { candidates } else { unseen };
        pool.choose(&mut random).copied()
    }

    /// The result of a first try, or `None` if it has been tried already: today's daily puzzle, or the same puzzle in
    /// another window.
    pub fn result(
        self,
        puzzle: &Puzzle,
        mode: Mode,
        day: Day,
        outcome: Outcome,
        player: &Player,
    ) -> Option<GameResult> {
        let score = Score {
            ranked: mode.level() == "rated",
            ..Score::new(mode.level(), vec![outcome], puzzle.plies.div_ceil(2) as u32)
        };
        let mut score = score.with("puzzle", puzzle.id()).with("rating", puzzle.rating);
        let mut id = play::fresh_id();
        if mode == Mode::Daily {
            score = score.with(Day::DETAIL, day.0).with(Score::DEAL, puzzle.checksum());
            id = day.game_id(RESULTS.id, player.common_id());
        }
        let is_repeat = if mode == Mode::Daily {
            self.results.daily(self.player, day).is_some()
        } else {
            self.results.latest_of(self.player).next().and_then(|last| last.detail("puzzle")) == Some(puzzle.id())
        };
        (!is_repeat).then(|| GameResult::untimed(id, RESULTS.id, self.player, score))
    }
}
