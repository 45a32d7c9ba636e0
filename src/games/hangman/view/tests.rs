use super::{HangmanView, keys::capital};
use crate::{
    app::{
        nav::Navigate,
        tests::{DESKTOP, Player, at_every_size, at_every_size_with},
    },
    games::hangman::{GAME, clues},
};
use std::collections::BTreeSet;

fn with(options: &str) -> Player {
    Player::with_settings(Navigate::New(&GAME), &format!("(hangman: {options})"), DESKTOP)
}

fn word(player: &Player) -> String {
    player.session::<HangmanView>().game().setup().word.clone()
}

fn press_letters(player: &mut Player, right: bool) {
    let setup = player.session::<HangmanView>().game().setup().clone();
    for letter in
        setup.alphabet.chars().filter(|&letter| setup.word.contains(letter) == right).take(if right { 99 } else { 8 })
    {
        player.press(&capital(letter).to_string());
    }
}

#[test]
fn wins_make_a_streak_on_the_leaderboard_and_a_loss_shows_the_word() {
    let mut player = with("(gentle: true)");
    for streak in ["Wins in a row: 1", "Wins in a row: 2"] {
        press_letters(&mut player, true);
        player.expect("You won!");
        player.expect(streak);
        player.keys("Enter");
    }
    press_letters(&mut player, false);
    player.expect("You lost");
    player.expect(&format!("The word was “{}”", word(&player)));
    assert_eq!(player.value("picture"), "gentle-8");
    player.press("Leaderboard");
    player.expect("2 in a row");
    for control in ["Close", "Menu", "More", "Statistics"] {
        player.press(control);
    }
    let figures = ["Played", "Won", "Streak now", "Best streak"].map(|figure| player.value(figure));
    assert_eq!(figures, ["3", "2 (67%)", "0", "2"]);
}

#[test]
fn a_friend_types_in_secret_and_any_way_of_typing_an_accent_guesses_it() {
    let mut player = with("(source: Friend, language: \"hu\")");
    player.keys("t Ű z x Backspace");
    for key in ["Ö", "R", "Ő", "É"] {
        player.press(key);
    }
    assert_eq!(player.value("word"), "•••••••");
    player.press("Ready");
    player.keys("T u U Dead˝ u o\u{308} Dead´ é");
    assert_eq!((player.value("word"), player.value("picture")), ("tű_ö__é", "gallows-1"));

    let mut player = player.restart();
    player.press("Continue");
    player.keys("? Ő r");
    player.expect("You won!");
    assert_eq!((player.value("picture"), player.sees("6 misses left")), ("freed", true));
    assert!(!player.results("hangman")[0].score.ranked);
}

#[test]
fn words_come_from_the_chosen_pool_and_do_not_repeat_even_after_a_restart() {
    let (mut player, mut seen) = (with("(level: Hard, category: Music, language: \"fi\")"), BTreeSet::new());
    assert!(player.sees("Music") && player.sees("Å"));
    for round in 0..15 {
        assert!(seen.insert(word(&player)));
        if round == 7 {
            player = player.restart();
        } else {
            player.press("Home");
        }
        player.press("Play#3");
    }
}

#[test]
fn a_list_of_ones_own_is_played_with() {
    let mut player = Player::new(Navigate::Menu(&GAME));
    let file = player.folder().join("words.txt");
    std::fs::write(&file, b"Ma\xf1ana\r\n4711\r\n").unwrap();
    for control in ["Options", "More options", "My list", "Choose a text file"] {
        player.press(control);
    }
    player.fill("File", file.to_str().unwrap());
    player.keys("Enter");
    player.expect("“4711” on line 2");
    for control in ["Wrong letters?", "Mańana (windows-1250)", "Wrong letters?", "Mañana (windows-1252)"] {
        player.press(control);
    }
    player.expect("The file was read as windows-1252");
    player.press("Play");
    player.press("Ñ");
    assert_eq!(player.value("word"), "__ñ___");
}

#[test]
fn the_game_its_ending_and_a_friends_turn_fit_every_window() {
    at_every_size(Navigate::New(&GAME), |player| {
        press_letters(player, true);
        for control in [
            "leaderboard",
            "close",
            "menu",
            "more",
            "statistics",
            "close",
            "options",
            "more-options",
            "hangman-source-friend",
            "play",
        ] {
            player.assert_fits();
            player.press(&tr!(control));
        }
        player.keys(&"w ".repeat(24));
        player.assert_fits();
    });
}

#[test]
fn each_miss_adds_a_layer_to_the_picture() {
    let mut player = with("(source: Friend)");
    player.keys("o x Enter");
    for (misses, letter) in ["a", "b", "c"].into_iter().enumerate() {
        player.assert_top_art("picture", &format!("hangman/gallows-{misses}"));
        player.keys(letter);
    }
}

#[test]
fn a_short_word_has_its_picture_and_a_hard_one_a_clue_that_costs_a_miss() {
    let player = with("(level: Pictures, language: \"fi\")");
    let (_, picture) = clues::picture_words("fi").find(|(known, _)| *known == word(&player)).unwrap();
    player.assert_top_art("picture", picture);

    let mut player = with("(level: Expert)");
    let clue = |player: &Player| clues::hard_words("en").find(|(known, _)| *known == word(player)).unwrap().1;
    assert!(!player.sees(clue(&player)));
    player.press("Clue for a miss");
    let mut player = player.restart();
    player.press("Continue");
    assert!(player.sees(clue(&player)) && player.sees("7 misses left") && player.sees("Hint"));
    press_letters(&mut player, true);
    player.press("Play again");
    press_letters(&mut player, false);
    player.expect(clue(&player));
}

#[test]
fn the_coach_goes_through_the_guesses() {
    let mut player = with("(source: Friend)");
    player.keys("c a t Enter c a t");
    player.press("Coach");
    player.expect("words fitted");
    player.expect("would have told most");
}

#[test]
fn a_friends_accents_become_plain_letters_and_the_friend_is_told() {
    let mut player = with("(source: Friend)");
    player.keys("n ñ o");
    player.press("␣");
    player.keys("c é");
    player.expect("the plain letter stands for it");
    player.keys("7");
    player.expect("There is no key for “7”");
    player.keys("Enter");
    assert_eq!(word(&player), "nno ce");
}

#[test]
fn only_an_untouched_game_follows_a_change_of_language() {
    for (keys, has_changed) in [("", true), ("e", false)] {
        let mut player = with("()");
        player.keys(keys);
        for control in ["Settings", "Suomi", "Sulje"] {
            player.press(control);
        }
        assert_eq!(player.session::<HangmanView>().setup().alphabet.contains('ä'), has_changed);
    }
}

#[test]
fn a_clue_and_the_coach_fit_every_window() {
    at_every_size_with(Navigate::New(&GAME), "hangman: (level: Expert)", |player| {
        player.press(&tr!("hangman-clue"));
        player.assert_fits();
        press_letters(player, true);
        player.assert_fits();
        player.press(&tr!("hangman-coach"));
        player.assert_fits();
    });
}
