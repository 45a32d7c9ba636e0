//! Lets the player correct the encoding that was assumed for a file.

use super::{Button, Text, choice};
use crate::text::Guess;
use bevy_egui::egui::Ui;

/// Says which encoding was assumed. Returns whether the player wants another.
pub fn encoding_note(ui: &mut Ui, guess: &Guess) -> bool {
    Text::new(tr!("encoding-assumed", encoding = guess.encoding.name())).size(14.0).soft().live().show(ui);
    Button::new(tr!("encoding-change")).show(ui)
}

/// Offers each encoding by some of the file's words as they read in it. Says whether one was pressed.
pub fn encoding_choice(ui: &mut Ui, guess: &mut Guess) -> bool {
    Text::new(tr!("encoding-choose")).size(15.0).soft().show(ui);
    let choices =
        guess.choices().into_iter().map(|(encoding, words)| (encoding, format!("{words} ({})", encoding.name())));
    choice(ui, &mut guess.encoding, choices)
}
