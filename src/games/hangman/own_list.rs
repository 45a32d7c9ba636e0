//! A player's own word list, from a text file however it was saved.

use super::rules::{self, LONGEST_WORD};
use crate::text;
use std::collections::BTreeSet;

pub const MOST_BYTES: usize = 1 << 20;
/// More keys than this are too small to press.
pub const MOST_LETTERS: usize = 60;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    #[error("{}", tr!("hangman-list-empty"))]
    Empty,
    #[error("{}", tr!("hangman-list-too-large"))]
    TooLarge,
    #[error("{}", tr!("not-text"))]
    NotText,
    #[error("{}", tr!("hangman-list-many-letters", most = MOST_LETTERS))]
    ManyLetters,
}

#[derive(Debug, PartialEq)]
pub struct OwnList {
    pub words: BTreeSet<String>,
    /// What is no word, each with its line.
    pub skipped: Vec<(usize, String)>,
}

impl OwnList {
    pub fn parse(bytes: &[u8]) -> Result<Self, ListError> {
        if bytes.len() > MOST_BYTES {
            return Err(ListError::TooLarge);
        }
        let content = text::decode(bytes);
        if text::is_binary(content.as_bytes()) || content.starts_with("{\\rtf") {
            return Err(ListError::NotText);
        }
        let mut list = Self { words: BTreeSet::new(), skipped: Vec::new() };
        for (line, number) in content.lines().zip(1..).filter(|(line, _)| !line.trim_start().starts_with(['#', '/'])) {
            for entry in line.split([',', ';', '\t']) {
                let bare = entry.trim_start_matches(|c: char| c.is_whitespace() || "-*•–\"'“‘„".contains(c));
                let unnumbered =
                    bare.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['.', ')']).unwrap_or(bare);
                let word = rules::normal(
                    unnumbered.trim_end_matches(|c: char| c.is_whitespace() || "\"'”’.\u{1a}".contains(c)),
                );
                if rules::is_word(&word) {
                    list.words.insert(word);
                } else if !word.is_empty() {
                    list.skipped.push((
                        number,
                        text::printable(&entry.trim().chars().take(LONGEST_WORD + 6).collect::<String>()),
                    ));
                }
            }
        }
        match alphabet(list.words.iter().map(String::as_str), "").chars().count() {
            0 => Err(ListError::Empty),
            letters if letters > MOST_LETTERS => Err(ListError::ManyLetters),
            _ => Ok(list),
        }
    }
}

/// The keys for a list: the language's own, then the other letters that the whole list uses,
/// so that the keys give no single word away. A list in another script has only its own.
pub fn alphabet<'a>(words: impl Iterator<Item = &'a str>, usual: &str) -> String {
    let used: BTreeSet<char> = words.flat_map(str::chars).filter(|c| c.is_alphabetic()).collect();
    let usual = if used.iter().any(char::is_ascii) { usual } else { "" };
    usual.chars().chain(used.into_iter().filter(|&letter| !usual.contains(letter))).collect()
}
