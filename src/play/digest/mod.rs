//! All that the screens show of one game's results. It takes them one at a time and keeps few,
//! so that showing it, and adding to it, are as quick after 100,000 games as after one.

use super::{Day, Game, GameResult, Name, Outcome, Selection, Standing, Statistics, ranking::Board};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

pub struct Digest {
    game: &'static Game,
    count: usize,
    latest: VecDeque<GameResult>,
    /// By key; see [`super::Score::keys`].
    levels: BTreeMap<String, Level>,
    /// The days whose game each player has won.
    days: BTreeMap<Name, BTreeSet<Day>>,
}

struct Level {
    count: usize,
    /// When its latest game ended.
    until: i64,
    board: Board,
    players: BTreeMap<Name, Statistics>,
}

impl Digest {
    /// How many of the latest results it keeps whole.
    pub const KEPT: usize = 200;

    /// `results` are oldest first.
    pub fn of(game: &'static Game, results: impl IntoIterator<Item = GameResult>) -> Self {
        let mut digest =
            Self { game, count: 0, latest: VecDeque::new(), levels: BTreeMap::new(), days: BTreeMap::new() };
        results.into_iter().for_each(|result| digest.add(result));
        digest
    }

    pub fn add(&mut self, result: GameResult) {
        for key in result.score.keys() {
            let fresh =
                || Level { count: 0, until: i64::MIN, board: Board::new(self.game.ranking), players: BTreeMap::new() };
            let level = self.levels.entry(key).or_insert_with(fresh);
            (level.count, level.until) = (level.count + 1, level.until.max(result.finished));
            level.board.add(&result);
            // One who plays both sides has played one game.
            for (name, outcome) in result.seats().take(if result.is_against_oneself() { 1 } else { usize::MAX }) {
                level.players.entry(name.clone()).or_default().add(self.game, &result, outcome);
            }
        }
        if let Some(day) = Day::of_result(&result) {
            for (name, _) in result.seats().filter(|(_, outcome)| *outcome == Outcome::Won) {
                self.days.entry(name.clone()).or_default().insert(day);
            }
        }
        self.count += 1;
        self.latest.truncate(Self::KEPT - 1);
        self.latest.push_front(result);
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The latest first.
    pub fn latest(&self) -> impl DoubleEndedIterator<Item = &GameResult> {
        self.latest.iter()
    }

    /// The best ten at a level.
    pub fn standings(&self, key: &str) -> Vec<Standing> {
        let all_of = |scorer: &Name| self.selection(key, Some(scorer.clone()));
        self.levels.get(key).map(|level| level.board.standings(all_of)).unwrap_or_default()
    }

    /// All the results at a level, ranked or not, and how many they are.
    pub fn all_at(&self, key: &str) -> (Selection, usize) {
        (self.selection(key, None), self.levels.get(key).map_or(0, |level| level.count))
    }

    fn selection(&self, key: &str, scorer: Option<Name>) -> Selection {
        let until = self.levels.get(key).map_or(i64::MIN, |level| level.until);
        Selection::At { game: self.game.id, key: key.into(), scorer, until }
    }

    /// None if they have played no game at this level.
    pub fn statistics(&self, player: &Name, key: &str) -> Option<&Statistics> {
        self.levels.get(key)?.players.get(player)
    }

    pub fn has_played(&self, player: &Name) -> bool {
        self.levels.values().any(|level| level.players.contains_key(player))
    }

    /// How many days in a row `player` has won the daily game, and whether `day` is among them.
    /// A streak that reaches the day before is still alive.
    pub fn daily_streak(&self, player: &Name, day: Day) -> (usize, bool) {
        let is_won = |day: &Day| self.days.get(player).is_some_and(|days| days.contains(day));
        let back = std::iter::successors(Some(day.date()), chrono::NaiveDate::pred_opt).map(Day::of);
        (back.skip(usize::from(!is_won(&day))).take_while(is_won).count(), is_won(&day))
    }
}

#[cfg(test)]
mod tests;
