//! A large interface, and zooming the boards.

use super::*;
use crate::games::{chess, hangman, memory, mines};

fn on_a_phone(start: Navigate, percent: u32) -> Player {
    let settings = format!("(interface_size: {percent}, reduced_motion: true, chess: (computer: false))");
    Player::with_settings(start, &settings, PHONE)
}

#[test]
fn at_200_per_cent_controls_keys_and_cards_are_twice_as_large() {
    let places =
        [(Navigate::Home, "Play"), (Navigate::New(&hangman::GAME), "A"), (Navigate::New(&memory::GAME), "card 0")];
    for (start, name) in places {
        let [usual, large] = [100, 200].map(|percent| on_a_phone(start.clone(), percent).find(name).rect[3]);
        assert!(large >= 1.45 * usual && large >= 96.0, "{name}: {usual} and {large}");
    }
    let [usual, large] = [100, 200].map(|percent| on_a_phone(Navigate::New(&chess::GAME), percent).find("e2").rect[2]);
    assert!(large >= usual - 1.0, "the board has shrunk");
}

#[test]
fn at_200_per_cent_a_games_buttons_keep_their_labels() {
    for game in games::ALL {
        let player = on_a_phone(Navigate::New(game), 200);
        let below_bar = player.screen().iter().filter(|seen| seen.kind == Kind::Control && seen.rect[1] > 100.0);
        // Minesweeper's face is a picture at any size.
        for control in below_bar.filter(|control| control.name != "New game") {
            assert!(
                player.screen().iter().any(|seen| seen.kind == Kind::Text && seen.name == control.name),
                "{control:?}"
            );
        }
    }
}

#[test]
fn a_finger_scrolls_over_the_cards_and_turns_none_and_the_focus_scrolls_too() {
    let mut player = on_a_phone(Navigate::New(&memory::GAME), 200);
    let start = player.centre("card 0");
    player.finger(1, TouchPhase::Started, start).settle();
    player.finger(1, TouchPhase::Moved, start - Vec2::new(0.0, 200.0)).settle();
    player.finger(1, TouchPhase::Ended, start - Vec2::new(0.0, 200.0)).settle();
    assert_eq!((player.centre("card 0").y, player.value("card 0")), (start.y - 200.0, "down"));
    player.touch("card 0", 50);
    assert_ne!(player.value("card 0"), "down");

    assert!(!player.find("Options").visible);
    player.keys("Tab Tab");
    assert!(player.find("Options").visible && !player.find("Options").cut);
}

#[test]
fn every_board_zooms_and_a_piece_is_still_dragged() {
    for (game, cell) in [(&mines::GAME, "4,4"), (&memory::GAME, "card 4"), (&chess::GAME, "e4")] {
        let mut player = on_a_phone(Navigate::New(game), 100);
        let usual = player.find(cell).rect[2];
        player.keys("=");
        assert!(player.find(cell).rect[2] > 1.3 * usual, "{cell}");
        player.assert_fits();
        player.keys("-");
        assert_eq!(player.find(cell).rect[2], usual);
    }
    let mut player = on_a_phone(Navigate::New(&chess::GAME), 100);
    player.keys("=");
    let (from, to) = (player.centre("e2"), player.centre("e4"));
    player.finger(1, TouchPhase::Started, from).settle();
    player.finger(1, TouchPhase::Moved, to).finger(1, TouchPhase::Ended, to).settle();
    assert_eq!((player.value("e4"), player.centre("e4")), ("P last", to));
}

#[test]
fn size_and_contrast_follow_the_player_through_two_windows() {
    let mut first = Player::with_settings(Navigate::Home, r#"(player: "Ann", players: ["Ann", "Bo"])"#, DESKTOP);
    let mut second = first.sibling(Navigate::Home);
    let usual = first.find("Settings").rect[3];
    for control in ["Ann", "Bo", "Settings", "High contrast"] {
        second.press(control);
    }
    for control in ["Settings", "Interface size: more"] {
        first.press(control);
    }
    let mut player = first.restart();
    player.press("Settings");
    assert_eq!((player.find("Close").rect[3], player.value("High contrast")), (usual, "on"));
    for control in ["Close", "Bo", "Ann", "Settings"] {
        player.press(control);
    }
    assert_eq!((player.find("Close").rect[3], player.value("High contrast")), (1.25 * usual, "off"));
}

#[test]
fn a_lost_game_can_be_shared_in_a_low_window() {
    let settings = "(mines: (level: Custom, custom: (width: 9, height: 9, mines: 60), no_guess: false))";
    let mut player = Player::with_settings(Navigate::New(&mines::GAME), settings, (568, 320));
    while player.phase() != Some(Phase::Over) {
        player.activate("covered");
    }
    player.find("Share");
    player.assert_fits();
}

#[test]
fn at_200_per_cent_the_hands_and_the_next_game_are_in_sight() {
    let is_in_sight = |player: &Player, name| player.find(name).visible && !player.find(name).cut;
    let player = on_a_phone(Navigate::New(&games::rps::GAME), 200);
    assert!(["Rock", "Paper", "Scissors"].into_iter().all(|hand| is_in_sight(&player, hand)));
    let mut player = on_a_phone(Navigate::New(&hangman::GAME), 200);
    player.keys("a b c d e f g h i j k l m n o p q r s t u v w x y z");
    assert!(is_in_sight(&player, "Play again"));
}
