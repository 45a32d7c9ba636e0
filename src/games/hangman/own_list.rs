//! Parses a player's own word list from a text file, whatever its encoding and separators.

use super::rules::{self, MAX_WORD_LENGTH};
use crate::text::{self, Guess};
use std::collections::BTreeSet;

pub const MAX_BYTES: usize = 1 << 20;
/// With more letters than this, the on-screen keys are too small to press.
pub const MAX_LETTERS: usize = 60;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    #[error("{}", tr!("hangman-list-empty"))]
    Empty,
    #[error("{}", tr!("hangman-list-too-large"))]
    TooLarge,
    #[error("{}", tr!("not-text"))]
    NotText,
    #[error("{}", tr!("hangman-list-many-letters", most = MAX_LETTERS))]
    ManyLetters,
}

#[derive(Debug, PartialEq)]
pub struct OwnList {
    pub words: BTreeSet<String>,
    /// The entries that are not valid words, each with its line number.
    pub skipped: Vec<(usize, String)>,
}

impl OwnList {
    /// A file that is not Unicode needs a `guess`.
    pub fn parse(bytes: &[u8], guess: Option<&Guess>) -> Result<Self, ListError> {
        if bytes.len() > MAX_BYTES {
            return Err(ListError::TooLarge);
        }
        let content = text::decode_as(bytes, guess);
        if text::is_binary(content.as_bytes()) || content.starts_with("{\\rtf") {
            return Err(ListError::NotText);
        }
        let mut list = Self { words: BTreeSet::new(), skipped: Vec::new() };
        for (line, number) in content.lines().zip(1..).filter(|(line, _)| !line.trim_start().starts_with(['#', '/'])) {
            for entry in line.split([',', ';', '\t']) {
                let bare = entry.trim_start_matches(|c: char| c.is_whitespace() || "-*•–\"'“‘„".contains(c));
                let unnumbered =
                    bare.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['.', ')']).unwrap_or(bare);
                let word = rules::normalize(
                    unnumbered.trim_end_matches(|c: char| c.is_whitespace() || "\"'”’.\u{1a}".contains(c)),
                );
                if rules::is_word(&word) {
                    list.words.insert(word);
                } else if !word.is_empty() {
                    list.skipped.push((
                        number,
                        text::printable(&entry.trim().chars().take(MAX_WORD_LENGTH + 6).collect::<String>()),
                    ));
                }
            }
        }
        match alphabet(list.words.iter().map(String::as_str), "").chars().count() {
            0 => Err(ListError::Empty),
            letters if letters > MAX_LETTERS => Err(ListError::ManyLetters),
            _ => Ok(list),
        }
    }
}

/// The keyboard's letters for a list: the language's alphabet, then the other letters used anywhere in the list, so
/// that the keys give no single word away. A list in a non-Latin script gets only its own letters.
pub fn alphabet<'a>(words: impl Iterator<Item = &'a str>, usual: &str) -> String {
    let used: BTreeSet<char> = words.flat_map(str::chars).filter(|c| c.is_alphabetic()).collect();
    let usual = if used.iter().any(char::is_ascii) { usual } else { "" };
    usual.chars().chain(used.into_iter().filter(|&letter| !usual.contains(letter))).collect()
}
