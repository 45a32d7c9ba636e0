//! All results as one JSON file.

use crate::{games, play::GameResult, text};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::{
    fmt,
    io::{self, Read},
};

const VERSION: u32 = 1;
const MOST_BYTES: usize = 1 << 30;
pub const FILE_NAME: &str = "parlour-scores.json";

#[derive(Serialize, Deserialize)]
pub struct Item {
    #[serde(flatten)]
    pub result: GameResult,
    /// Null where the store had no room for it.
    #[serde(default)]
    pub record: Value,
}

impl Item {
    pub fn new(result: GameResult, record: Option<&str>) -> Self {
        Self { result, record: record.and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default() }
    }

    pub fn record(&self) -> Option<String> {
        (!self.record.is_null()).then(|| self.record.to_string())
    }
}

/// What came of taking in a backup.
#[derive(Debug, PartialEq)]
pub struct Imported {
    pub added: usize,
    pub known: usize,
    /// How many were added without their moves, for want of room.
    pub bare: usize,
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!("backup-imported", added = self.added, known = self.known))?;
        if self.bare > 0 { write!(f, " {}", tr!("backup-bare", count = self.bare)) } else { Ok(()) }
    }
}

#[derive(Deserialize)]
struct Backup<T> {
    #[serde(rename = "parlour_scores")]
    version: u32,
    results: T,
}

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error(transparent)]
    Unread(#[from] io::Error),
    #[error("{}", tr!("backup-not-ours", cause = .0.to_string()))]
    NotOurs(#[from] serde_json::Error),
    #[error("{}", tr!("backup-newer"))]
    Newer,
    #[error("{}", tr!("backup-too-large", megabytes = MOST_BYTES >> 20))]
    TooLarge,
    #[error("{}", tr!("backup-bad-result", number = *.0, cause = .1.as_str()))]
    BadResult(usize, String),
}

/// One result a line, so that it can be read and compared.
pub fn write(items: &[Item]) -> String {
    let lines: Vec<_> = items.iter().map(|item| format!("\n{}", serde_json::json!(item))).collect();
    format!("{{\"parlour_scores\":{VERSION},\"results\":[{}\n]}}\n", lines.join(","))
}

/// Every result of the file, or none if any is wrong.
pub fn read(file: impl Read) -> Result<Vec<Item>, BackupError> {
    let mut bytes = Vec::new();
    file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MOST_BYTES {
        return Err(BackupError::TooLarge);
    }
    let json = text::decode(&bytes);
    if serde_json::from_str::<Backup<serde::de::IgnoredAny>>(&json)?.version > VERSION {
        return Err(BackupError::Newer);
    }
    let items = serde_json::from_str::<Backup<Vec<Item>>>(&json)?.results;
    match items.iter().zip(1..).find_map(|(item, number)| Some((number, fault(&item.result)?))) {
        Some((number, cause)) => Err(BackupError::BadResult(number, cause)),
        None => Ok(items),
    }
}

fn fault(result: &GameResult) -> Option<String> {
    if !(1..=64).contains(&result.id.len()) || result.id.contains(|c: char| !c.is_ascii_alphanumeric() && c != '-') {
        Some(tr!("backup-bad-id"))
    } else if games::by_id(&result.game).is_none() {
        Some(tr!("backup-bad-game", game = result.game.chars().take(40).collect::<String>()))
    } else {
        (result.players.is_empty() || result.players.len() != result.score.outcomes.len())
            .then(|| tr!("backup-bad-players"))
    }
}
