//! After a game: how many of our words still fitted at each guess, and the letter that would have told most.

use super::{
    lexicon::{self, Lexicon},
    rules::{Hangman, is_punctuation},
};
use std::collections::BTreeMap;

#[derive(Debug, PartialEq)]
pub struct Step {
    pub letter: char,
    pub is_right: bool,
    /// How many words fitted before it.
    pub fitting: usize,
    /// There is none once only one word fits.
    pub best: Option<char>,
}

/// Where a letter stands in a word, as bits.
fn places(word: &str, is_wanted: impl Fn(char) -> bool) -> u64 {
    word.chars().fold(1, |bits, letter| bits << 1 | u64::from(is_wanted(letter)))
}

pub fn review(game: &Hangman) -> Vec<Step> {
    let setup = game.setup();
    let known = lexicon::language_of(&setup.alphabet).map(|language| Lexicon::of(language).all());
    steps(known.unwrap_or_default().into_iter(), &setup.word, &setup.alphabet, game.tries().0)
}

fn steps<'a>(known: impl Iterator<Item = &'a str>, answer: &'a str, alphabet: &str, tried: &[char]) -> Vec<Step> {
    let shape = |word| places(word, is_punctuation);
    let mut words: Vec<_> =
        known.filter(|&word| word != answer && shape(word) == shape(answer)).chain([answer]).collect();
    let step = |&letter: &char| {
        let (fitting, best) = (words.len(), most_telling(&words, alphabet));
        words.retain(|word| places(word, |other| other == letter) == places(answer, |other| other == letter));
        Step { letter, is_right: answer.contains(letter), fitting, best }
    };
    tried.iter().map(step).collect()
}

/// The letter that leaves the fewest words on average. Of equal ones, it is the one that is most often right.
fn most_telling(words: &[&str], alphabet: &str) -> Option<char> {
    let cost = |letter: char| {
        let mut groups = BTreeMap::<u64, usize>::new();
        for word in words {
            *groups.entry(places(word, |other| other == letter)).or_default() += 1;
        }
        let misses = words.iter().filter(|word| !word.contains(letter)).count();
        (groups.values().map(|size| size * size).sum::<usize>(), misses)
    };
    alphabet.chars().min_by_key(|&letter| cost(letter)).filter(|&letter| cost(letter).0 < words.len().pow(2))
}

#[test]
fn each_guess_narrows_the_words_and_the_best_letter_splits_them_most() {
    let words = ["cat", "cot", "dog", "act", "horse", "a b"];
    let found = steps(words.into_iter(), "cat", "acdgot", &['z', 'c', 'a', 't']);
    let figures: Vec<_> = found.iter().map(|step| (step.fitting, step.best, step.is_right)).collect();
    assert_eq!(figures, [(4, Some('c'), false), (4, Some('c'), true), (2, Some('a'), true), (1, None, true)]);
}
