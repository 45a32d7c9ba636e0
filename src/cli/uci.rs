//! `parlour uci`: our engine, for chess programs and match runners.

use super::Result;
use crate::{
    games::chess::{
        engine::{Engine, Eval, Level, Limits, Report, Situation},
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

/// A game of many thousand moves fits.
const LONGEST_LINE: u64 = 1 << 20;
/// The search recurses, with a list of moves in each call.
const STACK: usize = 16 << 20;
/// Each has its name, its default, its least and its most. At level 0 the engine is at full strength.
const SPINS: [(&str, u64, u64, u64); 5] = [
    ("Hash", 16, 1, 4096),
    ("MultiPV", 1, 1, 256),
    ("Move Overhead", 30, 0, 5000),
    ("Level", 0, 0, 8),
    ("Threads", 1, 1, 1),
];

fn say(line: &str) {
    // When the other side has gone, so has standard input, and that ends the program.
    writeln!(io::stdout(), "{}", text::printable(line)).ok();
}

struct Running {
    thread: JoinHandle<Engine>,
    stop: Arc<AtomicBool>,
    is_endless: bool,
}

struct Uci {
    spins: [u64; SPINS.len()],
    chess960: bool,
    /// None after one that was refused, so that no move is given for the wrong position.
    situation: Option<Situation>,
    engine: Option<Engine>,
    running: Option<Running>,
}

pub fn run() -> Result {
    let situation = Some(Situation::new(Chess::new()));
    let mut uci =
        Uci { spins: SPINS.map(|(_, default, ..)| default), chess960: false, situation, engine: None, running: None };
    let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
    while input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? > 0 {
        let line = text::decode(&std::mem::take(&mut bytes));
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] | ["debug" | "register", ..] => {}
            ["quit", ..] => {
                uci.end_search(true);
                break;
            }
            ["uci", ..] => introduce(),
            ["isready", ..] => say("readyok"),
            ["stop" | "ponderhit", ..] => uci.end_search(true),
            [command, ref words @ ..] => {
                if let Err(cause) = uci.obey(command, words) {
                    say(&format!("info string {}", cause.chars().take(200).collect::<String>()));
                }
            }
        }
    }
    uci.end_search(false);
    Ok(ExitCode::SUCCESS)
}

fn introduce() {
    say(&format!("id name Parlour {}", env!("CARGO_PKG_VERSION")));
    say("id author the Parlour project");
    for (name, default, least, most) in SPINS {
        say(&format!("option name {name} type spin default {default} min {least} max {most}"));
    }
    say("option name UCI_Chess960 type check default false");
    say("uciok");
}

impl Uci {
    /// Waits for the search. One that would never end by itself is stopped.
    fn end_search(&mut self, at_once: bool) {
        if let Some(Running { thread, stop, is_endless }) = self.running.take() {
            stop.store(at_once || is_endless, Ordering::Relaxed);
            thread.thread().unpark();
            self.engine = thread.join().ok();
        }
    }

    fn obey(&mut self, command: &str, words: &[&str]) -> std::result::Result<(), String> {
        if !["ucinewgame", "setoption", "position", "go"].contains(&command) {
            return Err(format!("unknown command: {command}"));
        }
        self.end_search(false);
        match command {
            "ucinewgame" => self.engine = Some(Engine::new(self.spins[0] as usize)),
            "setoption" => self.set(&words.join(" "))?,
            "position" => {
                self.situation = None;
                self.situation = Some(self.position(words)?);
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
        let index =
            SPINS.iter().position(|spin| spin.0.eq_ignore_ascii_case(name)).ok_or(format!("unknown option: {name}"))?;
        let (name, _, least, most) = SPINS[index];
        let number = value.parse().ok().filter(|number| (least..=most).contains(number));
        self.spins[index] = number.ok_or(format!("{name} must be from {least} to {most}"))?;
        self.engine.take_if(|_| name == "Hash");
        Ok(())
    }

    fn position(&self, words: &[&str]) -> std::result::Result<Situation, String> {
        let mut parts = words.splitn(2, |&word| word == "moves");
        let start = match parts.next().unwrap_or_default() {
            ["startpos"] => fen::write(&Chess::new()),
            ["fen", fields @ ..] => fields.join(" "),
            _ => return Err("position needs startpos or fen".into()),
        };
        let start =
            fen::parse(&start, self.chess960.then_some(CastlingMode::Chess960)).map_err(|cause| cause.to_string())?;
        parts.next().unwrap_or_default().iter().try_fold(Situation::new(start), |situation, word| {
            let played = situation.read(word).ok_or(format!("illegal move: {word}"))?;
            Ok(situation.after(played))
        })
    }

    fn go(&mut self, words: &[&str]) -> std::result::Result<(), String> {
        let (began, [hash, lines, overhead, level, _]) = (Instant::now(), self.spins);
        let Some(situation) = self.situation.clone() else {
            say("bestmove 0000");
            return Err("the last position was refused".into());
        };
        let after = |name: &str| words.iter().position(|&word| word == name).map(|at| &words[at + 1..]);
        let number =
            |name: &str| after(name)?.first()?.parse::<i64>().ok().map(|number| number.clamp(0, 1 << 50) as u64);
        let [time, increment] = situation.position().turn().fold_wb(["wtime", "winc"], ["btime", "binc"]).map(number);
        let clock = time.map(|left| allot(left.saturating_sub(overhead), increment.unwrap_or(0), number("movestogo")));
        let (aim, most) = number("movetime").map(|millis| (u64::MAX, millis)).or(clock).unwrap_or((u64::MAX, u64::MAX));
        let (nodes, depth) = (number("nodes"), number("depth").or(number("mate").map(|moves| 4 * moves + 6)));
        let is_endless = after("infinite").or(after("ponder")).is_some()
            || (most == u64::MAX && nodes.or(depth).is_none() && level == 0);
        let among = after("searchmoves").unwrap_or_default().iter().map_while(|word| situation.read(word)).collect();

        let (mut engine, stop) =
            (self.engine.take().unwrap_or_else(|| Engine::new(hash as usize)), Arc::new(AtomicBool::new(false)));
        let stopped = stop.clone();
        let search = move || {
            let is_stopped =
                || stopped.load(Ordering::Relaxed) || (!is_endless && began.elapsed() >= Duration::from_millis(most));
            let (depth, nodes) = (depth.map_or(i32::MAX, |depth| depth.min(200) as i32), nodes.unwrap_or(u64::MAX));
            let (mut best, mut steady) = (None, 0);
            let go_on = |report: &Report| {
                inform(&situation, report, began);
                // A move that has been the best for long needs less time than one that has just changed.
                steady = if std::mem::replace(&mut best, report.best()) == best { (steady + 1).min(6) } else { 0 };
                let doubt =
                    (1.35 - 0.09 * f64::from(steady)) * (2.0 - 1.4 * report.first_nodes as f64 / report.nodes as f64);
                let is_forced = clock.is_some() && situation.position().legal_moves().len() == 1;
                is_endless || (!is_forced && (began.elapsed().as_millis() as f64) < aim as f64 * doubt)
            };
            let report = match level {
                0 => engine.search(
                    &situation,
                    &Limits { depth, nodes, lines: lines as usize, among, is_stopped: &is_stopped },
                    go_on,
                ),
                _ => Level::nearest(level as u32).play(&situation, &mut rand::rng()),
            };
            inform(&situation, &report, began);
            while is_endless && !stopped.load(Ordering::Relaxed) {
                thread::park();
            }
            say(&format!("bestmove {}", situation.write(report.best().as_slice()).pop().unwrap_or("0000".into())));
            engine
        };
        let thread = thread::Builder::new().stack_size(STACK).spawn(search).map_err(|cause| cause.to_string())?;
        self.running = Some(Running { thread, stop, is_endless });
        Ok(())
    }
}

/// The milliseconds after which no new depth is begun, and those after which the search is cut off.
fn allot(left: u64, increment: u64, moves: Option<u64>) -> (u64, u64) {
    let share = left / moves.unwrap_or(20).clamp(1, 20) + increment * 3 / 4;
    ((share * 3 / 4).min(left / 4), (share * 3).min(left / 2))
}

fn inform(situation: &Situation, Report { depth, nodes, lines, .. }: &Report, began: Instant) {
    let (millis, speed) = (began.elapsed().as_millis(), (*nodes as f64 / began.elapsed().as_secs_f64()) as u64);
    if lines.is_empty() {
        say(&format!("info depth 0 score {} 0", if situation.position().is_check() { "mate" } else { "cp" }));
    }
    for ((eval, moves), place) in lines.iter().zip(1..) {
        let score = match eval {
            Eval::Centipawns(score) => format!("cp {score}"),
            Eval::Mates(moves) => format!("mate {moves}"),
            Eval::Mated(moves) => format!("mate -{moves}"),
        };
        let moves = situation.write(moves).join(" ");
        say(&format!(
            "info depth {depth} multipv {place} score {score} nodes {nodes} nps {speed} time {millis} pv {moves}"
        ));
    }
}
