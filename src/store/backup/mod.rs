//! The backup format: all results, unfinished games, players and tallies in one JSON file. It is read and written a result at a time.

mod read;
mod write;

pub(super) use read::read_each;
pub use write::Writer;
#[cfg(any(target_arch = "wasm32", test))]
pub use {read::read, write::write};

use super::{StoreError, notes};
use crate::play::{GameResult, Games, Name, Player, PlayerId, Saved, Slot};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::{fmt, io};

const VERSION: u32 = 1;
const MAX_RESULT_BYTES: usize = 16 << 20;
/// More players than this would swamp the list of them.
pub(super) const MAX_PLAYERS: usize = 200;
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

/// A player, with their tallies against friends.
#[derive(Serialize, Deserialize)]
pub struct Profile {
    #[serde(flatten)]
    pub player: Player,
    #[serde(default)]
    pub friends: Map<String, Value>,
}

impl Profile {
    /// `friends` is the player's note of them. Aliases that mean something only on this device are left out.
    pub fn new(player: &Player, friends: &str) -> Self {
        let mut player = player.clone();
        player.aliases.retain(|alias| alias.is_random());
        Self { player, friends: notes::members(friends) }
    }
}

/// Who a result means by a name alone: the only profile that has it.
pub(super) fn id_for_name<'a>(profiles: &'a [Profile], name: &Name) -> Option<&'a PlayerId> {
    let mut namesakes = profiles.iter().filter(|profile| profile.player.name == *name);
    namesakes.next().filter(|_| namesakes.next().is_none()).map(|profile| &profile.player.id)
}

/// What a backup has besides its results.
#[derive(Default)]
pub(super) struct Rest {
    /// The player who was using the device comes first.
    pub profiles: Vec<Profile>,
    pub unfinished: Vec<Saved>,
    pub players: Vec<Name>,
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

fn is_sound_id(id: &str) -> bool {
    (1..=64).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

pub(super) fn is_sound_save(saved: &Saved, games: Games) -> bool {
    is_sound_id(&saved.id) && games.iter().any(|game| Slot::OF_PLAYER.iter().any(|slot| slot.key(game) == saved.slot))
}

pub(super) fn find_problem(result: &GameResult) -> Option<String> {
    if !is_sound_id(&result.id) {
        Some(tr!("backup-bad-id"))
    } else if result.players.is_empty() || result.players.len() != result.score.outcomes.len() {
        Some(tr!("backup-bad-players"))
    } else {
        None
    }
}
