//! What earlier releases stored and shared, which every later one must open.

use super::*;
use crate::{app::theme::Themed, games, store::backup};

fn fixture(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn copy(store: &str) -> Rc<tempfile::TempDir> {
    let folder = tempfile::tempdir().unwrap();
    for file in ["parlour.db", "settings.ron"] {
        std::fs::copy(fixture(store).join(file), folder.path().join(file)).unwrap();
    }
    Rc::new(folder)
}

fn open(store: &str) -> Player {
    Player::open(copy(store), Navigate::Home, DESKTOP)
}

/// Adds a won or lost game of each kind to the player's store.
pub fn add_results(player: &mut Player) {
    let items = backup::read(std::fs::File::open(fixture("release-0.1/backup.json")).unwrap(), games::ALL).unwrap();
    player.store().run_task(move |reader| reader.import(&items)).unwrap();
    player.settle();
}

/// A backup's results, as this player's.
fn results_in(backup: &str, player: &Player) -> Vec<GameResult> {
    let items = backup::read(std::fs::File::open(fixture(backup)).unwrap(), games::ALL).unwrap();
    items.into_iter().map(|item| GameResult { players: vec![player.person()], ..item.result }).collect()
}

/// Takes up each game in turn, in which a cell has a value.
fn continue_all(player: &mut Player, kept: [(&str, &str); 5]) {
    for (index, (name, value)) in kept.into_iter().enumerate() {
        player.press(&format!("Continue#{}", index + 1));
        assert!(player.value(name).starts_with(value) && player.value(name) != "down", "{name}");
        assert!(!player.sees("Dismiss"), "{name}");
        player.press("Home");
    }
}

#[test]
fn what_the_first_format_stored_opens_whole() {
    let mut player = open("format-1");
    player.expect("Väinö");
    assert_eq!(["mines", "chess", "hangman"].map(|game| player.results(game).len()), [1, 1, 2]);
    let kept = [("4,4", "Number(0)"), ("e4", "P last"), ("word", "_a_"), ("card 0", ""), ("player", "paper")];
    continue_all(&mut player, kept);
}

#[test]
fn what_release_0_1_stored_opens_whole() {
    let mut player = open("release-0.1");
    player.expect("Zoë");
    assert!(player.app.world().resource::<Frame>().ctx.colours().dark);
    let stored: Vec<_> = games::ALL.iter().flat_map(|game| player.results(game.id)).collect();
    assert_eq!((stored.len(), stored), (6, results_in("release-0.1/backup.json", &player)));
    let kept = [("6,0", "Flag"), ("f6", "p last"), ("word", "_________"), ("card 0", ""), ("player", "paper")];
    continue_all(&mut player, kept);

    for control in ["Minesweeper menu", "Leaderboard", "Replay number 1"] {
        player.press(control);
    }
    player.wait(6000);
    assert_eq!(player.value("Time"), "100%");
}

#[cfg(feature = "server")]
#[test]
fn what_release_0_2_stored_opens_whole_on_the_device_and_on_its_server() {
    use crate::app::online::tests::Host;
    let dump = std::fs::read_to_string(fixture("release-0.2/server.sql")).unwrap();
    let host = Host::with_database(&format!("{dump} UPDATE documents SET expires = 1 << 60;"));
    let folder = copy("release-0.2");
    let db = rusqlite::Connection::open(folder.path().join("parlour.db")).unwrap();
    db.execute("UPDATE notes SET text = replace(text, '127.0.0.1:8080', ?)", [&host.address]).unwrap();
    let mut stored = Player::open(folder, Navigate::Home, DESKTOP);
    for control in ["Settings", "Account"] {
        stored.press(control);
    }

    let mut synced = host.player("PLAYER", Navigate::Home);
    for control in ["Settings", "Account", "Sign in", "Use name and key"] {
        synced.press(control);
    }
    synced.fill("User name", "ilona");
    synced.fill("Recovery key", "0360-0ff7-4d53-7569-b662-0af0-670b-51da");
    synced.press("Sign in");

    for player in [&mut stored, &mut synced] {
        player.wait_for("Up to date");
        player.keys("Escape");
        let results: Vec<_> = games::ALL.result_ids().into_iter().flat_map(|game| player.results(game)).collect();
        let results: Vec<_> = results.into_iter().map(|result| GameResult { server_time: None, ..result }).collect();
        assert_eq!((results.len(), results), (4, results_in("release-0.2/backup.json", player)));
        assert_eq!(player.person().name.as_str(), "Ilona");
        for (game, name, value) in
            [("Minesweeper", "4,4", "Number(0)"), ("Chess", "d4", "P"), ("Rock, paper, scissors", "player", "paper")]
        {
            player.press(&format!("{game} menu"));
            player.press("Continue");
            assert!(player.value(name).starts_with(value), "{game}");
            player.press("Home");
        }
        player.press("Calendar");
        player.press("Family or class");
        player.wait_for("1. Ilona");
    }
    stored.keys("Escape");
    for control in ["Minesweeper menu", "Options", "More options"] {
        stored.press(control);
    }
    assert_eq!([stored.value("Intermediate"), stored.value("Hard")], ["on", "on"]);
}

/// Each line is a link, a tab, and words that its screen shows.
#[test]
fn links_still_open() {
    let lines = ["links-1.tsv", "release-0.1/links.tsv", "release-0.2/links.tsv"]
        .map(|name| std::fs::read_to_string(fixture(name)).unwrap());
    for (link, words) in lines.concat().lines().filter_map(|line| line.split_once('\t')) {
        let mut player = Player::new(Navigate::Home);
        player.open_link(link);
        player.expect(words);
    }
}
