//! A chess clock with an increment.

use crate::play::Millis;
use serde::{Deserialize, Serialize};
use shakmaty::{ByColor, Color};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TimeControl {
    pub minutes: std::num::NonZeroU8,
    /// Seconds added after each move.
    pub increment: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Clock {
    control: TimeControl,
    /// For each ply, the side that moved and the time that it had left afterwards.
    after_ply: Vec<(Color, Millis)>,
    left: ByColor<Millis>,
    /// When the side to move began to think.
    since: Millis,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        let left = ByColor::new_with(|_| Millis::from(control.minutes.get()) * 60_000);
        Self { control, after_ply: Vec::new(), left, since: 0 }
    }

    pub fn control(&self) -> TimeControl {
        self.control
    }

    /// The time that `side` has left at playing time `at`, while `turn` is to move.
    pub fn left(&self, side: Color, turn: Color, at: Millis) -> Millis {
        let thinking = if side == turn { at.saturating_sub(self.since) } else { 0 };
        self.left[side].saturating_sub(thinking)
    }

    /// The playing time at which the flag of the side to move falls.
    pub fn runs_out(&self, turn: Color) -> Millis {
        self.since + self.left[turn]
    }

    pub fn after_ply(&self, ply: usize) -> Option<Millis> {
        self.after_ply.get(ply).map(|(_, left)| *left)
    }

    /// Ends `mover`'s turn: charges the time used and adds the increment.
    pub fn press(&mut self, mover: Color, at: Millis) {
        self.left[mover] = self.left(mover, mover, at) + Millis::from(self.control.increment) * 1000;
        self.after_ply.push((mover, self.left[mover]));
        self.since = at;
    }

    /// Takes a move back, restoring the times that both sides had before it.
    pub fn take_back(&mut self, at: Millis) {
        self.after_ply.pop();
        self.left = Self::new(self.control).left;
        for &(mover, left) in &self.after_ply {
            self.left[mover] = left;
        }
        self.since = at;
    }
}
