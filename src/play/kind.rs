//! Games with a predetermined deal: the daily game, a friend's shared game, and practice.

use super::{GameResult, Millis, Name, PlayerId};
use crate::i18n;
use chrono::{Datelike, Local, NaiveDate, NaiveTime};
use serde::{Deserialize, Serialize};
use std::{cmp::Ordering, time::Duration};

/// Where a predetermined deal came from. Such a deal can be known beforehand, so its result is not ranked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SessionKind {
    Daily(Day),
    Shared(Option<Challenge>),
    /// A retry, from the middle of a game or of a daily game that is done. It produces no result.
    Practice,
}

/// A date on the player's own calendar, as a number such as 20261225.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    /// The key under which a daily game's result has its day in [`super::Score::details`].
    pub const DETAIL: &str = "daily";

    /// The calendar begins here.
    pub const FIRST: Self = Self(20260101);

    /// From 0 on Monday to 6 on Sunday. The deals get harder in that order.
    pub fn weekday(self) -> usize {
        self.date().weekday().num_days_from_monday() as usize
    }

    /// The id of a player's attempt at this day's game, from the id that all their devices have for them.
    pub fn game_id(self, game: &str, player: &PlayerId) -> String {
        format!("{game}-{}-{player}", self.0)
    }

    /// Whether the number is a date in the calendar.
    pub fn is_valid(self) -> bool {
        Self::of(self.date()) == self
    }

    /// Whether it is a date whose games can be played.
    pub fn is_playable(self) -> bool {
        self.is_valid() && (Self::FIRST..=Self::today()).contains(&self)
    }

    pub fn previous(self) -> Self {
        Self::of(self.date().pred_opt().unwrap_or_default())
    }

    pub fn next(self) -> Self {
        Self::of(self.date().succ_opt().unwrap_or_default())
    }

    /// The days from its week's Monday up to it, the latest first.
    pub fn week_so_far(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |day| Some(day.previous())).take(self.weekday() + 1)
    }

    pub fn today() -> Self {
        Self::of(i18n::day(super::now()))
    }

    /// How long it is until tomorrow. Where the clocks skip midnight, it is worked out again in an hour.
    pub fn time_left() -> Duration {
        let midnight = Self::today().next().date().and_time(NaiveTime::MIN).and_local_timezone(Local).earliest();
        let millis = midnight.map_or(3_600_000, |midnight| midnight.timestamp_millis() - super::now());
        Duration::from_millis(millis.max(1).unsigned_abs())
    }

    pub fn of(date: NaiveDate) -> Self {
        Self(date.year().unsigned_abs() * 10_000 + date.month() * 100 + date.day())
    }

    pub fn date(self) -> NaiveDate {
        NaiveDate::from_ymd_opt((self.0 / 10_000) as i32, self.0 / 100 % 100, self.0 % 100).unwrap_or_default()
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

/// A result as a single number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Time(Millis),
    Turns(u32),
    Misses(u32),
    Lost,
    /// A win that has no number.
    Solved,
}

impl Mark {
    pub fn describe(self) -> String {
        match self {
            Self::Time(millis) => i18n::exact_time(millis),
            Self::Turns(count) => tr!("mark-turns", count = count),
            Self::Misses(count) => tr!("mark-misses", count = count),
            Self::Lost => tr!("mark-lost"),
            Self::Solved => tr!("mark-solved"),
        }
    }

    /// The better of two marks on one deal is the lesser.
    pub fn compare(self, other: Self) -> Ordering {
        (self == Self::Lost, self).cmp(&(other == Self::Lost, other))
    }
}

impl Challenge {
    /// A message that says how the player's own mark compares with the challenge.
    pub fn describe_comparison(&self, own: Mark) -> String {
        let message = match own.compare(self.mark) {
            Ordering::Less => "challenge-beaten",
            Ordering::Equal => "challenge-tied",
            Ordering::Greater => "challenge-stands",
        };
        tr!(message, name = self.name.as_str())
    }
}
