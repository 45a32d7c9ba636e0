//! 3BV, the least number of left clicks that clears a board, and the statistics derived from it.

use crate::{
    i18n,
    play::{GameResult, Measure, Millis},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figures {
    pub bbbv: u32,
    /// The part of the 3BV that has been opened.
    pub cleared: u32,
    /// Every press on the field, including those that did nothing.
    pub clicks: u32,
}

pub const MEASURES: &[Measure] = &[
    Measure {
        message: "mines-bbbv",
        of: |result| Some(Figures::of(result)?.bbbv.into()),
        show: |bbbv| bbbv.to_string(),
        step: 10,
    },
    Measure {
        message: "mines-speed",
        of: |result| Figures::of(result)?.speed(result.millis),
        show: i18n::hundredths,
        step: 50,
    },
    Measure {
        message: "mines-efficiency",
        of: |result| Figures::of(result)?.efficiency(),
        show: |share| tr!("percent", number = share),
        step: 50,
    },
];

impl Figures {
    fn of(result: &GameResult) -> Option<Self> {
        let detail = |name| u32::try_from(result.score.details.get(name)?.as_u64()?).ok();
        Some(Self { bbbv: detail("bbbv")?, cleared: detail("bbbv_cleared")?, clicks: detail("clicks")? })
    }

    /// 3BV a second, in hundredths.
    fn speed(self, elapsed: Millis) -> Option<u64> {
        (u64::from(self.cleared) * 100_000 + elapsed / 2).checked_div(elapsed)
    }

    /// 3BV a click, in per cent.
    fn efficiency(self) -> Option<u64> {
        (u64::from(self.cleared) * 100 + u64::from(self.clicks / 2)).checked_div(self.clicks.into())
    }

    pub fn describe(self, elapsed: Millis) -> String {
        let bbbv =
            if self.cleared == self.bbbv { self.bbbv.to_string() } else { format!("{}/{}", self.cleared, self.bbbv) };
        let speed = self.speed(elapsed).map_or("–".into(), i18n::hundredths);
        tr!("mines-bbbv-line", bbbv = bbbv, speed = speed, efficiency = self.efficiency().unwrap_or(0))
    }
}

#[test]
fn a_lost_games_figures_are_those_of_the_part_that_was_cleared() {
    let figures = Figures { bbbv: 120, cleared: 50, clicks: 64 };
    assert_eq!(figures.describe(40_000), "3BV 50/120 · 1.25 3BV/s · 78% efficiency");
    assert_eq!(figures.speed(0), None);
}
