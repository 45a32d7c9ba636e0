//! When to try again to reach a server that did not answer.

use crate::{account::Error, app::frame::Timed};
use bevy_egui::egui::Context;

/// In seconds.
const FIRST_PAUSE: f64 = 10.0;
const LONGEST_PAUSE: f64 = 300.0;

/// The time of the next try on egui's clock, and the pause before it.
#[derive(Default)]
pub struct Retry(Option<f64>, f64);

impl Retry {
    pub fn after<T>(&mut self, outcome: &Result<T, Error>, ctx: &Context) {
        let pause = (2.0 * self.1).clamp(FIRST_PAUSE, LONGEST_PAUSE);
        *self = match outcome {
            Err(Error::Unreachable(_)) => Self(Some(ctx.time() + pause), pause),
            _ => Self::default(),
        };
    }

    /// It is true once for each try.
    pub fn is_due(&mut self, ctx: &Context) -> bool {
        self.0.take_if(|due| ctx.has_come(*due)).is_some()
    }
}
