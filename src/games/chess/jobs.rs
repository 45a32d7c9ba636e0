//! Chess's background jobs, which run off the UI thread.

pub use super::analysis::{Analysis, EngineError};

use super::engine::{Engine, Level, Limits, PositionHistory};
use crate::play::Job;
use serde::{Deserialize, Serialize};
#[cfg(not(target_arch = "wasm32"))]
use shakmaty::Position;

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
        Analysis::of(&self.history, &self.level.play(&self.history, &mut rand::rng()))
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

impl Job for AnalysisJob {
    const NAME: &str = "chess-question";
    type Output = Result<Analysis, EngineError>;

    fn run(&self) -> Self::Output {
        #[cfg(not(target_arch = "wasm32"))]
        if let Some(path) = &self.engine
            && !self.history.position().legal_moves().is_empty()
        {
            // Engines count nodes differently, so it gets about the time that the built-in one would take.
            return super::uci_engine::analyse(path, &self.history, self.lines, self.nodes.div_ceil(1500));
        }
        let mut engine = Engine::for_nodes(self.nodes);
        Ok(Analysis::of(
            &self.history,
            &engine.search(&self.history, &Limits { lines: self.lines, ..Limits::nodes(self.nodes) }, |_| true),
        ))
    }
}
