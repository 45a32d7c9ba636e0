//! The forms of the command line.

use std::{
    io::Write,
    process::{Command, Stdio},
};

pub struct Answer {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn run(program: &str, arguments: &[&str], input: &[u8]) -> Answer {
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
    Answer { code: done.status.code().unwrap(), out: text(done.stdout), err: text(done.stderr) }
}

pub fn parlour(arguments: &[&str], input: &str) -> Answer {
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
    let answer = parlour(&["play", "tennis"], "");
    assert!(answer.code == 2 && answer.err.contains("mines, chess"), "{}", answer.err);
}

#[test]
fn no_window_is_a_plain_failure() {
    let answer = parlour(&[], "");
    assert!(answer.code == 1 && answer.err.contains("window") && !answer.err.contains("panic"), "{}", answer.err);
}

#[test]
fn a_damaged_link_is_refused_before_any_window_opens() {
    let answer = parlour(&["open", "https://example.org/#/mines/shared/cutshort"], "");
    assert!(answer.code == 1 && answer.err.contains("damaged"), "{}", answer.err);
}
