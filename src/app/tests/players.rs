//! A player is a person, whatever they are called.

use super::{
    daily::{named, play_hangman},
    *,
};
use crate::{
    app::{dialog::Dialog, settings::ActiveSettings},
    games::{chess, hangman, mines},
    play::{Day, SKIPPED_MILLIS},
    store::tests::Tab,
};
use std::collections::BTreeSet;

impl Player {
    /// In Players, types a name for the current player, or for another.
    pub fn type_name(&mut self, name: &str, is_another: bool) {
        self.app.world_mut().write_message(Navigate::HomeWith(Dialog::Players));
        self.settle();
        if is_another {
            self.press(&tr!("player-new"));
        }
        self.fill(&tr!("player-name"), name);
        self.keys("Enter");
    }

    fn press_all(&mut self, names: &[&str]) {
        names.iter().for_each(|name| self.press(name));
    }
}

/// A nameless player, who has won today's hangman with this many misses.
fn newcomer(misses: usize) -> Player {
    let mut player = named("PLAYER", Navigate::Daily(&hangman::GAME));
    play_hangman(&mut player, misses);
    player
}

fn share_card(player: &mut Player, name: &str) -> String {
    player.press("Share");
    player.type_text(name);
    player.press_all(&["Continue", "Copy the card"]);
    player.copied()
}

#[test]
fn giving_a_name_and_changing_it_loses_nothing() {
    let (mut player, card) = (newcomer(2), share_card(&mut newcomer(3), "Bo"));
    let own_card = share_card(&mut player, "");
    player.open_link(&card);
    player.press_all(&["Close", "Play", "4,4"]);
    for name in ["Ann", "Anna"] {
        player.type_name(name, false);
        player = player.restart();
        assert!(player.sees(name) && player.sees("2 misses") && player.sees("Continue") && !player.sees("PLAYER"));
        player.open_link(&own_card);
        assert!(player.sees("You 1–0 Bo") && !player.sees("PLAYER"));
    }
    assert_eq!(player.results("hangman")[0].players[0].name.as_str(), "Anna");
}

#[test]
fn the_first_share_asks_for_a_name_and_no_later_one_does() {
    let mut player = newcomer(0);
    let card = share_card(&mut player, "Ann");
    player.wait(20_000);
    player.press_all(&["Share", "Copy the card"]);
    assert_eq!((player.copied(), player.restart().person().name.as_str()), (card, "Ann"));
}

#[test]
fn two_nameless_friends_are_two() {
    let mut player = newcomer(2);
    for misses in [1, 3] {
        player.open_link(&share_card(&mut newcomer(misses), ""));
    }
    assert!(player.sees("You 1–0 PLAYER") && player.sees("You 0–1 PLAYER"));
}

#[test]
fn another_player_starts_afresh_even_under_the_same_name_and_can_say_later_that_they_are_one() {
    let mut player = newcomer(2);
    player.type_name("Ann", false);
    player.type_name("Ann", true);
    player.press("This is another Ann");
    assert!(player.sees("Ann (2)") && !player.sees("2 misses"));
    player.press_all(&["Play", "4,4"]);
    player.type_name("Bo", false);
    player.type_name("Ann", false);
    player.press("That is me");
    let player = player.restart();
    assert!(player.sees("2 misses") && player.sees("Continue") && !player.sees("Ann (2)"));
}

#[test]
fn a_name_in_another_case_is_asked_about_and_namesakes_can_be_told_apart() {
    let mut player = newcomer(0);
    player.type_name("Bo", false);
    player.type_name("Ann", true);
    for name in ["ann", "Ann"] {
        player.type_name(name, true);
        player.expect("Ann plays here already");
        player.press(&format!("This is another {name}"));
    }
    let settings = player.app.world().resource::<ActiveSettings>();
    let avatars: BTreeSet<_> = settings.players().listed().map(|each| settings.avatar(&each.person())).collect();
    assert_eq!(avatars.len(), 4);
    player.type_name("Bo", false);
    player.expect("the games of Ann (2) and Bo");
}

#[test]
fn a_rename_shows_in_another_window() {
    let mut player = newcomer(2);
    let mut other = player.sibling(Navigate::Home);
    player.type_name("Ann", false);
    other.settle();
    assert!(other.sees("Ann") && other.sees("2 misses"));
}

#[test]
fn the_question_about_a_namesake_fits_every_window() {
    at_every_size_with(Navigate::Home, "players: [\"Wilhelmina Vanderbilt\", \"PLAYER\"]", |player| {
        for is_another in [true, false] {
            player.type_name("Wilhelmina Vanderbilt", is_another);
            player.expect(&tr!("player-other", name = "Wilhelmina Vanderbilt"));
            player.assert_fits();
            player.keys("Escape");
        }
    });
}

#[test]
fn a_tally_leaves_out_another_languages_word() {
    let mut finn =
        Player::with_settings(Navigate::Daily(&hangman::GAME), "(player: \"Aino\", language: \"fi\")", DESKTOP);
    play_hangman(&mut finn, 3);
    finn.press(&tr!("share"));
    finn.press(&tr!("share-copy-card"));
    let card = finn.copied();
    let mut player = newcomer(0);
    player.open_link(&card);
    assert!(player.sees("You 0–0 Aino") && player.sees("(another deal)"));
}

#[test]
fn a_daily_word_that_is_found_with_a_hint_is_no_mark_to_compare() {
    let mut player = named("Ann", Navigate::Daily(&hangman::GAME));
    player.keys("?");
    play_hangman(&mut player, 0);
    player.press("Home");
    player.expect(&tr!("mark-assisted"));
}

#[test]
fn a_days_game_that_is_lost_in_one_window_is_not_won_in_another_whose_writer_is_behind() {
    let mut player = named("Ann", Navigate::Daily(&hangman::GAME));
    let mut other = player.sibling(Navigate::Daily(&hangman::GAME));
    other.flush_store();
    play_hangman(&mut player, 8);
    play_hangman(&mut other, 0);
    other.flush_store();
    other.expect("You lost");
    other.press("Home");
    assert!(other.sees("not solved") && !other.sees("0 misses") && other.results("hangman").len() == 1);
}

#[test]
fn home_turns_over_at_midnight() {
    let mut player = newcomer(2);
    player.press("Home");
    player.wait(20_000);
    let wait = player.next_frame();
    assert!(wait.abs_diff(Day::time_left()).as_secs() < 5);
    SKIPPED_MILLIS.set(wait.as_millis() as i64 + 1000);
    player.step();
    assert!(!player.sees("2 misses"));
}

#[test]
fn a_copy_that_fails_does_not_say_copied() {
    let mut player = named("Ann", Navigate::Daily(&hangman::GAME));
    play_hangman(&mut player, 0);
    crate::app::platform::TEST_CLIPBOARD.set(None);
    player.press_all(&["Share", "Copy the card"]);
    assert!(player.sees("Could not copy") && !player.sees("Copied"));
}

#[test]
fn a_restarted_board_has_no_replay_while_it_can_be_brought_back() {
    let mut player = named("Ann", Navigate::New(&mines::GAME));
    player.press("4,4");
    player.keys("F2");
    let restart = Box::new(player.results("mines").remove(0));
    player.app.world_mut().write_message(Navigate::Replay(&mines::GAME, Some(restart)));
    player.settle();
    assert!(player.sees("can still be finished") && !player.sees("4,4"));
}

#[test]
fn replacing_a_board_says_that_it_is_a_loss() {
    let mut player = Player::with_settings(Navigate::New(&mines::GAME), "(mines: (level: Expert))", DESKTOP);
    player.press_all(&["4,4", "Menu", "Options", "Beginner", "Play"]);
    player.expect("counts as a loss");
}

#[test]
fn no_frame_of_a_game_reads_the_store() {
    let (tab, folder) = (Tab::default(), Rc::new(tempfile::tempdir().unwrap()));
    let store = CachedStore::in_browser(games::ALL, tab.clone());
    let mut player = Player::open_store(folder, store, None, Navigate::New(&chess::GAME), DESKTOP);
    player.drag("e2", "e4", MouseButton::Left);
    player.wait(5000);
    let reads = tab.reads();
    for square in ["d2", "g1", "b1"] {
        player.hover(square).app.update();
    }
    assert_eq!(tab.reads(), reads);
}
