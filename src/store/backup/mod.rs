//! The backup format: all results in one JSON file. It is read and written a result at a time.

mod read;
mod write;

pub use read::restore;
pub use write::Writer;
#[cfg(any(target_arch = "wasm32", test))]
pub use {read::read, write::write};

use super::StoreError;
use crate::play::{GameResult, Name};
use serde::Deserialize;
use serde_json::Value;
use std::{collections::BTreeSet, fmt, io};

const VERSION: u32 = 1;
const MAX_RESULT_BYTES: usize = 16 << 20;
/// More players than this would swamp the settings.
const MAX_PLAYERS: usize = 200;
pub const FILE_NAME: &str = "parlour-scores.json";

#[derive(Deserialize)]
pub struct Item {
    #[serde(flatten)]
    pub result: GameResult,
    /// Null if the store had no room for the record.
    #[serde(default)]
    pub record: Value,
}

impl Item {
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn new(result: GameResult, record: Option<&str>) -> Self {
        Self { result, record: record.and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default() }
    }

    pub fn record(&self) -> Option<String> {
        (!self.record.is_null()).then(|| self.record.to_string())
    }
}

/// The people who have played on a device.
#[derive(Default)]
struct Players(BTreeSet<Name>);

impl Players {
    /// Returns whether the name is new. The names that stand in for none are left out.
    fn add(&mut self, name: &Name) -> bool {
        let is_given = *name != Name::default() && *name != Name::guest();
        is_given && self.0.len() < MAX_PLAYERS && self.0.insert(name.clone())
    }

    fn add_from(&mut self, result: &GameResult) {
        if !result.is_online() {
            for name in &result.players {
                self.add(name);
            }
        }
    }
}

/// The counts of results from importing a backup.
#[derive(Debug, Default, PartialEq)]
pub struct Imported {
    pub added: usize,
    pub duplicates: usize,
    /// How many of the added results lack their record, because the store had no room for it.
    pub without_record: usize,
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!("backup-imported", added = self.added, known = self.duplicates))?;
        if self.without_record > 0 { write!(f, " {}", tr!("backup-bare", count = self.without_record)) } else { Ok(()) }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("{}", tr!("backup-not-ours", cause = .0.to_string()))]
    NotABackup(serde_json::Error),
    #[error("{}", tr!("backup-newer"))]
    Newer,
    #[error("{}", tr!("backup-bad-result", number = *.0, cause = .1.as_str()))]
    BadResult(usize, String),
}

pub(super) fn find_problem(result: &GameResult) -> Option<String> {
    if !(1..=64).contains(&result.id.len()) || result.id.contains(|c: char| !c.is_ascii_alphanumeric() && c != '-') {
        Some(tr!("backup-bad-id"))
    } else if result.players.is_empty() || result.players.len() != result.score.outcomes.len() {
        Some(tr!("backup-bad-players"))
    } else {
        None
    }
}
