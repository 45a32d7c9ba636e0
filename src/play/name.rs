//! A player's name.

use crate::text;
use serde::{Deserialize, Serialize};
use std::fmt;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// One line of 1 to 24 characters in any script. Whitespace and Unicode composition are normalised, so that a name
/// compares equal however it was typed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Name(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("{}", tr!("name-empty"))]
    Empty,
    #[error("{}", tr!("name-too-long", most = Name::MAX_CHARACTERS))]
    TooLong,
}

impl Name {
    pub const MAX_CHARACTERS: usize = 24;
    /// Limits the combining marks that a name of few characters can carry.
    const MAX_BYTES: usize = 400;

    pub fn new(typed: &str) -> Result<Self, NameError> {
        let visible: String = typed.chars().filter(|&c| c.is_whitespace() || !text::is_control(c)).nfc().collect();
        let name = visible.split_whitespace().collect::<Vec<_>>().join(" ");
        if name.chars().all(|c| matches!(c, ' ' | '\u{200b}'..='\u{200f}' | '\u{2060}')) {
            Err(NameError::Empty)
        } else if name.len() > Self::MAX_BYTES || name.graphemes(true).count() > Self::MAX_CHARACTERS {
            Err(NameError::TooLong)
        } else {
            Ok(Self(name))
        }
    }

    /// The second player's name, until they enter one.
    pub fn guest() -> Self {
        Self("GUEST".into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Default for Name {
    fn default() -> Self {
        Self("PLAYER".into())
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(typed: String) -> Result<Self, NameError> {
        Self::new(&typed)
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_script_is_kept() {
        for name in ["Ősz Űrhajó", "美咲", "Ярослав", "ليلى", "Robert'); DROP--", "<b>👩‍👩‍👧</b>"]
        {
            assert_eq!(Name::new(name).unwrap().as_str(), name);
        }
    }

    #[test]
    fn one_name_is_one_player_however_it_was_typed() {
        assert_eq!(Name::new("  Va\u{308}ino\u{308} \t K\u{1b}\u{202e}\n").unwrap().as_str(), "Väinö K");
    }

    #[test]
    fn blank_and_overlong_names_are_refused() {
        assert_eq!(Name::new(" \u{200b}\u{7}"), Err(NameError::Empty));
        assert!(Name::new(&"字".repeat(24)).is_ok());
        assert_eq!(Name::new(&"字".repeat(25)), Err(NameError::TooLong));
        assert_eq!(Name::new(&format!("x{}", "\u{301}".repeat(500))), Err(NameError::TooLong));
    }
}
