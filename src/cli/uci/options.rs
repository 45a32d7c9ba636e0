//! The options that a client can set.

use super::send;
use crate::games::chess::engine::MAX_LEVEL;

/// The numeric options, as (name, default, minimum, maximum).
const SPINS: [(&str, u64, u64, u64); 5] = [
    ("Hash", 16, 1, 4096),
    ("MultiPV", 1, 1, 256),
    ("Move Overhead", 30, 0, 5000),
    ("Level", 0, 0, MAX_LEVEL as u64),
    ("Threads", 1, 1, 1),
];

#[derive(Clone, Copy)]
pub struct Options {
    spins: [u64; SPINS.len()],
    pub is_chess960: bool,
    /// Whether `bestmove` names a reply to ponder on.
    pub ponders: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { spins: SPINS.map(|(_, default, ..)| default), is_chess960: false, ponders: false }
    }
}

impl Options {
    pub fn announce() {
        for (name, default, min, max) in SPINS {
            send(&format!("option name {name} type spin default {default} min {min} max {max}"));
        }
        for name in ["Ponder", "UCI_Chess960"] {
            send(&format!("option name {name} type check default false"));
        }
    }

    /// `text` is what follows `setoption`.
    pub fn set(&mut self, text: &str) -> Result<(), String> {
        let (name, value) =
            text.trim_start_matches("name ").split_once(" value ").ok_or("setoption needs a name and a value")?;
        if name.eq_ignore_ascii_case("UCI_Chess960") {
            self.is_chess960 = value.eq_ignore_ascii_case("true");
        } else if name.eq_ignore_ascii_case("Ponder") {
            self.ponders = value.eq_ignore_ascii_case("true");
        } else {
            let index = SPINS.iter().position(|(known, ..)| known.eq_ignore_ascii_case(name));
            let index = index.ok_or(format!("unknown option: {name}"))?;
            let (name, _, min, max) = SPINS[index];
            let number = value.parse::<f64>().ok().filter(|number| (min as f64..=max as f64).contains(number));
            self.spins[index] = number.ok_or(format!("{name} must be from {min} to {max}"))? as u64;
        }
        Ok(())
    }

    /// In megabytes.
    pub fn hash(self) -> usize {
        self.spins[0] as usize
    }

    pub fn lines(self) -> usize {
        self.spins[1] as usize
    }

    /// In milliseconds.
    pub fn overhead(self) -> u64 {
        self.spins[2]
    }

    /// At 0 the engine is at full strength.
    pub fn level(self) -> u32 {
        self.spins[3] as u32
    }
}
