//! What a player chooses for Minesweeper.

use super::size::{Level, Size};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub level: Level,
    pub custom: Size,
    pub no_guess: bool,
    pub question_marks: bool,
}

impl Default for Options {
    fn default() -> Self {
        let custom = Size::new(12, 12, 22).expect("the size is within the limits");
        Self { level: Level::default(), custom, no_guess: true, question_marks: false }
    }
}

impl Options {
    pub fn size(&self) -> Size {
        self.level.size().unwrap_or(self.custom)
    }
}
