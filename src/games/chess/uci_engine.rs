//! Runs an external chess engine as a child process and talks UCI to it.

use super::{
    analysis::{Analysis, EngineError},
    engine::{Eval, PositionHistory},
};
use shakmaty::Position;
use std::{
    collections::BTreeMap,
    io::{BufRead, BufReader, Read, Write},
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::{
        Mutex,
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    time::{Duration, Instant},
};

/// How long an engine may overrun its thinking time.
const TIMEOUT: Duration = Duration::from_secs(if cfg!(test) { 4 } else { 10 });
/// How long an engine may take to obey `quit`, before it is killed.
const QUIT_TIMEOUT: Duration = Duration::from_secs(1);
const MAX_LINE_LENGTH: u64 = 1 << 16;

/// The engine that was asked last, with its path. It is kept running for the next question.
static IDLE: Mutex<Option<(String, UciEngine)>> = Mutex::new(None);

/// How long an engine may think.
#[derive(Clone, Copy)]
pub enum Budget {
    Millis(u64),
    /// Few enough to be searched within [`TIMEOUT`].
    Nodes(u64),
}

/// Asks the engine at `path` for the `count` best lines. The position must have a legal move.
pub fn analyse(path: &str, history: &PositionHistory, count: usize, budget: Budget) -> Result<Analysis, EngineError> {
    let mut idle = IDLE.lock().or(Err(EngineError::Died))?;
    let mut engine = match idle.take() {
        Some((running, engine)) if running == path => engine,
        _ => UciEngine::start(path)?,
    };
    let analysis = engine.analyse(history, count, budget)?;
    *idle = Some((path.into(), engine));
    Ok(analysis)
}

/// To be called before the program ends. Some engines, such as GNU Chess, run on when their input is closed.
pub fn quit_idle() {
    if let Ok(mut idle) = IDLE.lock() {
        *idle = None;
    }
}

/// The path of Stockfish, if it is installed. Debian keeps it in a folder that not every `PATH` has.
pub fn stockfish() -> Option<String> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let folders =
        std::env::split_paths(&path).filter(|folder| folder.is_absolute()).chain([PathBuf::from("/usr/games")]);
    let mut files = folders.map(|folder| folder.join(format!("stockfish{}", std::env::consts::EXE_SUFFIX)));
    files.find(|file| file.is_file())?.into_os_string().into_string().ok()
}

struct UciEngine {
    child: Child,
    lines: Receiver<String>,
    /// The options that the engine supports and that we use, each with the value last set.
    options: BTreeMap<String, String>,
}

impl UciEngine {
    fn start(path: &str) -> Result<Self, EngineError> {
        let spawned = Command::new(path).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut child = spawned.map_err(|cause| EngineError::Unstarted(cause.to_string()))?;
        let mut output = BufReader::new(child.stdout.take().ok_or(EngineError::Died)?);
        let (sender, lines) = mpsc::sync_channel(256);
        std::thread::spawn(move || {
            let mut line = Vec::new();
            while output.by_ref().take(MAX_LINE_LENGTH).read_until(b'\n', &mut line).is_ok_and(|length| length > 0)
                && sender.send(String::from_utf8_lossy(&line).trim().to_owned()).is_ok()
            {
                line.clear();
            }
        });
        let mut engine = Self { child, lines, options: BTreeMap::new() };
        let deadline = Instant::now() + TIMEOUT;
        engine.send("uci")?;
        loop {
            match engine.receive(deadline)?.split_whitespace().collect::<Vec<_>>()[..] {
                ["uciok"] => return Ok(engine),
                ["option", "name", name @ ("MultiPV" | "UCI_Chess960"), ..] => {
                    engine.options.insert(name.into(), String::new());
                }
                _ => {}
            }
        }
    }

    fn send(&mut self, line: &str) -> Result<(), EngineError> {
        let input = self.child.stdin.as_mut().ok_or(EngineError::Died)?;
        input.write_all(format!("{line}\n").as_bytes()).or(Err(EngineError::Died))
    }

    fn receive(&self, deadline: Instant) -> Result<String, EngineError> {
        let left = deadline.checked_duration_since(Instant::now()).ok_or(EngineError::Silent)?;
        self.lines
            .recv_timeout(left)
            .map_err(|fault| if fault == RecvTimeoutError::Timeout { EngineError::Silent } else { EngineError::Died })
    }

    /// Sends the option only if the engine supports it and its value has changed.
    fn set_option(&mut self, name: &str, value: String) -> Result<(), EngineError> {
        match self.options.get_mut(name).filter(|old| **old != value) {
            Some(old) => old.clone_from(&value),
            None => return Ok(()),
        }
        self.send(&format!("setoption name {name} value {value}"))
    }

    /// Waits until the engine has started and taken in its options, which must not count as its thinking time.
    fn synchronise(&mut self) -> Result<(), EngineError> {
        let deadline = Instant::now() + TIMEOUT;
        self.send("isready")?;
        while self.receive(deadline)? != "readyok" {}
        Ok(())
    }

    fn analyse(&mut self, history: &PositionHistory, count: usize, budget: Budget) -> Result<Analysis, EngineError> {
        if history.mode().is_chess960() && !self.options.contains_key("UCI_Chess960") {
            return Err(EngineError::NoChess960);
        }
        self.set_option("MultiPV", count.to_string())?;
        self.set_option("UCI_Chess960", history.mode().is_chess960().to_string())?;
        self.synchronise()?;
        let (fen, moves) = history.fen_and_moves();
        let moves = if moves.is_empty() { String::new() } else { format!(" moves {}", moves.join(" ")) };
        let (limit, millis) = match budget {
            Budget::Millis(millis) => (format!("movetime {millis}"), millis),
            Budget::Nodes(nodes) => (format!("nodes {nodes}"), 0),
        };
        self.send(&format!("position fen {fen}{moves}\ngo {limit}"))?;

        let deadline = Instant::now() + Duration::from_millis(millis) + TIMEOUT;
        let mut depth = 0;
        let mut lines = BTreeMap::new();
        loop {
            let line = self.receive(deadline)?;
            let words: Vec<_> = line.split_whitespace().take_while(|&word| word != "string").collect();
            let after = |name: &str| words.iter().position(|&word| word == name).map(|at| &words[at + 1..]);
            let number = |name| after(name)?.first()?.parse::<i32>().ok();
            if words.first() == Some(&"bestmove") {
                if !lines.contains_key(&1) {
                    return Err(EngineError::Nonsense);
                }
                return Ok(Analysis { depth, lines: lines.into_values().collect() });
            }
            let mate = |moves: i32| {
                if moves > 0 { Eval::Mates(moves.unsigned_abs()) } else { Eval::Mated(moves.unsigned_abs()) }
            };
            let moves: Vec<_> = after("pv").unwrap_or_default().iter().map(|&word| word.to_owned()).collect();
            let moves = history.to_uci(&history.parse_line(&moves));
            let rank = number("multipv").unwrap_or(1);
            let is_bound = line.contains("bound") && lines.contains_key(&rank);
            if let Some(eval) = number("cp").map(Eval::Centipawns).or(number("mate").map(mate))
                && !(moves.is_empty() || is_bound)
                && (1..=count as i32).contains(&rank)
            {
                depth = number("depth").unwrap_or(depth);
                lines.insert(rank, (eval.for_side(history.position().turn()), moves));
            }
        }
    }
}

impl Drop for UciEngine {
    fn drop(&mut self) {
        let deadline = Instant::now() + QUIT_TIMEOUT;
        if self.send("stop\nquit").is_ok() {
            // Its output closes when it has quit.
            while self.receive(deadline).is_ok() {}
        }
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
