use super::{
    clues,
    lexicon::*,
    own_list::{self, ListError, OwnList},
    rules::{Action::*, *},
};
use crate::play::{Outcome, Person, Session};
use proptest::prelude::*;
use rand::{SeedableRng, rngs::ChaCha8Rng};
use std::{
    collections::{BTreeMap, BTreeSet},
    io::Write,
    process::Command,
};

fn hangman(word: &str) -> Session<Hangman> {
    let setup = Setup {
        word: word.into(),
        alphabet: Lexicon::of("hu").alphabet,
        category: "food".into(),
        level: "easy".into(),
    };
    Session::new(setup, vec![Person::default()], Person::default())
}

fn guess(game: &mut Session<Hangman>, letters: &str) {
    for letter in letters.chars() {
        game.act(Guess(letter)).unwrap();
    }
}

#[test]
fn accented_letters_are_their_own_and_a_tried_one_costs_nothing_twice() {
    let mut game = hangman("szőlő-lé");
    guess(&mut game, "oöszől");
    assert_eq!((game.act(Guess('o')), game.act(Guess('7'))), (Err(Refusal::Tried), Err(Refusal::NotLetters)));
    assert_eq!((game.game().misses(), game.game().outcome()), (2, None));
    guess(&mut game, "é");
    assert_eq!(game.game().outcome(), Some(Outcome::Won));
}

#[test]
fn a_hint_costs_a_miss_but_never_the_last_and_eight_misses_lose() {
    let mut game = hangman("alma");
    guess(&mut game, "bcdefg");
    game.act(Hint).unwrap();
    assert_eq!(
        (game.game().verdict_on('a'), game.game().misses(), game.act(Hint)),
        (Some(true), 7, Err(Refusal::NotNow))
    );
    guess(&mut game, "h");
    assert_eq!((game.game().outcome(), game.act(Guess('l'))), (Some(Outcome::Lost), Err(Refusal::NotNow)));
}

#[test]
fn each_language_has_600_words_in_its_own_letters_and_every_pool_has_some() {
    assert_eq!(LISTS.iter().map(|(tag, _)| *tag).collect::<Vec<_>>(), ["en", "fi", "hu"]);
    for (tag, text) in LISTS {
        let lexicon = Lexicon::of(tag);
        let distinct: BTreeSet<_> = lexicon.words.iter().map(|word| word.text).collect();
        assert!(
            distinct.len() >= 600
                && distinct.len() == text.lines().filter(|line| line.starts_with(char::is_alphabetic)).count()
        );
        assert!(
            distinct.iter().all(|word| is_word(word) && word.chars().all(|c| lexicon.alphabet.contains(c))),
            "{tag}"
        );
        for (level, category) in
            Level::SORTED.into_iter().flat_map(|level| Category::ALL.map(|category| (level, category)))
        {
            assert!(lexicon.pool(level, Some(category)).count() >= 15, "{tag} {level:?} {category:?}");
        }
    }
}

#[test]
fn each_language_has_600_hard_words_with_clues_and_50_short_ones_with_pictures() {
    for (tag, _) in LISTS {
        let alphabet = alphabet(tag);
        let is_playable = |word: &str| is_word(word) && word.chars().all(|c| alphabet.contains(c) || is_punctuation(c));
        let hard: BTreeMap<_, _> = clues::hard_words(tag).collect();
        assert!(hard.len() >= 600 && hard.len() == clues::hard_words(tag).count(), "{tag}");
        for (word, clue) in hard {
            assert!(is_playable(word) && !clue.to_lowercase().contains(word) && clue.chars().count() <= 60, "{word}");
        }
        let short: BTreeMap<_, _> = clues::picture_words(tag).collect();
        assert!(short.len() >= 50 && short.keys().all(|word| is_playable(word) && word.chars().count() <= 6), "{tag}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn every_word_passes_its_spell_checker() {
    let checkers =
        [("en", "hunspell -i utf-8 -l -d en_US"), ("hu", "hunspell -i utf-8 -l -d hu_HU"), ("fi", "voikkospell -d fi")];
    for (tag, command) in checkers {
        // The checkers exit with 0 whatever they find, and may stop early. A typo at the very end proves that the
        // checker read every word.
        let mut words = tempfile::NamedTempFile::new().unwrap();
        for word in Lexicon::of(tag).all().into_iter().flat_map(|phrase| phrase.split(' ')).chain(["qzxwkj"]) {
            writeln!(words, "{word}").unwrap();
        }
        let (program, arguments) = command.split_once(' ').unwrap();
        let checked = Command::new(program)
            .args(arguments.split(' '))
            .env("LC_ALL", "C.UTF-8")
            .stdin(words.reopen().unwrap())
            .output();
        let report =
            String::from_utf8(checked.expect("the checker is installed; scripts/test installs it").stdout).unwrap();
        let wrong: Vec<_> =
            report.lines().filter(|line| !line.starts_with("C: ")).map(|line| line.trim_start_matches("W: ")).collect();
        assert_eq!(wrong, ["qzxwkj"], "{tag}");
    }
}

#[test]
fn difficulty_follows_the_letters_more_than_the_length() {
    let lexicon = Lexicon::of("en");
    let level = |text| lexicon.words.iter().find(|word| word.text == text).unwrap().level;
    assert_eq!([level("fox"), level("cat")], [Level::Hard, Level::Easy]);
    let is_long = |word: &super::lexicon::Word| word.text.len() >= 8;
    assert!(
        Level::SORTED
            .iter()
            .all(|&level| lexicon.pool(level, None).any(is_long) && !lexicon.pool(level, None).all(is_long))
    );
}

fn parse_list(bytes: &[u8]) -> Result<OwnList, ListError> {
    OwnList::parse(bytes, crate::text::guess(bytes).as_ref())
}

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    let expected = ["jäätelö", "ice cream", "o'clock"].map(String::from).into();
    let utf16: Vec<u8> =
        "\u{feff}Jäätelö\r\nice cream\r\no’clock\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows = encoding_rs::WINDOWS_1252.encode("JÄÄTELÖ\rice\u{a0} cream\ro’clock").0.into_owned();
    let listed = "\u{feff}# mine\n\n1. ja\u{308}a\u{308}telo\u{308}\n- Ice cream \n• o'clock\njäätelö".into();
    for bytes in [utf16, windows, listed, "\"jäätelö\";\"ice cream\",\to'clock,,\n".into()] {
        assert_eq!(parse_list(&bytes), Ok(OwnList { words: BTreeSet::clone(&expected), skipped: Vec::new() }));
    }
}

#[test]
fn invalid_entries_are_reported_and_a_list_adds_its_own_keys() {
    assert_eq!(parse_list(b"cat\nR2D2\nx").unwrap().skipped, [(2, "R2D2".into()), (3, "x".into())]);
    assert_eq!([&b" \n"[..], b"PK\x03\x04"].map(parse_list), [Err(ListError::Empty), Err(ListError::NotText)]);
    assert_eq!(own_list::alphabet(["baña"].into_iter(), "abc"), "abcñ");
    assert_eq!(own_list::alphabet(["дом"].into_iter(), "abc"), "дмо");
}

proptest! {
    #![proptest_config(crate::testing::seeded(32))]

    #[test]
    fn no_word_repeats_until_its_pool_is_used_up(seed: u64, size in 2..12usize) {
        let pool = &["a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k"][..size];
        let (mut note, mut random) = (String::from("other"), ChaCha8Rng::seed_from_u64(seed));
        let mut deal = || {
            let mut dealt = Dealt::parse(&note);
            let word = dealt.deal(pool, &mut random).unwrap();
            note = dealt.note();
            word
        };
        let words: Vec<_> = (0..3 * size).map(|_| deal()).collect();
        prop_assert!(words.chunks(size).all(|round| BTreeSet::from_iter(round).len() == size));
        prop_assert!(words.windows(2).all(|pair| pair[0] != pair[1]) && note.starts_with("other"));
    }
}
