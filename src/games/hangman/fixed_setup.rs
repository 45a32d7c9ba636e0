//! Setups with a fixed word: the daily challenge, and a word shared in a link.

use super::{
    GAME,
    lexicon::{Category, Level, Lexicon},
    own_list::MAX_LETTERS,
    rules::{Setup, is_punctuation, is_word, normalize},
};
use crate::play::Day;
use chrono::Datelike;
use rand::seq::SliceRandom;

/// The word, the alphabet, the category and the level.
type Packed = [String; 4];

impl Setup {
    /// Each level's days take consecutive words of one fixed shuffle, so none repeats within two years.
    pub fn daily(day: Day, lexicon: &Lexicon) -> Option<Self> {
        let Some(weekday) = day.difficulty() else { return Self::ungraded_daily(day, lexicon) };
        let level = [Level::Easy, Level::Medium, Level::Hard, Level::Expert][weekday / 2];
        let mut words = lexicon.words_at(level, None);
        words.shuffle(&mut GAME.random_on(Day(0)));
        // The first day of the common era was a Monday.
        let week = (day.date().num_days_from_ce() as usize - 1) / 7;
        let (word, category) = words.get((2 * week + weekday % 2).checked_rem(words.len())?)?.clone();
        Some(Self { word: word.into(), alphabet: lexicon.alphabet.clone(), category, level: level.id().into() })
    }

    fn ungraded_daily(day: Day, lexicon: &Lexicon) -> Option<Self> {
        let mut words: Vec<_> = lexicon.words.iter().filter(|word| word.level != Level::Hard).collect();
        words.shuffle(&mut GAME.random_on(Day(0)));
        let word = words.get((day.date().num_days_from_ce() as usize).checked_rem(words.len())?)?;
        let alphabet = lexicon.alphabet.clone();
        let category = word.category.id();
        Some(Self { word: word.text.into(), alphabet, category, level: word.level.id().into() })
    }

    pub fn pack(&self) -> Option<Vec<u8>> {
        postcard::to_allocvec::<Packed>(&[&self.word, &self.alphabet, &self.category, &self.level].map(String::clone))
            .ok()
    }

    pub fn unpack(bytes: &[u8]) -> Option<Self> {
        let [word, alphabet, category, level]: Packed = postcard::from_bytes(bytes).ok()?;
        let is_custom = |id: &str| ["own", "friend"].contains(&id);
        let has_clues = |id: &str| [Level::Pictures, Level::Expert].iter().any(|level| level.id() == id);
        let is_valid = is_word(&word)
            && normalize(&word) == word
            && word.chars().all(|c| is_punctuation(c) || alphabet.contains(c))
            && alphabet.chars().count() <= MAX_LETTERS
            && alphabet.chars().all(char::is_alphabetic)
            && (is_custom(&category)
                || has_clues(&category)
                || Category::ALL.iter().any(|known| known.id() == category))
            && (is_custom(&level) || GAME.levels.contains(&level.as_str()));
        is_valid.then_some(Self { word, alphabet, category, level })
    }
}

#[test]
fn the_daily_word_is_the_same_for_everyone_does_not_repeat_in_a_year_and_survives_packing() {
    crate::testing::assert_daily(&GAME, |day| Setup::daily(day, &Lexicon::of("en")));
    for (language, _) in super::lexicon::LISTS {
        let lexicon = Lexicon::of(language);
        let mut words = std::collections::BTreeSet::new();
        for day in Day(20270104).date().iter_days().take(366).map(Day::of) {
            let setup = Setup::daily(day, &lexicon).unwrap();
            assert_eq!(Setup::unpack(&setup.pack().unwrap()).as_ref(), Some(&setup));
            assert!(words.insert(setup.word));
        }
    }
}
