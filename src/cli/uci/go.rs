//! One search: the limits that `go` gives it, and what it reports.

use super::{complain, options::Options, send};
use crate::games::chess::engine::{Engine, Eval, Level, Limits, PositionHistory, Report};
use shakmaty::{Move, Position};
use std::{
    sync::{
        OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

/// A larger number counts as this, so that sums cannot overflow.
const MAX_NUMBER: f64 = 1e15;

/// What a search is told while it runs. Whoever sets one of these unparks its thread.
#[derive(Default)]
pub struct Signals {
    pub stop: AtomicBool,
    /// When the opponent made the move that is pondered on.
    pub ponderhit: OnceLock<Instant>,
}

pub struct Go {
    history: PositionHistory,
    options: Options,
    root_moves: Vec<Move>,
    depth: Option<u64>,
    nodes: Option<u64>,
    /// In milliseconds. No new depth is begun after the soft limit, and the search is cut off at the hard one.
    soft_limit: u64,
    hard_limit: u64,
    has_clock: bool,
    pub is_infinite: bool,
    pub is_ponder: bool,
}

impl Go {
    pub fn parse(words: &[&str], history: PositionHistory, options: Options) -> Self {
        let after = |name: &str| words.iter().position(|&word| word == name).map(|at| &words[at + 1..]);
        // A limit that cannot be read is the smallest one, since no limit at all would never answer.
        let number = |name: &str| {
            let number = after(name)?.first().and_then(|word| word.parse::<f64>().ok());
            if number.is_none() {
                complain(&format!("{name} needs a number"));
            }
            Some(number.unwrap_or(0.0).clamp(0.0, MAX_NUMBER) as u64)
        };
        let [time, increment, other_time] =
            history.position().turn().fold_wb(["wtime", "winc", "btime"], ["btime", "binc", "wtime"]).map(number);
        let clock = time.or(other_time).map(|left| {
            time_limits(left.saturating_sub(options.overhead()), increment.unwrap_or(0), number("movestogo"))
        });
        let (soft_limit, hard_limit) =
            number("movetime").map(|millis| (u64::MAX, millis)).or(clock).unwrap_or((u64::MAX, u64::MAX));
        let (nodes, depth) = (number("nodes"), number("depth").or(number("mate").map(|moves| 4 * moves + 6)));
        let has_limit = hard_limit < u64::MAX || nodes.or(depth).is_some() || options.level() > 0;
        Self {
            root_moves: after("searchmoves")
                .unwrap_or_default()
                .iter()
                .filter_map(|word| history.parse_move(word))
                .collect(),
            history,
            options,
            depth,
            nodes,
            soft_limit,
            hard_limit,
            has_clock: clock.is_some(),
            is_infinite: after("infinite").is_some() || !has_limit,
            is_ponder: after("ponder").is_some(),
        }
    }

    /// Searches, and returns the `bestmove` line once it may be sent.
    pub fn run(&self, engine: &mut Engine, signals: &Signals, began: Instant) -> String {
        // The clock does not run while pondering.
        let on_clock = || match (self.is_infinite, self.is_ponder) {
            (true, _) => None,
            (false, true) => signals.ponderhit.get().map(Instant::elapsed),
            (false, false) => Some(began.elapsed()),
        };
        let is_stopped = || {
            signals.stop.load(Ordering::Relaxed)
                || on_clock().is_some_and(|used| used >= Duration::from_millis(self.hard_limit))
        };
        let is_forced = self.has_clock && self.history.position().legal_moves().len() == 1;
        let (mut best, mut stable_depths) = (None, 0);
        let should_continue = |report: &Report| {
            self.send_info(report, began);
            // A move that has been the best for long needs less time than one that has just changed.
            stable_depths = if report.best() == best { (stable_depths + 1).min(6) } else { 0 };
            best = report.best();
            let time_factor = (1.35 - 0.09 * f64::from(stable_depths))
                * (2.0 - 1.4 * report.best_move_nodes as f64 / report.nodes as f64);
            on_clock().is_none_or(|used| !is_forced && (used.as_millis() as f64) < self.soft_limit as f64 * time_factor)
        };
        let limits = Limits {
            depth: self.depth.map_or(i32::MAX, |depth| depth.min(200) as i32),
            nodes: self.nodes.unwrap_or(u64::MAX),
            lines: self.options.lines(),
            root_moves: self.root_moves.clone(),
            root_bonuses: Vec::new(),
            is_stopped: &is_stopped,
        };
        let report = match self.options.level() {
            0 => engine.search(&self.history, &limits, should_continue),
            level => Level::nearest(level).play_within(limits, &self.history, should_continue, &mut rand::rng()),
        };
        self.send_info(&report, began);
        while on_clock().is_none() && !is_stopped() {
            thread::park();
        }
        match &report.lines.first().map(|(_, moves)| self.history.to_uci(moves)).unwrap_or_default()[..] {
            [] => "bestmove 0000".into(),
            [best, reply, ..] if self.options.ponders => format!("bestmove {best} ponder {reply}"),
            [best, ..] => format!("bestmove {best}"),
        }
    }

    fn send_info(&self, Report { depth, nodes, lines, .. }: &Report, began: Instant) {
        let (millis, speed) = (began.elapsed().as_millis(), (*nodes as f64 / began.elapsed().as_secs_f64()) as u64);
        if lines.is_empty() {
            send(&format!("info depth 0 score {} 0", if self.history.position().is_check() { "mate" } else { "cp" }));
        }
        for ((eval, moves), place) in lines.iter().zip(1..) {
            let score = match eval {
                Eval::Centipawns(score) => format!("cp {score}"),
                Eval::Mates(moves) => format!("mate {moves}"),
                Eval::Mated(moves) => format!("mate -{moves}"),
            };
            let moves = self.history.to_uci(moves).join(" ");
            send(&format!(
                "info depth {depth} multipv {place} score {score} nodes {nodes} nps {speed} time {millis} pv {moves}"
            ));
        }
    }
}

/// The soft and hard limits for a move, in milliseconds.
fn time_limits(left: u64, increment: u64, moves: Option<u64>) -> (u64, u64) {
    let share = left / moves.unwrap_or(20).clamp(1, 20) + increment * 3 / 4;
    ((share * 3 / 4).min(left / 4), (share * 3).min(left / 2))
}
