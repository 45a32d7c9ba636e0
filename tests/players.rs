//! `parlour players`.

use crate::command_line::{Output, parlour};
use serde_json::Value;

fn run(folder: &tempfile::TempDir, arguments: &[&str], input: &str) -> Output {
    parlour(&[arguments, &["--data-dir", folder.path().to_str().unwrap()]].concat(), input)
}

fn list(folder: &tempfile::TempDir) -> Vec<Value> {
    let listed = run(folder, &["players", "list", "--json"], "").out;
    listed.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn released_store() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for file in ["parlour.db", "settings.ron"] {
        let fixture = format!("{}/tests/fixtures/release-0.2/{file}", env!("CARGO_MANIFEST_DIR"));
        std::fs::copy(fixture, folder.path().join(file)).unwrap();
    }
    folder
}

#[test]
fn a_renamed_player_keeps_their_id_and_their_results() {
    let folder = released_store();
    let mut before = list(&folder);
    assert_eq!(before.iter().map(|player| &player["name"]).collect::<Vec<_>>(), ["Ann", "Ilona"]);
    assert_eq!((&before[1]["current"], &before[1]["results"]), (&true.into(), &4.into()));
    assert_eq!(run(&folder, &["players", "rename", "Ilona", "Ili"], "").code, 0);
    before[1]["name"] = "Ili".into();
    assert_eq!(list(&folder), before);
    assert!(run(&folder, &["scores", "list", "chess"], "").out.contains("Ili "));
}

#[test]
fn two_players_of_one_name_stay_two_through_a_backup_and_are_told_apart_by_id() {
    let (folder, other) = (released_store(), tempfile::tempdir().unwrap());
    let renamed = run(&folder, &["players", "rename", "Ilona", "Ann"], "");
    assert!(renamed.code == 0 && renamed.err.contains("stay two players"));
    run(&other, &["scores", "import", "-"], &run(&folder, &["scores", "export"], "").out);
    let players = list(&other);
    assert_eq!(players.iter().map(|player| &player["results"]).collect::<Vec<_>>(), [4, 0]);
    let id = players[0]["id"].as_str().unwrap();
    for (old, new, cause) in [("Ann", "Bo", id), ("Cy", "Bo", "No player here is called Cy"), (id, " ", "one letter")] {
        let refused = run(&other, &["players", "rename", old, new], "");
        assert!(refused.code == 1 && refused.err.contains(cause), "{}", refused.err);
    }
    assert_eq!(run(&other, &["players", "rename", id, "Bo"], "").out, "Ann is now Bo.\n");
}

#[test]
fn a_backup_from_before_ids_brings_back_its_players() {
    let folder = tempfile::tempdir().unwrap();
    run(&folder, &["scores", "import", "-"], include_str!("fixtures/release-0.2/backup.json"));
    let players = list(&folder);
    let counts: Vec<_> =
        players.iter().map(|one| (one["name"].as_str().unwrap(), one["results"].as_u64().unwrap())).collect();
    assert_eq!(counts, [("PLAYER", 0), ("Ilona", 4), ("Ann", 0)]);
}
