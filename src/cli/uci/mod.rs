//! `parlour uci`: our engine, for chess programs and match runners. This thread reads commands and never waits for a
//! search, so `stop` and `quit` are always heard.

mod go;
mod options;
mod searcher;

use super::Result;
use crate::{
    games::chess::{engine::PositionHistory, fen},
    text,
};
use go::Go;
use options::Options;
use searcher::Searcher;
use shakmaty::{CastlingMode, Chess, Position};
use std::{
    io::{self, BufRead, Read, Write},
    process::ExitCode,
};

/// The limit on a command's length. A game of many thousand moves fits.
const MAX_LINE_LENGTH: u64 = 1 << 20;
const COMMANDS: [&str; 11] =
    ["uci", "debug", "isready", "setoption", "register", "ucinewgame", "position", "go", "stop", "ponderhit", "quit"];

fn send(line: &str) {
    // A write error is ignored: if the client has gone, standard input is closed too, which ends the program.
    writeln!(io::stdout(), "{}", text::printable(line)).ok();
}

fn complain(cause: &str) {
    send(&format!("info string {}", cause.chars().take(200).collect::<String>()));
}

struct Uci {
    options: Options,
    /// `None` after a refused `position` command, so that no move is given for the wrong position.
    history: Option<PositionHistory>,
    searcher: Searcher,
}

pub fn run() -> Result {
    let options = Options::default();
    let searcher = Searcher::start(options.hash())?;
    let mut uci = Uci { options, history: Some(PositionHistory::new(Chess::new())), searcher };
    let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
    while input.by_ref().take(MAX_LINE_LENGTH).read_until(b'\n', &mut bytes)? > 0 {
        let line = String::from_utf8_lossy(&bytes);
        let words: Vec<_> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        // The protocol says to pass over unknown words, and to read the rest of the line.
        let (unknown, words) =
            words.split_at(words.iter().position(|word| COMMANDS.contains(word)).unwrap_or(words.len()));
        if let Some(word) = unknown.first() {
            complain(&format!("unknown command: {word}"));
        }
        match words {
            [] => {}
            ["quit", ..] => {
                uci.searcher.stop();
                break;
            }
            [command, words @ ..] => uci.execute(command, words).unwrap_or_else(|cause| complain(&cause)),
        }
        bytes.clear();
    }
    uci.searcher.finish();
    Ok(ExitCode::SUCCESS)
}

impl Uci {
    fn execute(&mut self, command: &str, words: &[&str]) -> std::result::Result<(), String> {
        match command {
            "uci" => {
                send(&format!("id name Parlour {}", env!("CARGO_PKG_VERSION")));
                send("id author the Parlour project");
                Options::announce();
                send("uciok");
            }
            "isready" => {
                self.searcher.wait_for_table();
                send("readyok");
            }
            "setoption" => {
                let hash = self.options.hash();
                self.options.set(&words.join(" "))?;
                if self.options.hash() != hash {
                    self.searcher.reset(self.options.hash());
                }
            }
            "ucinewgame" => self.searcher.reset(self.options.hash()),
            "position" => {
                self.history = None;
                self.history = Some(self.position(words)?);
            }
            "go" => self.searcher.search(self.history.clone().map(|history| Go::parse(words, history, self.options))),
            "stop" => self.searcher.stop(),
            "ponderhit" => self.searcher.ponderhit(),
            _ => {}
        }
        Ok(())
    }

    fn position(&self, words: &[&str]) -> std::result::Result<PositionHistory, String> {
        let mut parts = words.splitn(2, |&word| word == "moves");
        let start = match parts.next().unwrap_or_default() {
            ["startpos"] => fen::write(&Chess::new()),
            ["fen", fields @ ..] => fields.join(" "),
            _ => return Err("position needs startpos or fen".into()),
        };
        let mode = self.options.is_chess960.then_some(CastlingMode::Chess960);
        let mut history = PositionHistory::new(fen::parse(&start, mode).map_err(|cause| cause.to_string())?);
        for &word in parts.next().unwrap_or_default() {
            let played = history.parse_move(word);
            if played.is_none() && (word != "0000" || history.position().is_check()) {
                return Err(format!("illegal move: {word}"));
            }
            history = history.after_move_or_null(played);
        }
        Ok(history)
    }
}
