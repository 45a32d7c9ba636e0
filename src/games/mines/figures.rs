//! 3BV, the least number of left clicks that clears a board, and the statistics derived from it.

use super::size::Level;
use crate::{
    i18n,
    play::{Best, GameResult, Measure, Millis, Score},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figures {
    pub bbbv: u32,
    /// The part of the 3BV that has been opened.
    pub cleared: u32,
    pub clicks: Clicks,
}

/// The presses on the field, by what they did, whichever button or finger made them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clicks {
    pub left: u32,
    pub right: u32,
    pub chord: u32,
    pub wasted: u32,
}

const SPEED: Measure = Measure {
    message: "mines-speed",
    of: |result| speed(result.detail("bbbv_cleared")?, result.millis),
    show: i18n::hundredths,
    step: 50,
};

pub const MEASURES: &[Measure] = &[
    Measure { message: "mines-bbbv", of: |result| result.detail("bbbv"), show: |bbbv| bbbv.to_string(), step: 10 },
    SPEED,
    Measure {
        message: "mines-efficiency",
        of: |result| efficiency(result.detail("bbbv_cleared")?, result.detail("clicks")?),
        show: |share| tr!("percent", number = share),
        step: 50,
    },
];

pub const BESTS: &[Best] = &[
    Best { message: "mines-best-speed", of: SPEED.of, show: SPEED.show, better: u64::max },
    Best {
        message: "mines-best-no-flags",
        of: |result| Some(without_flags(result)?.millis),
        show: i18n::exact_time,
        better: u64::min,
    },
    Best {
        message: "mines-best-speed-no-flags",
        of: |result| (SPEED.of)(without_flags(result)?),
        show: SPEED.show,
        better: u64::max,
    },
];

fn without_flags(result: &GameResult) -> Option<&GameResult> {
    (result.detail("right_clicks") == Some(0)).then_some(result)
}

/// The size of a custom board, such as `12×12/22`.
pub fn custom_size(result: &GameResult) -> Option<String> {
    if !result.score.level.starts_with(Level::Custom.id()) {
        return None;
    }
    let [width, height, mines] = ["width", "height", "mines"].map(|name| result.detail::<u32>(name));
    Some(format!("{}×{}/{}", width?, height?, mines?))
}

/// 3BV a second, in hundredths.
fn speed(cleared: u32, elapsed: Millis) -> Option<u64> {
    (u64::from(cleared) * 100_000 + elapsed / 2).checked_div(elapsed)
}

/// 3BV a click, in per cent.
fn efficiency(cleared: u32, clicks: u32) -> Option<u64> {
    (u64::from(cleared) * 100 + u64::from(clicks / 2)).checked_div(clicks.into())
}

impl Clicks {
    fn total(self) -> u32 {
        self.left + self.right + self.chord + self.wasted
    }

    pub fn describe(self) -> String {
        tr!("mines-clicks-line", left = self.left, right = self.right, chord = self.chord, wasted = self.wasted)
    }
}

impl Figures {
    pub fn add_to(self, score: Score) -> Score {
        let score = score.with("bbbv", self.bbbv).with("bbbv_cleared", self.cleared);
        score.with("clicks", self.clicks.total()).with("right_clicks", self.clicks.right)
    }

    /// The time that the whole board would have taken at the pace so far, if some of it is left.
    pub fn estimated_time(self, elapsed: Millis) -> Option<Millis> {
        if self.cleared == self.bbbv {
            return None;
        }
        elapsed.saturating_mul(self.bbbv.into()).checked_div(self.cleared.into())
    }

    pub fn describe(self, elapsed: Millis) -> String {
        let bbbv =
            if self.cleared == self.bbbv { self.bbbv.to_string() } else { format!("{}/{}", self.cleared, self.bbbv) };
        let speed = speed(self.cleared, elapsed).map_or("–".into(), i18n::hundredths);
        let efficiency = efficiency(self.cleared, self.clicks.total()).unwrap_or(0);
        tr!("mines-bbbv-line", bbbv = bbbv, speed = speed, efficiency = efficiency)
    }
}

#[test]
fn a_lost_games_figures_are_those_of_the_part_that_was_cleared() {
    let figures = Figures { bbbv: 120, cleared: 50, clicks: Clicks { left: 40, right: 14, chord: 6, wasted: 4 } };
    assert_eq!(figures.describe(40_000), "3BV 50/120 · 1.25 3BV/s · 78% efficiency");
    assert_eq!(figures.estimated_time(40_000), Some(96_000));
    assert_eq!(speed(50, 0), None);
}
