//! Tells the player of each of the store's faults, once.

use super::{StoreError, writer::Fault};

/// Something about the store that the player must be told.
#[derive(Debug, PartialEq)]
pub struct Problem {
    pub words: String,
    /// Whether [`super::CachedStore::repair`] would help.
    pub is_damage: bool,
}

#[derive(Default)]
pub struct Problems {
    /// They are put into words when they are taken, since the first come before the player's language is known.
    faults: Vec<Fault>,
    /// How many of them have been taken.
    told: usize,
    untold: Vec<Problem>,
}

impl Problems {
    /// Returns whether it is new.
    pub fn add_fault(&mut self, fault: Fault) -> bool {
        let is_new = !self.faults.contains(&fault);
        if is_new {
            self.faults.push(fault);
        }
        is_new
    }

    pub fn add(&mut self, words: String) {
        self.untold.push(Problem { words, is_damage: false });
    }

    pub fn has_damage(&self) -> bool {
        self.faults.iter().any(is_damage)
    }

    /// `place` gives the store's location.
    pub fn take(&mut self, place: impl Fn() -> String) -> Vec<Problem> {
        for fault in &self.faults[std::mem::replace(&mut self.told, self.faults.len())..] {
            let words = match fault {
                Fault::Store(cause) => tr!("store-fault", place = place(), fault = cause.to_string()),
                Fault::Settings(cause) => tr!("settings-unsaved", place = place(), fault = cause.to_string()),
                Fault::Unreadable(count) => tr!("store-unreadable", count = *count),
            };
            self.untold.push(Problem { words, is_damage: is_damage(fault) });
        }
        std::mem::take(&mut self.untold)
    }
}

fn is_damage(fault: &Fault) -> bool {
    matches!(fault, Fault::Store(StoreError::Corrupt) | Fault::Unreadable(_))
}
