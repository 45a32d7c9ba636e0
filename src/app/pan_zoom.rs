//! Zooming and panning the board that is on screen: by pinching and dragging, with the wheel, or with + and −.

use super::{
    frame::{Frame, Pass, Step, dialog_is_open},
    nav::Leaving,
    stack,
    theme::Themed,
};
use bevy::prelude::{App, IntoScheduleConfigs, On, Res};
use bevy_egui::egui::{Context, Event, Id, Key, Pos2, Rect, TouchId, TouchPhase, Ui, Vec2, lerp, vec2};

/// The side of a cell that a finger hits surely.
const TOUCH_PITCH: f32 = 36.0;
/// Cells can be made this large, and any board three times as large as it fits.
const MAX_PITCH: f32 = 72.0;
const MAX_ZOOM: f32 = 3.0;
const KEY_ZOOM: f32 = 1.35;
/// Cells smaller than this are worth zooming into.
const SMALL_PITCH: f32 = 26.0;
/// How far a finger may wander and still be pressing.
const SLOP: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Leaving>, frame: Res<Frame>| PanZoom::change(&frame.ctx, |old| *old = PanZoom::default()))
        .add_systems(Pass, read_input.in_set(Step::Prepare));
}

#[derive(Clone)]
struct Finger {
    id: TouchId,
    from: Pos2,
    at: Pos2,
    /// Whether it can pan when it is alone.
    pans: bool,
}

/// It is kept in egui's context, since a screen has one board, which several systems lay out.
#[derive(Clone, Default)]
pub struct PanZoom {
    /// The window onto the board, and the board's columns and rows.
    board: Option<(Rect, Vec2)>,
    /// The side of a cell. At the fitting pitch or below, the whole board shows.
    pitch: f32,
    /// The place on the board, in cells, that is in the middle of the view.
    centre: Vec2,
    /// Device pixels to a point.
    density: f32,
    /// The pieces that a finger drags, and so does not pan from.
    pub handles: Vec<Rect>,
    fingers: Vec<Finger>,
    /// The fingers are moving the board, until the last is lifted. Meanwhile they press no cell.
    pub is_dragging: bool,
}

fn read_input(frame: Res<Frame>) {
    let ctx = &frame.ctx;
    let mut pan_zoom = PanZoom::of(ctx);
    if pan_zoom.board.is_none() || dialog_is_open(ctx) {
        // A finger may be lifted unseen, behind a dialog.
        return PanZoom::change(ctx, |pan_zoom| pan_zoom.fingers.clear());
    }
    pan_zoom.is_dragging &= !pan_zoom.fingers.is_empty();
    let (events, is_touched) = ctx.input(|input| (input.events.clone(), input.any_touches()));
    for event in events {
        match event {
            Event::Touch { id, phase, pos, .. } => pan_zoom.follow_finger(ctx, id, phase, pos),
            Event::Key { key, pressed: true, modifiers, .. } if !modifiers.command && !ctx.text_edit_focused() => {
                pan_zoom.follow_key(key)
            }
            _ => {}
        }
    }
    if !is_touched {
        pan_zoom.fingers.clear();
        pan_zoom.follow_wheel(ctx);
    }
    PanZoom::change(ctx, |old| *old = pan_zoom);
}

impl PanZoom {
    pub fn of(ctx: &Context) -> Self {
        Self::change(ctx, |pan_zoom| pan_zoom.clone())
    }

    pub fn change<T>(ctx: &Context, work: impl FnOnce(&mut Self) -> T) -> T {
        ctx.data_mut(|data| work(data.get_temp_mut_or_default(Id::NULL)))
    }

    /// Takes the frame's layout. Returns where the whole board lies, in and beyond the `view`.
    pub fn fit(ctx: &Context, view: Rect, cells: Vec2) -> Rect {
        let density = ctx.pixels_per_point();
        Self::change(ctx, |pan_zoom| {
            match pan_zoom.board.replace((view, cells)) {
                None => pan_zoom.centre = cells / 2.0,
                // The board has been turned with the phone.
                Some((_, old)) if old != cells => pan_zoom.centre = pan_zoom.centre.yx(),
                Some(_) => {}
            }
            pan_zoom.density = density;
            pan_zoom.whole_board()
        })
    }

    fn follow_finger(&mut self, ctx: &Context, id: TouchId, phase: TouchPhase, at: Pos2) {
        if phase == TouchPhase::Start && self.view().contains(at) {
            let is_movable = self.is_zoomed() || stack::can_scroll(ctx);
            let pans = is_movable && !self.handles.iter().any(|handle| handle.contains(at));
            self.fingers.retain(|finger| finger.id != id);
            self.fingers.push(Finger { id, from: at, at, pans });
            self.is_dragging = self.fingers.len() > 1;
            return;
        }
        let before = self.pinch();
        if let Some(finger) = self.fingers.iter_mut().find(|finger| finger.id == id) {
            finger.at = at;
            self.is_dragging |= finger.pans && finger.from.distance(at) > SLOP;
        }
        if self.is_dragging
            && let Some(((from, span), (to, new_span))) = before.zip(self.pinch())
        {
            let left_over = self.drag(from, to, new_span / span);
            if self.fingers.len() == 1 {
                stack::drag(ctx, left_over.y);
            }
        }
        self.fingers.retain(|finger| finger.id != id || phase == TouchPhase::Move);
    }

    fn follow_wheel(&mut self, ctx: &Context) {
        let Some(at) = ctx.pointer_hover_pos().filter(|&at| self.view().contains(at)) else { return };
        let (zoom, scroll) = ctx.input(|input| (input.zoom_delta(), input.smooth_scroll_delta));
        if zoom != 1.0 || (self.is_zoomed() && scroll != Vec2::ZERO) {
            let left_over = self.drag(at, at + scroll, zoom);
            ctx.input_mut(|input| input.smooth_scroll_delta = left_over);
        }
    }

    fn follow_key(&mut self, key: Key) {
        let zoom = match key {
            Key::Plus | Key::Equals => KEY_ZOOM,
            Key::Minus => 1.0 / (KEY_ZOOM + 0.001),
            _ => return,
        };
        self.drag(self.view().center(), self.view().center(), zoom);
    }

    /// The fingers' middle, and how far apart they are.
    fn pinch(&self) -> Option<(Pos2, f32)> {
        match &self.fingers[..] {
            [] => None,
            [only] => Some((only.at, 1.0)),
            [one, other, ..] => Some((one.at.lerp(other.at, 0.5), one.at.distance(other.at).max(SLOP))),
        }
    }

    /// Moves the place that is at `from` to `to`, and zooms about it. Returns how far the board's edge kept it from going.
    fn drag(&mut self, from: Pos2, to: Pos2, zoom: f32) -> Vec2 {
        let middle = self.view().center();
        let place = self.clamped_centre() + (from - middle) / self.shown_pitch();
        if zoom != 1.0 {
            let fitting = self.fitting_pitch();
            let pitch = (self.pitch.max(fitting) * zoom).min(MAX_PITCH.max(MAX_ZOOM * fitting));
            self.pitch = if pitch > fitting { pitch } else { 0.0 };
        }
        let wanted = place - (to - middle) / self.shown_pitch();
        self.centre = wanted;
        self.centre = self.clamped_centre();
        (self.centre - wanted) * self.shown_pitch()
    }

    fn view(&self) -> Rect {
        self.board.map_or(Rect::ZERO, |(view, _)| view)
    }

    fn cells(&self) -> Vec2 {
        self.board.map_or(Vec2::ONE, |(_, cells)| cells)
    }

    fn fitting_pitch(&self) -> f32 {
        (self.view().size() / self.cells()).min_elem()
    }

    fn shown_pitch(&self) -> f32 {
        (self.pitch.max(self.fitting_pitch()) * self.density).floor().max(1.0) / self.density
    }

    /// The nearest centre that leaves no gap between the board and the view's edge.
    fn clamped_centre(&self) -> Vec2 {
        let reach = (self.view().size() / self.shown_pitch()).min(self.cells()).max(Vec2::ZERO) / 2.0;
        self.centre.max(reach).min(self.cells() - reach)
    }

    fn whole_board(&self) -> Rect {
        let pitch = self.shown_pitch();
        // The tiny margin keeps a rounding error from taking a pixel off each cell.
        Rect::from_min_size(self.view().center() - self.clamped_centre() * pitch, self.cells() * pitch).expand(0.01)
    }

    pub fn is_zoomed(&self) -> bool {
        self.pitch > self.fitting_pitch()
    }

    pub fn has_small_cells(&self) -> bool {
        self.fitting_pitch() < SMALL_PITCH
    }

    /// Zooms in on a place that is given in cells, or else on the middle of the view.
    pub fn zoom_in(&mut self, on: Option<Vec2>) {
        self.centre = on.unwrap_or(self.clamped_centre());
        self.pitch = TOUCH_PITCH.max(KEY_ZOOM * self.fitting_pitch());
    }

    /// Gives the cells this side, unless the whole board fits with larger ones.
    pub fn zoom_to(&mut self, pitch: f32) {
        self.pitch = if pitch > self.fitting_pitch() + 0.5 { pitch } else { 0.0 };
    }

    pub fn zoom_out(&mut self) {
        self.pitch = 0.0;
    }

    /// Pans just enough to bring a place, and the cells around it, into view.
    pub fn reveal(&mut self, place: Vec2) {
        let reach = (self.view().size() / self.shown_pitch() / 2.0 - Vec2::splat(2.5)).max(Vec2::ZERO);
        self.centre = self.clamped_centre().clamp(place - reach, place + reach);
    }

    /// Bars along the view's edges, which show what part of the board is in it.
    pub fn paint_bars(&self, ui: &Ui) {
        let (board, view) = (self.whole_board(), self.view());
        for axis in (0..2).filter(|&axis| board.size()[axis] > view.size()[axis] + 1.0) {
            let along = |at: f32| {
                lerp(view.min[axis] + 6.0..=view.max[axis] - 6.0, (at - board.min[axis]) / board.size()[axis])
            };
            let mut bar = Rect::from_min_max(view.max - vec2(7.0, 7.0), view.max - vec2(2.0, 2.0));
            (bar.min[axis], bar.max[axis]) = (along(view.min[axis]), along(view.max[axis]));
            ui.painter().rect_filled(bar, 3, ui.colours().text.gamma_multiply(0.6));
        }
    }
}
