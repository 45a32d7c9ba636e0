//! Every unfinished game can be reached, and goes only when the player has agreed to that.

use super::*;
use crate::{
    games::{chess, hangman, memory, mines},
    play::SKIPPED_MILLIS,
};

const SETTINGS: &str = "(reduced_motion: true, mines: (level: Expert, no_guess: false), chess: (computer: false))";

fn start(game: &'static crate::play::Game) -> Player {
    Player::with_settings(Navigate::New(game), SETTINGS, DESKTOP)
}

fn go(player: &mut Player, to: Navigate) {
    player.app.world_mut().write_message(to);
    player.settle();
}

pub fn lose_mines(player: &mut Player) {
    while player.phase() == Some(Phase::Playing) {
        let covered = player.screen().iter().find(|seen| seen.value == "Covered").unwrap().name.clone();
        player.press(&covered);
    }
}

#[test]
fn a_new_game_from_the_daily_drops_neither_it_nor_the_players_own() {
    let mut player = start(&hangman::GAME);
    player.keys("e");
    let own = player.game_id();
    go(&mut player, Navigate::Daily(&hangman::GAME));
    player.keys("a");
    let daily = player.game_id();
    for control in ["Options", "Play"] {
        player.press(control);
    }
    assert!(![&own, &daily].contains(&&player.game_id()));
    for control in ["Home", "Continue"] {
        player.press(control);
    }
    assert_eq!(player.game_id(), own);
    go(&mut player, Navigate::Daily(&hangman::GAME));
    assert_eq!(player.game_id(), daily);
}

#[test]
fn continue_lists_several_games_and_a_question_names_the_one_to_drop() {
    let mut player = start(&mines::GAME);
    player.press("4,4");
    let own = player.game_id();
    go(&mut player, Navigate::New(&mines::GAME));
    player.press("4,4");
    lose_mines(&mut player);
    player.press("Why?");
    if player.sees("What was better?") {
        player.press("What was better?");
    }
    for control in ["Try again from here", "Home", "Continue"] {
        player.press(control);
    }
    player.assert_fits();
    player.find("Practice");
    player.press("Expert");
    assert_eq!(player.game_id(), own);

    for control in ["Menu", "Play"] {
        player.press(control);
    }
    player.expect("counts as a loss: Expert · 0:0");
    for control in ["New game", "Menu", "Unfinished games", "Delete number 1"] {
        player.press(control);
    }
    player.expect("will be dropped: Practice");
    player.press("Delete");
    assert!(!player.restart().sees("Continue"));
}

#[test]
fn a_restart_is_instant_and_the_game_can_be_brought_back_then_or_later() {
    let mut player = start(&mines::GAME);
    player.press("4,4");
    let first = player.game_id();
    player.press("New game");
    assert_eq!(player.value("4,4"), "Covered");
    player.press("Bring it back");
    assert_eq!((player.game_id(), player.value("4,4")), (first.clone(), "Number(0)"));

    player.keys("F2");
    let mut player = player.restart();
    assert!(!player.sees("Continue"));
    for control in ["Minesweeper menu", "Unfinished games", "Expert", "Home", "Continue"] {
        player.press(control);
    }
    assert_eq!(player.game_id(), first);
}

#[test]
fn an_unfinished_daily_outlasts_midnight() {
    let mut player = Player::new(Navigate::Daily(&hangman::GAME));
    player.keys("e");
    let yesterdays = player.game_id();
    SKIPPED_MILLIS.set(86_400_000);
    let mut player = player.reload(&hangman::GAME);
    assert_eq!(player.game_id(), yesterdays);
    go(&mut player, Navigate::Daily(&hangman::GAME));
    player.keys("e");
    assert_ne!(player.game_id(), yesterdays);
    for control in ["Home", "Continue"] {
        player.press(control);
    }
    assert_eq!(player.game_id(), yesterdays);
}

#[test]
fn a_begun_daily_cannot_be_deleted_while_a_groups_week_counts_it() {
    let mut player = Player::new(Navigate::Daily(&hangman::GAME));
    player.keys("e");
    for (days, can_delete) in [(6, false), (7, true)] {
        SKIPPED_MILLIS.set(days * 86_400_000);
        go(&mut player, Navigate::Menu(&hangman::GAME));
        player.press("Unfinished games");
        assert_eq!(player.sees("Delete number 1"), can_delete, "after {days} days");
        player.press("Close");
    }
}

#[test]
fn chess_undone_to_its_start_keeps_its_redo() {
    let mut player = start(&chess::GAME);
    player.drag("e2", "e4", MouseButton::Left);
    player.keys("Ctrl+z");
    let mut player = player.restart();
    player.press("Continue");
    player.keys("Ctrl+y");
    assert_eq!(player.value("e4"), "P last");
}

#[test]
fn a_finished_game_is_there_after_a_reload_and_after_its_replay() {
    let mut player = start(&mines::GAME);
    player.press("4,4");
    lose_mines(&mut player);
    let mut player = player.reload(&mines::GAME);
    assert_eq!(player.heard(), []);
    for control in [&tr!("mines-hint-why"), "Share", "Play again"] {
        player.find(control);
    }
    let result = player.results("mines").remove(0);
    go(&mut player, Navigate::Replay(&mines::GAME, Some(Box::new(result.clone()))));
    player.press("Back");
    player.find("Share");
    assert_eq!(player.results("mines"), [result]);
}

#[test]
fn a_paused_game_is_paused_after_a_reload() {
    let mut player = start(&memory::GAME);
    player.press("card 0");
    player.press("Pause");
    let player = player.reload(&memory::GAME);
    player.find("Resume");
}

#[test]
fn unsaved_analysis_and_a_half_set_up_position_outlast_a_restart() {
    let analysis = || Navigate::Extra(&chess::GAME, chess::GAME.extras[0]);
    let mut player = Player::with_settings(analysis(), SETTINGS, DESKTOP);
    player.drag("e2", "e4", MouseButton::Left);
    let mut player = player.sibling(analysis());
    player.expect("move 1. e4");
    for control in ["File", &tr!("study-set-up"), &tr!("editor-clear"), "White: Pawn", "a4"] {
        player.press(control);
    }
    let mut player = player.sibling(analysis());
    assert_eq!([player.value("a4"), player.value("e1")], ["P", "-"]);
    for control in ["File", &tr!("file-new"), "Cancel"] {
        player.press(control);
    }
    assert_eq!(player.value("a4"), "P");
    for control in ["File", &tr!("file-new"), &tr!("editor-discard"), &tr!("study-discard")] {
        player.press(control);
    }
    assert!(!player.sibling(analysis()).sees("move 1. e4"));
}

#[test]
fn a_damaged_store_never_replaces_a_good_backup_and_offers_a_repair() {
    let mut player = Player::new(Navigate::Home);
    fixtures::add_results(&mut player);
    let (file, database) = (player.folder().join("backup.json"), player.folder().join("parlour.db"));
    std::fs::write(&file, "a good backup").unwrap();
    let spoil = "UPDATE results SET result = 'oops' WHERE rowid = 1";
    rusqlite::Connection::open(database).unwrap().execute(spoil, []).unwrap();

    let mut player = player.restart();
    player.expect("One stored game is damaged");
    player.assert_fits();
    for control in ["Repair", "Save a backup"] {
        player.press(control);
    }
    player.fill("File", file.to_str().unwrap());
    player.keys("Enter");
    if player.sees(&tr!("file-replace")) {
        player.press(&tr!("file-replace"));
    }
    player.expect("Saved 5 results as backup.partial-1.json");
    assert_eq!(std::fs::read_to_string(file).unwrap(), "a good backup");
    player.press("Repair");
    player.expect("Repaired.");
    assert!(!player.restart().sees("damaged"));
}

#[test]
fn the_list_the_question_and_the_offer_fit_every_window() {
    at_every_size_with(Navigate::New(&mines::GAME), "mines: (level: Intermediate, no_guess: false)", |player| {
        player.keys("Space Space F2 Space Space");
        player.find(&tr!("restarted-undo"));
        player.wait(20_000);
        for control in ["menu", "unfinished", "close", "play"] {
            player.press(&tr!(control));
            player.assert_fits();
        }
    });
}
