//! Setups with a fixed word: the daily challenge, and a word shared in a link.

use super::{
    GAME,
    lexicon::{Category, Level, Lexicon},
    own_list::MAX_LETTERS,
    rules::{Setup, is_punctuation, is_word, normalize},
};
use crate::play::{Day, Game};
use chrono::Datelike;

/// Each level needs two words for each of these.
const WEEKS_IN_CYCLE: u32 = 104;

/// The word, the alphabet, the category and the level.
type Packed = [String; 4];

impl Setup {
    /// Each of a level's days draws the word with the lowest lot that no earlier day of the cycle has taken. So no word
    /// repeats within a cycle, and a change to the list moves only a few days.
    pub fn daily(day: Day, lexicon: &Lexicon) -> Option<Self> {
        let level = [Level::Easy, Level::Medium, Level::Hard, Level::Expert][day.weekday() / 2];
        let mut words = lexicon.words_at(level, None);
        // The first day of the common era was a Monday.
        let week = (day.date().num_days_from_ce().unsigned_abs() - 1) / 7 % WEEKS_IN_CYCLE;
        let draws = (0..=2 * week + day.weekday() as u32 % 2).map_while(|draw| {
            let lowest = (0..words.len()).min_by_key(|&index| Game::lot(draw, words[index].0))?;
            Some(words.swap_remove(lowest))
        });
        let (word, category) = draws.last()?;
        Some(Self { word: word.into(), alphabet: lexicon.alphabet.clone(), category, level: level.id().into() })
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
fn the_daily_word_is_the_same_for_everyone_does_not_repeat_in_two_years_and_survives_packing() {
    crate::testing::assert_daily(&GAME, |day| Setup::daily(day, &Lexicon::of("en")));
    for (language, _) in super::lexicon::LISTS {
        let lexicon = Lexicon::of(language);
        let mut words = std::collections::BTreeSet::new();
        for day in Day(20270104).date().iter_days().take(7 * WEEKS_IN_CYCLE as usize).map(Day::of) {
            let setup = Setup::daily(day, &lexicon).unwrap();
            assert_eq!(Setup::unpack(&setup.pack().unwrap()).as_ref(), Some(&setup));
            assert!(words.insert(setup.word));
        }
    }
}

#[test]
fn a_correction_to_the_list_moves_few_days() {
    let (whole, mut corrected) = (Lexicon::of("en"), Lexicon::of("en"));
    let days = || Day(20270104).date().iter_days().take(365).map(Day::of);
    let dealt = Setup::daily(Day(20270104), &whole).unwrap().word;
    corrected.words.retain(|word| word.text != dealt);
    let moved = days().filter(|&day| Setup::daily(day, &whole) != Setup::daily(day, &corrected)).count();
    assert!((1..8).contains(&moved), "{moved}");
}
