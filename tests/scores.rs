//! `parlour scores`.

use crate::command_line::{Output, parlour};
use serde_json::{Value, json};

const BACKUP: &str = include_str!("fixtures/backup-1.json");

fn scores(folder: &tempfile::TempDir, command: &str, input: &str) -> Output {
    let arguments =
        ["scores"].into_iter().chain(command.split(' ')).chain(["--data-dir", folder.path().to_str().unwrap()]);
    parlour(&arguments.collect::<Vec<_>>(), input)
}

#[test]
fn a_backup_comes_out_as_it_went_in_and_importing_twice_adds_nothing() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(scores(&folder, "import -", BACKUP).out, "Added: 4. Already here: 0.\n");
    let from_notepad = format!("\u{feff}{}", BACKUP.replace('\n', "\r\n"));
    assert_eq!(scores(&folder, "import -", &from_notepad).out, "Added: 0. Already here: 4.\n");
    let [exported, original] =
        [&scores(&folder, "export", "").out, BACKUP].map(|text| serde_json::from_str::<Value>(text).unwrap());
    assert_eq!(exported, original);
}

#[test]
fn the_backup_of_release_0_1_comes_out_as_it_went_in() {
    let (folder, backup) = (tempfile::tempdir().unwrap(), include_str!("fixtures/release-0.1/backup.json"));
    assert_eq!(scores(&folder, "import -", backup).out, "Added: 6. Already here: 0.\n");
    let [exported, original] =
        [&scores(&folder, "export", "").out, backup].map(|text| serde_json::from_str::<Value>(text).unwrap());
    assert_eq!(exported, original);
}

#[test]
fn the_leaderboards_are_listed_in_words_and_as_json() {
    let folder = tempfile::tempdir().unwrap();
    scores(&folder, "import -", BACKUP);
    let listed = scores(&folder, "list", "").out;
    assert!(
        ["Minesweeper, Custom", "Väinö", "4.321 s", "1 point", "2 in a row"].iter().all(|words| listed.contains(words)),
        "{listed}"
    );
    let row: Value = serde_json::from_str(&scores(&folder, "list hangman --json", "").out).unwrap();
    assert_eq!(
        [&row["name"], &row["level"], &row["place"], &row["streak"]],
        [&json!("Ann"), &json!("easy"), &json!(1), &json!(2)]
    );
}

#[test]
fn a_bad_file_is_explained_and_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for (bad, cause) in [
        (BACKUP[..BACKUP.len() - 20].into(), "line 5"),
        (BACKUP.replace("\"parlour_scores\":1", "\"parlour_scores\":2"), "newer"),
        (BACKUP.replace("\"hangman\"", "\"tennis\""), "result 3 cannot be right: there is no game “tennis”"),
        (BACKUP.replace("[\"lost\",\"won\"]", "[]"), "one outcome for each player"),
        ("name,time\n".into(), "not a Parlour backup"),
    ] {
        let output = scores(&folder, "import -", &bad);
        assert!(output.code == 1 && output.err.contains(cause), "{}", output.err);
        assert_eq!(scores(&folder, "list", "").out, "");
    }
}
