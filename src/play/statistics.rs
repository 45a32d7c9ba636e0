//! One player's figures at one level of a game.

use super::{Game, GameResult, Millis, Outcome};
use std::collections::VecDeque;

/// How many of the latest games a plot shows.
const PLOTTED: usize = 60;
/// How many games a player's form is taken over.
const FORM: usize = 10;

#[derive(Debug, Default)]
pub struct Statistics {
    pub played: usize,
    pub won: usize,
    pub streak: usize,
    pub best_streak: usize,
    /// These two count only ranked wins.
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

fn keep<T>(latest: &mut VecDeque<T>, most: usize, new: T) {
    latest.drain(..latest.len().saturating_sub(most - 1));
    latest.push_back(new);
}

impl Statistics {
    pub(super) fn add(&mut self, game: &Game, result: &GameResult, outcome: Outcome) {
        let (won, finished, ranked) = (outcome == Outcome::Won, result.finished, result.score.ranked);
        self.played += 1;
        self.won += usize::from(won);
        self.streak = if won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        keep(&mut self.recent, PLOTTED + FORM, Played { finished, outcome, ranked });
        if won && ranked {
            self.best_time = self.best_time.into_iter().chain([result.millis]).min();
            self.fewest_moves = self.fewest_moves.into_iter().chain([result.score.moves]).min();
            let measures = game.measures.iter().map(|measure| (measure.of)(result)).collect();
            keep(&mut self.wins, PLOTTED, Win { finished, millis: result.millis, measures });
        }
    }

    /// When each of the latest ranked wins ended, and one of the game's measures of it, or else its time.
    pub fn plot(&self, measure: Option<usize>) -> Vec<(i64, u64)> {
        let value = |win: &Win| measure.map_or(Some(win.millis), |index| win.measures[index]);
        self.wins.iter().filter_map(|win| Some((win.finished, value(win)?))).collect()
    }

    /// After each of the latest games, the per cent won of the ten up to it.
    pub fn form(&self) -> Vec<(i64, u64)> {
        let point = |last: usize| {
            let games = self.recent.range((last + 1).saturating_sub(FORM)..=last);
            let won = games.clone().filter(|game| game.outcome == Outcome::Won).count();
            (self.recent[last].finished, (100 * won / games.len()) as u64)
        };
        (self.recent.len().saturating_sub(PLOTTED)..self.recent.len()).map(point).collect()
    }
}
