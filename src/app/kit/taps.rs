//! The rule for double taps: a press that quickly follows another in the same place counts only if it is on the same
//! thing. So the second tap cannot land on what the first one revealed, while a board or a stepper takes every press.

use bevy_egui::egui::{Context, Id, PointerButton, Pos2, Rect, Response, response::Flags};

/// How soon, and how near in points, a second press belongs to the first.
const SECONDS: f64 = 0.4;
const DISTANCE: f32 = 24.0;
/// The time starts after this many frames, since the first frame of a new screen can be slow.
const FRAMES_TO_SHOW: u64 = 2;

/// Something that can be pressed.
#[derive(Clone, Copy)]
pub struct Target {
    id: Id,
    name: Id,
    rect: Rect,
}

impl Target {
    /// A board is one target, wherever it is drawn.
    pub fn board(id: Id) -> Self {
        Self { id, name: id, rect: Rect::ZERO }
    }

    pub fn of(response: &Response, name: &str) -> Self {
        Self { id: response.id, name: Id::new(name), rect: response.rect }
    }

    /// A press may change a control's label, its number among the controls, or its place, but only one of these.
    fn is(self, other: Self) -> bool {
        let matches = [self.id == other.id, self.name == other.name, self.rect == other.rect];
        matches.into_iter().filter(|&is_same| is_same).count() >= 2
    }
}

#[derive(Clone, Copy)]
struct Press {
    target: Target,
    at: Pos2,
    time: f64,
    frame: u64,
}

fn last_press(ctx: &Context) -> Option<Press> {
    ctx.data(|data| data.get_temp(Id::NULL))
}

fn remember(ctx: &Context, press: Press) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, press));
}

/// Whether a press of the main button counts.
pub fn accepts(ctx: &Context, target: Target, at: Pos2) -> bool {
    let (time, frame) = (ctx.time(), ctx.cumulative_pass_nr());
    let is_stray = last_press(ctx).is_some_and(|last| {
        let is_quick = frame <= last.frame + FRAMES_TO_SHOW || time - last.time < SECONDS;
        is_quick && last.at.distance(at) < DISTANCE && !last.target.is(target)
    });
    if !is_stray {
        remember(ctx, Press { target, at, time, frame });
    }
    !is_stray
}

/// Takes the click out of a response if it does not count.
pub fn filter(mut response: Response, name: &str) -> Response {
    if response.clicked_by(PointerButton::Primary)
        && let Some(at) = response.interact_pointer_pos()
        && !accepts(&response.ctx, Target::of(&response, name), at)
    {
        response.flags.remove(Flags::CLICKED);
    }
    response
}

/// Runs the frames that show what a press has revealed, and starts the time after them.
pub fn end_frame(ctx: &Context) {
    let Some(last) = last_press(ctx) else { return };
    let frames_since = ctx.cumulative_pass_nr() - last.frame;
    if frames_since <= FRAMES_TO_SHOW {
        remember(ctx, Press { time: ctx.time(), ..last });
    }
    if frames_since < FRAMES_TO_SHOW {
        ctx.request_repaint();
    }
}

/// As if the player had taken their time since the last press.
#[cfg(test)]
pub fn forget(ctx: &Context) {
    ctx.data_mut(|data| data.remove::<Press>(Id::NULL));
}
