//! A choice whose buttons have pictures, for those who read little.

use super::{Button, Cut, Text, choice, controls::even_columns, is_narrow, line, radio_group};
use crate::app::{art::Art, theme::Themed};
use bevy_egui::egui::{Rect, Ui, Vec2, vec2};

const HEIGHT: f32 = 68.0;
const LABEL: f32 = 18.0;
const GRID_PITCH: f32 = 6.0;

#[derive(Clone, Copy)]
pub enum Thumbnail {
    Art(Art),
    /// A board with this many columns and rows of cells, of which six rows fit.
    Grid(usize, usize),
}

/// Like [`choice`]. Says whether a button was pressed.
pub fn picture_choice<T: PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    all: impl IntoIterator<Item = (T, String, Thumbnail)>,
) -> bool {
    if is_narrow(ui) {
        return choice(ui, chosen, all.into_iter().map(|(value, label, _)| (value, label)));
    }
    let all: Vec<_> = all.into_iter().collect();
    let text = |label: &str| Text::new(label).size(13.0).bold().centred();
    let widest = all.iter().map(|(_, label, _)| text(label).measure(ui, f32::INFINITY).x + 10.0).fold(60.0, f32::max);
    let columns = even_columns(ui, all.len(), widest);
    let (first, group) = (ui.cursor().min, radio_group(ui));
    let (mut row, mut is_any_pressed) = (Rect::NOTHING, false);
    for (index, (value, label, thumbnail)) in all.into_iter().enumerate() {
        if index % columns == 0 {
            row = line(ui, HEIGHT);
        }
        let (is_pressed, face) =
            Button::new(&label).radio(value == *chosen).put_blank(ui, row.column(index % columns, columns));
        let inside = face.shrink2(vec2(4.0, 5.0));
        let (top, bottom) = inside.split_top_bottom_at_y(inside.bottom() - LABEL);
        thumbnail.paint(ui, top.shrink(2.0));
        text(&label).unspoken().put(ui, bottom);
        if is_pressed {
            *chosen = value;
            is_any_pressed = true;
        }
    }
    group.close_at(Rect::from_min_max(first, row.max));
    is_any_pressed
}

impl Thumbnail {
    fn paint(self, ui: &Ui, rect: Rect) {
        let (columns, rows) = match self {
            Self::Art(art) => return art.paint(ui, rect),
            Self::Grid(columns, rows) => (columns, rows),
        };
        let corner = (rect.center() - vec2(columns as f32, rows as f32) * GRID_PITCH / 2.0).round();
        for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row))) {
            let cell = Rect::from_min_size(
                corner + vec2(column as f32, row as f32) * GRID_PITCH,
                Vec2::splat(GRID_PITCH - 1.0),
            );
            ui.painter().rect_filled(cell, 1, ui.colours().accent);
        }
    }
}
