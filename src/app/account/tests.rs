//! Accounts and groups through the app's own screens, with a real server.

use crate::{
    app::{
        dialog::Dialog,
        nav::Navigate,
        online::tests::Host,
        tests::{Player, at_every_size_with},
    },
    games::{chess, hangman},
    play::Day,
};
use bevy::input::mouse::MouseButton;

fn press_all(player: &mut Player, messages: &[&str]) {
    for message in messages {
        player.wait_until(message, |player| player.screen().iter().any(|seen| seen.name == tr!(message)));
        player.assert_fits();
        player.press(&tr!(message));
    }
}

/// Returns the recovery key.
fn make_account(player: &mut Player, name: &str) -> String {
    press_all(player, &["settings", "account", "account-new"]);
    player.fill(&tr!("account-name"), name);
    press_all(player, &["account-create", "account-copy-key"]);
    let key = player.copied();
    player.keys("Escape");
    press_all(player, &["account-key-kept"]);
    key
}

/// Ann's first device, which has shown a pairing code, and a second that has signed in with it.
fn pair_devices(host: &Host) -> (Player, Player) {
    let mut first = host.player("Ann", Navigate::Home);
    make_account(&mut first, "Ann");
    press_all(&mut first, &["account-add-device", "share-copy"]);
    let mut second = host.player("PLAYER", Navigate::Home);
    second.open_link(&first.copied());
    second.press("Sign in");
    second.wait_for("Up to date");
    (first, second)
}

/// Ann, who has made a group, and Bo, who has opened its link but not yet joined.
fn invite_to_group(host: &Host) -> (Player, Player) {
    let mut ann = host.player("Ann", Navigate::HomeWith(Dialog::Day(Day::today())));
    press_all(&mut ann, &["group", "group-new"]);
    ann.fill(&tr!("group-title"), "Home");
    press_all(&mut ann, &["group-create", "share-copy"]);
    let mut bo = host.player("Bo", Navigate::Home);
    bo.open_link(&ann.copied());
    (ann, bo)
}

#[test]
fn an_unfinished_game_follows_a_nameless_player_to_a_second_device_and_can_be_taken_off_it() {
    let host = Host::new();
    let mut first = host.player("PLAYER", Navigate::New(&chess::GAME));
    first.drag("e2", "e4", MouseButton::Left);
    let key = make_account(&mut first, "Ann");
    first.wait_for("Up to date");
    press_all(&mut first, &["account-add-device", "share-copy"]);
    let link = first.copied();
    assert!(link.contains("#/pair/") && !link.contains(&key));

    let mut second = host.player("PLAYER", Navigate::Home);
    second.open_link(&link);
    second.press("Sign in");
    second.wait_for("Up to date");
    second.keys("Escape");
    second.expect("Ann");
    second.press("Continue");
    assert_eq!(second.value("e4"), "P last");

    press_all(&mut second, &["settings", "account", "account-sign-out", "account-erase-data"]);
    second.wait_for("taken off this device");
    let mut second = second.restart();
    assert!(!second.sees("Continue") && !second.sees("Ann"));

    press_all(&mut second, &["settings", "account", "account-sign-in", "account-use-key"]);
    second.fill("User name", "ann");
    second.fill("Recovery key", "1234");
    second.press("Sign in");
    second.wait_for("the key is wrong");
    second.fill("Recovery key", &key);
    second.press("Sign in");
    second.wait_for("Up to date");

    press_all(&mut first, &["back", "account-manage"]);
    first.wait_for("this one");
    let is_other = |name: &&String| name.starts_with("Sign out Parlour") && !name.contains("this one");
    let other = first.screen().iter().map(|seen| &seen.name).find(is_other).unwrap().clone();
    first.press(&other);
    first.wait_until("the device to go", |first| !first.sees(&other));
    second.press("Sync now");
    second.wait_for("has been signed out");
    second.restart().expect("Continue");
}

#[test]
fn a_daily_game_that_was_played_offline_reaches_the_group_by_itself_and_shows_once_the_other_has_played_it() {
    let mut host = Host::new();
    let (mut ann, mut bo) = invite_to_group(&host);
    bo.press("Join");
    bo.wait_for("1. Ann");
    let play = |player: &mut Player| {
        player.keys("Escape");
        player.press(&tr!("daily-of", game = hangman::GAME.name()));
        let word = player.session::<hangman::view::HangmanView>().setup().word.clone();
        word.chars().filter(|c| c.is_alphabetic()).for_each(|letter| player.keys(&letter.to_string()));
    };
    host.running = None;
    play(&mut bo);
    std::thread::sleep(std::time::Duration::from_millis(200));
    bo.wait(20);
    host.start();
    for _ in 0..500 {
        bo.wait(2000);
        ann.press("Refresh");
        std::thread::sleep(std::time::Duration::from_millis(50));
        ann.settle();
        if ann.sees("Hangman: Played") {
            break;
        }
    }
    ann.expect("Hangman: Played");
    assert!(!ann.sees("miss"));
    play(&mut ann);
    press_all(&mut ann, &["home", "daily-calendar", "group"]);
    ann.wait_for("2 points");
    assert_eq!(ann.screen().iter().filter(|seen| seen.name == "Hangman: 0 misses").count(), 2);
}

#[test]
fn a_pairing_code_gives_way_to_the_list_of_devices_once_it_has_been_used() {
    let host = Host::new();
    let (mut first, _second) = pair_devices(&host);
    first.wait(5_000);
    first.wait_for("this one");
    assert!(!first.sees(&tr!("share-copy")));
}

#[test]
fn a_group_that_is_closed_offline_is_closed_once_the_server_is_back() {
    let mut host = Host::new();
    let (ann, mut bo) = invite_to_group(&host);
    bo.press("Join");
    bo.wait_for("1. Ann");

    host.running = None;
    let mut ann = ann.restart();
    press_all(&mut ann, &["daily-calendar", "group"]);
    ann.wait_for("server answers");
    press_all(&mut ann, &["more", "group-close", "group-close"]);
    ann.wait_for(&tr!("group-left-offline"));
    ann.wait_for(&tr!("group-join"));

    host.start();
    for _ in 0..500 {
        if ann.store().note(crate::account::outbox::NOTE) == "[]" {
            break;
        }
        ann.wait(10_000);
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    bo.press("Refresh");
    bo.wait_for(&tr!("group-join"));
}

#[test]
fn deleting_an_account_takes_its_key() {
    let host = Host::new();
    let mut ann = host.player("Ann", Navigate::Home);
    let key = make_account(&mut ann, "Ann");
    ann.wait(20_000);
    press_all(&mut ann, &["account-manage", "account-delete", "delete"]);
    ann.wait_for("the key is wrong");
    ann.fill("Recovery key", &key);
    ann.press("Delete");
    ann.wait_for(&tr!("account-deleted"));
}

#[test]
fn devices_of_the_same_name_are_numbered() {
    let host = Host::new();
    let (_first, mut second) = pair_devices(&host);
    press_all(&mut second, &["account-manage"]);
    second.wait_for("this one");
    second.expect(" (1) · ");
    second.expect(" (2) · ");
}

#[test]
fn a_wrong_code_leaves_the_focus_in_its_field() {
    let host = Host::new();
    let correct = |player: &mut Player, button: &str, code: &str| {
        for (typed, fault) in [("abc", "letters and digits"), (code, "That code is wrong")] {
            player.fill("Code", typed);
            player.press(button);
            player.wait_for(fault);
            player.keys("Backspace");
            assert_eq!(player.value("Code"), &typed[..typed.len() - 1]);
        }
    };
    let mut ann = host.player("Ann", Navigate::Home);
    press_all(&mut ann, &["settings", "account", "account-sign-in", "account-whose-mine"]);
    correct(&mut ann, "Sign in", "2222222222");
    press_all(&mut ann, &["close", "daily-calendar", "group", "group-join"]);
    correct(&mut ann, "Join", "22222222");
}

#[test]
fn every_page_of_both_dialogs_fits_every_window() {
    let host = Host::new();
    at_every_size_with(Navigate::Home, &host.settings("Ann"), |player| {
        press_all(
            player,
            &["settings", "account", "account-sign-in", "account-whose-mine", "account-use-key", "close"],
        );
        make_account(player, &crate::play::fresh_id()[..12]);
        press_all(player, &["account-add-device", "back", "account-manage", "account-delete", "cancel"]);
        press_all(player, &["account-sign-out", "back", "close"]);
        // On a phone, the toast about the copied key lies over the calendar's button.
        player.wait(20_000);
        press_all(player, &["daily-calendar", "group", "group-join", "back", "group-new"]);
        player.fill(&tr!("group-title"), "Home");
        press_all(player, &["group-create", "group-new-code", "cancel", "group-close", "cancel"]);
    });
}

#[test]
fn a_fault_at_the_foot_of_a_dialog_is_scrolled_into_sight() {
    let host = Host::new();
    let settings = format!("(language: \"en\", {})", host.settings("Ann"));
    let mut ann = Player::with_settings(Navigate::Home, &settings, (780, 360));
    press_all(&mut ann, &["settings", "account", "account-new", "account-create"]);
    ann.wait_for("I have kept it");
    ann.keys("Escape");
    let fault = tr!("account-key-first", button = tr!("account-key-kept"));
    assert!(ann.screen().iter().any(|seen| seen.name == fault && seen.visible && !seen.cut));
}

#[test]
fn an_accounts_server_is_used_for_playing_online_until_another_is_chosen() {
    let (host, other) = (Host::new(), Host::new());
    let (site, chosen) = (format!("http://{}/", host.address), format!("http://{}", other.address));
    for (mut player, name, expected) in
        [(Player::new(Navigate::Home), "Ann", &site), (other.player("Bo", Navigate::Home), "Bo", &chosen)]
    {
        press_all(&mut player, &["settings", "account", "account-new"]);
        player.fill("User name", name);
        player.fill("Server", &site);
        press_all(&mut player, &["account-create", "account-key-kept", "close"]);
        player.press("Chess menu");
        press_all(&mut player, &["online-friend", "online-change-server"]);
        assert_eq!(player.value("Server"), expected);
    }
}

#[test]
fn a_name_that_is_typed_for_a_group_is_the_players_and_a_later_one_reaches_the_group() {
    let host = Host::new();
    let (mut ann, _) = invite_to_group(&host);
    let link = ann.copied();
    let mut newcomer = host.player("PLAYER", Navigate::Home);
    newcomer.open_link(&link);
    newcomer.fill("Your name", "Cy");
    newcomer.press("Join");
    newcomer.wait_for("1. Ann");
    assert_eq!(newcomer.person().name.as_str(), "Cy");

    newcomer.type_name("Cyril", false);
    newcomer.open_link(&link);
    newcomer.press("Join");
    newcomer.wait_for("1. Cyril");
    ann.wait(20_000);
    ann.press("Refresh");
    ann.wait_until("the new name", |ann| ann.sees("1. Cyril") && ann.screen().iter().all(|seen| seen.name != "1. Cy"));
}

#[test]
fn signing_in_where_someone_has_played_asks_whose_the_games_are() {
    let host = Host::new();
    let key = make_account(&mut host.player("Ann", Navigate::Home), "Ann");
    for (answer, is_mine) in [("account-whose-other", false), ("account-whose-mine", true)] {
        let mut device = host.player("PLAYER", Navigate::New(&chess::GAME));
        device.drag("e2", "e4", MouseButton::Left);
        press_all(&mut device, &["settings", "account", "account-sign-in", answer, "account-use-key"]);
        device.fill("User name", "Ann");
        device.fill("Recovery key", &key);
        device.press("Sign in");
        device.wait_for("Up to date");
        device.keys("Escape");
        assert_eq!((device.person().name.as_str(), device.sees("Continue")), ("Ann", is_mine));
        assert_eq!(device.store().players().listed().count(), if is_mine { 1 } else { 2 });
    }
}
