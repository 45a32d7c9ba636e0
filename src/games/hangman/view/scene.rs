//! Draws the picture, the word's slots and the misses left, and says where everything stands.

use super::{HangmanView, SETTER, keys::capital, speech};
use crate::{
    app::{
        art::Art,
        board,
        frame::Frame,
        game::{ActiveGame, PanelArea, Role},
        kit::{self, Cut, GAP, Text},
        semantics::{self, Kind},
        settings::ActiveOptions,
        sprites::SpritePool,
        stack,
        theme::Themed,
    },
    games::hangman::{
        Options,
        rules::{self, Hangman, MISSES},
    },
    play::{Outcome, Session},
};
use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Color32, Rect, Ui, Vec2, emath::easing, vec2};

/// The gallows' layer that has the rope. The later ones are the figure.
const ROPE: usize = 3;
/// The least width of a letter's slot. A longer word takes more lines.
const MIN_SLOT: f32 = 21.0;
/// Beside the picture, nine keys in a row and their margins.
const KEYS_WIDTH: f32 = 420.0;

pub struct Places {
    pub picture: Rect,
    /// Beside or below the picture. It holds `status` and `buttons`, unless a friend is setting the word.
    pub side: Rect,
    status: Rect,
    pub buttons: Rect,
    pub word: Rect,
    pub keys: Rect,
}

impl Places {
    pub fn new(ui: &Ui) -> Self {
        let room = ui.max_rect().shrink2(vec2(6.0, 0.0)).with_max_y(ui.max_rect().bottom() - 6.0);
        if room.aspect_ratio() > 1.3 {
            let mut area = Rect::from_center_size(room.center(), room.size().min(vec2(1060.0, 560.0)));
            let mut left = area.cut_left((area.width() * 0.33).min(area.width() - KEYS_WIDTH).max(120.0));
            area.min.x += (area.width() * 0.03).min(24.0);
            let side = left.cut_bottom((left.height() * 0.36).max(112.0));
            return Self::of(left, side, area.cut_top(area.height() * 0.3), area);
        }
        let mut area = Rect::from_center_size(room.center(), room.size().min(vec2(720.0, 860.0)));
        let mut top = area.cut_top(area.height() * 0.31);
        let picture = top.cut_left(top.height().min(top.width() * 0.46));
        Self::of(picture, top, area.cut_top(area.height() * 0.2), area)
    }

    /// Takes a stacked screen's next rows for the picture, the status and a word of this `length`.
    fn stacked(ui: &Ui, length: usize, has_clue: bool) -> Self {
        stack::extend_to(ui, ui.max_rect().top() - GAP);
        let (picture, status) = (stack::row(ui, 84.0), stack::row(ui, if has_clue { 170.0 } else { 72.0 }));
        let lines = length.div_ceil((stack::width(ui) / MIN_SLOT) as usize).max(1);
        let word = stack::row(ui, (lines as f32 * 1.25 * (MIN_SLOT + 4.0)).max(48.0));
        Self { picture, side: status, status, buttons: Rect::NOTHING, word, keys: word }
    }

    /// While a friend sets the word, the picture leaves room below it for a button.
    pub fn picture_and_button(&self) -> (Rect, Rect) {
        let mut picture = self.picture;
        let button = picture.cut_bottom(kit::TOUCH);
        (picture, button)
    }

    fn of(picture: Rect, side: Rect, word: Rect, keys: Rect) -> Self {
        let mut status = Rect::from_center_size(side.center(), side.size().min(vec2(300.0, 190.0)));
        let buttons = status.cut_bottom(kit::TOUCH);
        Self { picture, side, status, buttons, word, keys }
    }
}

/// Whether the person at this screen is typing the word for another to guess.
pub fn is_setting_word(session: &Session<Hangman>, role: Role) -> bool {
    session.game().awaits_word() && role.plays(SETTER) && !session.is_over()
}

pub fn draw(
    active: Res<ActiveGame<Hangman>>,
    role: Res<Role>,
    view: Res<HangmanView>,
    options: Res<ActiveOptions<Options>>,
    frame: Res<Frame>,
    mut sprites: ResMut<SpritePool>,
    mut panel: ResMut<PanelArea>,
) {
    let (ui, game) = (&frame.screen_ui("hangman"), active.game());
    let length = game.setup().word.chars().count().max(view.secret.chars().count() + 1);
    let places = if ui.is_stacked() { Places::stacked(ui, length, view.clue.is_some()) } else { Places::new(ui) };
    let is_setter = *role == Role::Online(SETTER);
    board::hold_keys(ui, places.picture, tr!("hangman-table"));
    panel.0 = if *role == Role::Spectator { card(ui, places.keys) } else { places.keys };
    let within = if is_setting_word(&active, *role) && !ui.is_stacked() {
        places.picture_and_button().0
    } else {
        places.picture
    };
    let frame_rect = Rect::from_center_size(within.center(), Vec2::splat(within.size().min_elem()));
    sprites.panel(0, frame_rect, 0.07 * frame_rect.width(), ui.colours().wash, ui.pixels_per_point());
    match view.picture {
        Some(name) => {
            sprites.put(1, Art::named(name), frame_rect.shrink(frame_rect.width() * 0.14));
            semantics::note(ui, Kind::Cell, frame_rect, || ("picture".into(), name.into()));
        }
        None if game.outcome() == Some(Outcome::Won) && !options.gentle => {
            freed(ui, frame_rect, game.misses(), view.found.map(|(_, since)| since), &mut sprites)
        }
        None => picture(ui, frame_rect, game.misses(), view.missed, options.gentle, &mut sprites),
    }
    if is_setting_word(&active, *role) {
        let prompt = if role.is_online() { "hangman-type-for-rival" } else { "hangman-type-secret" };
        let above_buttons = places.side.with_max_y(places.side.bottom() - kit::Button::HEIGHT - GAP);
        Text::new(view.remark.clone().unwrap_or_else(|| tr!(prompt)))
            .centred()
            .live()
            .put(ui, if ui.is_stacked() { places.side } else { above_buttons });
        return secret(ui, places.word, &view.secret, view.peeking);
    }
    status(ui, places.status, game, view.clue.filter(|_| game.has_clue() || game.outcome().is_some()), is_setter);
    if !game.awaits_word() {
        word(ui, places.word, game, view.found, is_setter || active.is_ended_by_server());
    } else if !active.is_over() {
        let name = active.player(SETTER).to_string();
        Text::new(tr!("hangman-rival-sets", name = name)).size(20.0).centred().live().put(ui, places.word);
    }
}

/// Paints a card in place of the keys, and returns its inside.
pub fn card(ui: &Ui, keys: Rect) -> Rect {
    let rect = Rect::from_center_size(keys.center(), keys.size().min(vec2(380.0, 340.0)));
    if !ui.is_stacked() {
        kit::card(ui, rect);
    }
    rect.shrink(12.0)
}

/// The category or the clue, and the misses that are left.
fn status(ui: &Ui, rect: Rect, game: &Hangman, clue: Option<&str>, is_setter: bool) {
    let colours = ui.colours();
    let left = MISSES - game.misses().min(MISSES);
    let (title, rest) = rect.split_top_bottom_at_fraction(if clue.is_some() { 0.6 } else { 0.45 });
    let (pips, count) = rest.split_top_bottom_at_fraction(0.45);
    let category = if is_setter { "yours" } else { &game.setup().category };
    let text = match clue {
        Some(clue) => Text::new(clue).size(17.0).live(),
        None => Text::new(tr!(format!("hangman-category-{category}"))).size(24.0),
    };
    text.bold().centred().put(ui, title);
    kit::pips(ui, pips, left, MISSES, if left <= 2 { colours.danger } else { colours.accent });
    Text::new(tr!("hangman-misses-left", count = left)).size(15.0).soft().centred().put(ui, count);
}

/// The drawing, which has one more layer for each miss.
fn picture(ui: &Ui, rect: Rect, misses: usize, missed: Option<f64>, gentle: bool, sprites: &mut SpritePool) {
    let kind = if gentle { "gentle" } else { "gallows" };
    for step in 0..=misses {
        let age = match missed {
            Some(since) if step == misses => easing::cubic_out(ui.progress(since - 0.04, 0.35)),
            _ => 1.0,
        };
        let place = rect.shrink(rect.width() * 0.04).translate(vec2(0.0, (age - 1.0) * rect.height() * 0.08));
        sprites
            .put(1 + step as u8, Art::named(&format!("hangman/{kind}-{step}")), place)
            .tint(Color32::WHITE.gamma_multiply(age));
    }
    semantics::note(ui, Kind::Cell, rect, || ("picture".into(), format!("{kind}-{misses}")));
}

/// After a win the whole figure jumps down to the grass, clear of what has been built of the gallows.
fn freed(ui: &Ui, rect: Rect, misses: usize, won: Option<f64>, sprites: &mut SpritePool) {
    let (place, age) = (rect.shrink(rect.width() * 0.04), won.map_or(1.0, |since| ui.progress(since, 0.7)));
    let jump = vec2(-0.06 * age, 0.085 * easing::bounce_out(age)) * place.width();
    let layers = (0..=misses.min(ROPE - 1)).map(|step| (step, place));
    for (step, place) in layers.chain((ROPE + 1..=MISSES).map(|step| (step, place.translate(jump)))) {
        sprites.put(1 + step as u8, Art::named(&format!("hangman/gallows-{step}")), place);
    }
    semantics::note(ui, Kind::Cell, rect, || ("picture".into(), "freed".into()));
}

/// A place for each character: on one line, or on more where that makes them much larger.
fn slots(rect: Rect, text: &str) -> Vec<Rect> {
    let count = text.chars().count().max(1);
    let spaces = text.chars().enumerate().filter(|(_, c)| *c == ' ').map(|(at, _)| at + 1);
    let cut = spaces.min_by_key(|&at| at.max(count - at)).unwrap_or(count.div_ceil(2));
    let evenly = |lines: usize| {
        (0..count).step_by(count.div_ceil(lines)).map(|at| count.div_ceil(lines).min(count - at)).collect()
    };
    // Each way has the lengths of its lines.
    let ways: [Vec<usize>; 5] = [vec![count], vec![cut, count - cut], evenly(3), evenly(4), evenly(5)];
    let pitch_of = |lengths: &Vec<usize>| {
        let columns = lengths.iter().copied().max().unwrap_or(1) as f32;
        (rect.width() / columns).min(rect.height() / lengths.len() as f32 / 1.25).min(66.0)
    };
    let largest = ways.iter().rev().max_by(|one, other| pitch_of(one).total_cmp(&pitch_of(other)));
    let lengths = ways.iter().find(|way| pitch_of(way) >= MIN_SLOT).or(largest).unwrap_or(&ways[0]);
    let size = vec2(1.0, 1.25) * pitch_of(lengths);
    let mut slots = Vec::new();
    for (row, &length) in lengths.iter().enumerate() {
        let corner = rect.center() + vec2(-(length as f32), 2.0 * row as f32 - lengths.len() as f32) * size / 2.0;
        slots.extend((0..length).map(|column| Rect::from_min_size(corner + vec2(column as f32 * size.x, 0.0), size)));
    }
    slots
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

/// The word's slots. Online, the hidden letters show faintly to its setter, and to both after a resignation.
fn word(ui: &Ui, rect: Rect, game: &Hangman, found: Option<(char, f64)>, shows_hidden: bool) {
    let (colours, word) = (ui.colours(), &game.setup().word);
    semantics::label(ui, rect, speech::word(game));
    for (letter, slot) in word.chars().zip(slots(rect, word)) {
        // A letter that was never found is shown at the end, and keeps its line.
        let shown = game.is_shown(letter);
        if !shown || (game.outcome().is_none() && !rules::is_punctuation(letter)) {
            underline(ui, slot, if shown { colours.line } else { colours.accent });
        }
        let age = found.filter(|(last, _)| *last == letter).map_or(1.0, |(_, since)| ui.progress(since, 0.3));
        if shown || game.outcome().is_some() {
            let hop = vec2(0.0, -slot.height() * 0.25 * (age * std::f32::consts::PI).sin());
            write(ui, slot.translate(hop), letter, if shown { colours.text } else { colours.danger });
        } else if shows_hidden && letter != '_' {
            write(ui, slot, letter, colours.soft.gamma_multiply(0.55));
        }
    }
    semantics::note(ui, Kind::Cell, rect, || {
        ("word".into(), word.chars().map(|c| if game.is_shown(c) { c } else { '_' }).collect())
    });
}

/// The word that a friend is typing, with a slot for the next letter.
fn secret(ui: &Ui, rect: Rect, typed: &str, peeking: bool) {
    let colours = ui.colours();
    let spoken = speech::secret(typed, peeking);
    semantics::live(ui, &spoken);
    semantics::label(ui, rect, spoken);
    let mut letters = typed.chars();
    for slot in slots(rect, &format!("{typed}_")) {
        let letter = letters.next();
        underline(ui, slot, if letter.is_some() { colours.line } else { colours.accent });
        match letter {
            Some(letter) if peeking || rules::is_punctuation(letter) => write(ui, slot, letter, colours.text),
            Some(_) => {
                ui.painter().circle_filled(slot.center(), slot.width() * 0.16, colours.text);
            }
            None => {}
        }
    }
    semantics::note(ui, Kind::Cell, rect, || {
        ("word".into(), if peeking { typed.into() } else { "•".repeat(typed.chars().count()) })
    });
}
