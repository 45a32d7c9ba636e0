//! How large a minefield is, and how many mines it holds.

use super::grid::Grid;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, ops::RangeInclusive, sync::LazyLock};

pub const SIDES: RangeInclusive<usize> = 5..=32;
pub const MINES: RangeInclusive<usize> = 2..=300;
/// The count of mines that replaces one that would leave no empty cell.
pub const FALLBACK_MINES: usize = 15;

/// A size within the limits, with at least one empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Size {
    width: usize,
    height: usize,
    mines: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Size")]
struct Unchecked {
    width: usize,
    height: usize,
    mines: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    #[error("{}", tr!("mines-bad-width", least = *SIDES.start(), most = *SIDES.end()))]
    Width,
    #[error("{}", tr!("mines-bad-height", least = *SIDES.start(), most = *SIDES.end()))]
    Height,
    #[error("{}", tr!("mines-bad-mines", least = *MINES.start(), most = *MINES.end()))]
    Mines,
    #[error("{}", tr!("mines-no-room", cells = *.cells))]
    NoRoom { cells: usize },
}

impl Size {
    pub fn new(width: usize, height: usize, mines: usize) -> Result<Self, SizeError> {
        if !SIDES.contains(&width) {
            Err(SizeError::Width)
        } else if !SIDES.contains(&height) {
            Err(SizeError::Height)
        } else if !MINES.contains(&mines) {
            Err(SizeError::Mines)
        } else if mines >= width * height {
            Err(SizeError::NoRoom { cells: width * height })
        } else {
            Ok(Self { width, height, mines })
        }
    }

    /// A custom size from what a player typed, and whether the mines had to become [`FALLBACK_MINES`].
    pub fn typed([width, height, mines]: [&str; 3]) -> Result<(Self, bool), SizeError> {
        let [width, height, mines] = [width, height, mines].map(|text| text.trim().parse().unwrap_or(0));
        match Self::new(width, height, mines) {
            Err(SizeError::NoRoom { .. }) => Ok((Self::new(width, height, FALLBACK_MINES)?, true)),
            size => Ok((size?, false)),
        }
    }

    pub fn grid(self) -> Grid {
        Grid { width: self.width, height: self.height }
    }

    pub fn mines(self) -> usize {
        self.mines
    }

    /// The level that has this size, even if the player typed it in as a custom one.
    pub fn level(self) -> Level {
        LEVELS.iter().find(|(_, size)| **size == self).map_or(Level::Custom, |(level, _)| *level)
    }
}

impl TryFrom<Unchecked> for Size {
    type Error = SizeError;

    fn try_from(size: Unchecked) -> Result<Self, SizeError> {
        Self::new(size.width, size.height, size.mines)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    #[default]
    Beginner,
    Intermediate,
    Expert,
    Master,
    Custom,
}

static LEVELS: LazyLock<BTreeMap<Level, Size>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/config/mines.ron")).expect("the level table is valid")
});

impl Level {
    pub const ALL: [Self; 5] = [Self::Beginner, Self::Intermediate, Self::Expert, Self::Master, Self::Custom];

    pub fn id(self) -> &'static str {
        super::GAME.levels[self as usize]
    }

    /// The level's size; `None` for [`Level::Custom`].
    pub fn size(self) -> Option<Size> {
        LEVELS.get(&self).copied()
    }
}
