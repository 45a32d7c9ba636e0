//! Tests of the command line's help and errors, and helpers that run the program.

use std::{
    io::Write,
    process::{Command, Stdio},
};

pub struct Output {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn run(program: &str, arguments: &[&str], input: &[u8]) -> Output {
    let data = tempfile::tempdir().unwrap();
    let mut command = Command::new(program);
    command.args(arguments).env("PARLOUR_DATA_DIR", data.path());
    for display in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(display);
    }
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let done = std::thread::scope(|threads| {
        threads.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Output { code: done.status.code().unwrap(), out: text(done.stdout), err: text(done.stderr) }
}

pub fn parlour(arguments: &[&str], input: &str) -> Output {
    run(crate::PARLOUR, arguments, input.as_bytes())
}

#[test]
fn every_command_has_help_with_an_example_and_a_version() {
    for command in [
        "",
        "play",
        "open",
        "serve",
        "uci",
        "pgn review",
        "puzzles",
        "puzzles list",
        "mines",
        "mines generate",
        "mines analyse",
        "chess",
        "fen",
        "pgn",
        "pgn check",
        "pgn export",
        "scores",
        "scores list",
        "scores export",
        "scores import",
    ] {
        let with = |flag| parlour(&command.split_whitespace().chain([flag]).collect::<Vec<_>>(), "").out;
        assert!(with("--help").contains("Example") && with("--help").contains("--data-dir"), "{command}");
        assert!(with("--version").contains(env!("CARGO_PKG_VERSION")), "{command}");
    }
}

#[test]
fn a_wrong_call_exits_with_2_and_names_the_games() {
    let output = parlour(&["play", "tennis"], "");
    assert!(output.code == 2 && output.err.contains("mines, chess"), "{}", output.err);
}

#[test]
fn no_window_is_a_plain_failure() {
    let output = parlour(&[], "");
    assert!(output.code == 1 && output.err.contains("window") && !output.err.contains("panic"), "{}", output.err);
}

#[test]
fn a_damaged_link_is_refused_before_any_window_opens() {
    let output = parlour(&["open", "https://example.org/#/mines/shared/cutshort"], "");
    assert!(output.code == 1 && output.err.contains("damaged"), "{}", output.err);
}
