//! Finds games by their tags, however the words are spelt.

use crate::games::chess::notation;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

const SEARCHED_TAGS: [&str; 8] = ["White", "Black", "Event", "Site", "Date", "Result", "ECO", "Opening"];

/// The text in which a game is searched for.
pub fn key(tags: &[(String, String)]) -> String {
    let values =
        tags.iter().filter(|(name, _)| SEARCHED_TAGS.contains(&name.as_str())).map(|(_, value)| value.as_str());
    fold(&values.collect::<Vec<_>>().join(" "))
}

/// Lower case and without accents, so that `muller` finds Müller.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut folded = String::new();
    for letter in text.to_lowercase().nfd().filter(|&c| !is_combining_mark(c)).filter_map(notation::normalize_char) {
        // Unicode does not take these apart.
        match letter {
            'ø' => folded.push('o'),
            'ł' => folded.push('l'),
            'đ' | 'ð' => folded.push('d'),
            'ħ' => folded.push('h'),
            'ı' => folded.push('i'),
            '’' => folded.push('\''),
            'æ' => folded.push_str("ae"),
            'œ' => folded.push_str("oe"),
            'ß' => folded.push_str("ss"),
            'þ' => folded.push_str("th"),
            '½' => folded.push_str("1/2"),
            _ => folded.push(letter),
        }
    }
    folded
}
