//! The searchable list of a file's games.

use super::unread::Unread;
use crate::{
    app::{
        kit::{self, Cut, Field, TOUCH, Text},
        notices::Notices,
        semantics::Role,
        theme::Themed,
    },
    games::chess::{document::Document, pgn::Entry},
};
use bevy_egui::egui::{Rect, Stroke, StrokeKind, Ui, UiBuilder, vec2};

const ROW: f32 = 54.0;
/// In a narrow list each player has a line.
const NARROW_ROW: f32 = 76.0;

#[derive(Default)]
pub struct List {
    query: String,
    /// The games that match, and the document's revision when they were searched for.
    found: Option<(Vec<usize>, u64)>,
    /// How far it is scrolled.
    offset: f32,
    /// Why the game that was pressed last cannot be opened.
    unread: Option<Unread>,
}

/// A result as it is printed.
pub fn result(tag: &str) -> String {
    tag.replace("1/2", "½").replace('-', "–")
}

impl List {
    /// Says whether a game was opened.
    pub fn show(&mut self, ui: &mut Ui, document: &mut Document, notices: &mut Notices) -> bool {
        if let Err(fault) = document.commit() {
            notices.warn(fault.to_string());
        }
        let rect = kit::line(ui, TOUCH);
        let typed = Field::new(tr!("study-search"), &mut self.query).eager().put(ui, rect);
        if typed.changed {
            *self = Self { query: std::mem::take(&mut self.query), ..Self::default() };
        }
        if let Some(part) = self.unread.as_ref().and_then(|unread| unread.show(ui)).cloned() {
            self.unread = None;
            return document.select_part(part).is_ok();
        }
        let pgn_file = document.pgn_file();
        self.found.take_if(|(_, revision)| *revision != document.revision());
        let (found, _) = self.found.get_or_insert_with(|| (pgn_file.search(&self.query), document.revision()));
        if self.unread.is_none() {
            Text::new(tr!("study-found", found = found.len(), count = pgn_file.entries.len()))
                .size(14.0)
                .soft()
                .show(ui);
        }

        let around = if pgn_file.guess.is_some() { 310.0 } else { 220.0 };
        let height = if kit::is_narrow(ui) { NARROW_ROW } else { ROW };
        let room = (ui.content_rect().height() - around).clamp(2.0 * height, 560.0);
        let rect = kit::line(ui, room.min(height * pgn_file.entries.len() as f32));
        let mut rows = ui.new_child(UiBuilder::new().id_salt("rows").max_rect(rect));
        rows.spacing_mut().item_spacing.y = 0.0;
        let mut pressed = if typed.entered { found.first().copied() } else { None };
        let area = kit::scroll().vertical_scroll_offset(self.offset);
        let scrolled = area.show_rows(&mut rows, height, found.len(), |ui, range| {
            // A row more on each side gives Tab and the arrows somewhere to go.
            let first = ui.cursor().min - vec2(0.0, height * range.start as f32);
            for (at, &index) in found.iter().enumerate().take(range.end + 1).skip(range.start.saturating_sub(1)) {
                let size = vec2(ui.available_width() - 8.0, height);
                let rect = Rect::from_min_size(first + vec2(0.0, height * at as f32), size).shrink2(vec2(4.0, 1.0));
                let own = ui.new_child(UiBuilder::new().id(ui.id().with(index)));
                if row(&own, rect, index, &pgn_file.entries[index], index == document.index()) {
                    pressed = Some(index);
                }
            }
        });
        self.offset = scrolled.state.offset.y;
        let Some(index) = pressed else { return false };
        self.unread = document
            .select(index)
            .err()
            .map(|fault| Unread { cause: fault.to_string(), part: document.pgn_file().tree_before_fault(index) });
        self.unread.is_none()
    }
}

fn row(ui: &Ui, rect: Rect, index: usize, entry: &Entry, current: bool) -> bool {
    let ([white, black, event, date, outcome], colours) = (&entry.summary, ui.colours());
    let known = |text: &&String| text.contains(|c| !"?. ".contains(c));
    // A study's chapters have no players.
    let (title, facts) = match [white, black].map(|name| if known(&name) { name } else { "?" }) {
        ["?", "?"] if known(&event) => (format!("{}. {event}", index + 1), vec![date]),
        [white, black] => (format!("{}. {white} – {black}", index + 1), vec![event, date]),
    };
    let response = kit::control(ui, rect, &title, Role::Toggle(current), true);
    if current {
        ui.painter().rect(rect, 10, colours.wash, Stroke::new(2.0, colours.accent), StrokeKind::Inside);
    } else if response.hovered() {
        ui.painter().rect_filled(rect, 10, colours.raised);
    }
    let mut top = rect.shrink2(vec2(8.0, 4.0));
    let (mut bottom, outcome) =
        (top.cut_bottom(20.0), Text::new(result(outcome.trim_matches('*'))).bold().right().elide());
    top.max.y = bottom.top();
    if kit::is_narrow(ui) {
        outcome.size(14.0).put(ui, bottom.cut_right(40.0));
        let (first, second) = top.split_top_bottom_at_fraction(0.5);
        for (name, line) in title.splitn(2, " – ").zip([first, second]) {
            Text::new(name).size(14.0).bold().elide().put(ui, line);
        }
    } else {
        outcome.put(ui, top.cut_right(48.0));
        Text::new(title).size(15.0).bold().elide().put(ui, top);
    }
    let facts: Vec<_> = facts.into_iter().filter(known).map(|fact| fact.trim_end_matches(['?', '.'])).collect();
    let detail = match &entry.fault {
        Some(fault) => Text::new(tr!("file-unread", cause = fault.to_string())).ink(colours.danger),
        None => Text::new(facts.join(" · ")).soft(),
    };
    detail.size(13.0).elide().put(ui, bottom);
    response.clicked()
}
