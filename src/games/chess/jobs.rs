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
            return self.run_external(path);
        }
        let mut engine = Engine::new((self.nodes / 50_000).clamp(1, 16) as usize);
        Ok(Analysis::of(
            &self.history,
            &engine.search(&self.history, &Limits { lines: self.lines, ..Limits::nodes(self.nodes) }, |_| true),
        ))
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl AnalysisJob {
    /// Engines count nodes differently, so an external one gets about the time that the built-in one would take.
    /// Its process is kept running for the next request.
    fn run_external(&self, path: &str) -> Result<Analysis, EngineError> {
        use super::uci_engine::UciEngine;
        use std::sync::Mutex;
        static IDLE: Mutex<Option<(String, UciEngine)>> = Mutex::new(None);

        let mut idle = IDLE.lock().or(Err(EngineError::Died))?;
        let running = idle.take().filter(|(running_path, _)| running_path == path);
        let mut engine = match running {
            Some((_, engine)) => engine,
            None => UciEngine::start(path)?,
        };
        let analysis = engine.analyse(&self.history, self.lines, self.nodes.div_ceil(1500))?;
        *idle = Some((path.into(), engine));
        Ok(analysis)
    }
}
