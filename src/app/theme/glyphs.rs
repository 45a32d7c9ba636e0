//! Draws the usual glyphs ahead of need, in frames with time to spare, so that a screen's first frame is short too.

use super::fonts;
use crate::app::frame::{Draw, Frame, Pass};
use bevy::prelude::{App, IntoScheduleConfigs, Local, Real, Res, Time};
use bevy_egui::egui::Color32;
use std::time::Duration;

const LETTERS: [&str; 3] =
    ["abcdefghijklmnopqrstuvwxyzäö", "0123456789.,:·×/%()?!’áéóőüűíú", "ABCDEFGHIJKLMNOPRSTUVWY"];
/// Size and boldness, the commonest first.
const FACES: [(f32, bool); 12] = [
    (16.0, true),
    (16.0, false),
    (13.0, false),
    (14.0, false),
    (14.0, true),
    (17.0, true),
    (22.0, true),
    (15.0, false),
    (18.0, true),
    (24.0, true),
    (28.0, true),
    (15.0, true),
];
/// No more is begun once a frame has taken this long.
const SPARE: Duration = Duration::from_millis(1);

pub fn plugin(app: &mut App) {
    app.add_systems(Pass, prepare.in_set(Draw::Finish));
}

#[derive(Default)]
struct Progress {
    /// egui's glyphs are for one density.
    density: f32,
    done: usize,
}

fn prepare(frame: Res<Frame>, time: Res<Time<Real>>, mut progress: Local<Progress>) {
    let density = frame.ctx.pixels_per_point();
    if progress.density != density {
        *progress = Progress { density, done: 0 };
    }
    let batches = FACES.into_iter().flat_map(|face| LETTERS.map(|letters| (face, letters))).skip(progress.done);
    for ((size, bold), letters) in
        batches.take_while(|_| time.last_update().is_some_and(|start| start.elapsed() < SPARE))
    {
        frame.ctx.fonts_mut(|all| all.layout_no_wrap(letters.into(), fonts::text(size, bold), Color32::WHITE));
        progress.done += 1;
    }
}
