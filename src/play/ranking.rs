//! Leaderboards, worked out from results.

use super::{Game, GameResult, Name, Outcome};
use crate::i18n;
use std::collections::BTreeMap;

const PLACES: usize = 10;

/// What a game's leaderboard is ordered by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ranking {
    /// Wins by time, then by moves.
    Fastest,
    /// Names by points: one for a win and a half for a draw.
    Points,
    /// Runs of wins by one name at one level, by length.
    Streak,
}

/// One row of a leaderboard.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub name: Name,
    pub figure: Figure,
    /// The results that make the row, how many they are, and the id of the latest.
    pub results: Selection,
    pub count: usize,
    pub latest: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Win(GameResult),
    /// Its length is the row's count.
    Streak {
        level: String,
        ended: i64,
        going: bool,
    },
    Points {
        won: u32,
        drawn: u32,
        lost: u32,
    },
}

/// Some of the stored results.
#[derive(Clone, Debug, PartialEq)]
pub enum Selection {
    /// By id.
    These(Vec<String>),
    /// A game's at a level, up to a moment: all, or those that count towards one name's points.
    At { game: &'static str, key: String, scorer: Option<Name>, until: i64 },
}

impl Selection {
    pub fn has(&self, result: &GameResult) -> bool {
        match self {
            Self::These(ids) => ids.contains(&result.id),
            Self::At { game, key, scorer, until } => {
                let counts =
                    |name| result.score.ranked && !result.is_against_oneself() && result.players.contains(name);
                result.game == *game
                    && result.finished <= *until
                    && result.score.keys().contains(key)
                    && scorer.as_ref().is_none_or(counts)
            }
        }
    }
}

impl Standing {
    fn of(name: Name, figure: Figure, ids: Vec<String>) -> Self {
        let (count, latest) = (ids.len(), ids.last().cloned().unwrap_or_default());
        Self { name, figure, results: Selection::These(ids), count, latest }
    }

    /// Less is ahead.
    fn order(&self) -> (i128, u32, i64) {
        match self.figure {
            Figure::Win(ref win) => (win.millis.into(), win.score.moves, win.finished),
            Figure::Streak { ended, .. } => (-(self.count as i128), 0, ended),
            Figure::Points { won, drawn, lost } => (-i128::from(2 * won + drawn), lost, 0),
        }
    }

    /// Its figure in words, and a line of detail.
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
            Figure::Streak { ref level, ended, going } => {
                let when = if going { tr!("streak-going") } else { i18n::date(ended) };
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

/// A leaderboard in the making, which takes results oldest first. Of equals, the earlier stays ahead.
pub(super) enum Board {
    Fastest(Vec<Standing>),
    /// The games won, drawn and lost, and the id of the latest.
    Points(BTreeMap<Name, ([u32; 3], String)>),
    /// The best runs that have ended, and those that go on, by name and level.
    Streak(Vec<Standing>, BTreeMap<(Name, String), Run>),
}

/// The ids of some wins in a row, and when the last ended.
#[derive(Clone, Default)]
pub(super) struct Run(Vec<String>, i64);

impl Board {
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
                if let Some((name, _)) = result.seats().find(|(_, outcome)| *outcome == Outcome::Won) {
                    enter(best, Standing::of(name.clone(), Figure::Win(result.clone()), vec![result.id.clone()]));
                }
            }
            Self::Points(_) if result.is_against_oneself() => {}
            Self::Points(tallies) => {
                for (name, outcome) in result.seats() {
                    let (counts, latest) = tallies.entry(name.clone()).or_default();
                    counts[outcome as usize] += 1;
                    latest.clone_from(&result.id);
                }
            }
            Self::Streak(best, going) => {
                for (name, outcome) in result.seats() {
                    let key = (name.clone(), result.score.level.clone());
                    if outcome == Outcome::Won {
                        let Run(ids, ended) = going.entry(key).or_default();
                        ids.push(result.id.clone());
                        *ended = result.finished;
                    } else if let Some(run) = going.remove(&key) {
                        enter(best, run.standing(key, false));
                    }
                }
            }
        }
    }

    /// `all_of` selects the results that have given a name its points.
    pub fn standings(&self, all_of: impl Fn(&Name) -> Selection) -> Vec<Standing> {
        let (mut best, others): (_, Vec<_>) = match self {
            Self::Fastest(best) => (best.clone(), Vec::new()),
            Self::Streak(best, going) => {
                (best.clone(), going.iter().map(|(key, run)| run.clone().standing(key.clone(), true)).collect())
            }
            Self::Points(tallies) => {
                let row = |(name, &([won, drawn, lost], ref latest)): (&Name, &([u32; 3], String))| Standing {
                    name: name.clone(),
                    figure: Figure::Points { won, drawn, lost },
                    results: all_of(name),
                    count: (won + drawn + lost) as usize,
                    latest: latest.clone(),
                };
                (Vec::new(), tallies.iter().map(row).collect())
            }
        };
        others.into_iter().for_each(|row| enter(&mut best, row));
        best
    }
}

impl Run {
    fn standing(self, (name, level): (Name, String), going: bool) -> Standing {
        Standing::of(name, Figure::Streak { level, ended: self.1, going }, self.0)
    }
}

fn enter(best: &mut Vec<Standing>, row: Standing) {
    best.insert(best.partition_point(|ahead| ahead.order() <= row.order()), row);
    best.truncate(PLACES);
}
