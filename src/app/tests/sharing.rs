//! Links, daily games and backups, across the games.

use super::*;
use crate::games::{self, chess, hangman, memory};

fn shared(player: &mut Player, control: &str) -> String {
    player.press(control);
    player.assert_fits();
    player.press(&tr!("share-copy"));
    player.copied()
}

/// The letters in the alphabet's order, which end any game of hangman.
fn spell_out(player: &mut Player) {
    player.keys(&('a'..='z').map(|letter| format!("{letter} ")).collect::<String>());
}

#[test]
fn a_shared_word_is_the_same_and_is_not_given_away() {
    let mut player = Player::new(Navigate::New(&hangman::GAME));
    spell_out(&mut player);
    let details = player.results("hangman").remove(0).score.details;
    player.press("Share");
    player.fill("Name", "Ann");
    let link = shared(&mut player, "Continue");
    assert!(link.starts_with("http://127.0.0.1:8080/#/hangman/shared/"));

    let mut friend = Player::with_settings(Navigate::Home, "(language: \"hu\")", PHONE);
    friend.open_link(&link);
    assert!(!friend.sees(details["word"].as_str().unwrap()));
    spell_out(&mut friend);
    assert_eq!(friend.results("hangman")[0].score.details, details);
    friend.expect("Döntetlen vele: Ann");
}

#[test]
fn a_chess_game_and_a_position_open_on_a_friends_analysis_board() {
    let mut player = Player::with_settings(Navigate::New(&chess::GAME), "(chess: (computer: false))", DESKTOP);
    player.drag("e2", "e4", MouseButton::Left);
    let links = ["Share the game", "Share the position"].map(|item| {
        player.press("File");
        shared(&mut player, item)
    });
    let mut friend = Player::new(Navigate::Home);
    friend.open_link(&links[0]);
    friend.expect("move 1. e4");
    friend.open_link(&links[1]);
    assert_eq!((friend.value("e4"), friend.sees("move 1. e4"), friend.phase()), ("P", false, Some(Phase::Extra)));
}

#[test]
fn a_damaged_link_says_so_and_so_does_a_sound_one_with_nonsense_in_it() {
    for game in games::ALL {
        let payload = crate::link::SharePayload::of(vec![7; 40]);
        let link = crate::link::Address::Shared(game, payload).to_string();
        for link in [&link[..link.len() - 3], &link] {
            let mut player = Player::new(Navigate::Home);
            player.open_link(link);
            player.expect("That link is damaged");
            assert_eq!(player.phase(), None);
        }
    }
}

#[test]
fn a_backup_goes_to_a_file_and_into_another_store() {
    let mut player = Player::new(Navigate::New(&hangman::GAME));
    spell_out(&mut player);
    let file = player.folder().join("backup.json");
    let mut other = Player::new(Navigate::Home);
    for (player, control, report) in
        [(&mut player, "Save a backup", "Saved 1 result"), (&mut other, "Restore from a file", "Added: 1")]
    {
        for control in ["Settings", "Backup", control] {
            player.press(control);
        }
        player.fill("File", file.to_str().unwrap());
        player.keys("Enter");
        player.expect(report);
    }
    let [restored, saved] = [&mut other, &mut player].map(|player| player.results("hangman").remove(0));
    assert_eq!((&restored.id, &restored.score, &restored.players[0]), (&saved.id, &saved.score, &other.person()));
}

#[test]
fn the_daily_games_and_the_dialogs_around_them_fit_every_window() {
    at_every_size(Navigate::Daily(&memory::GAME), |player| {
        player.assert_fits();
        player.press(&tr!("home"));
        player.press(&tr!("daily-of", game = hangman::GAME.name()));
        player.assert_fits();
        spell_out(player);
        player.assert_fits();
        for control in ["share", "continue", "share-show-link", "share-copy-card"] {
            player.press(&tr!(control));
            player.assert_fits();
        }
        player.open_link(&player.copied());
        for control in ["close", "settings", "backup", "close", "link-open"] {
            player.press(&tr!(control));
            player.assert_fits();
        }
    });
}
