//! What a player chooses for memory, and its levels.

use crate::play::Millis;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, sync::LazyLock};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub pairs: Level,
    pub mode: Mode,
    pub recall: Recall,
    pub pictures: Pictures,
}

impl Default for Options {
    fn default() -> Self {
        Self { pairs: Level(6), mode: Mode::Timed, recall: Recall::Fair, pictures: Pictures::Animals }
    }
}

static LIMITS: LazyLock<BTreeMap<u8, Millis>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/config/memory.ron")).expect("the level table is valid")
});

/// A count of pairs that is in the level table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

impl Level {
    pub fn all() -> impl Iterator<Item = Self> {
        LIMITS.keys().copied().map(Self)
    }

    pub fn limit(self) -> Millis {
        LIMITS[&self.0] * 1000
    }
}

impl TryFrom<u8> for Level {
    type Error = String;

    fn try_from(pairs: u8) -> Result<Self, String> {
        if LIMITS.contains_key(&pairs) {
            Ok(Self(pairs))
        } else {
            Err(tr!("not-one-of", value = pairs, choices = super::GAME.levels.join(", ")))
        }
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Timed,
    Relaxed,
    Friend,
    Computer,
}

/// How well the computer remembers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Recall {
    Poor,
    Fair,
    Sharp,
}

/// The kind of pair. Links encode the variants by position, so their order must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Pictures {
    Animals,
    Food,
    Things,
    Shapes,
    /// A sum and its answer.
    Sums,
    /// A word and its picture.
    Words,
}

impl Pictures {
    pub const ALL: [Self; 6] = [Self::Animals, Self::Food, Self::Things, Self::Shapes, Self::Sums, Self::Words];
    /// The sets of daily and online games, which every release knows.
    pub const BASIC: [Self; 3] = [Self::Animals, Self::Food, Self::Things];
    /// How many pictures each set has.
    pub const COUNT: u8 = 18;

    pub fn or_basic(self) -> Self {
        if Self::BASIC.contains(&self) { self } else { Self::Animals }
    }
}
