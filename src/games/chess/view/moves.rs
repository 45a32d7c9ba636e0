//! The move list of a game in play.

use crate::{
    app::{
        kit::{self, Cut, Text},
        semantics::{self, Kind, Node, Role, Tag},
        theme::Themed,
    },
    games::chess::line::Line,
};
use bevy_egui::egui::{
    CursorIcon, Rect, ScrollArea, Sense, Ui, UiBuilder, Vec2, scroll_area::ScrollBarVisibility, vec2,
};
use shakmaty::Position;

const ROW: f32 = 30.0;

/// One move that can be pressed. Tab passes over moves, since keys step through them faster.
pub fn move_button(ui: &Ui, rect: Rect, key: usize, name: &str, text: Text, current: bool) -> bool {
    let (response, colours) = (ui.interact(rect, ui.id().with(("move", key)), Sense::CLICK), ui.colours());
    let response = crate::app::kit::taps::filter(response, "move");
    if current || response.hovered() {
        ui.painter().rect_filled(rect, 7, if current { colours.accent } else { colours.raised });
    }
    if ui.is_rect_visible(rect) {
        let tag = || {
            let value = if current { "on" } else { "" }.into();
            Some(Tag { kind: Kind::Cell, name: format!("move {name}"), value })
        };
        semantics::add(ui, rect, Node::new(response.id, Role::Toggle(current), name), tag);
        (if current { text.ink(colours.on_accent) } else { text }).put(ui, rect.shrink2(vec2(4.0, 0.0)));
    }
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}

/// Whether `current` or the list's size has just changed, so that the list should scroll to it.
/// That holds for a few frames, or a scroll that is still under way would win.
pub fn has_changed(ui: &Ui, current: usize) -> bool {
    let now = (current, ui.max_rect().size());
    let frames = ui.data_mut(|data| {
        let (last, frames) = data.get_temp_mut_or_default::<(Option<(usize, Vec2)>, u8)>(ui.id());
        *frames = if last.replace(now) == Some(now) { frames.saturating_sub(1) } else { 3 };
        *frames
    });
    if frames > 0 {
        ui.request_repaint();
    }
    frames > 0
}

/// The places that stay empty before the first move: White's, if Black begins.
fn leading_gap(line: &Line) -> usize {
    line.after(0).turn().fold_wb(0, 1)
}

fn row_count(line: &Line) -> usize {
    if line.plies().is_empty() { 0 } else { (leading_gap(line) + line.plies().len()).div_ceil(2) }
}

/// The height that shows all the moves in two columns.
pub fn height(line: &Line) -> f32 {
    row_count(line) as f32 * ROW
}

/// Shows the moves in two columns, or on one line where there is no room. Returns the count of plies pressed.
pub fn list(ui: &mut Ui, rect: Rect, line: &Line, shown: usize) -> Option<usize> {
    let mut ui = ui.new_child(UiBuilder::new().id_salt("moves").max_rect(rect));
    ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
    let (follow, one_line, mut pressed) = (has_changed(&ui, shown), rect.height() < 2.2 * ROW, None);
    let mut rows = |ui: &mut Ui| {
        for index in 0..row_count(line) {
            let size = if one_line {
                vec2(164.0, rect.height().min(ROW + 6.0))
            } else {
                vec2(ui.available_width() - 6.0, ROW)
            };
            let mut row = ui.allocate_space(size).1;
            let label = row.cut_left(32.0);
            if ui.is_rect_visible(label) {
                Text::new(format!("{}.", u64::from(line.after(0).fullmoves().get()) + index as u64))
                    .size(14.0)
                    .soft()
                    .right()
                    .put(ui, label);
            }
            for side in 0..2 {
                let (count, cell) = (2 * index + side + 1 - leading_gap(line), row.column(side, 2));
                let Some(ply) = count.checked_sub(1).and_then(|ply| line.plies().get(ply)) else { continue };
                if follow && count == shown.max(1) {
                    ui.scroll_to_rect(cell, None);
                }
                if move_button(
                    ui,
                    cell,
                    count,
                    &ply.san.to_string(),
                    Text::new(ply.san).bold().centred(),
                    count == shown,
                ) {
                    pressed = Some(count);
                }
            }
        }
    };
    if one_line {
        let strip = ScrollArea::horizontal().scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden);
        strip.show(&mut ui, |ui| ui.horizontal(rows));
    } else {
        kit::scroll().show(&mut ui, |ui| rows(ui));
    }
    pressed
}
