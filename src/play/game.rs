//! What the shared screens and commands need to know of a game.

use super::{GameResult, Ranking};
use std::hash::{Hash, Hasher};

#[derive(Debug)]
pub struct Game {
    /// Its name on the command line, in the store, and at the start of its messages.
    pub id: &'static str,
    pub ranking: Ranking,
    /// The levels that its leaderboard is split by.
    pub levels: &'static [&'static str],
    /// A second way to play each level, which is ranked apart: its results have the level `LEVEL/VARIANT`.
    pub variant: Option<&'static str>,
    /// Its own further screens, by the messages that name them in its menu.
    pub extras: &'static [&'static str],
    /// Which of those plays a stored game again.
    pub replays: Option<&'static str>,
    /// Whether it has a game of the day.
    pub daily: bool,
    /// What the statistics can plot of its wins, beside their times.
    pub measures: &'static [Measure],
}

#[derive(Debug)]
pub struct Measure {
    pub message: &'static str,
    pub of: fn(&GameResult) -> Option<u64>,
    pub show: fn(u64) -> String,
    /// A plot's top is a multiple of this.
    pub step: u64,
}

impl Game {
    /// A game with no levels and nothing optional, to build on.
    pub const fn plain(id: &'static str, ranking: Ranking) -> Self {
        Self { id, ranking, levels: &[], variant: None, extras: &[], replays: None, daily: false, measures: &[] }
    }

    pub fn name(&self) -> String {
        tr!(format!("{}-name", self.id))
    }

    /// What an unfinished daily game is stored under, so that it takes no other's place.
    pub fn daily_slot(&self) -> String {
        format!("{}/daily", self.id)
    }

    /// A level as results have it. `*` stands for all levels.
    pub fn level_key(&self, level: &str, is_variant: bool) -> String {
        self.variant.filter(|_| is_variant).map_or_else(|| level.into(), |variant| format!("{level}/{variant}"))
    }

    pub fn level_name(&self, key: &str) -> String {
        match key.split_once('/') {
            Some((level, _)) => format!("{}, {}", self.level_name(level), self.variant_name(true).to_lowercase()),
            None => tr!(format!("{}-level-{key}", self.id)),
        }
    }

    pub fn variant_name(&self, is_variant: bool) -> String {
        tr!(format!("{}-{}", self.id, self.variant.filter(|_| is_variant).unwrap_or("plain")))
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Game {}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}
