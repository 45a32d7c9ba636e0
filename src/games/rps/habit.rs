//! The habits that the robot looks for in a player's choices.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Habit {
    Favourite,
    Repeat,
    Cycle,
    /// Responding differently to a win, a loss and a tie.
    Reaction,
    Pattern,
}
