//! One player's statistics at one level of a game.

use super::{Game, GameResult, Millis, Outcome};
use std::collections::VecDeque;

/// How many of the latest games a plot shows.
const PLOTTED_GAMES: usize = 60;
/// The number of games in the moving window of [`Statistics::form`].
const FORM_WINDOW: usize = 10;

#[derive(Debug, Default)]
pub struct Statistics {
    pub played: usize,
    pub won: usize,
    pub streak: usize,
    pub best_streak: usize,
    /// Counts only ranked wins, as does `fewest_moves`.
    pub best_time: Option<Millis>,
    pub fewest_moves: Option<u32>,
    /// The latest games, oldest first.
    pub recent: VecDeque<Played>,
    wins: VecDeque<Win>,
}

#[derive(Clone, Copy, Debug)]
pub struct Played {
    finished: i64,
    pub outcome: Outcome,
    pub ranked: bool,
}

#[derive(Debug)]
struct Win {
    finished: i64,
    millis: Millis,
    /// One for each of [`Game::measures`].
    measures: Vec<Option<u64>>,
}

fn push_bounded<T>(latest: &mut VecDeque<T>, max_len: usize, new: T) {
    latest.drain(..latest.len().saturating_sub(max_len - 1));
    latest.push_back(new);
}

impl Statistics {
    pub(super) fn add(&mut self, game: &Game, result: &GameResult, outcome: Outcome) {
        let (won, finished, ranked) = (outcome == Outcome::Won, result.finished, result.score.ranked);
        self.played += 1;
        if won {
            self.won += 1;
            self.streak += 1;
        } else {
            self.streak = 0;
        }
        self.best_streak = self.best_streak.max(self.streak);
        push_bounded(&mut self.recent, PLOTTED_GAMES + FORM_WINDOW, Played { finished, outcome, ranked });
        if won && ranked {
            self.best_time = Some(self.best_time.map_or(result.millis, |best| best.min(result.millis)));
            self.fewest_moves = Some(self.fewest_moves.map_or(result.score.moves, |best| best.min(result.score.moves)));
            let measures = game.measures.iter().map(|measure| (measure.of)(result)).collect();
            push_bounded(&mut self.wins, PLOTTED_GAMES, Win { finished, millis: result.millis, measures });
        }
    }

    /// A point for each of the latest ranked wins: when it finished, and its value of the measure with this index in
    /// [`Game::measures`]. With `None`, the value is the playing time.
    pub fn plot(&self, measure: Option<usize>) -> Vec<(i64, u64)> {
        let value = |win: &Win| measure.map_or(Some(win.millis), |index| win.measures[index]);
        self.wins.iter().filter_map(|win| Some((win.finished, value(win)?))).collect()
    }

    /// A point for each of the latest games: when it finished, and the percentage won of the ten games up to and
    /// including it.
    pub fn form(&self) -> Vec<(i64, u64)> {
        let point = |last: usize| {
            let games = self.recent.range((last + 1).saturating_sub(FORM_WINDOW)..=last);
            let won = games.clone().filter(|game| game.outcome == Outcome::Won).count();
            (self.recent[last].finished, (100 * won / games.len()) as u64)
        };
        (self.recent.len().saturating_sub(PLOTTED_GAMES)..self.recent.len()).map(point).collect()
    }
}
