//! Zooming and panning a board that is too fine for a finger: by pinching and dragging, or with the wheel.

use super::{board::Input, theme::Themed};
use bevy_egui::egui::{Pos2, Rect, TouchId, TouchPhase, Ui, Vec2, lerp, vec2};

/// The side of a cell that a finger hits surely.
const TOUCH_PITCH: f32 = 36.0;
const MAX_PITCH: f32 = 72.0;
/// Cells smaller than this are worth zooming into.
const SMALL_PITCH: f32 = 26.0;
/// How far a finger may wander and still be pressing.
const SLOP: f32 = 12.0;

struct Finger {
    id: TouchId,
    from: Pos2,
    at: Pos2,
}

pub struct PanZoom {
    /// The window onto the board.
    view: Rect,
    /// The board's columns and rows.
    cells: Vec2,
    /// The side of a cell. At the fitting pitch or below, the whole board shows.
    pitch: f32,
    /// The place on the board, in cells, that is in the middle of the view.
    centre: Vec2,
    /// Device pixels to a point.
    density: f32,
    fingers: Vec<Finger>,
    /// The fingers are moving the board, until the last is lifted.
    is_dragging: bool,
}

impl Default for PanZoom {
    fn default() -> Self {
        let (view, cells, centre) = (Rect::ZERO, Vec2::ONE, Vec2::ZERO);
        Self { view, cells, pitch: 0.0, centre, density: 1.0, fingers: Vec::new(), is_dragging: false }
    }
}

impl PanZoom {
    /// Takes the frame's layout, and the mouse wheel.
    pub fn begin_frame(&mut self, ui: &Ui, view: Rect, cells: Vec2) {
        if cells != self.cells {
            // The board has been turned with the phone.
            self.centre = self.centre.yx();
        }
        (self.view, self.cells, self.density) = (view, cells, ui.pixels_per_point());
        let (touched, zoom, scroll) =
            ui.input(|input| (input.any_touches(), input.zoom_delta(), input.smooth_scroll_delta));
        if !touched
            && ui.rect_contains_pointer(view)
            && let Some(at) = ui.pointer_hover_pos()
        {
            self.drag(at, at + scroll, zoom);
        }
        self.centre = self.clamped_centre();
    }

    /// Follows the fingers. Returns whether they are moving the board, in which case they press no cell.
    pub fn handle_input(&mut self, input: Input) -> bool {
        match input {
            Input::Touch { id, phase: TouchPhase::Start, at } if self.view.contains(at) => {
                self.fingers.retain(|finger| finger.id != id);
                self.fingers.push(Finger { id, from: at, at });
                self.is_dragging = self.fingers.len() > 1;
            }
            Input::Touch { id, phase, at } => {
                let before = self.pinch();
                if let Some(finger) = self.fingers.iter_mut().find(|finger| finger.id == id) {
                    finger.at = at;
                    self.is_dragging |= finger.from.distance(at) > SLOP;
                }
                if self.is_dragging
                    && let Some(((from, span), (to, new_span))) = before.zip(self.pinch())
                {
                    self.drag(from, to, new_span / span);
                }
                self.fingers.retain(|finger| finger.id != id || phase == TouchPhase::Move);
            }
            _ => {}
        }
        self.is_dragging
    }

    /// Ends a frame's input. A finger may have been lifted unseen, behind a dialog.
    pub fn end_input(&mut self, ui: &Ui) {
        if !ui.input(|input| input.any_touches()) {
            self.fingers.clear();
            self.is_dragging = false;
        }
    }

    /// The fingers' middle, and how far apart they are.
    fn pinch(&self) -> Option<(Pos2, f32)> {
        match &self.fingers[..] {
            [] => None,
            [only] => Some((only.at, 1.0)),
            [one, other, ..] => Some((one.at.lerp(other.at, 0.5), one.at.distance(other.at).max(SLOP))),
        }
    }

    /// Moves the place that is at `from` to `to`, and zooms about it.
    fn drag(&mut self, from: Pos2, to: Pos2, zoom: f32) {
        let place = self.centre + (from - self.view.center()) / self.shown_pitch();
        if zoom != 1.0 {
            let pitch = (self.pitch.max(self.fitting_pitch()) * zoom).min(MAX_PITCH);
            self.pitch = if pitch > self.fitting_pitch() { pitch } else { 0.0 };
        }
        self.centre = place - (to - self.view.center()) / self.shown_pitch();
        self.centre = self.clamped_centre();
    }

    fn fitting_pitch(&self) -> f32 {
        (self.view.size() / self.cells).min_elem()
    }

    fn shown_pitch(&self) -> f32 {
        (self.pitch.max(self.fitting_pitch()) * self.density).floor().max(1.0) / self.density
    }

    /// The nearest centre that leaves no gap between the board and the view's edge.
    fn clamped_centre(&self) -> Vec2 {
        let reach = (self.view.size() / self.shown_pitch()).min(self.cells).max(Vec2::ZERO) / 2.0;
        self.centre.max(reach).min(self.cells - reach)
    }

    pub fn is_zoomed(&self) -> bool {
        self.pitch > self.fitting_pitch()
    }

    pub fn has_small_cells(&self) -> bool {
        self.fitting_pitch() < SMALL_PITCH
    }

    /// Zooms in on a place that is given in cells.
    pub fn zoom_in(&mut self, on: Vec2) {
        (self.pitch, self.centre) = (TOUCH_PITCH, on);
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
        // The tiny margin keeps a rounding error from taking a pixel off each cell.
        Rect::from_min_size(self.view.center() - self.clamped_centre() * pitch, self.cells * pitch).expand(0.01)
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
