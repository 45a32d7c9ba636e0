//! The ways to play puzzles.

use super::puzzle::Theme;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mode {
    Rated,
    Theme(Theme),
    Streak,
    Daily,
}

impl Mode {
    /// The level that its results have.
    pub fn level(self) -> &'static str {
        match self {
            Self::Rated | Self::Theme(_) => "rated",
            Self::Streak => "streak",
            Self::Daily => "daily",
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Theme(theme) => tr!(format!("puzzle-theme-{}", theme.id())),
            _ => tr!(format!("puzzle-mode-{}", self.level())),
        }
    }
}
