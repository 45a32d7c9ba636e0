//! `parlour chess`, `fen` and `pgn`.

use crate::command_line::{parlour, run};
use serde_json::{Map, Value};
use std::{fs, process::Stdio};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/pgn");

fn fixtures() -> Vec<(String, Vec<Map<String, Value>>)> {
    let expected: Map<String, Value> =
        serde_json::from_slice(&fs::read(format!("{FIXTURES}/expected.json")).unwrap()).unwrap();
    expected
        .into_iter()
        .map(|(name, games)| (format!("{FIXTURES}/{name}"), serde_json::from_value(games).unwrap()))
        .collect()
}

#[track_caller]
fn assert_reads_as(json_lines: &str, expected: &[&Map<String, Value>], file: &str) {
    assert_eq!(json_lines.lines().count(), expected.len(), "{file}");
    for (line, wanted) in json_lines.lines().zip(expected) {
        let got: Value = serde_json::from_str(line).unwrap();
        for (key, value) in *wanted {
            assert!(if key == "error" { got[key].is_string() } else { got[key] == *value }, "{file}: {got}");
        }
    }
}

#[test]
fn files_as_people_save_them_are_read_or_refused() {
    for (file, games) in fixtures() {
        let output = parlour(&["pgn", "check", &file, "--json"], "");
        assert_reads_as(&output.out, &games.iter().collect::<Vec<_>>(), &file);
        assert_eq!(output.code, i32::from(games.iter().any(|game| game.contains_key("error"))), "{file}");
    }
}

#[test]
fn what_we_export_reads_back_and_pgn_extract_has_no_complaint() {
    let pgn_extract =
        ["/usr/games/pgn-extract"].into_iter().find(|path| fs::exists(path).unwrap()).unwrap_or("pgn-extract");
    for (file, games) in fixtures() {
        let exported = parlour(&["pgn", "export", &file], "").out;
        let readable: Vec<_> = games.iter().filter(|game| !game.contains_key("error")).collect();
        assert_reads_as(&parlour(&["pgn", "check", "-", "--json"], &exported).out, &readable, &file);
        assert!(exported.lines().all(|line| line.starts_with('[') || line.chars().count() < 80), "{file}");
        let peer = run(pgn_extract, &["--quiet"], exported.as_bytes());
        assert_eq!((peer.err.as_str(), peer.out.matches("[Event ").count()), ("", readable.len()), "{file}");
    }
}

#[test]
fn an_assumed_encoding_is_named_and_another_can_be_given() {
    let file = format!("{FIXTURES}/43_hungarian_1250.pgn");
    let assumed = parlour(&["pgn", "check", &file], "").err;
    assert!(assumed.lines().count() == 1 && assumed.contains("as windows-125") && assumed.contains("--encoding"));
    for command in ["check", "export"] {
        let told = parlour(&["pgn", command, &file, "--encoding", "cp1250"], "");
        assert!(told.out.contains("Kőhalmvári, Győző") && told.err.is_empty(), "{}", told.out);
    }
    assert_eq!(parlour(&["pgn", "check", &file, "--encoding", "klingon"], "").code, 2);
}

#[test]
fn fens_are_tidied_or_refused() {
    for (typed, expected) in
        fs::read_to_string(format!("{FIXTURES}/fen.tsv")).unwrap().lines().filter_map(|row| row.split_once('\t'))
    {
        let output = parlour(&["fen", typed], "");
        assert_eq!(if output.code == 1 && !output.err.is_empty() { "ERROR" } else { output.out.trim_end() }, expected);
    }
}

#[test]
fn a_missing_or_empty_file_is_reported() {
    for (file, cause) in [("no-such.pgn", "no-such.pgn"), ("-", "no game"), (".", "directory")] {
        let output = parlour(&["pgn", "check", file], "");
        assert!(output.code == 1 && output.err.contains(cause), "{}", output.err);
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("many.pgn");
    fs::write(&file, "1. e4 *\n".repeat(20_000)).unwrap();
    let mut command = std::process::Command::new(crate::PARLOUR);
    let mut child =
        command.args(["pgn", "export"]).arg(file).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let done = child.wait_with_output().unwrap();
    assert!(done.status.success() && done.stderr.is_empty());
}

#[test]
fn the_terminal_explains_a_wrong_move_and_goes_on_to_mate() {
    let output =
        parlour(&["chess"], "f3\r\ne2e4\nE7E5\n\na3\nundo\nundo\nredo\nKe3\ng4\nqh4#\na3\nfen\npgn\nquit\nfen\n");
    assert!(output.out.is_ascii() && !output.out.contains('\x1b') && output.out.contains(" 8  r n b q k b n r"));
    assert_eq!(
        output
            .out
            .lines()
            .filter(|line| *line == "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3")
            .count(),
        1
    );
    assert!(output.out.contains("Black wins") && output.out.ends_with("1. f3 e5 2. g4 Qh4# 0-1\n\n"), "{}", output.out);
    let refusals: Vec<_> = output.err.lines().collect();
    assert!(
        matches!(refusals[..], [a, b, c] if a.contains("piece on e2") && b.contains("no king can go to e3") && c.contains("over")),
        "{refusals:?}"
    );
    assert_eq!(output.code, 0);
}

#[test]
fn the_terminal_promotes_from_a_fen_and_lists_the_moves() {
    let output = parlour(&["chess", "--fen", "7k/P7/8/8/8/8/8/K7 w"], "moves\na7a8\na7a8r\nfen\n");
    assert!(
        output.out.contains("Ka2 Kb1 Kb2 a8=B a8=N a8=Q+ a8=R+\n")
            && output.out.ends_with("R6k/8/8/8/8/8/8/K7 b - - 0 1\n")
    );
    assert!(output.err.contains("must promote"));
}

#[test]
fn a_repetition_ends_a_game_played_here_but_not_a_loaded_one() {
    let (shuffle, folder) = ("Nf3\nNf6\nNg1\nNg8\n".repeat(2), tempfile::tempdir().unwrap());
    assert!(parlour(&["chess"], &format!("{shuffle}e4\n")).err.contains("over"));
    let file = folder.path().join("game.pgn");
    fs::write(&file, shuffle).unwrap();
    assert_eq!(parlour(&["chess", "--pgn", file.to_str().unwrap()], "e4\n").err, "");
}

#[test]
fn a_loaded_game_has_its_result_again_once_the_added_moves_are_taken_back() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.pgn");
    fs::write(&file, "1. d4 d5 1-0\n").unwrap();
    let printed = |input: &str| parlour(&["chess", "--pgn", file.to_str().unwrap()], input).out;
    assert!(printed("c4\ne6\npgn\n").ends_with("1. d4 d5 2. c4 e6 *\n\n"));
    assert!(printed("c4\ne6\nundo\nundo\npgn\n").ends_with("1. d4 d5 1-0\n\n"));
}

#[test]
fn saving_keeps_the_other_games_and_names_reach_the_terminal_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let (path, first) = (folder.path().join("my games.pgn"), "[White \"First\"]\n\n1.c4  *\n\n");
    fs::write(&path, format!("{first}[White \"\x1b[2JEve\u{9b}\"]\n\n1. d4 d5 *\n")).unwrap();
    let file = path.to_str().unwrap();
    let output =
        parlour(&["chess"], &format!("e4\nsave {file}\ne5\nsave {file}\nload {file} 2\nundo\nNf6\nsave {file}\npgn\n"));
    let listed = parlour(&["pgn", "check", file], "").out;
    assert!(
        ![&output.out, &listed].iter().any(|text| text.contains(['\x1b', '\u{9b}'])) && output.err.is_empty(),
        "{}",
        output.err
    );
    let saved = fs::read_to_string(file).unwrap();
    assert!(
        saved.starts_with(first) && saved.contains("1. d4 Nf6 (1... d5) *") && saved.ends_with("1. e4 e5 *\n\n"),
        "{saved}"
    );
    assert_eq!(listed.lines().count(), 3);
}
