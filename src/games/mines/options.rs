//! What a player chooses for Minesweeper.

use super::{
    logic::Logic,
    setup::Setup,
    size::{Level, Size},
};
use crate::within::Within;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub level: Level,
    pub custom: Size,
    pub no_guess: bool,
    /// Without one, a no-guess board may be of any grade.
    pub logic: Option<Logic>,
    pub question_marks: bool,
    /// Whether a game ends with its 3BV and its clicks.
    pub speed_figures: bool,
    /// In points. Without one, the field fills the window.
    pub cell_size: Option<Within<16, 64>>,
    pub classic_skin: bool,
    pub animation: bool,
    pub left_click_chords: bool,
    /// Whether a number that has all its flags is dimmed.
    pub dim_satisfied: bool,
    /// How long a finger must rest on a cell to flag it.
    pub hold_millis: Within<100, 1000>,
    pub vibration: bool,
    /// Whether a press on a number flags its covered cells, if they must all be mines.
    pub flag_around: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            level: Level::default(),
            custom: Size::new(12, 12, 22).expect("the size is within the limits"),
            no_guess: true,
            logic: None,
            question_marks: false,
            speed_figures: false,
            cell_size: None,
            classic_skin: false,
            animation: true,
            left_click_chords: true,
            dim_satisfied: false,
            hold_millis: Within::nearest(400),
            vibration: true,
            flag_around: false,
        }
    }
}

impl Options {
    pub fn setup(&self) -> Setup {
        let (size, logic) = (self.level.size().unwrap_or(self.custom), if self.no_guess { self.logic } else { None });
        Setup { no_guess: self.no_guess, logic, ..size.into() }
    }
}
