//! The grades of a no-guess board.

use serde::{Deserialize, Serialize};

/// The hardest deduction that a board needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
pub enum Logic {
    /// One number at a time
    Easy,
    /// Two numbers together
    Medium,
    /// Three or more numbers together
    Hard,
}

impl Logic {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Its name among [`crate::play::Game::variants`].
    pub fn id(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}
