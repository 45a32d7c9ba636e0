//! Games with a predetermined deal: the daily game, a friend's shared game, and practice.

use super::{Game, GameResult, Millis, Name};
use crate::i18n;
use chrono::{Datelike, NaiveDate};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// Where a predetermined deal came from. Such a deal can be known beforehand, so its result is not ranked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SessionKind {
    Daily(Day),
    Shared(Option<Challenge>),
    /// A retry from the middle of a game. It produces no result.
    Practice,
}

/// A date on the player's own calendar, as a number such as 20261225.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    /// The key under which a daily game's result has its day in [`super::Score::details`].
    pub const DETAIL: &str = "daily";

    pub fn today() -> Self {
        Self::of(i18n::day(super::now()))
    }

    pub fn of(date: NaiveDate) -> Self {
        Self(date.year().unsigned_abs() * 10_000 + date.month() * 100 + date.day())
    }

    pub fn date(self) -> NaiveDate {
        NaiveDate::from_ymd_opt((self.0 / 10_000) as i32, self.0 / 100 % 100, self.0 % 100).unwrap_or_default()
    }

    /// A random generator that is the same for all players of this game on this day.
    pub fn random(self, game: &Game) -> ChaCha8Rng {
        ChaCha8Rng::seed_from_u64(u64::from(crc32fast::hash(game.id.as_bytes())) << 32 | u64::from(self.0))
    }

    /// The day of a daily game's result, or `None` for any other result.
    pub fn of_result(result: &GameResult) -> Option<Self> {
        result.score.details.get(Self::DETAIL)?.as_u64()?.try_into().ok().map(Self)
    }
}

/// The result to beat. Links encode these fields and [`Mark`]'s variants by position, so their order must not change.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Challenge {
    pub name: Name,
    pub mark: Mark,
}

/// A result as a single number. Lower is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Time(Millis),
    Turns(u32),
    Misses(u32),
    Lost,
}

impl Mark {
    pub fn describe(self) -> String {
        match self {
            Self::Time(millis) => i18n::exact_time(millis),
            Self::Turns(count) => tr!("mark-turns", count = count),
            Self::Misses(count) => tr!("mark-misses", count = count),
            Self::Lost => tr!("mark-lost"),
        }
    }
}

impl Challenge {
    /// A message that says how the player's own mark compares with the challenge.
    pub fn describe_comparison(&self, own: Mark) -> String {
        let message = match own.cmp(&self.mark) {
            Ordering::Less => "challenge-beaten",
            Ordering::Equal => "challenge-tied",
            Ordering::Greater => "challenge-stands",
        };
        tr!(message, name = self.name.as_str())
    }
}
