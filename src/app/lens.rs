//! Zooming and panning a board that is too fine for a finger: by pinching and dragging, or with the wheel.

use super::{board::Input, theme::Themed};
use bevy_egui::egui::{Pos2, Rect, TouchId, TouchPhase, Ui, Vec2, lerp, vec2};

/// A cell that a finger hits surely, and the largest that one can zoom to.
const CLOSE: f32 = 36.0;
const CLOSEST: f32 = 72.0;
/// Cells smaller than this are worth zooming into.
const FINE: f32 = 26.0;
/// How far a finger may wander and still be pressing.
const SLOP: f32 = 12.0;

struct Finger {
    id: TouchId,
    from: Pos2,
    at: Pos2,
}

pub struct Lens {
    /// The window onto the board.
    view: Rect,
    /// The board's columns and rows.
    cells: Vec2,
    /// The side of a cell; the whole board's, or less, shows the whole board.
    pitch: f32,
    /// The place on the board, in cells, that is in the middle of the view.
    centre: Vec2,
    /// Device pixels to a point.
    density: f32,
    fingers: Vec<Finger>,
    /// The fingers are moving the board, until the last is lifted.
    steering: bool,
}

impl Default for Lens {
    fn default() -> Self {
        let (view, cells, centre) = (Rect::ZERO, Vec2::ONE, Vec2::ZERO);
        Self { view, cells, pitch: 0.0, centre, density: 1.0, fingers: Vec::new(), steering: false }
    }
}

impl Lens {
    /// Begins a frame.
    pub fn look(&mut self, ui: &Ui, view: Rect, cells: Vec2) {
        if cells != self.cells {
            // The board has been turned with the phone.
            self.centre = self.centre.yx();
        }
        (self.view, self.cells, self.density) = (view, cells, ui.pixels_per_point());
        let (touched, zoom, scroll) =
            ui.input(|input| (input.any_touches(), input.zoom_delta(), input.smooth_scroll_delta));
        if let Some(at) = ui.pointer_hover_pos().filter(|_| !touched && ui.rect_contains_pointer(view)) {
            self.pull(at, at + scroll, zoom);
        }
        self.centre = self.held_centre();
    }

    /// Follows the fingers. Says whether they are steering, and so mean nothing else.
    pub fn feel(&mut self, input: Input) -> bool {
        match input {
            Input::Touch { id, phase: TouchPhase::Start, at } if self.view.contains(at) => {
                self.fingers.retain(|finger| finger.id != id);
                self.fingers.push(Finger { id, from: at, at });
                self.steering = self.fingers.len() > 1;
            }
            Input::Touch { id, phase, at } => {
                let before = self.grip();
                if let Some(finger) = self.fingers.iter_mut().find(|finger| finger.id == id) {
                    finger.at = at;
                    self.steering |= finger.from.distance(at) > SLOP;
                }
                if let Some(((from, span), (to, new_span))) = before.zip(self.grip()).filter(|_| self.steering) {
                    self.pull(from, to, new_span / span);
                }
                self.fingers.retain(|finger| finger.id != id || phase == TouchPhase::Move);
            }
            _ => {}
        }
        self.steering
    }

    /// Ends a frame's input. A finger may have been lifted unseen, behind a dialog.
    pub fn rest(&mut self, ui: &Ui) {
        if !ui.input(|input| input.any_touches()) {
            self.fingers.clear();
            self.steering = false;
        }
    }

    /// The fingers' middle, and how far apart they are.
    fn grip(&self) -> Option<(Pos2, f32)> {
        match &self.fingers[..] {
            [] => None,
            [only] => Some((only.at, 1.0)),
            [one, other, ..] => Some((one.at.lerp(other.at, 0.5), one.at.distance(other.at).max(SLOP))),
        }
    }

    /// Moves the place that is at `from` to `to`, and zooms about it.
    fn pull(&mut self, from: Pos2, to: Pos2, zoom: f32) {
        let place = self.centre + (from - self.view.center()) / self.shown_pitch();
        if zoom != 1.0 {
            let pitch = (self.pitch.max(self.whole()) * zoom).min(CLOSEST);
            self.pitch = if pitch > self.whole() { pitch } else { 0.0 };
        }
        self.centre = place - (to - self.view.center()) / self.shown_pitch();
        self.centre = self.held_centre();
    }

    fn whole(&self) -> f32 {
        (self.view.size() / self.cells).min_elem()
    }

    fn shown_pitch(&self) -> f32 {
        (self.pitch.max(self.whole()) * self.density).floor().max(1.0) / self.density
    }

    /// The nearest centre that leaves no gap between the board and the view's edge.
    fn held_centre(&self) -> Vec2 {
        let reach = (self.view.size() / self.shown_pitch()).min(self.cells).max(Vec2::ZERO) / 2.0;
        self.centre.max(reach).min(self.cells - reach)
    }

    pub fn is_close(&self) -> bool {
        self.pitch > self.whole()
    }

    pub fn is_fine(&self) -> bool {
        self.whole() < FINE
    }

    /// Zooms in on a place that is given in cells.
    pub fn zoom_in(&mut self, on: Vec2) {
        (self.pitch, self.centre) = (CLOSE, on);
    }

    pub fn zoom_out(&mut self) {
        self.pitch = 0.0;
    }

    /// Pans just enough to bring a place, and the cells around it, into view.
    pub fn reveal(&mut self, place: Vec2) {
        let reach = (self.view.size() / self.shown_pitch() / 2.0 - Vec2::splat(2.5)).max(Vec2::ZERO);
        self.centre = self.centre.clamp(place - reach, place + reach);
    }

    pub fn view(&self) -> Rect {
        self.view
    }

    /// Where the whole board lies, in and beyond the view.
    pub fn board(&self) -> Rect {
        let pitch = self.shown_pitch();
        // The hair keeps a rounding error from taking a pixel off each cell.
        Rect::from_min_size(self.view.center() - self.held_centre() * pitch, self.cells * pitch).expand(0.01)
    }

    /// Bars along the view's edges, which show what part of the board is in it.
    pub fn paint_bars(&self, ui: &Ui) {
        let (board, view) = (self.board(), self.view);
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
