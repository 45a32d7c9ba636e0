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
    assert_eq!(exported["results"], original["results"]);
}

#[test]
fn the_backup_of_release_0_1_comes_out_as_it_went_in() {
    let (folder, backup) = (tempfile::tempdir().unwrap(), include_str!("fixtures/release-0.1/backup.json"));
    assert_eq!(scores(&folder, "import -", backup).out, "Added: 6. Already here: 0.\n");
    let [exported, original] =
        [&scores(&folder, "export", "").out, backup].map(|text| serde_json::from_str::<Value>(text).unwrap());
    assert_eq!(exported["results"], original["results"]);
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

#[test]
fn a_damaged_store_gives_what_it_can_and_says_so_until_it_is_repaired() {
    let folder = tempfile::tempdir().unwrap();
    scores(&folder, "import -", BACKUP);
    let db = rusqlite::Connection::open(folder.path().join("parlour.db")).unwrap();
    db.execute("UPDATE results SET result = 'oops' WHERE game = 'chess'", []).unwrap();
    let count =
        |output: &Output| serde_json::from_str::<Value>(&output.out).unwrap()["results"].as_array().unwrap().len();
    let (exported, listed) = (scores(&folder, "export", ""), scores(&folder, "list", ""));
    assert!(count(&exported) == 3 && listed.out.contains("2 in a row"));
    for output in [exported, listed] {
        assert!(output.code == 1 && output.err.contains("One stored game") && output.err.contains("scores repair"));
    }
    assert!(scores(&folder, "repair", "").out.starts_with("Repaired."));
    let exported = scores(&folder, "export", "");
    assert_eq!((count(&exported), exported.code), (3, 0));
}

#[test]
fn an_export_from_the_wrong_folder_says_so_and_creates_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mistyped = folder.path().join("palrour");
    let output = parlour(&["scores", "export", "--data-dir", mistyped.to_str().unwrap()], "");
    assert!(output.code == 1 && output.out.is_empty() && output.err.contains("no such folder"), "{}", output.err);
    assert!(scores(&folder, "export", "").err.contains("nothing is stored"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_is_exported() {
    use std::os::unix::{fs::PermissionsExt, process::CommandExt};
    let (folder, programs) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    scores(&folder, "import -", BACKUP);
    let set_mode =
        |path: &std::path::Path, mode| std::fs::set_permissions(path, PermissionsExt::from_mode(mode)).unwrap();
    let mut command = std::process::Command::new(crate::PARLOUR);
    // Permissions do not hold root back, so root runs a copy of the program as nobody.
    if std::os::unix::fs::MetadataExt::uid(&folder.path().metadata().unwrap()) == 0 {
        std::fs::copy(crate::PARLOUR, programs.path().join("parlour")).unwrap();
        set_mode(programs.path(), 0o755);
        command = std::process::Command::new(programs.path().join("parlour"));
        command.uid(65534);
        std::os::unix::fs::chown(folder.path().join("parlour.db"), Some(65534), None).unwrap();
    }
    set_mode(folder.path(), 0o555);
    let output = command.args(["scores", "export", "--data-dir"]).arg(folder.path()).output().unwrap();
    set_mode(folder.path(), 0o755);
    let [exported, original] =
        [&output.stdout, BACKUP.as_bytes()].map(|json| serde_json::from_slice::<Value>(json).unwrap());
    assert_eq!(exported["results"], original["results"]);
    assert!(output.status.success());
}
