//! Text that wraps, or shrinks to fit its place, in any script.

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
use native::foreign_text;
#[cfg(target_arch = "wasm32")]
use web::foreign_text;

use crate::app::{
    art,
    frame::has_appeared,
    semantics::{self, Kind, Role},
    stack,
    theme::{Themed, fonts},
};
use bevy_egui::egui::{
    Align, Align2, Color32, Galley, Pos2, Rect, TextureHandle, Ui, Vec2, emath::GuiRounding, text::LayoutJob,
};
use std::sync::Arc;
use unicode_bidi::{BidiInfo, Level};

const SMALLEST: f32 = 11.0;
/// Text of fewer bytes seldom wraps.
const SHORT: usize = 40;

#[derive(Clone)]
pub struct Text {
    pub words: String,
    pub size: f32,
    pub bold: bool,
    ink: Option<Color32>,
    soft: bool,
    pub align: Align,
    /// Cut short with an ellipsis instead of shrinking: for users' own text.
    elide: bool,
    /// Split a word that is too long instead of shrinking: for users' own paragraphs.
    splits: bool,
    role: Role,
    is_live: bool,
}

enum Laid {
    Glyphs(Arc<Galley>),
    /// Drawn by the browser, in a font that we cannot reach.
    Picture(TextureHandle),
}

impl Text {
    pub fn new(words: impl ToString) -> Self {
        Self {
            words: words.to_string(),
            size: 16.0,
            bold: false,
            ink: None,
            soft: false,
            align: Align::Min,
            elide: false,
            splits: false,
            role: Role::Text,
            is_live: false,
        }
    }

    pub fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn ink(self, ink: Color32) -> Self {
        Self { ink: Some(ink), ..self }
    }

    pub fn soft(self) -> Self {
        Self { soft: true, ..self }
    }

    pub fn centred(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Max, ..self }
    }

    pub fn elide(self) -> Self {
        Self { elide: true, ..self }
    }

    pub fn wrap_anywhere(self) -> Self {
        Self { splits: true, ..self }
    }

    pub fn heading(self, level: u8) -> Self {
        Self { role: Role::Heading(level), ..self }
    }

    /// A screen reader says it when it appears or changes.
    pub fn live(self) -> Self {
        Self { is_live: true, ..self }
    }

    /// For words that a screen reader gets in another form.
    pub fn unspoken(self) -> Self {
        Self { role: Role::Hidden, ..self }
    }

    /// The room that it takes when wrapped at `width`.
    pub fn measure(&self, ui: &Ui, width: f32) -> Vec2 {
        self.lay(ui, width, usize::MAX).size(ui)
    }

    /// Adds it to a column, on as many lines as it needs.
    pub fn show(self, ui: &mut Ui) -> Rect {
        let text = self.with_whole_words(ui, ui.available_width());
        let rect = super::line(ui, text.measure(ui, ui.available_width()).y);
        text.paint(ui, &text.lay(ui, rect.width(), usize::MAX), rect, Kind::Text)
    }

    /// Adds it to a column as something that has gone wrong, and scrolls to it when it appears.
    pub fn show_as_fault(self, ui: &mut Ui) -> Rect {
        let is_new = has_appeared(ui, ui.next_auto_id(), &self.words);
        let rect = self.ink(ui.colours().danger).live().show(ui);
        if is_new {
            ui.scroll_to_rect(rect.expand(super::GAP), None);
        }
        rect
    }

    /// Gives it a stacked screen's next row, on as many lines as it needs.
    pub fn stack(self, ui: &Ui) -> Rect {
        let text = self.with_whole_words(ui, stack::width(ui));
        let rect = stack::row(ui, text.measure(ui, stack::width(ui)).y);
        text.paint(ui, &text.lay(ui, rect.width(), usize::MAX), rect, Kind::Text)
    }

    /// In a narrow window, shrinks large type until no word has to be split.
    fn with_whole_words(mut self, ui: &Ui, width: f32) -> Self {
        while super::is_narrow(ui) && self.size > 16.0 && self.lay(ui, width, usize::MAX).splits_a_word() {
            self.size -= 1.0;
        }
        self
    }

    /// Draws it in `rect`, at the largest size up to its own that fits. Returns the room that it took.
    pub fn put(mut self, ui: &Ui, rect: Rect) -> Rect {
        // With a large interface, even a name is wrapped and shrunk before it is cut short.
        while !self.elide || ui.is_stacked() {
            let laid = self.lay(ui, rect.width(), usize::MAX);
            if laid.size(ui).y <= rect.height() + 1.0 && (self.splits || !laid.splits_a_word()) {
                return self.paint(ui, &laid, rect, Kind::Text);
            } else if self.size <= SMALLEST {
                break;
            }
            self.size -= 1.0;
        }
        let rows = (rect.height() / (self.size * 1.25)).max(1.0) as usize;
        let rows = if self.elide && !ui.is_stacked() { 1 } else { rows };
        self.paint(ui, &self.lay(ui, rect.width(), rows), rect, if self.elide { Kind::Text } else { Kind::Clipped })
    }

    fn colour(&self, ui: &Ui) -> Color32 {
        self.ink.unwrap_or(if self.soft { ui.colours().soft } else { ui.colours().text })
    }

    fn lay(&self, ui: &Ui, width: f32, rows: usize) -> Laid {
        // The margin keeps text that was measured to fit from wrapping by a rounding error.
        let width = width.max(1.0) + 0.5;
        if let Some(picture) = foreign_text(ui, self, self.colour(ui), width, rows) {
            return Laid::Picture(picture);
        }
        let font = fonts::text(self.size, self.bold);
        let mut job = LayoutJob::simple(reorder_words(&self.words), font, Color32::PLACEHOLDER, f32::INFINITY);
        // egui keeps what it has laid out, so a short line that was measured is not laid out again for its place.
        if self.words.len() < SHORT && !self.words.contains('\n') {
            let line = ui.painter().layout_job(job.clone());
            if line.size().x <= width {
                return Laid::Glyphs(line);
            }
        }
        job.wrap.max_width = width;
        job.halign = self.align;
        job.wrap.max_rows = rows;
        job.wrap.break_anywhere = rows == 1;
        Laid::Glyphs(ui.painter().layout_job(job))
    }

    fn paint(&self, ui: &Ui, laid: &Laid, within: Rect, kind: Kind) -> Rect {
        let rect = Align2([self.align, Align::Center]).align_size_within_rect(laid.size(ui), within);
        match laid {
            Laid::Glyphs(galley) => {
                ui.painter().galley(rect.min - galley.rect.min.to_vec2(), galley.clone(), self.colour(ui))
            }
            Laid::Picture(picture) => {
                let corner: Pos2 = rect.min.round_to_pixels(ui.pixels_per_point());
                art::paint_texture(ui, picture, Rect::from_min_size(corner, rect.size()));
            }
        }
        semantics::text(ui, rect, self.role, &self.words, kind);
        if self.is_live {
            semantics::live(ui, &self.words);
        }
        rect
    }
}

impl Laid {
    fn size(&self, ui: &Ui) -> Vec2 {
        match self {
            Self::Glyphs(galley) => galley.size(),
            Self::Picture(picture) => picture.size_vec2() / ui.pixels_per_point(),
        }
    }

    fn splits_a_word(&self) -> bool {
        let Self::Glyphs(galley) = self else { return false };
        let mut wrapped = galley.rows.iter().rev().skip(1).filter(|row| !row.ends_with_newline);
        wrapped.any(|row| row.glyphs.last().is_some_and(|last| last.chr.is_alphanumeric() || last.chr == ':'))
    }
}

pub fn paint_icon(ui: &Ui, icon: &str, centre: Pos2, size: f32, ink: Color32) {
    ui.painter().text(centre, Align2::CENTER_CENTER, icon, fonts::icon(size), ink);
}

/// egui shapes each Arabic or Hebrew word but sets the words from left to right. This puts the words of each
/// right-to-left run in the order in which they are to be seen, and leaves the letters of each word as they are.
fn reorder_words(text: &str) -> String {
    if text.is_ascii() {
        return text.into();
    }
    let bidi = BidiInfo::new(text, Some(Level::ltr()));
    let mut ordered = String::new();
    for paragraph in &bidi.paragraphs {
        let (levels, runs) = bidi.visual_runs(paragraph, paragraph.range.clone());
        for run in runs {
            let mut words: Vec<_> = text[run.clone()].split(' ').collect();
            if levels[run.start].is_rtl() {
                words.reverse();
            }
            ordered += &words.join(" ");
        }
    }
    ordered
}

#[test]
fn a_right_to_left_name_keeps_its_order() {
    assert_eq!(reorder_words("Remove אב גד now"), "Remove גד אב now");
    assert_eq!(reorder_words("אב 12 גד\nVäinö K"), "גד 12 אב\nVäinö K");
}
