//! What chess has done off the drawing thread.

use super::engine::{Engine, Eval, Level, Limits, Report, Situation};
use crate::play::Job;
use serde::{Deserialize, Serialize};
use shakmaty::{Move, Position};

#[cfg(all(target_arch = "wasm32", not(feature = "gui")))]
pub fn serve(name: &str, request: &str) -> Option<String> {
    [Reply::serve, Question::serve].iter().find_map(|serve| serve(name, request))
}

/// What an engine thinks of a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opinion {
    pub depth: i32,
    /// White's score and the moves in UCI, the best first. There is always one; where the game is over it has no moves.
    pub lines: Vec<(Eval, Vec<String>)>,
}

impl Opinion {
    fn of(situation: &Situation, report: &Report) -> Self {
        let position = situation.position();
        let over = [(if position.is_check() { Eval::Mated(0) } else { Eval::Centipawns(0) }, Vec::new())];
        let lines = if report.lines.is_empty() { &over[..] } else { &report.lines };
        Self {
            depth: report.depth,
            lines: lines.iter().map(|(eval, moves)| (eval.seen_by(position.turn()), situation.write(moves))).collect(),
        }
    }

    pub fn eval(&self) -> Eval {
        self.lines[0].0
    }

    pub fn best(&self, situation: &Situation) -> Option<Move> {
        situation.read(self.lines[0].1.first()?)
    }
}

/// The computer's move.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub situation: Situation,
    pub level: Level,
}

impl Job for Reply {
    const NAME: &str = "chess-reply";
    type Answer = Opinion;

    fn run(&self) -> Opinion {
        Opinion::of(&self.situation, &self.level.play(&self.situation, &mut rand::rng()))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum EngineError {
    #[error("{}", tr!("engine-unstarted", cause = .0.as_str()))]
    Unstarted(String),
    #[error("{}", tr!("engine-died"))]
    Died,
    #[error("{}", tr!("engine-silent"))]
    Silent,
    #[error("{}", tr!("engine-nonsense"))]
    Nonsense,
    #[error("{}", tr!("engine-no-960"))]
    NoChess960,
}

/// A position for an engine at full strength.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub situation: Situation,
    pub nodes: u64,
    pub lines: usize,
    /// The path of another engine to ask, natively.
    pub engine: Option<String>,
}

impl Job for Question {
    const NAME: &str = "chess-question";
    type Answer = Result<Opinion, EngineError>;

    fn run(&self) -> Self::Answer {
        #[cfg(not(target_arch = "wasm32"))]
        if let Some(path) = self.engine.as_ref().filter(|_| !self.situation.position().legal_moves().is_empty()) {
            return self.ask_outside(path);
        }
        let mut engine = Engine::new((self.nodes / 50_000).clamp(1, 16) as usize);
        Ok(Opinion::of(
            &self.situation,
            &engine.search(&self.situation, &Limits { lines: self.lines, ..Limits::nodes(self.nodes) }, |_| true),
        ))
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Question {
    /// Engines count nodes differently, so another gets about the time that ours would take. It stays running for the next question.
    fn ask_outside(&self, path: &str) -> Result<Opinion, EngineError> {
        use super::outside::Outside;
        use std::sync::Mutex;
        static IDLE: Mutex<Option<(String, Outside)>> = Mutex::new(None);

        let mut idle = IDLE.lock().or(Err(EngineError::Died))?;
        let mut engine = idle
            .take()
            .filter(|(old, _)| old == path)
            .map_or_else(|| Outside::start(path), |(_, engine)| Ok(engine))?;
        let opinion = engine.ask(&self.situation, self.lines, self.nodes.div_ceil(1500))?;
        *idle = Some((path.into(), engine));
        Ok(opinion)
    }
}
