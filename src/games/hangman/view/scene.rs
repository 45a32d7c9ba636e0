//! The picture and the word's slots, and where everything stands.

use super::keys::capital;
use crate::{
    app::{
        Shell,
        art::Art,
        kit::{Cut, GAP, Text},
        probe::{self, Kind},
        theme::Themed,
    },
    games::hangman::rules::{self, Hangman},
};
use bevy_egui::egui::{Color32, Rect, Ui, Vec2, emath::easing, pos2, vec2};

pub struct Places {
    pub picture: Rect,
    pub side: Rect,
    pub word: Rect,
    pub keys: Rect,
}

impl Places {
    pub fn new(ui: &Ui) -> Self {
        let room = ui.max_rect().shrink2(vec2(6.0, 0.0)).with_max_y(ui.max_rect().bottom() - 6.0);
        if room.aspect_ratio() > 1.3 {
            let mut area = Rect::from_center_size(room.center(), room.size().min(vec2(1060.0, 560.0)));
            let mut left = area.cut_left(area.width() * 0.33);
            area.min.x += (area.width() * 0.03).min(24.0);
            let side = left.cut_bottom((left.height() * 0.36).max(112.0));
            return Self { picture: left, side, word: area.cut_top(area.height() * 0.3), keys: area };
        }
        let mut area = Rect::from_center_size(room.center(), room.size().min(vec2(720.0, 860.0)));
        let mut top = area.cut_top(area.height() * 0.31);
        let picture = top.cut_left(top.height().min(top.width() * 0.46));
        Self { picture, side: top, word: area.cut_top(area.height() * 0.24), keys: area }
    }
}

/// The drawing, which has one more layer for each miss.
pub fn picture(ui: &Ui, within: Rect, misses: usize, missed: Option<f64>, shell: &mut Shell) {
    let rect = Rect::from_center_size(within.center(), Vec2::splat(within.size().min_elem()));
    let kind = if shell.settings.hangman.gentle { "gentle" } else { "gallows" };
    shell.stage.panel(0, rect, 0.07 * rect.size().min_elem(), ui.colours().wash, ui.pixels_per_point());
    for step in 0..=misses {
        let age =
            missed.filter(|_| step == misses).map_or(1.0, |since| easing::cubic_out(ui.progress(since - 0.04, 0.35)));
        let place = rect.shrink(rect.width() * 0.04).translate(vec2(0.0, (age - 1.0) * rect.height() * 0.08));
        shell
            .stage
            .put(1 + step as u8, Art::named(&format!("hangman/{kind}-{step}")), place)
            .tint(Color32::WHITE.gamma_multiply(age));
    }
    probe::note(ui, Kind::Cell, rect, || ("picture".into(), format!("{kind}-{misses}")));
}

/// A place for each character: on one line, or on two where that makes them much larger.
fn slots(rect: Rect, text: &str) -> Vec<Rect> {
    let count = text.chars().count().max(1);
    let width = |columns: usize, rows: f32| (rect.width() / columns as f32).min(rect.height() / rows / 1.25).min(66.0);
    let spaces = text.chars().enumerate().filter(|(_, c)| *c == ' ').map(|(at, _)| at + 1);
    let cut = spaces.min_by_key(|&at| at.max(count - at)).unwrap_or(count.div_ceil(2));
    let two_lines = width(cut.max(count - cut), 2.0);
    let (cut, pitch) = if width(count, 1.0) < 21.0 && two_lines > width(count, 1.0) {
        (cut, two_lines)
    } else {
        (count, width(count, 1.0))
    };
    let top = rect.center().y - pitch * 1.25 * if cut < count { 1.0 } else { 0.5 };
    let slot = |index: usize| {
        let (row, column, length) = if index < cut { (0.0, index, cut) } else { (1.0, index - cut, count - cut) };
        let corner = pos2(rect.center().x + (column as f32 - length as f32 / 2.0) * pitch, top + row * pitch * 1.25);
        Rect::from_min_size(corner, vec2(pitch, pitch * 1.25))
    };
    (0..count).map(slot).collect()
}

fn underline(ui: &Ui, slot: Rect, ink: Color32) {
    let line = slot.shrink2(vec2(slot.width() * 0.1, 0.0)).with_min_y(slot.bottom() - (slot.width() * 0.08).max(2.5));
    ui.painter().rect_filled(line, 3, ink);
}

fn write(ui: &Ui, slot: Rect, letter: char, ink: Color32) {
    Text::new(capital(letter))
        .size((slot.width() * 0.8).floor())
        .bold()
        .ink(ink)
        .centred()
        .elide()
        .put(ui, slot.expand2(vec2(GAP, 0.0)));
}

/// The one who has set it online sees all of it, faintly.
pub fn word(ui: &Ui, rect: Rect, game: &Hangman, found: Option<(char, f64)>, is_setter: bool) {
    let (colours, word) = (ui.colours(), &game.setup().word);
    for (letter, slot) in word.chars().zip(slots(rect, word)) {
        // A letter that was never found is shown at the end, and keeps its line.
        let shown = game.is_shown(letter);
        if !shown || (game.outcome().is_none() && !rules::is_given(letter)) {
            underline(ui, slot, if shown { colours.line } else { colours.accent });
        }
        let age = found.filter(|(last, _)| *last == letter).map_or(1.0, |(_, since)| ui.progress(since, 0.3));
        if shown || game.outcome().is_some() {
            let hop = vec2(0.0, -slot.height() * 0.25 * (age * std::f32::consts::PI).sin());
            write(ui, slot.translate(hop), letter, if shown { colours.text } else { colours.danger });
        } else if is_setter {
            write(ui, slot, letter, colours.soft.gamma_multiply(0.55));
        }
    }
    probe::note(ui, Kind::Cell, rect, || {
        ("word".into(), word.chars().map(|c| if game.is_shown(c) { c } else { '_' }).collect())
    });
}

/// The word that a friend is typing, with a slot for the next letter.
pub fn secret(ui: &Ui, rect: Rect, typed: &str, peeking: bool) {
    let colours = ui.colours();
    let mut letters = typed.chars();
    for slot in slots(rect, &format!("{typed}_")) {
        let letter = letters.next();
        underline(ui, slot, if letter.is_some() { colours.line } else { colours.accent });
        match letter {
            Some(letter) if peeking || rules::is_given(letter) => write(ui, slot, letter, colours.text),
            Some(_) => drop(ui.painter().circle_filled(slot.center(), slot.width() * 0.16, colours.text)),
            None => {}
        }
    }
    probe::note(ui, Kind::Cell, rect, || {
        ("word".into(), if peeking { typed.into() } else { "•".repeat(typed.chars().count()) })
    });
}
