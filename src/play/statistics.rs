//! One player's statistics at one level of a game.

use super::{Game, GameResult, Millis, Outcome, Ranking, Rating};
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
    /// The fewest moves of any win, ranked or not.
    pub shortest_win: Option<u32>,
    /// One for each of [`Game::bests`].
    pub bests: Vec<Option<u64>>,
    /// The best time before the latest win.
    pub previous_best: Option<Millis>,
    /// The latest games, oldest first.
    recent: VecDeque<Played>,
    /// The rating after each of the latest rated games, with the time when that finished.
    ratings: VecDeque<(i64, Rating)>,
    wins: VecDeque<Win>,
}

#[derive(Clone, Copy, Debug)]
struct Played {
    finished: i64,
    outcome: Outcome,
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

fn keep_least<T: Copy + Ord>(least: &mut Option<T>, new: T) {
    *least = Some(least.map_or(new, |old| old.min(new)));
}

impl Statistics {
    pub(super) fn add(&mut self, game: &Game, result: &GameResult, outcome: Outcome) {
        let (won, finished, ranked) = (outcome == Outcome::Won, result.finished, result.score.ranked);
        self.played += 1;
        if won {
            self.won += 1;
            keep_least(&mut self.shortest_win, result.score.moves);
        }
        // Where runs are ranked, the streak is that of the leaderboard.
        if ranked || game.ranking != Ranking::Streak {
            self.streak = if won { self.streak + 1 } else { 0 };
        }
        self.best_streak = self.best_streak.max(self.streak);
        push_bounded(&mut self.recent, PLOTTED_GAMES + FORM_WINDOW, Played { finished, outcome });
        if ranked && let Some(opponent) = (game.opponent_rating)(result) {
            let rating = self.rating().unwrap_or_default().after(opponent, outcome);
            push_bounded(&mut self.ratings, PLOTTED_GAMES, (finished, rating));
        }
        if won && ranked {
            self.bests.resize(game.bests.len(), None);
            for (kept, best) in self.bests.iter_mut().zip(game.bests) {
                if let Some(value) = (best.of)(result) {
                    *kept = Some(kept.map_or(value, |old| (best.better)(old, value)));
                }
            }
            self.previous_best = self.best_time;
            keep_least(&mut self.best_time, result.millis);
            keep_least(&mut self.fewest_moves, result.score.moves);
            let measures = game.measures.iter().map(|measure| (measure.of)(result)).collect();
            push_bounded(&mut self.wins, PLOTTED_GAMES, Win { finished, millis: result.millis, measures });
        }
    }

    /// The mean time of the latest `count` ranked wins without their fastest and their slowest, once there are so many.
    pub fn average(&self, count: usize) -> Option<Millis> {
        let mut times: Vec<_> = self.wins.range(self.wins.len().checked_sub(count)?..).map(|win| win.millis).collect();
        times.sort_unstable();
        let kept = times.get(1..count - 1)?;
        kept.iter().fold(0, |sum: Millis, &time| sum.saturating_add(time)).checked_div(kept.len() as Millis)
    }

    /// There is none before the first rated game.
    pub fn rating(&self) -> Option<Rating> {
        self.ratings.back().map(|(_, rating)| *rating)
    }

    /// What the game that finished at this time did to the rating, if it is the latest rated one.
    pub fn rating_change(&self, finished: i64) -> Option<i64> {
        let (_, now) = self.ratings.back().filter(|(latest, _)| *latest == finished)?;
        let before = self.ratings.iter().rev().nth(1).map(|(_, rating)| *rating).unwrap_or_default();
        Some(i64::from(now.points) - i64::from(before.points))
    }

    /// A point for each of the latest rated games: when it finished, and the rating after it.
    pub fn rating_plot(&self) -> Vec<(i64, u64)> {
        self.ratings.iter().map(|(finished, rating)| (*finished, rating.points.into())).collect()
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
