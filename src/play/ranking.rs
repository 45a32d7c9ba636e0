//! Leaderboards, worked out from results.

use super::{Day, Game, GameResult, Outcome, Person, Ranking, Rung};
use crate::i18n;
use std::collections::BTreeMap;

const MAX_ROWS: usize = 10;

/// One row of a leaderboard.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub player: Person,
    pub figure: Figure,
    /// The results that make up the row.
    pub results: Selection,
    /// The number of those results.
    pub count: usize,
    /// The id of the latest of those results.
    pub latest: String,
}

/// What a row is ranked by.
#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Win(GameResult),
    /// A run of wins. Its length is [`Standing::count`].
    Streak {
        level: String,
        ended: i64,
        is_ongoing: bool,
    },
    Points {
        won: u32,
        drawn: u32,
        lost: u32,
    },
}

/// Selects a subset of the stored results.
#[derive(Clone, Debug, PartialEq)]
pub enum Selection {
    /// The results with these ids.
    Ids(Vec<String>),
    /// A game's results at the level `key` that finished no later than `until`. With a `scorer`, only those that count
    /// towards that player's points. Never one that [`Selection::spares`].
    Level { game: &'static str, key: String, scorer: Option<Person>, until: i64 },
}

impl Selection {
    /// Daily, online and ladder games are on no leaderboard, so clearing one leaves them, and the streaks and stars that
    /// follow from them.
    pub(super) fn spares(result: &GameResult) -> bool {
        Day::of_result(result).is_some() || result.is_online() || Rung::is_level(&result.score.level)
    }

    pub fn contains(&self, result: &GameResult) -> bool {
        match self {
            Self::Ids(ids) => ids.contains(&result.id),
            Self::Level { game, key, scorer, until } => {
                let counts =
                    |player| result.score.ranked && !result.is_against_oneself() && result.players.contains(player);
                result.game == *game
                    && !Self::spares(result)
                    && result.finished <= *until
                    && result.score.keys().contains(key)
                    && scorer.as_ref().is_none_or(counts)
            }
        }
    }
}

impl Standing {
    fn of(player: Person, figure: Figure, ids: Vec<String>) -> Self {
        let (count, latest) = (ids.len(), ids.last().cloned().unwrap_or_default());
        Self { player, figure, results: Selection::Ids(ids), count, latest }
    }

    /// Rows with lower keys rank higher.
    fn sort_key(&self) -> (i128, u32, i64) {
        match self.figure {
            Figure::Win(ref win) => (win.millis.into(), win.score.moves, win.finished),
            Figure::Streak { ended, .. } => (-(self.count as i128), 0, ended),
            Figure::Points { won, drawn, lost } => (-i128::from(2 * won + drawn), lost, 0),
        }
    }

    /// Returns the row's figure as text, and a line of detail.
    pub fn describe(&self, game: &Game) -> (String, String) {
        match self.figure {
            Figure::Win(ref result) => {
                let mut facts = fluent_bundle::FluentArgs::new();
                facts.set("moves", result.score.moves);
                for (name, value) in &result.score.details {
                    facts.set(name.as_str(), value.as_i64());
                }
                let facts = i18n::message(&format!("{}-facts", game.id), Some(&facts));
                (i18n::exact_time(result.millis), format!("{facts} · {}", i18n::date(result.finished)))
            }
            Figure::Streak { ref level, ended, is_ongoing } => {
                let when = if is_ongoing { tr!("streak-going") } else { i18n::date(ended) };
                (tr!("streak", count = self.count), format!("{} · {when}", game.level_name(level)))
            }
            Figure::Points { won, drawn, lost } => {
                let points = match (won + drawn / 2, drawn % 2) {
                    (whole, 0) => whole.to_string(),
                    (0, _) => "½".into(),
                    (whole, _) => format!("{whole}½"),
                };
                (
                    tr!("points", points = points, halves = 2 * won + drawn),
                    tr!("won-drawn-lost", won = won, drawn = drawn, lost = lost),
                )
            }
        }
    }
}

/// A leaderboard that is built incrementally from results, oldest first. In a tie, the earlier row ranks higher.
pub(super) enum Leaderboard {
    Fastest(Vec<Standing>),
    /// For each player, the numbers of games won, drawn and lost, and the id of the latest result.
    Points(BTreeMap<Person, ([u32; 3], String)>),
    /// The best runs that have ended, and the ongoing runs by player and level.
    Streak(Vec<Standing>, BTreeMap<(Person, String), Run>),
}

/// The ids of consecutive wins, and when the last of them finished.
#[derive(Clone, Default)]
pub(super) struct Run(Vec<String>, i64);

impl Leaderboard {
    pub fn new(ranking: Ranking) -> Self {
        match ranking {
            Ranking::Fastest => Self::Fastest(Vec::new()),
            Ranking::Points => Self::Points(BTreeMap::new()),
            Ranking::Streak => Self::Streak(Vec::new(), BTreeMap::new()),
        }
    }

    pub fn add(&mut self, result: &GameResult) {
        match self {
            _ if !result.score.ranked => {}
            Self::Fastest(best) => {
                if let Some((player, _)) = result.seats().find(|(_, outcome)| *outcome == Outcome::Won) {
                    insert_ranked(
                        best,
                        Standing::of(player.clone(), Figure::Win(result.clone()), vec![result.id.clone()]),
                    );
                }
            }
            Self::Points(_) if result.is_against_oneself() => {}
            Self::Points(tallies) => {
                for (player, outcome) in result.seats() {
                    let (counts, latest) = tallies.entry(player.clone()).or_default();
                    counts[outcome as usize] += 1;
                    latest.clone_from(&result.id);
                }
            }
            Self::Streak(best, runs) => {
                for (player, outcome) in result.seats() {
                    let key = (player.clone(), result.score.level.clone());
                    if outcome == Outcome::Won {
                        let Run(ids, ended) = runs.entry(key).or_default();
                        ids.push(result.id.clone());
                        *ended = result.finished;
                    } else if let Some(run) = runs.remove(&key) {
                        insert_ranked(best, run.standing(key, false));
                    }
                }
            }
        }
    }

    /// Returns the ranked rows. `select_results` selects the results that have given a player their points.
    pub fn standings(&self, select_results: impl Fn(&Person) -> Selection) -> Vec<Standing> {
        let (mut best, others): (_, Vec<_>) = match self {
            Self::Fastest(best) => (best.clone(), Vec::new()),
            Self::Streak(best, runs) => {
                (best.clone(), runs.iter().map(|(key, run)| run.clone().standing(key.clone(), true)).collect())
            }
            Self::Points(tallies) => {
                let row = |(player, &([won, drawn, lost], ref latest)): (&Person, &([u32; 3], String))| Standing {
                    player: player.clone(),
                    figure: Figure::Points { won, drawn, lost },
                    results: select_results(player),
                    count: (won + drawn + lost) as usize,
                    latest: latest.clone(),
                };
                (Vec::new(), tallies.iter().map(row).collect())
            }
        };
        for row in others {
            insert_ranked(&mut best, row);
        }
        best
    }
}

impl Run {
    fn standing(self, (player, level): (Person, String), is_ongoing: bool) -> Standing {
        Standing::of(player, Figure::Streak { level, ended: self.1, is_ongoing }, self.0)
    }
}

fn insert_ranked(best: &mut Vec<Standing>, row: Standing) {
    best.insert(best.partition_point(|ahead| ahead.sort_key() <= row.sort_key()), row);
    best.truncate(MAX_ROWS);
}
