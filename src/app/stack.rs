//! The stacked layout, for an interface so large that a screen has no room for a board with a panel. Things then stand
//! one below another at their full size, and the whole screen scrolls, with its bar.

use super::{
    frame::{Draw, Frame, Pass, Step, dialog_is_open, has_appeared},
    nav::Leaving,
    theme::Themed,
};
use bevy::prelude::{App, IntoScheduleConfigs, On, Res, ResMut, SystemSet};
use bevy_egui::egui::{Context, Id, LayerId, Rect, Ui, vec2};

/// At the sides of the rows, and between them.
pub const MARGIN: f32 = 4.0;
const SPACING: f32 = 8.0;
const MAX_WIDTH: f32 = 400.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Leaving>, frame: Res<Frame>| change(&frame.ctx, |stack| *stack = Stack::default()))
        .add_systems(Pass, (begin.in_set(Step::Prepare).in_set(Scrolled), finish.in_set(Draw::Finish)));
}

/// After this, [`Frame::area`] has been moved by the scrolling.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Scrolled;

#[derive(Clone, Copy, Default)]
struct Stack {
    offset: f32,
    /// How far it could be scrolled in the last frame.
    max_offset: f32,
    /// How much further it is to be scrolled after this frame.
    pending: f32,
    /// The lower edge of what has been drawn in this frame.
    bottom: f32,
}

fn change<T>(ctx: &Context, work: impl FnOnce(&mut Stack) -> T) -> T {
    ctx.data_mut(|data| work(data.get_temp_mut_or_default(Id::NULL)))
}

/// Makes the screen reach at least this far down.
pub fn extend_to(ctx: &Context, bottom: f32) {
    change(ctx, |stack| stack.bottom = stack.bottom.max(bottom));
}

pub fn width(ctx: &Context) -> f32 {
    (ctx.content_rect().width() - 2.0 * MARGIN).min(MAX_WIDTH)
}

/// The next row, below all that has been drawn.
pub fn row(ctx: &Context, height: f32) -> Rect {
    let top = change(ctx, |stack| stack.bottom) + SPACING;
    extend_to(ctx, top + height);
    Rect::from_center_size([ctx.content_rect().center().x, top + height / 2.0].into(), vec2(width(ctx), height))
}

/// Whether the screen is taller than the window.
pub fn can_scroll(ctx: &Context) -> bool {
    change(ctx, |stack| stack.max_offset > 0.0)
}

/// Moves what is on screen down by `distance`, as a finger does.
pub fn drag(ctx: &Context, distance: f32) {
    change(ctx, |stack| stack.pending -= distance);
}

/// Scrolls just enough to show `rect`, or its top if it is too tall.
pub fn reveal(ui: &Ui, rect: Rect) {
    let window = ui.content_rect();
    if ui.layer_id() == LayerId::background() && ui.clip_rect() == window {
        let down = (rect.bottom() - window.bottom()).max(0.0).min(rect.top() - window.top());
        change(ui, |stack| stack.pending = down);
    }
}

/// Reveals `rect` if the last frame did not have these `words`.
pub fn reveal_new(ui: &Ui, rect: Rect, words: &str) {
    if has_appeared(ui, Id::new("revealed"), words) {
        reveal(ui, rect);
    }
}

fn begin(mut frame: ResMut<Frame>) {
    let offset = change(&frame.ctx, |stack| {
        stack.bottom = -stack.offset;
        stack.offset
    });
    frame.area = frame.area.translate(vec2(0.0, -offset));
}

/// Takes what the boards and lists have left of the wheel and of dragging, and draws the scroll bar.
fn finish(frame: Res<Frame>) {
    let (ctx, window) = (&frame.ctx, frame.ctx.content_rect());
    if !dialog_is_open(ctx) {
        drag(ctx, ctx.input(|input| input.smooth_scroll_delta.y));
        if ctx.dragged_id().is_none() && ctx.input(|input| input.pointer.is_decidedly_dragging()) {
            drag(ctx, ctx.input(|input| input.pointer.delta().y));
        }
    }
    let old = change(ctx, |stack| *stack);
    let overflow = old.bottom + old.offset + MARGIN - window.height();
    let max_offset = if ctx.is_stacked() { overflow.max(0.0).round() } else { 0.0 };
    let offset = (old.offset + old.pending).clamp(0.0, max_offset);
    change(ctx, |stack| *stack = Stack { offset, max_offset, pending: 0.0, bottom: 0.0 });
    if offset != old.offset {
        ctx.request_repaint();
    }
    if max_offset > 0.0 {
        let scale = window.height() / (window.height() + max_offset);
        let thumb =
            Rect::from_min_size([window.right() - 3.0, old.offset * scale].into(), vec2(2.5, window.height() * scale));
        ctx.layer_painter(LayerId::background()).rect_filled(thumb, 2, ctx.colours().soft);
    }
}
