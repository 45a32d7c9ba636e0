//! The backup format: all results in one JSON file.

use crate::{
    play::{GameResult, Games},
    text,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::{
    fmt,
    io::{self, Read},
};

const VERSION: u32 = 1;
const MAX_BYTES: usize = 1 << 30;
pub const FILE_NAME: &str = "parlour-scores.json";

#[derive(Serialize, Deserialize)]
pub struct Item {
    #[serde(flatten)]
    pub result: GameResult,
    /// Null if the store had no room for the record.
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

/// The counts of results from importing a backup.
#[derive(Debug, PartialEq)]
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

#[derive(Deserialize)]
struct Backup<T> {
    #[serde(rename = "parlour_scores")]
    version: u32,
    results: T,
}

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("{}", tr!("backup-not-ours", cause = .0.to_string()))]
    NotABackup(#[from] serde_json::Error),
    #[error("{}", tr!("backup-newer"))]
    Newer,
    #[error("{}", tr!("backup-too-large", megabytes = MAX_BYTES >> 20))]
    TooLarge,
    #[error("{}", tr!("backup-bad-result", number = *.0, cause = .1.as_str()))]
    BadResult(usize, String),
}

/// Writes one result per line, so that the file is easy to read and to diff.
pub fn write(items: &[Item]) -> String {
    let lines: Vec<_> = items.iter().map(|item| format!("\n{}", serde_json::json!(item))).collect();
    format!("{{\"parlour_scores\":{VERSION},\"results\":[{}\n]}}\n", lines.join(","))
}

/// Reads all results from a backup. Fails if any of them is invalid.
pub fn read(file: impl Read, games: Games) -> Result<Vec<Item>, BackupError> {
    let mut bytes = Vec::new();
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES {
        return Err(BackupError::TooLarge);
    }
    let json = text::decode(&bytes);
    if serde_json::from_str::<Backup<serde::de::IgnoredAny>>(&json)?.version > VERSION {
        return Err(BackupError::Newer);
    }
    let items = serde_json::from_str::<Backup<Vec<Item>>>(&json)?.results;
    match items.iter().zip(1..).find_map(|(item, number)| Some((number, find_problem(&item.result, games)?))) {
        Some((number, cause)) => Err(BackupError::BadResult(number, cause)),
        None => Ok(items),
    }
}

fn find_problem(result: &GameResult, games: Games) -> Option<String> {
    if !(1..=64).contains(&result.id.len()) || result.id.contains(|c: char| !c.is_ascii_alphanumeric() && c != '-') {
        Some(tr!("backup-bad-id"))
    } else if games.by_id(&result.game).is_none() {
        Some(tr!("backup-bad-game", game = result.game.chars().take(40).collect::<String>()))
    } else if result.players.is_empty() || result.players.len() != result.score.outcomes.len() {
        Some(tr!("backup-bad-players"))
    } else {
        None
    }
}
