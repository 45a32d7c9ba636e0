//! Chess's background jobs, which run off the UI thread.

pub use super::analysis::{Analysis, EngineError};

use super::engine::{Engine, Level, Limits, PositionHistory};
use crate::play::Job;
use serde::{Deserialize, Serialize};
#[cfg(not(target_arch = "wasm32"))]
use shakmaty::Position;

/// A line of fewer plies than this is too short to explain a move by.
const SHORT_LINE: usize = 6;

/// A request for the computer's move.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct MoveJob {
    pub history: PositionHistory,
    pub level: Level,
}

impl Job for MoveJob {
    const NAME: &str = "chess-reply";
    type Output = Analysis;

    fn run(&self) -> Analysis {
        Analysis::of(&self.history, &self.level.play(&self.history, &mut crate::play::chance()))
    }
}

/// A request to analyse a position at full strength.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct AnalysisJob {
    pub history: PositionHistory,
    pub nodes: u64,
    pub lines: usize,
    /// The path of an external UCI engine to use instead of the built-in one. Ignored in the browser.
    pub engine: Option<String>,
}

impl AnalysisJob {
    /// The search that a review gives each position, and that a tried move is judged by.
    pub fn quick(history: PositionHistory, engine: Option<String>) -> Self {
        // Tests search fewer nodes, to be quick.
        Self { history, nodes: if cfg!(test) { 4000 } else { 110_000 }, lines: 1, engine }
    }
}

impl Job for AnalysisJob {
    const NAME: &str = "chess-question";
    type Output = Result<Analysis, EngineError>;

    fn run(&self) -> Self::Output {
        #[cfg(not(target_arch = "wasm32"))]
        if let Some(path) = &self.engine
            && !self.history.position().legal_moves().is_empty()
        {
            // Engines count nodes differently, so it gets about the time that the built-in one would take.
            let budget = super::uci_engine::Budget::Millis(self.nodes.div_ceil(1500));
            return super::uci_engine::analyse(path, &self.history, self.lines, budget);
        }
        let mut engine = Engine::for_nodes(self.nodes);
        let mut report =
            engine.search(&self.history, &Limits { lines: self.lines, ..Limits::nodes(self.nodes) }, |_| true);
        // A search that is cut off just as it has found a better move has no line for it yet.
        if let Some((_, line)) = report.lines.first_mut().filter(|(_, line)| line.len() < SHORT_LINE) {
            let end = line.iter().copied().fold(self.history.clone(), PositionHistory::after);
            let rest = engine.search(&end, &Limits::nodes(self.nodes / 8), |_| true);
            line.extend(rest.lines.into_iter().flat_map(|(_, moves)| moves));
        }
        Ok(Analysis::of(&self.history, &report))
    }
}
