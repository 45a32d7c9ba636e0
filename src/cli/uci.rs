//! `parlour uci`: our engine, for chess programs and match runners.

use super::Result;
use crate::{
    games::chess::{
        engine::{Engine, Eval, Level, Limits, PositionHistory, Report},
        fen,
    },
    text,
};
use shakmaty::{CastlingMode, Chess, Position};
use std::{
    io::{self, BufRead, Read, Write},
    process::ExitCode,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

/// The limit on a command's length. A game of many thousand moves fits.
const MAX_LINE_LENGTH: u64 = 1 << 20;
/// The search needs a large stack because it recurses with a list of moves in each frame.
const SEARCH_STACK_BYTES: usize = 16 << 20;
/// The numeric UCI options, as (name, default, minimum, maximum). At level 0 the engine is at full strength.
const SPIN_OPTIONS: [(&str, u64, u64, u64); 5] = [
    ("Hash", 16, 1, 4096),
    ("MultiPV", 1, 1, 256),
    ("Move Overhead", 30, 0, 5000),
    ("Level", 0, 0, 8),
    ("Threads", 1, 1, 1),
];

fn send(line: &str) {
    // A write error is ignored: if the client has gone, standard input is closed too, which ends the program.
    writeln!(io::stdout(), "{}", text::printable(line)).ok();
}

struct RunningSearch {
    thread: JoinHandle<Engine>,
    stop: Arc<AtomicBool>,
    is_infinite: bool,
}

struct Uci {
    spins: [u64; SPIN_OPTIONS.len()],
    chess960: bool,
    /// `None` after a refused `position` command, so that no move is given for the wrong position.
    history: Option<PositionHistory>,
    engine: Option<Engine>,
    running: Option<RunningSearch>,
}

pub fn run() -> Result {
    let history = Some(PositionHistory::new(Chess::new()));
    let mut uci = Uci {
        spins: SPIN_OPTIONS.map(|(_, default, ..)| default),
        chess960: false,
        history,
        engine: None,
        running: None,
    };
    let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
    while input.by_ref().take(MAX_LINE_LENGTH).read_until(b'\n', &mut bytes)? > 0 {
        let line = text::decode(&std::mem::take(&mut bytes));
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] | ["debug" | "register", ..] => {}
            ["quit", ..] => {
                uci.end_search(true);
                break;
            }
            ["uci", ..] => send_identity(),
            ["isready", ..] => send("readyok"),
            ["stop" | "ponderhit", ..] => uci.end_search(true),
            [command, ref words @ ..] => {
                if let Err(cause) = uci.execute(command, words) {
                    send(&format!("info string {}", cause.chars().take(200).collect::<String>()));
                }
            }
        }
    }
    uci.end_search(false);
    Ok(ExitCode::SUCCESS)
}

fn send_identity() {
    send(&format!("id name Parlour {}", env!("CARGO_PKG_VERSION")));
    send("id author the Parlour project");
    for (name, default, min, max) in SPIN_OPTIONS {
        send(&format!("option name {name} type spin default {default} min {min} max {max}"));
    }
    send("option name UCI_Chess960 type check default false");
    send("uciok");
}

impl Uci {
    /// Waits for the running search to finish. The search is stopped first if `at_once` is set or if it is infinite.
    fn end_search(&mut self, at_once: bool) {
        if let Some(RunningSearch { thread, stop, is_infinite }) = self.running.take() {
            stop.store(at_once || is_infinite, Ordering::Relaxed);
            thread.thread().unpark();
            self.engine = thread.join().ok();
        }
    }

    fn execute(&mut self, command: &str, words: &[&str]) -> std::result::Result<(), String> {
        if !["ucinewgame", "setoption", "position", "go"].contains(&command) {
            return Err(format!("unknown command: {command}"));
        }
        self.end_search(false);
        match command {
            "ucinewgame" => self.engine = Some(Engine::new(self.spins[0] as usize)),
            "setoption" => self.set(&words.join(" "))?,
            "position" => {
                self.history = None;
                self.history = Some(self.position(words)?);
            }
            _ => self.go(words)?,
        }
        Ok(())
    }

    fn set(&mut self, words: &str) -> std::result::Result<(), String> {
        let (name, value) =
            words.trim_start_matches("name ").split_once(" value ").ok_or("setoption needs a name and a value")?;
        if name.eq_ignore_ascii_case("UCI_Chess960") {
            self.chess960 = value.eq_ignore_ascii_case("true");
            return Ok(());
        }
        let index = SPIN_OPTIONS
            .iter()
            .position(|spin| spin.0.eq_ignore_ascii_case(name))
            .ok_or(format!("unknown option: {name}"))?;
        let (name, _, min, max) = SPIN_OPTIONS[index];
        let number = value.parse().ok().filter(|number| (min..=max).contains(number));
        self.spins[index] = number.ok_or(format!("{name} must be from {min} to {max}"))?;
        if name == "Hash" {
            self.engine = None;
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
        let start =
            fen::parse(&start, self.chess960.then_some(CastlingMode::Chess960)).map_err(|cause| cause.to_string())?;
        parts.next().unwrap_or_default().iter().try_fold(PositionHistory::new(start), |history, word| {
            let played = history.parse_move(word).ok_or(format!("illegal move: {word}"))?;
            Ok(history.after(played))
        })
    }

    fn go(&mut self, words: &[&str]) -> std::result::Result<(), String> {
        let began = Instant::now();
        let [hash, lines, overhead, level, _] = self.spins;
        let Some(history) = self.history.clone() else {
            send("bestmove 0000");
            return Err("the last position was refused".into());
        };
        let after = |name: &str| words.iter().position(|&word| word == name).map(|at| &words[at + 1..]);
        let number =
            |name: &str| after(name)?.first()?.parse::<i64>().ok().map(|number| number.clamp(0, 1 << 50) as u64);
        let [time, increment] = history.position().turn().fold_wb(["wtime", "winc"], ["btime", "binc"]).map(number);
        let clock =
            time.map(|left| time_limits(left.saturating_sub(overhead), increment.unwrap_or(0), number("movestogo")));
        let (soft_limit, hard_limit) =
            number("movetime").map(|millis| (u64::MAX, millis)).or(clock).unwrap_or((u64::MAX, u64::MAX));
        let (nodes, depth) = (number("nodes"), number("depth").or(number("mate").map(|moves| 4 * moves + 6)));
        let is_infinite = after("infinite").or(after("ponder")).is_some()
            || (hard_limit == u64::MAX && nodes.or(depth).is_none() && level == 0);
        let root_moves =
            after("searchmoves").unwrap_or_default().iter().map_while(|word| history.parse_move(word)).collect();

        let mut engine = self.engine.take().unwrap_or_else(|| Engine::new(hash as usize));
        let stop = Arc::new(AtomicBool::new(false));
        let stopped = stop.clone();
        let search = move || {
            let is_stopped = || {
                stopped.load(Ordering::Relaxed)
                    || (!is_infinite && began.elapsed() >= Duration::from_millis(hard_limit))
            };
            let (depth, nodes) = (depth.map_or(i32::MAX, |depth| depth.min(200) as i32), nodes.unwrap_or(u64::MAX));
            let (mut best, mut stable_depths) = (None, 0);
            let should_continue = |report: &Report| {
                send_info(&history, report, began);
                // A move that has been the best for long needs less time than one that has just changed.
                stable_depths = if report.best() == best { (stable_depths + 1).min(6) } else { 0 };
                best = report.best();
                let time_factor = (1.35 - 0.09 * f64::from(stable_depths))
                    * (2.0 - 1.4 * report.best_move_nodes as f64 / report.nodes as f64);
                let is_forced = clock.is_some() && history.position().legal_moves().len() == 1;
                is_infinite || (!is_forced && (began.elapsed().as_millis() as f64) < soft_limit as f64 * time_factor)
            };
            let report = match level {
                0 => engine.search(
                    &history,
                    &Limits { depth, nodes, lines: lines as usize, root_moves, is_stopped: &is_stopped },
                    should_continue,
                ),
                _ => Level::nearest(level as u32).play(&history, &mut rand::rng()),
            };
            send_info(&history, &report, began);
            while is_infinite && !stopped.load(Ordering::Relaxed) {
                thread::park();
            }
            send(&format!("bestmove {}", history.to_uci(report.best().as_slice()).pop().unwrap_or("0000".into())));
            engine
        };
        let thread =
            thread::Builder::new().stack_size(SEARCH_STACK_BYTES).spawn(search).map_err(|cause| cause.to_string())?;
        self.running = Some(RunningSearch { thread, stop, is_infinite });
        Ok(())
    }
}

/// Returns the soft and hard time limits for a move, in milliseconds. No new depth is begun after the soft limit, and
/// the search is cut off at the hard limit.
fn time_limits(left: u64, increment: u64, moves: Option<u64>) -> (u64, u64) {
    let share = left / moves.unwrap_or(20).clamp(1, 20) + increment * 3 / 4;
    ((share * 3 / 4).min(left / 4), (share * 3).min(left / 2))
}

fn send_info(history: &PositionHistory, Report { depth, nodes, lines, .. }: &Report, began: Instant) {
    let (millis, speed) = (began.elapsed().as_millis(), (*nodes as f64 / began.elapsed().as_secs_f64()) as u64);
    if lines.is_empty() {
        send(&format!("info depth 0 score {} 0", if history.position().is_check() { "mate" } else { "cp" }));
    }
    for ((eval, moves), place) in lines.iter().zip(1..) {
        let score = match eval {
            Eval::Centipawns(score) => format!("cp {score}"),
            Eval::Mates(moves) => format!("mate {moves}"),
            Eval::Mated(moves) => format!("mate -{moves}"),
        };
        let moves = history.to_uci(moves).join(" ");
        send(&format!(
            "info depth {depth} multipv {place} score {score} nodes {nodes} nps {speed} time {millis} pv {moves}"
        ));
    }
}
