//! One piece of a player's data, and the stamp that says which of two versions of it stands.

use crate::{
    play::{GameResult, Games, Name, Saved, Slot},
    store::{backup, is_json},
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// A note that is synced with its player's account. It is a JSON object, and each of its members is merged by itself.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum List {
    Friends,
    Groups,
}

impl List {
    pub const ALL: [Self; 2] = [Self::Friends, Self::Groups];

    pub(super) fn prefix(self) -> &'static str {
        match self {
            Self::Friends => "friends/",
            Self::Groups => "groups/",
        }
    }

    pub fn note(self, player: &Name) -> String {
        format!("{}{player}", self.prefix())
    }

    /// No game's id has a dot.
    pub(super) fn id_of(self, key: &str) -> String {
        format!("{}.{:08x}", self.prefix().trim_end_matches('/'), crc32fast::hash(key.as_bytes()))
    }
}

pub(super) fn members(note: &str) -> Map<String, Value> {
    serde_json::from_str(note).unwrap_or_default()
}

/// A game is one entry, whether it is finished or not.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Entry {
    Result(GameResult),
    Save(Saved),
    Member(List, String, Value),
}

/// The stamp of an entry, or of its absence. `generation` is how often it has been deleted.
///
/// A later generation stands, so a deletion beats what it deleted, and what is added again beats the deletion. No clock
/// decides that. Within a generation a result beats a save, the first result stands, and so does the longest save.
pub(super) fn stamp(generation: u32, entry: Option<&Entry>) -> String {
    let (kind, rank, tie) = match entry {
        None => (0, 0, 0),
        Some(Entry::Member(.., value)) => {
            let mut value = value.clone();
            value.sort_all_objects();
            let text = value.to_string();
            (1, text.len() as u64, crc32fast::hash(text.as_bytes()).into())
        }
        Some(Entry::Save(saved)) => {
            let checksum = crc32fast::hash(saved.record.as_bytes()) & 0xffff;
            (1, saved.revision() as u64, (saved.updated as u64) << 16 | u64::from(checksum))
        }
        Some(Entry::Result(result)) => (2, !(result.finished as u64), result.millis),
    };
    format!("{generation:08x}{kind}{rank:016x}{tie:016x}")
}

pub(super) fn generation_of(stamp: &str) -> Option<u32> {
    u32::from_str_radix(stamp.get(..8)?, 16).ok()
}

pub fn is_deletion(text: &str) -> bool {
    generation_of(text).is_some_and(|generation| stamp(generation, None) == text)
}

impl Entry {
    pub fn id(&self) -> String {
        match self {
            Self::Result(result) => result.id.clone(),
            Self::Save(saved) => saved.id.clone(),
            Self::Member(list, key, _) => list.id_of(key),
        }
    }

    pub fn belongs_to(&self, player: &Name) -> bool {
        match self {
            Self::Result(result) => result.local_players().contains(player),
            Self::Save(saved) => saved.owner == *player,
            Self::Member(..) => true,
        }
    }

    /// An item's body: the entry as JSON and, on the next line, a result's record.
    pub fn write(&self, record: Option<&str>) -> String {
        format!("{}\n{}", serde_json::to_string(self).expect("an entry is plain data"), record.unwrap_or_default())
    }

    /// `None` for what is damaged, or of a game that this release lacks.
    pub fn read(body: &str, games: Games) -> Option<(Self, Option<&str>)> {
        let (head, record) = body.split_once('\n')?;
        let entry = serde_json::from_str(head).ok()?;
        let is_sound = match &entry {
            Self::Result(result) => {
                backup::find_problem(result).is_none() && games.result_ids().contains(&&*result.game)
            }
            Self::Save(saved) => {
                games.iter().any(|game| Slot::OF_PLAYER.iter().any(|slot| slot.key(game) == saved.slot))
            }
            Self::Member(..) => true,
        };
        is_sound.then(|| (entry, is_json(record).then_some(record)))
    }
}
