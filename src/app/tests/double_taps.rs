//! The second tap of a double tap does not land on what the first one revealed.

use super::*;
use crate::games::{hangman, memory, mines};

const EXPERT: &str = "(mines: (level: Expert, no_guess: false))";

#[test]
fn a_double_tap_on_continue_leaves_the_board_alone() {
    for frames in [0, 1, 5, 15] {
        let mut player = Player::with_settings(Navigate::New(&mines::GAME), EXPERT, DESKTOP);
        player.press("28,14");
        player.press("Home");
        player.double_tap("Continue", frames);
        assert_eq!(player.session::<mines::view::MinesView>().actions(), 1, "{frames} frames apart");

        // A press in the same place counts once the player can have seen the board.
        player.wait(500);
        player.button(MouseButton::Left, true).step();
        player.button(MouseButton::Left, false).settle();
        assert_eq!(player.session::<mines::view::MinesView>().actions(), 2);
    }
}

#[test]
fn a_double_tap_on_any_last_letter_leaves_the_verdict() {
    for last in 'a'..='z' {
        let settings = "(reduced_motion: true, hangman: (source: Friend))";
        let mut player = Player::with_settings(Navigate::New(&hangman::GAME), settings, PHONE);
        player.keys(&format!("{last} {last} Enter"));
        player.double_tap(&last.to_uppercase().to_string(), 5);
        assert!(player.phase() == Some(Phase::Over) && player.sees("Play again"), "{last}");
    }
}

#[test]
fn a_board_and_a_control_that_stays_take_every_press() {
    let mut player = Player::with_settings(Navigate::New(&mines::GAME), EXPERT, DESKTOP);
    player.double_tap("4,4", 1);
    assert_eq!(player.session::<mines::view::MinesView>().actions(), 2);
    player.double_tap(&tr!("mute"), 1);
    player.find(&tr!("mute"));
    player.double_tap("Settings", 5);
    player.find("Close");
}

#[test]
fn a_tap_on_a_toast_closes_it_and_reaches_nothing_under_it() {
    let mut player = Player::with_settings(Navigate::New(&mines::GAME), EXPERT, PHONE);
    player.keys("Space Space");
    player.press("Hint");
    player.expect(&tr!("assisted-note"));
    let game = player.game_id();
    player.double_tap("New game", 5);
    assert!(!player.sees(&tr!("assisted-note")) && player.game_id() == game);
}

#[test]
fn a_toast_leaves_the_bar_free_and_stays_on_its_screen() {
    for size in [PHONE, (640, 360), DESKTOP] {
        let mut player = Player::with_settings(Navigate::New(&mines::GAME), EXPERT, size);
        player.keys("Space Space h");
        player.expect(&tr!("assisted-note"));
        player.wait(1000);
        player.press("Home");
        assert!(player.phase().is_none() && !player.sees(&tr!("assisted-note")), "{size:?}");
    }
}

#[test]
fn continue_on_a_paused_board_resumes_and_a_second_tap_plays_nothing() {
    let mut player = Player::with_settings(Navigate::New(&mines::GAME), EXPERT, DESKTOP);
    player.keys("Space p");
    player.double_tap("Continue", 5);
    let session = player.session::<mines::view::MinesView>();
    assert!(!session.is_paused() && session.actions() == 1);

    let mut player = Player::new(Navigate::New(&memory::GAME));
    player.keys("Space p");
    player.double_tap("Continue", 5);
    let session = player.session::<memory::view::MemoryView>();
    assert!(!session.is_paused() && session.actions() == 1);
}
