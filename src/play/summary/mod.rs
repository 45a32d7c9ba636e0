//! The summary of one game's results that the screens show. It is updated one result at a time and keeps only the
//! latest results, so reading and updating it are as fast after 100,000 games as after one.

use super::{
    DailyMark, Day, Game, GameResult, Mark, Outcome, Person, Ranking, Rating, Score, Selection, Standing, Statistics,
    ranking::Leaderboard,
};
use std::collections::{BTreeMap, VecDeque};

/// How many of a level's sizes are shown, the latest first.
const MAX_PEER_KEYS: usize = 100;

pub struct ResultsSummary {
    game: &'static Game,
    count: usize,
    latest: VecDeque<GameResult>,
    /// Indexed by level key; see [`super::Score::keys`] and [`Game::peer_key`].
    levels: BTreeMap<String, LevelSummary>,
    dailies: BTreeMap<Person, BTreeMap<Day, DailyResult>>,
}

/// How a player did in one day's game.
#[derive(Clone, Debug, PartialEq)]
pub struct DailyResult {
    pub id: String,
    pub mark: Mark,
    pub is_assisted: bool,
    /// Its deal's checksum, unless it is from before there were any.
    deal: Option<u32>,
    /// When it finished, by the best clock that is known.
    time: i64,
}

impl DailyResult {
    /// The mark, unless it is of a win with help.
    pub fn fair_mark(&self) -> Option<DailyMark> {
        (!self.is_assisted || self.mark == Mark::Lost).then_some(DailyMark { mark: self.mark, deal: self.deal })
    }

    pub fn describe(&self) -> String {
        self.fair_mark().map_or_else(|| tr!("mark-assisted"), |fair| fair.mark.describe())
    }
}

struct LevelSummary {
    /// How many results [`ResultsSummary::select_level`] selects.
    count: usize,
    /// When the latest game at this level finished.
    until: i64,
    leaderboard: Leaderboard,
    /// The peer keys of its results, the latest first.
    peer_keys: Vec<String>,
    players: BTreeMap<Person, Statistics>,
}

impl ResultsSummary {
    /// How many of the latest results are kept in full.
    pub const MAX_LATEST: usize = 200;

    /// `results` are oldest first.
    pub fn of(game: &'static Game, results: impl IntoIterator<Item = GameResult>) -> Self {
        let mut summary =
            Self { game, count: 0, latest: VecDeque::new(), levels: BTreeMap::new(), dailies: BTreeMap::new() };
        for result in results {
            summary.add(result);
        }
        summary
    }

    pub fn add(&mut self, result: GameResult) {
        let (mut keys, peer_key) = (result.score.keys(), self.game.peer_key(&result));
        let is_repeat = Day::of_result(&result).is_some_and(|day| !self.add_daily(day, &result));
        if result.is_online() || is_repeat {
            keys.clear();
        } else if !keys.contains(&peer_key) {
            keys.push(peer_key.clone());
        }
        for key in keys {
            let fresh = || LevelSummary {
                count: 0,
                until: i64::MIN,
                leaderboard: Leaderboard::new(self.game.ranking),
                peer_keys: Vec::new(),
                players: BTreeMap::new(),
            };
            let level = self.levels.entry(key).or_insert_with(fresh);
            if !Selection::spares(&result) {
                level.count += 1;
            }
            level.until = level.until.max(result.finished);
            level.leaderboard.add(&result);
            if level.peer_keys.first() != Some(&peer_key) {
                level.peer_keys.retain(|other| *other != peer_key);
                level.peer_keys.insert(0, peer_key.clone());
                level.peer_keys.truncate(MAX_PEER_KEYS);
            }
            // A game against oneself counts once in the player's statistics.
            let seats = if result.is_against_oneself() { 1 } else { result.players.len() };
            for (player, outcome) in result.seats().take(seats) {
                level.players.entry(player.clone()).or_default().add(self.game, &result, outcome);
            }
        }
        self.count += 1;
        self.latest.truncate(Self::MAX_LATEST - 1);
        self.latest.push_front(result);
    }

    /// Returns whether the player had no result for that day. They can have several if they played on two devices before
    /// signing in, and then the first stands. Results with no checksum may be retries, of which a win counts.
    fn add_daily(&mut self, day: Day, result: &GameResult) -> bool {
        let Some((player, outcome)) = result.seats().next() else { return true };
        let new = DailyResult {
            id: result.id.clone(),
            mark: if outcome == Outcome::Won { (self.game.daily_mark)(result) } else { Mark::Lost },
            is_assisted: result.score.is_assisted(),
            deal: result.detail(Score::DEAL),
            time: result.server_time.unwrap_or(result.finished),
        };
        let days = self.dailies.entry(player.clone()).or_default();
        let Some(old) = days.get_mut(&day) else { return days.insert(day, new).is_none() };
        let is_retry = old.deal.is_none() && new.deal.is_none();
        if is_retry && old.mark == Mark::Lost && new.mark != Mark::Lost || !is_retry && new.time < old.time {
            *old = new;
        }
        false
    }

    pub fn daily(&self, player: &Person, day: Day) -> Option<&DailyResult> {
        self.dailies.get(player)?.get(&day)
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The latest results, newest first.
    pub fn latest(&self) -> impl DoubleEndedIterator<Item = &GameResult> {
        self.latest.iter()
    }

    /// The latest results in which the player has the first seat, newest first.
    pub fn latest_of(&self, player: &Person) -> impl Iterator<Item = &GameResult> {
        self.latest.iter().filter(move |result| result.players.first() == Some(player))
    }

    /// The keys of the leaderboards that a level's results are on, the latest played first. Times are ranked only
    /// against those on the same kind of board.
    pub fn leaderboard_keys(&self, key: &str) -> Vec<String> {
        match self.levels.get(key) {
            Some(level) if self.game.ranking == Ranking::Fastest => level.peer_keys.clone(),
            Some(_) => vec![key.into()],
            None => Vec::new(),
        }
    }

    pub fn has_results_at(&self, key: &str) -> bool {
        self.levels.contains_key(key)
    }

    /// The top ten rows of a level's leaderboard.
    pub fn standings(&self, key: &str) -> Vec<Standing> {
        let select_results = |scorer: &Person| self.selection(key, Some(scorer.clone()));
        self.levels.get(key).map(|level| level.leaderboard.standings(select_results)).unwrap_or_default()
    }

    /// Selects the results at a level, ranked or not, and counts them.
    pub fn select_level(&self, key: &str) -> (Selection, usize) {
        (self.selection(key, None), self.levels.get(key).map_or(0, |level| level.count))
    }

    fn selection(&self, key: &str, scorer: Option<Person>) -> Selection {
        let until = self.levels.get(key).map_or(i64::MIN, |level| level.until);
        Selection::Level { game: self.game.id, key: key.into(), scorer, until }
    }

    /// Returns `None` if the player has played no game at this level.
    pub fn statistics(&self, player: &Person, key: &str) -> Option<&Statistics> {
        self.levels.get(key)?.players.get(player)
    }

    /// The player's rating, which counts games at all levels.
    pub fn rating(&self, player: &Person) -> Option<Rating> {
        self.statistics(player, "*")?.rating()
    }

    pub fn has_played(&self, player: &Person) -> bool {
        self.levels.values().any(|level| level.players.contains_key(player))
    }

    /// How many days in a row `player` has won the daily game, and whether `day` is among them. A streak that ends on
    /// the day before `day` still counts.
    pub fn daily_streak(&self, player: &Person, day: Day) -> (usize, bool) {
        let is_won = |day: &Day| self.daily(player, *day).is_some_and(|result| result.mark != Mark::Lost);
        let mut backwards = std::iter::successors(Some(day.date()), chrono::NaiveDate::pred_opt).map(Day::of);
        let includes_day = is_won(&day);
        if !includes_day {
            backwards.next();
        }
        (backwards.take_while(is_won).count(), includes_day)
    }
}

#[cfg(test)]
mod tests;
