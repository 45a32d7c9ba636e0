//! The patterns that hints name and lessons teach.

use super::{Proof, Reason};
use serde::{Deserialize, Serialize};

/// In the order of the lessons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Pattern {
    /// A number that has its mines.
    Single,
    /// A number that touches nothing but mines.
    Flagging,
    /// A [`Self::Single`] that is opened with one press.
    Chording,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    Count,
}

impl Pattern {
    /// Its part of its messages' names, and the level of its lesson's result.
    pub fn id(self) -> &'static str {
        ["single", "flagging", "chording", "1-1", "1-2", "1-2-1", "1-2-2-1", "count"][self as usize]
    }

    pub fn name(self) -> String {
        tr!(format!("mines-pattern-{}", self.id()))
    }
}

impl Proof {
    /// Its pattern, if that has a name.
    pub fn pattern(&self) -> Option<Pattern> {
        match self.reason {
            Reason::Satisfied => Some(Pattern::Single),
            Reason::Crowded => Some(Pattern::Flagging),
            Reason::Inside(1) => Some(Pattern::OneOne),
            Reason::Overlap { lacks: 2, shares: 1 } => Some(Pattern::OneTwo),
            Reason::Row if self.numbers.len() == 3 => Some(Pattern::OneTwoOne),
            Reason::Row => Some(Pattern::OneTwoTwoOne),
            Reason::Count(_) => Some(Pattern::Count),
            Reason::Inside(_) | Reason::Overlap { .. } | Reason::Chain => None,
        }
    }
}
