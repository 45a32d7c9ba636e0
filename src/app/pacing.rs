//! Draws a frame only when something has changed or is moving.

use super::{frame::Frame, platform::Alarm};
use bevy::{
    diagnostic::FrameCount,
    platform::time::Instant,
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
    window::RequestRedraw,
    winit::{UpdateMode, WinitSettings},
};
use std::time::Duration;

/// Bevy needs a few frames before its first picture is whole.
pub const STARTING_FRAMES: u32 = 2;

pub(super) fn plugin(app: &mut App) {
    // Each change of this mode costs extra frames, so it stays as it is and an alarm does the waking.
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .init_non_send::<Alarm>()
        .add_systems(First, read_the_time.before(TimeSystems))
        .add_systems(Last, ask_for_next_frame);
}

/// Left alone, Bevy dates a frame by the end of the last one, which after a sleep is long ago.
fn read_the_time(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

fn ask_for_next_frame(
    frame: Res<Frame>,
    count: Res<FrameCount>,
    time: Res<Time<Real>>,
    alarm: NonSend<Alarm>,
    mut redraws: ResMut<Messages<RequestRedraw>>,
) {
    // bevy_egui asks for a frame at once even when egui wants one in a second.
    redraws.clear();
    if frame.next.is_zero() || count.0 <= STARTING_FRAMES {
        redraws.write(RequestRedraw);
    }
    let spent = time.last_update().map_or(Duration::ZERO, |start| start.elapsed());
    alarm.set((Duration::from_nanos(1)..Duration::MAX).contains(&frame.next).then(|| frame.next.saturating_sub(spent)));
}
