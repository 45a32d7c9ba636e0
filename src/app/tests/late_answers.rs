//! Jobs and the store answer on other threads, and the player does not wait for them.

use super::*;
use crate::games::{chess, mines};

const FOOLS_MATE: [&str; 8] = ["f2", "f3", "e7", "e5", "g2", "g4", "d8", "h4"];

fn press_all(player: &mut Player, names: &[&str]) {
    for name in names {
        player.press(name);
    }
}

fn moves(player: &Player) -> usize {
    player.screen().iter().filter(|element| element.name.starts_with("move ")).count()
}

fn has_arrow(player: &Player) -> bool {
    player.sees("arrow ")
}

fn chess_for_two_on_a_slow_store() -> Player {
    let mut player =
        Player::with_settings(Navigate::Home, "(chess: (computer: false))", DESKTOP).restart_with_slow_store();
    player.press("Play#2");
    player
}

#[test]
fn the_computer_moves_when_its_answer_comes() {
    let mut player = Player::new(Navigate::New(&chess::GAME));
    player.delay_jobs(true);
    press_all(&mut player, &["e2", "e4"]);
    player.wait(5000);
    assert!(player.sees("Thinking…") && moves(&player) == 1);
    player.delay_jobs(false);
    assert_eq!(moves(&player), 2);
}

#[test]
fn the_computers_answer_to_an_undone_move_is_dropped() {
    let mut player = Player::new(Navigate::New(&chess::GAME));
    player.delay_jobs(true);
    press_all(&mut player, &["e2", "e4", "Undo"]);
    player.delay_jobs(false);
    player.wait(5000);
    assert_eq!((moves(&player), player.value("e2")), (0, "P"));
}

#[test]
fn a_hint_for_an_earlier_position_is_not_shown() {
    let mut player = Player::new(Navigate::New(&chess::GAME));
    player.delay_jobs(true);
    player.keys("h");
    press_all(&mut player, &["a2", "a3"]);
    player.delay_jobs(false);
    player.wait(5000);
    assert!(moves(&player) == 2 && !has_arrow(&player));
    player.keys("h");
    assert!(has_arrow(&player));
}

#[test]
fn the_engines_arrow_does_not_outstay_its_position_during_a_review() {
    let mut player = Player::with_settings(Navigate::New(&chess::GAME), "(chess: (computer: false))", DESKTOP);
    press_all(&mut player, &FOOLS_MATE);
    press_all(&mut player, &["Analyse", "Previous", "Engine"]);
    player.expect("arrow Bd8h4");
    player.delay_jobs(true);
    press_all(&mut player, &["Review", "Previous"]);
    assert!(!has_arrow(&player));
    player.delay_jobs(false);
    assert!(has_arrow(&player));
}

#[test]
fn a_late_deal_opens_the_first_cell_unless_the_game_was_restarted() {
    for (keys, expected) in [("", "Number(0)"), ("F2", "Covered")] {
        let mut player = Player::new(Navigate::New(&mines::GAME));
        player.delay_jobs(true);
        player.press("4,4");
        assert_ne!(player.value("4,4"), "Number(0)");
        player.keys(keys);
        player.delay_jobs(false);
        assert_eq!(player.value("4,4"), expected);
    }
}

#[test]
fn a_game_that_is_not_written_yet_can_be_continued() {
    let mut player = chess_for_two_on_a_slow_store();
    press_all(&mut player, &["e2", "e4", "Home", "Continue"]);
    assert_eq!(player.value("e4"), "P last");
    player.flush_store();
    let mut player = player.restart();
    player.press("Continue");
    assert_eq!(player.value("e4"), "P last");
}

#[test]
fn a_result_counts_once_before_and_after_it_is_written() {
    let mut player = chess_for_two_on_a_slow_store();
    player.flush_store();
    press_all(&mut player, &FOOLS_MATE);
    player.press("Leaderboard");
    assert!(player.sees("1 point") && player.results("chess").is_empty());
    player.flush_store();
    assert!(player.sees("1 point") && player.results("chess").len() == 1);
}

#[test]
fn a_result_that_is_undone_before_it_is_written_is_never_stored() {
    let mut player = chess_for_two_on_a_slow_store();
    player.flush_store();
    press_all(&mut player, &FOOLS_MATE);
    player.press("Undo");
    player.flush_store();
    assert!(player.results("chess").is_empty());
    player.restart().expect("Continue");
}

#[test]
fn a_leaderboard_that_is_open_fills_when_the_results_have_been_read() {
    let mut player = Player::new(Navigate::Home);
    fixtures::add_results(&mut player);
    let mut player = player.restart_with_slow_store();
    press_all(&mut player, &["Hangman menu", "Leaderboard"]);
    assert!(!player.sees("1 in a row"));
    player.flush_store();
    player.expect("1 in a row");
}
