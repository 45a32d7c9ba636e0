//! Which cell is where, as the board is zoomed and panned.

use super::input::board_id;
use crate::app::{
    kit::{Button, icon},
    pan_zoom::PanZoom,
    semantics::{CellContent, Grid, Node, Role, Spot},
    sprites::SpritePool,
    stack,
};
use bevy_egui::egui::{Id, Key, Pos2, Rect, Ui, UiBuilder, Vec2, emath::GuiRounding, vec2};

/// Maps points to cells, for drawing and input alike. Cells are a whole number of pixels.
#[derive(Clone, Copy)]
pub struct Geometry {
    /// The whole board, in and beyond the view.
    whole: Rect,
    /// As much of it as is in view.
    pub rect: Rect,
    pub pitch: f32,
    columns: usize,
    rows: usize,
}

impl Geometry {
    pub fn new(ui: &Ui, view: Rect, columns: usize, rows: usize) -> Self {
        let (cells, density) = (vec2(columns as f32, rows as f32), ui.pixels_per_point());
        let within = PanZoom::fit(ui, view, cells);
        let pitch = ((within.size() / cells).min_elem() * density).floor().max(1.0) / density;
        let corner = (within.center() - cells * pitch / 2.0).round_to_pixels(density);
        let whole = Rect::from_min_size(corner, cells * pitch);
        let rect = if view.expand(1.0).contains_rect(whole) { whole } else { whole.intersect(view) };
        Self { whole, rect, pitch, columns, rows }
    }

    pub fn cell(&self, (column, row): Spot) -> Rect {
        Rect::from_min_size(self.whole.min + vec2(column as f32, row as f32) * self.pitch, Vec2::splat(self.pitch))
    }

    pub fn spot_at(&self, point: Pos2) -> Option<Spot> {
        let at = (point - self.whole.min) / self.pitch;
        let spot = (at.x as usize, at.y as usize);
        (self.rect.contains(point) && self.has(spot)).then_some(spot)
    }

    pub fn has(&self, (column, row): Spot) -> bool {
        column < self.columns && row < self.rows
    }

    /// Where an arrow key leads from `from`, if `key` is one.
    pub fn step(&self, (column, row): Spot, key: Key) -> Option<Spot> {
        match key {
            Key::ArrowLeft => Some((column.saturating_sub(1), row)),
            Key::ArrowRight => Some(((column + 1).min(self.columns - 1), row)),
            Key::ArrowUp => Some((column, row.saturating_sub(1))),
            Key::ArrowDown => Some((column, (row + 1).min(self.rows - 1))),
            _ => None,
        }
    }

    /// A `Ui` for drawing on the board, and not beyond its view.
    pub fn clipped(&self, ui: &Ui) -> Ui {
        let builder = UiBuilder::new().layer_id(ui.layer_id()).max_rect(ui.max_rect());
        let mut inside = Ui::new(ui.ctx().clone(), ui.id().with("board"), builder);
        inside.set_clip_rect(if self.rect == self.whole {
            ui.clip_rect()
        } else {
            ui.clip_rect().intersect(self.rect)
        });
        inside
    }

    /// Cuts the sprites off at the view, keeps the cursor in it, and tells a screen reader of the cells.
    pub fn show<C: CellContent>(
        &self,
        ui: &Ui,
        sprites: &mut SpritePool,
        name: String,
        cursor: Option<Spot>,
        content: impl Fn(Spot) -> C,
    ) {
        if self.rect != self.whole {
            sprites.clip(self.rect);
            PanZoom::of(ui).paint_bars(ui);
        }
        let last: Option<Spot> =
            ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(Id::new("cursor")), cursor));
        if cursor != last
            && let Some(spot) = cursor
        {
            PanZoom::change(ui, |pan_zoom| pan_zoom.reveal(vec2(spot.0 as f32 + 0.5, spot.1 as f32 + 0.5)));
            stack::reveal(ui, if self.rect == self.whole { self.cell(spot) } else { self.rect });
            ui.request_repaint();
        }
        let node = Node { detail: tr!("keys-note"), ..Node::new(board_id(), Role::Grid, name).focusable() };
        Grid { node, rect: self.whole, size: (self.columns, self.rows), cursor }.add(&self.clipped(ui), content);
    }
}

/// On a stacked screen, a row with the button that zooms the board in or out.
pub fn zoom_button(ui: &Ui) {
    let is_zoomed = PanZoom::of(ui).is_zoomed();
    let button = match is_zoomed {
        true => Button::new(tr!("zoom-out")).icon(icon::MAGNIFYING_GLASS_MINUS),
        false => Button::new(tr!("zoom-in")).icon(icon::MAGNIFYING_GLASS_PLUS),
    };
    if button.stack(ui) {
        PanZoom::change(ui, |pan_zoom| if is_zoomed { pan_zoom.zoom_out() } else { pan_zoom.zoom_in(None) });
    }
}
