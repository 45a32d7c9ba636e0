//! The drawn keyboard.

use crate::{
    app::{kit::Button, stack, theme::Themed},
    games::hangman::rules::{Action, Hangman},
    play::Session,
};
use bevy_egui::egui::{Rect, Stroke, Ui, pos2, vec2};

/// With more keys than this, those on a small phone are too small for a finger.
const MAX_KEYS: usize = 36;
const MAX_KEY_SIZE: f32 = 76.0;
/// The least side of a key on a stacked screen, about that of one on a phone.
const STACKED_KEY_SIZE: f32 = 50.0;

/// A letter as its key shows it. One whose capital is two letters, such as ß, stays as it is.
pub fn capital(letter: char) -> char {
    let mut capital = letter.to_uppercase();
    if capital.len() == 1 { capital.next().unwrap_or(letter) } else { letter }
}

/// The alphabet and, while a friend sets the word, a space and as many other signs as there is room for.
fn letters(game: &Hangman) -> Vec<char> {
    let mut letters: Vec<_> = game.setup().alphabet.chars().collect();
    if game.awaits_word() {
        letters.extend([' ', '-', '\''].into_iter().take(MAX_KEYS.saturating_sub(letters.len()).max(1)));
    }
    letters
}

/// The next rows of a stacked screen, for the keys.
pub fn stack_rows(ui: &Ui, game: &Hangman) -> Rect {
    let columns = (stack::width(ui) / STACKED_KEY_SIZE) as usize;
    stack::row(ui, letters(game).len().div_ceil(columns.max(1)) as f32 * STACKED_KEY_SIZE)
}

/// Draws the keys as large as `rect` allows, and returns the one that was pressed.
pub fn show(ui: &Ui, rect: Rect, session: &Session<Hangman>, enabled: bool) -> Option<char> {
    let game = session.game();
    let letters = letters(game);
    let room =
        |columns: usize| vec2(rect.width() / columns as f32, rect.height() / letters.len().div_ceil(columns) as f32);
    let columns = (1..=letters.len()).max_by_key(|&columns| room(columns).min_elem().min(MAX_KEY_SIZE) as u32)?;
    let columns = letters.len().div_ceil(letters.len().div_ceil(columns));
    let pitch = room(columns).min(vec2(1.25, 1.15) * room(columns).min_elem().min(MAX_KEY_SIZE));
    let top = rect.center().y - pitch.y * letters.len().div_ceil(columns) as f32 / 2.0;
    let mut pressed = None;
    for (row, letters) in letters.chunks(columns).enumerate() {
        let left = rect.center().x - pitch.x * letters.len() as f32 / 2.0;
        for (column, &letter) in letters.iter().enumerate() {
            let key = Rect::from_min_size(pos2(left, top) + vec2(column as f32, row as f32) * pitch, pitch);
            let button = match letter {
                ' ' => Button::new('␣').spoken(tr!("hangman-space")),
                _ => Button::new(capital(letter)),
            };
            let button = button.size((pitch.min_elem() * 0.43).floor()).inset(pitch.x * 0.04);
            // A tried key stays a control, so that the keyboard's focus keeps its place.
            let button = match game.verdict_on(letter) {
                Some(true) => {
                    button.selected(true).spoken(tr!("hangman-key-right", letter = capital(letter).to_string()))
                }
                Some(false) => button.quiet().spoken(tr!("hangman-key-wrong", letter = capital(letter).to_string())),
                // Online, a key stays down until the server has answered.
                None => button.enabled(enabled && session.unanswered().all(|action| *action != Action::Guess(letter))),
            };
            if button.put(ui, key) {
                pressed = Some(letter);
            }
            if game.verdict_on(letter) == Some(false) {
                let cross = Rect::from_center_size(key.center(), vec2(0.5, 0.5) * key.size().min_elem());
                ui.painter()
                    .line_segment([cross.left_bottom(), cross.right_top()], Stroke::new(3.0, ui.colours().danger));
            }
        }
    }
    pressed
}
