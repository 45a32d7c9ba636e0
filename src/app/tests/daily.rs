//! Today's games, the calendar, and friends' days.

use super::*;
use crate::{
    games::{hangman, memory},
    link::{Address, SharePayload},
    play::{Challenge, DailyMark, Day, Mark, Name, Rules, SKIPPED_MILLIS},
};

type HangmanView = hangman::view::HangmanView;

pub fn named(name: &str, start: Navigate) -> Player {
    Player::with_settings(start, &format!("(player: {name:?}, reduced_motion: true)"), DESKTOP)
}

/// Misses this many times, and then spells the word.
pub fn play_hangman(player: &mut Player, misses: usize) {
    let word = player.session::<HangmanView>().setup().word.clone();
    let wrong = ('a'..='z').filter(|&letter| !word.contains(letter)).take(misses);
    player.keys(
        &wrong.chain(word.chars().filter(|c| c.is_alphabetic())).map(|letter| format!("{letter} ")).collect::<String>(),
    );
}

fn play_memory(player: &mut Player) {
    let cards = player.session::<memory::view::MemoryView>().setup().cards.clone();
    let mut order: Vec<_> = (0..cards.len()).collect();
    // The first card may be face up already.
    order.sort_by_key(|&card| (cards[card] != cards[0], cards[card]));
    order.iter().for_each(|card| player.press(&format!("card {card}")));
}

#[test]
fn today_is_first_at_home_and_each_game_leads_to_the_next_and_the_last_to_the_summary() {
    let mut player = Player::with_settings(Navigate::Home, "(reduced_motion: true)", PHONE);
    assert!(player.find("Today’s Minesweeper").visible && player.centre("Today’s Memory").y < player.centre("Play").y);
    player.press("Today’s Memory");
    player.press("card 0");
    player.press("Home");
    player.expect("Begun");
    player.press("Today’s Memory");
    play_memory(&mut player);
    player.press("Next: Minesweeper");
    player.keys("Space");
    unfinished::lose_mines(&mut player);
    player.press("Next: Chess");
    player.press("Solution");
    player.press("Next: Hangman");
    play_hangman(&mut player, 2);
    player.press("See the day");
    for words in ["The day is done", "2 misses", "turns", "not solved"] {
        player.expect(words);
    }
}

#[test]
fn the_first_attempt_counts_even_against_another_window() {
    let mut player = named("Ann", Navigate::Daily(&hangman::GAME));
    let mut other = player.sibling(Navigate::Daily(&hangman::GAME));
    play_hangman(&mut player, 8);
    play_hangman(&mut other, 0);
    other.expect("You lost");
    player.press("Home");
    player.press("Today’s Hangman");
    player.expect("You lost");
    player.press("Practise this one");
    play_hangman(&mut player, 0);
    assert!(player.sees("You won!") && player.sees("New game") && !player.sees("Share"));
    assert_eq!(player.results("hangman").len(), 1);
}

#[test]
fn the_days_card_spoils_nothing_and_keeps_a_tally_for_the_friend() {
    let mut ann = named("Ann", Navigate::Daily(&hangman::GAME));
    let word = ann.session::<HangmanView>().setup().word.clone();
    play_hangman(&mut ann, 3);
    ann.press("Share");
    assert!(ann.sees("Hangman: 3 misses") && !ann.sees("http"));
    ann.press("Copy the card");
    let card = ann.copied();
    assert!(card.contains("Hangman: 3 misses\nMemory: –") && !card.contains(&format!(" {word}")), "{card}");
    ann.open_link(&card);
    assert!(!ann.sees("Against friends"));

    let mut bo = named("Bo", Navigate::Home);
    bo.open_link(&card);
    bo.expect("You 0–0 Ann");
    bo.press("Today’s Hangman");
    play_hangman(&mut bo, 1);
    bo.expect("You beat Ann! (1–0)");
    let mut bo = bo.restart();
    bo.press("Calendar");
    bo.expect("You 1–0 Ann");
}

#[test]
fn a_friends_link_to_todays_deal_is_ones_own_daily() {
    let mut player = named("Bo", Navigate::Daily(&hangman::GAME));
    let deal = player.session::<HangmanView>().game().pack().unwrap();
    let challenge = Some(Challenge { name: Name::new("Ann").unwrap(), mark: Mark::Misses(0) });
    player.press("Home");
    player
        .open_link(&Address::Shared(&hangman::GAME, SharePayload { challenge, ..SharePayload::of(deal) }).to_string());
    play_hangman(&mut player, 1);
    player.expect("Ann stays ahead (0–1)");
    assert_eq!(Day::of_result(&player.results("hangman")[0]), Some(Day::today()));
}

#[test]
fn a_missed_day_can_be_played_from_the_calendar_and_mends_the_streak() {
    let mut player = named("Ann", Navigate::Daily(&hangman::GAME));
    play_hangman(&mut player, 0);
    SKIPPED_MILLIS.set(2 * 86_400_000);
    let missed = Day::today().previous();
    player.press("Home");
    player.press("Calendar");
    if missed.0 / 100 != Day::today().0 / 100 {
        player.press("The month before");
    }
    player.press(&crate::i18n::calendar(missed.date()));
    player.press("Hangman");
    play_hangman(&mut player, 0);
    player.expect("2 days in a row!");
    player.open_link("#/hangman/daily/29990101");
    player.expect("not in the calendar yet");
}

#[test]
fn a_daily_game_leaves_the_run_of_wins_as_the_leaderboard_has_it() {
    let mut player = named("Ann", Navigate::New(&hangman::GAME));
    play_hangman(&mut player, 0);
    let level = player.results("hangman").remove(0).score.level;
    // A fortnight has daily words of every level.
    for day in std::iter::successors(Some(Day::today()), |day| Some(day.previous())).take(14) {
        player.open_link(&Address::Day(&hangman::GAME, day).to_string());
        play_hangman(&mut player, 8);
    }
    assert!(player.results("hangman").iter().filter(|result| result.score.level == level).count() > 1);
    player.press("Menu");
    player.press("Play");
    play_hangman(&mut player, 0);
    player.expect("Wins in a row: 2");
}

#[test]
fn each_player_has_a_picture_and_options_of_their_own() {
    let mut player = named("Ann", Navigate::Menu(&memory::GAME));
    let pairs = |player: &mut Player| {
        player.press("Options");
        let chosen = ["6 pairs", "18 pairs"].into_iter().find(|pairs| player.value(pairs) == "on");
        player.press("Close");
        chosen
    };
    for control in ["Options", "18 pairs", "Close", "Ann", "My picture", "owl", "Add another player"] {
        player.press(control);
    }
    player.type_text("Bo");
    player.keys("Enter");
    assert_eq!(pairs(&mut player), Some("6 pairs"));
    let mut player = player.restart();
    for control in ["Memory menu", "Bo", "Ann"] {
        player.press(control);
    }
    assert_eq!(pairs(&mut player), Some("18 pairs"));
    player.press("Ann");
    player.press("My picture");
    assert_eq!(player.value("owl"), "on");
}

#[test]
fn the_day_its_calendar_and_the_pictures_of_players_fit_every_window() {
    let marks = [("mines".into(), DailyMark { mark: Mark::Time(1_234_567), deal: None })].into();
    let card = crate::play::DayCard {
        day: Day::today(),
        name: Name::new("Wilhelmina Vanderbilt").unwrap(),
        ids: vec![1],
        marks,
    };
    at_every_size(Navigate::Card(card), |player| {
        for control in [tr!("daily-earlier"), tr!("close"), "PLAYER".into(), tr!("player-avatar"), tr!("player-new")] {
            player.assert_fits();
            player.press(&control);
        }
        player.assert_fits();
    });
}
