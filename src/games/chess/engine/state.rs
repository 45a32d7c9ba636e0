//! The state that an engine keeps from one search to the next.

use super::{
    blindness::Blindness,
    correction::CorrectionHistory,
    evaluation::{TUNED, Weights},
    ordering::History,
    table::TranspositionTable,
};

pub struct Engine {
    pub(super) table: TranspositionTable,
    pub(super) history: History,
    pub(super) corrections: CorrectionHistory,
    pub(super) weights: Weights,
    pub(super) blindness: Blindness,
}

impl Engine {
    /// An engine at full strength, with a transposition table of this size.
    pub fn new(megabytes: usize) -> Self {
        Self {
            table: TranspositionTable::new(megabytes),
            history: History::default(),
            corrections: CorrectionHistory::default(),
            weights: TUNED.clone(),
            blindness: Blindness::default(),
        }
    }
}
