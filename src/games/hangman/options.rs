//! What a player chooses for hangman.

use super::lexicon::{Category, Level};
use crate::i18n::Language;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub source: Source,
    pub level: Level,
    pub category: Option<Category>,
    /// The language of the words; `None` means the app's language.
    pub language: Option<Language>,
    /// Whether to draw a snowman instead of the gallows.
    pub gentle: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    #[default]
    BuiltIn,
    Own,
    Friend,
}
