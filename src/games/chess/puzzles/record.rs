//! The record of a first try at a puzzle, which a server can play again.

use super::Exercise;
use crate::{games::chess::engine::PositionHistory, play::DailyCheck};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct Record {
    puzzle: String,
    /// The accepted moves, with the replies, in UCI.
    moves: Vec<String>,
}

impl Exercise {
    pub fn record(&self) -> String {
        let moves = PositionHistory::new(self.puzzle.start.clone()).to_uci(self.played());
        serde_json::json!(Record { puzzle: self.puzzle.id(), moves }).to_string()
    }
}

#[cfg(target_arch = "wasm32")]
pub const DAILY_CHECK: Option<DailyCheck> = None;
#[cfg(not(target_arch = "wasm32"))]
pub const DAILY_CHECK: Option<DailyCheck> = Some(DailyCheck { deals: check::deals, replay: check::replay });

#[cfg(not(target_arch = "wasm32"))]
mod check {
    use super::Record;
    use crate::{
        games::chess::{
            engine::PositionHistory,
            jobs::AnalysisJob,
            puzzles::{self, Exercise, Puzzle, State, Tolerance},
        },
        play::{Day, Job, Mark, Replayed},
    };
    use serde_json::Value;

    pub fn deals(day: Day) -> Vec<Value> {
        let all = puzzles::parse_all(puzzles::FILE);
        Vec::from_iter(puzzles::progress::daily(&all, day).map(|puzzle| puzzle.row().into()))
    }

    /// A line that stops short of the solution is a miss.
    pub fn replay(record: &str, _: Day, deals: &[Value]) -> Option<Replayed> {
        let record: Record = serde_json::from_str(record).ok()?;
        let puzzle = Puzzle::parse(deals.first()?.as_str()?)?;
        let line = PositionHistory::new(puzzle.start.clone()).parse_line(&record.moves);
        if record.puzzle != puzzle.id() || line.len() != record.moves.len() || line.len() > puzzle.plies {
            return None;
        }
        let (deal, mut exercise) = (Some(puzzle.checksum()), Exercise::new(puzzle, Tolerance::Exact));
        for &tried in line.iter().step_by(2) {
            exercise.play(tried);
            if let State::Checking(_) = exercise.state() {
                exercise.judge(&AnalysisJob::quick(exercise.history().after(tried), None).run().ok()?);
            }
            exercise.reply();
        }
        let mark = if exercise.state() == &State::Solved { Mark::Solved } else { Mark::Lost };
        (exercise.played() == line).then_some(Replayed { mark, is_assisted: false, deal })
    }
}
