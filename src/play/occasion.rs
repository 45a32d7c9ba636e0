//! Games whose deal is given: the day's, and a friend's.

use super::{Game, GameResult, Millis, Name};
use crate::i18n;
use chrono::{Datelike, NaiveDate};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// Such a deal can be known beforehand, so its result is not ranked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Occasion {
    Daily(Day),
    Shared(Option<Challenge>),
    /// Another try from the middle of a game, which leaves no result.
    Practice,
}

/// A date on the player's own calendar, as a number such as 20261225.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    /// The name of the detail that a daily game's result has.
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

    /// The chance that everyone shares in this game on this day.
    pub fn random(self, game: &Game) -> ChaCha8Rng {
        ChaCha8Rng::seed_from_u64(u64::from(crc32fast::hash(game.id.as_bytes())) << 32 | u64::from(self.0))
    }

    /// The day whose game a result is.
    pub fn of_result(result: &GameResult) -> Option<Self> {
        result.score.details.get(Self::DETAIL)?.as_u64()?.try_into().ok().map(Self)
    }
}

/// The result to beat. Links hold its fields, and [`Mark`]'s kinds, by their order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    pub name: Name,
    pub mark: Mark,
}

/// A result in one figure, of which less is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
    /// How the player's own mark compares, in words.
    pub fn answer(&self, own: Mark) -> String {
        let message = match own.cmp(&self.mark) {
            Ordering::Less => "challenge-beaten",
            Ordering::Equal => "challenge-tied",
            Ordering::Greater => "challenge-stands",
        };
        tr!(message, name = self.name.as_str())
    }
}
