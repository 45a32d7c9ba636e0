//! A number that is checked against its range when it is read.

use serde::{Deserialize, Serialize};

/// A whole number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "i64")]
pub struct Within<const MIN: u32, const MAX: u32>(u32);

impl<const MIN: u32, const MAX: u32> Within<MIN, MAX> {
    pub fn nearest(number: u32) -> Self {
        Self(number.clamp(MIN, MAX))
    }

    pub fn get(self) -> u32 {
        self.0
    }

    /// The number `step` away, or the limit on that side.
    pub fn stepped(self, step: i32) -> Self {
        Self::nearest(self.0.saturating_add_signed(step))
    }
}

impl<const MIN: u32, const MAX: u32> TryFrom<i64> for Within<MIN, MAX> {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        let within = u32::try_from(number).ok().filter(|number| (MIN..=MAX).contains(number));
        within.map(Self).ok_or_else(|| tr!("out-of-range", number = number, least = MIN, most = MAX))
    }
}

impl<const MIN: u32, const MAX: u32> From<Within<MIN, MAX>> for i64 {
    fn from(number: Within<MIN, MAX>) -> Self {
        number.0.into()
    }
}
