//! What a screen reader is told of the word and of a guess.

use super::keys::capital;
use crate::{
    app::game::GameChanged,
    games::hangman::rules::{Hangman, MISSES},
};

/// Letter by letter, with `None` for one that is hidden.
fn spell(letters: impl Iterator<Item = Option<char>>) -> String {
    let name = |letter| match letter {
        None => tr!("hangman-blank"),
        Some(' ') => tr!("hangman-space"),
        Some(letter) => capital(letter).to_string(),
    };
    letters.map(name).collect::<Vec<_>>().join(", ")
}

pub fn word(game: &Hangman) -> String {
    let word = &game.setup().word;
    let letters = spell(word.chars().map(|letter| game.is_shown(letter).then_some(letter)));
    tr!("hangman-word-so-far", count = word.chars().count(), letters = letters)
}

/// The word that a friend is typing.
pub fn secret(typed: &str, peeking: bool) -> String {
    let count = tr!("hangman-typed", count = typed.chars().count());
    if peeking && !typed.is_empty() { format!("{count}: {}", spell(typed.chars().map(Some))) } else { count }
}

pub fn change(GameChanged { before, after, .. }: &GameChanged<Hangman>) -> Option<String> {
    if before.awaits_word() && !after.awaits_word() {
        return Some(word(after));
    }
    if before.tries() == after.tries() {
        return None;
    }
    let mut parts = Vec::new();
    if let Some(&letter) = after.tries().0.get(before.tries().0.len()..).and_then(<[char]>::last) {
        let is_right = after.verdict_on(letter) == Some(true);
        parts.push(tr!(
            if is_right { "hangman-key-right" } else { "hangman-key-wrong" },
            letter = capital(letter).to_string()
        ));
    }
    if word(before) != word(after) {
        parts.push(word(after));
    }
    if after.misses() > before.misses() {
        parts.push(tr!("hangman-misses-left", count = MISSES.saturating_sub(after.misses())));
    }
    Some(parts.join(". "))
}
