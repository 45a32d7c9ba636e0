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
    pub(super) weights: &'static Weights,
    pub(super) blindness: Blindness,
}

impl Engine {
    /// An engine at full strength, with a transposition table of this size.
    pub fn new(megabytes: usize) -> Self {
        Self {
            table: TranspositionTable::new(megabytes),
            history: History::default(),
            corrections: CorrectionHistory::default(),
            weights: &TUNED,
            blindness: Blindness::default(),
        }
    }

    /// An engine with a table that is large enough for one search of this many nodes.
    pub fn for_nodes(nodes: u64) -> Self {
        Self::new((nodes / 50_000).clamp(1, 16) as usize)
    }
}
