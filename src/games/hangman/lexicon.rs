//! The built-in words, how hard each is to guess, and dealing them without repeats.

use super::clues;
use rand::{Rng, seq::IndexedRandom};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Each language's tag and list.
pub const LISTS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/words.rs"));

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    /// Short words, each with its picture.
    Pictures,
    #[default]
    Easy,
    Medium,
    Hard,
    /// Hard words and phrases, each with a clue.
    Expert,
}

impl Level {
    pub const ALL: [Self; 5] = [Self::Pictures, Self::Easy, Self::Medium, Self::Hard, Self::Expert];
    /// Those whose words have categories.
    pub const SORTED: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn id(self) -> &'static str {
        super::GAME.levels[self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Category {
    Animals,
    Food,
    Home,
    Nature,
    Body,
    Clothes,
    School,
    Sports,
    Travel,
    Jobs,
    Music,
    Town,
}

impl Category {
    pub const ALL: [Self; 12] = {
        use Category::*;
        [Animals, Food, Home, Nature, Body, Clothes, School, Sports, Travel, Jobs, Music, Town]
    };

    pub fn id(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// The alphabet of a language, or the English one if the language has no word list.
pub fn alphabet(language: &str) -> String {
    let mut alphabets: BTreeMap<String, String> =
        ron::from_str(include_str!("../../../assets/config/hangman.ron")).expect("the alphabets are valid");
    alphabets.remove(language).or(alphabets.remove("en")).expect("there is an English alphabet")
}

/// The language that has this alphabet.
pub fn language_of(letters: &str) -> Option<&'static str> {
    LISTS.iter().map(|(tag, _)| *tag).find(|tag| alphabet(tag) == letters)
}

pub struct Word {
    pub text: &'static str,
    pub category: Category,
    pub level: Level,
}

pub struct Lexicon {
    pub language: &'static str,
    pub alphabet: String,
    pub words: Vec<Word>,
}

impl Lexicon {
    /// The words of a language, or the English ones if it has none.
    pub fn of(language: &str) -> Self {
        let list = |wanted: &str| LISTS.iter().find(|(tag, _)| *tag == wanted);
        let &(language, text) = list(language).or(list("en")).expect("there are English words");
        let alphabet = alphabet(language);

        let mut by_frequency: Vec<char> = alphabet.chars().collect();
        let all = || text.lines().filter(|line| !line.starts_with(['#', '/']));
        by_frequency
            .sort_by_cached_key(|&letter| std::cmp::Reverse(all().filter(|word| word.contains(letter)).count()));
        let mut words = Vec::new();
        for category in Category::ALL {
            let heading = format!("# {}", category.id());
            let section =
                text.lines().skip_while(|line| *line != heading).skip(1).take_while(|line| !line.starts_with('#'));
            let mut section: Vec<_> = section.filter(|line| !line.is_empty()).collect();
            section.sort_by_cached_key(|word| difficulty(word, &by_frequency));
            // A third of each category at each level, so that no choice leaves too few words.
            let level = |rank: usize| Level::SORTED[rank * 3 / section.len()];
            words.extend(section.iter().enumerate().map(|(rank, &text)| Word { text, category, level: level(rank) }));
        }
        Self { language, alphabet, words }
    }

    /// The words of a level, each with the id of its category. At the levels with clues, that is the level's own.
    pub fn words_at(&self, level: Level, category: Option<Category>) -> Vec<(&'static str, String)> {
        let unsorted = |(word, _)| (word, level.id().to_owned());
        match level {
            Level::Pictures => clues::picture_words(self.language).map(unsorted).collect(),
            Level::Expert => clues::hard_words(self.language).map(unsorted).collect(),
            _ => self.pool(level, category).map(|word| (word.text, word.category.id())).collect(),
        }
    }

    /// Every word of the language, once.
    pub fn all(&self) -> BTreeSet<&'static str> {
        Level::ALL.into_iter().flat_map(|level| self.words_at(level, None)).map(|(word, _)| word).collect()
    }

    pub fn pool(&self, level: Level, category: Option<Category>) -> impl Iterator<Item = &Word> {
        self.words
            .iter()
            .filter(move |word| word.level == level && category.is_none_or(|category| word.category == category))
    }
}

/// Counts the misses of a player who tries the language's letters from the commonest down. A miss counts three times
/// until two thirds of the word is shown, when it can often be read, and once after that.
fn difficulty(word: &str, by_frequency: &[char]) -> usize {
    let length = word.chars().count();
    let mut shown = 0;
    let mut cost = 0;
    for &letter in by_frequency {
        match word.matches(letter).count() {
            0 if shown < length => cost += if 3 * shown < 2 * length { 3 } else { 1 },
            slots => shown += slots,
        }
    }
    cost
}

/// The words that have been dealt, oldest first.
#[derive(Default)]
pub struct Dealt(Vec<String>);

impl Dealt {
    pub fn parse(note: &str) -> Self {
        Self(note.lines().map(String::from).collect())
    }

    pub fn note(&self) -> String {
        self.0.join("\n")
    }

    /// Picks a word of the pool that has not been dealt. Once all have, the pool starts over, but not with the word
    /// that was dealt last.
    pub fn deal<'a>(&mut self, pool: &[&'a str], random: &mut impl Rng) -> Option<&'a str> {
        let dealt: BTreeSet<&str> = self.0.iter().map(String::as_str).collect();
        let mut fresh: Vec<_> = pool.iter().copied().filter(|word| !dealt.contains(word)).collect();
        if fresh.is_empty() {
            let members: BTreeSet<_> = pool.iter().copied().collect();
            let last = if pool.len() > 1 { self.0.iter().rfind(|word| members.contains(word.as_str())) } else { None };
            fresh = pool.iter().copied().filter(|word| last.is_none_or(|last| last != word)).collect();
            self.0.retain(|word| !members.contains(word.as_str()));
        }
        let word = *fresh.choose(random)?;
        self.0.push(word.into());
        Some(word)
    }
}
