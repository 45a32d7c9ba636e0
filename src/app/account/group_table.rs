//! A group's table: each member's points of the week, and their marks of today.

use crate::{
    api::group::{Entry, Row, Table},
    app::{
        kit::{self, Button, Cut, TOUCH, Text, icon},
        theme::Themed,
    },
    play::{Game, Games, Name},
};
use bevy_egui::egui::{Rect, Ui, vec2};

const MARK_HEIGHT: f32 = 20.0;

/// Returns the member whose button to remove them was pressed.
pub fn show(ui: &mut Ui, table: &Table, games: Games, may_remove: bool) -> Option<Name> {
    let mut removed = None;
    for row in &table.rows {
        let place = 1 + table.rows.iter().filter(|other| other.points > row.points).count();
        if show_row(ui, row, table.rows.iter().find(|row| row.is_caller), place, games, may_remove && !row.is_caller) {
            removed = Some(row.name.clone());
        }
    }
    Text::new(tr!("group-table-note")).size(14.0).soft().show(ui);
    removed
}

/// `None` is a game that has been played, but whose mark is hidden.
fn describe(entry: Option<Entry>) -> String {
    match entry {
        None => tr!("group-played"),
        Some(Entry { mark, is_assisted: true, .. }) => tr!("group-assisted", mark = mark.describe()),
        Some(entry) => entry.mark.describe(),
    }
}

fn show_row(ui: &mut Ui, row: &Row, own: Option<&Row>, place: usize, games: Games, is_removable: bool) -> bool {
    let mark_in = |game: &Game| {
        let (entry, own) = (*row.today.get(game.id)?, own.and_then(|own| *own.today.get(game.id)?));
        let words = format!("{}: {}", game.name(), describe(entry));
        let is_unlike = entry.zip(own).is_some_and(|(entry, own)| entry.deal != own.deal);
        Some(if is_unlike { tr!("daily-other-deal", mark = words) } else { words })
    };
    let marks: Vec<_> = games.dailies().filter_map(mark_in).collect();
    let (name, points) = (format!("{place}. {}", row.name), tr!("group-points", count = row.points));
    let remove = Button::new(tr!("player-remove", name = row.name.as_str())).icon(icon::X).quiet();
    if kit::is_narrow(ui) {
        Text::new(format!("{name}: {points}")).bold().show(ui);
        for words in marks {
            Text::new(words).size(14.0).soft().show(ui);
        }
        return is_removable && remove.show(ui);
    }
    let columns = if ui.available_width() > 420.0 { 2 } else { 1 };
    let rows = marks.len().div_ceil(columns) as f32;
    let (card, colours) = (kit::line(ui, TOUCH + rows * MARK_HEIGHT + rows.min(1.0) * 8.0), ui.colours());
    ui.add_space(-4.0);
    ui.painter().rect_filled(card, 12, if row.is_caller { colours.wash } else { colours.raised });
    let (mut head, below) = card.shrink2(vec2(12.0, 0.0)).split_top_bottom_at_y(card.top() + TOUCH);
    let remove_place = is_removable.then(|| head.cut_right(TOUCH));
    let points = Text::new(points).bold().right();
    let points_place = head.cut_right(points.measure(ui, f32::INFINITY).x + 2.0);
    Text::new(name).bold().elide().put(ui, head);
    points.put(ui, points_place);
    for (index, words) in marks.into_iter().enumerate() {
        let line = Rect::from_min_size(
            below.min + vec2(0.0, (index / columns) as f32 * MARK_HEIGHT),
            vec2(below.width(), MARK_HEIGHT),
        );
        Text::new(words).size(14.0).elide().put(ui, line.column(index % columns, columns));
    }
    remove_place.is_some_and(|rect| remove.put(ui, rect))
}
