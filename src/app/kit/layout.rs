//! Cutting rectangles out of a screen, and the cards that stand in them.

use crate::app::theme::Themed;
use bevy_egui::egui::{self, Color32, Rect, Sense, Stroke, StrokeKind, Ui, epaint::RectShape, pos2, vec2};

/// The least side of anything that is pressed.
pub const TOUCH: f32 = 44.0;
pub const GAP: f32 = 8.0;
const SHADOW_BLUR: f32 = 14.0;

/// Each `cut` returns a strip from one edge and leaves the rest, less a gap.
pub trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    /// The column at `index` of `count` equal ones.
    fn column(&self, index: usize, count: usize) -> Rect;

    /// The place in this row of the one at `index` of `count` things in rows of `columns`. A short last row is shared out.
    fn place(&self, index: usize, columns: usize, count: usize) -> Rect {
        self.column(index % columns, columns.min(count - index / columns * columns))
    }
    fn columns<const N: usize>(&self) -> [Rect; N] {
        std::array::from_fn(|index| self.column(index, N))
    }
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip = self.with_max_y(self.top() + height);
        self.min.y = (strip.bottom() + GAP).min(self.max.y);
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let strip = self.with_min_y(self.bottom() - height);
        self.max.y = (strip.top() - GAP).max(self.min.y);
        strip
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip = self.with_max_x(self.left() + width);
        self.min.x = (strip.right() + GAP).min(self.max.x);
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let strip = self.with_min_x(self.right() - width);
        self.max.x = (strip.left() - GAP).max(self.min.x);
        strip
    }

    fn column(&self, index: usize, count: usize) -> Rect {
        let pitch = (self.width() + GAP) / count as f32;
        Rect::from_min_size(pos2(self.left() + pitch * index as f32, self.top()), vec2(pitch - GAP, self.height()))
    }
}

/// Whether the window is too narrow for two things to stand side by side with their words.
pub fn is_narrow(ctx: &egui::Context) -> bool {
    ctx.content_rect().width() < 260.0
}

/// Whether a panel is a low strip along a wide board, so that its parts stand side by side.
pub fn is_strip(rect: Rect) -> bool {
    rect.height() < 100.0 && rect.height() > 0.0 && rect.width() >= 540.0
}

/// Cuts a row for buttons from the right end of a strip.
pub fn strip_buttons(strip: &mut Rect, width: f32) -> Rect {
    Rect::from_center_size(strip.cut_right(width).center(), vec2(width, 48.0))
}

/// The next row of a column, in equal parts. In a narrow window each part has a row of its own.
pub fn parts<const N: usize>(ui: &mut Ui, height: f32) -> [Rect; N] {
    if is_narrow(ui) { std::array::from_fn(|_| line(ui, height)) } else { line(ui, height).columns() }
}

/// The next row of a column, with a part of this `width` cut from its end. In a narrow window that goes below.
pub fn line_with_end(ui: &mut Ui, height: f32, width: f32) -> [Rect; 2] {
    if is_narrow(ui) {
        return parts(ui, height);
    }
    let mut row = line(ui, height);
    let end = row.cut_right(width);
    [row, end]
}

/// The next full-width row of a column.
pub fn line(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover()).0
}

pub fn card(ui: &Ui, rect: Rect) {
    let colours = ui.colours();
    // The shadow is only a ring. Filling the part that the card hides would cost a software renderer a fifth of a frame.
    let ring = Stroke::new(SHADOW_BLUR + 4.0, Color32::from_black_alpha(30));
    let shadow = RectShape::stroke(rect.translate(vec2(0.0, 3.0)), 16, ring, StrokeKind::Inside);
    ui.painter().add(shadow.with_blur_width(SHADOW_BLUR));
    ui.painter().rect(rect, 16, colours.surface, Stroke::new(1.0, colours.line), StrokeKind::Inside);
}

/// Adds a card to a column, as tall as its content.
pub fn column_card<T>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> T) -> T {
    let frame = egui::Frame::new().fill(ui.colours().surface).stroke(Stroke::new(1.0, ui.colours().line));
    frame.corner_radius(16).inner_margin(8).outer_margin(egui::Margin::symmetric(5, 0)).show(ui, content).inner
}

/// A column that scrolls when it is too tall.
pub fn scroll() -> egui::ScrollArea {
    egui::ScrollArea::vertical().auto_shrink([false, true]).min_scrolled_height(0.0)
}
