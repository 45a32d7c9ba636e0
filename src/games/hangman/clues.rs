//! The words that come with a clue: short ones with a picture, and hard words and phrases with a line of text.

use std::{collections::BTreeMap, sync::LazyLock};

/// Each language's tag, and its lines of a word, a tab and a clue.
const LISTS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/clues.rs"));

/// Each picture's name, and its word by language.
static PICTURES: LazyLock<Vec<(String, BTreeMap<String, String>)>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/config/hangman-pictures.ron")).expect("the pictures are valid")
});

/// Each word with its clue.
pub fn hard_words(language: &str) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
    let list = LISTS.iter().find(|(tag, _)| *tag == language).map_or("", |(_, list)| list);
    list.lines().filter_map(|line| line.split_once('\t'))
}

/// Each word with its picture's name.
pub fn picture_words(language: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    PICTURES.iter().filter_map(move |(picture, words)| Some((words.get(language)?.as_str(), picture.as_str())))
}
