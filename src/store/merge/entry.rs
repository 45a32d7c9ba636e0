//! One piece of a player's data, and the stamp by which a server keeps one of two versions of it.

use crate::{
    play::{GameResult, Games, Name, Player, PlayerId, Saved},
    store::{
        backup, is_json,
        notes::PlayerNote,
        tombstones::{self, Parts, checksum},
    },
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// The id of the entry that says who the player is.
pub const IDENTITY: &str = "player";

/// What all of a player's devices agree on about who they are.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    pub name: Name,
    pub renames: u32,
    pub ids: Vec<PlayerId>,
}

impl Identity {
    pub fn of(player: &Player) -> Self {
        Self { name: player.name.clone(), renames: player.renames, ids: player.random_ids() }
    }
}

/// A game is one entry, whether it is finished or not.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Entry {
    Result(GameResult),
    Save(Saved),
    Member(PlayerNote, String, Value),
    Player(Identity),
    /// See [`tombstones::Tombstone::parts`].
    Deleted(Option<Parts>),
}

pub(super) fn generation_of(stamp: &str) -> Option<u32> {
    u32::from_str_radix(stamp.get(..8)?, 16).ok()
}

pub fn is_deletion(stamp: &str) -> bool {
    stamp.get(8..9) == Some("0")
}

impl Entry {
    /// A deletion has that of what it deleted.
    pub fn id(&self) -> Option<String> {
        match self {
            Self::Result(GameResult { id, .. }) | Self::Save(Saved { id, .. }) => Some(id.clone()),
            Self::Member(list, key, _) => Some(tombstones::member_id(*list, key)),
            Self::Player(_) => Some(IDENTITY.into()),
            Self::Deleted(_) => None,
        }
    }

    /// Different versions have different stamps. Within a generation the version that is further on mostly has the
    /// greater; where it has not, merging moves it to the next generation.
    pub fn stamp(&self, generation: u32, has_record: bool) -> String {
        let by_content = |value: Value| (value.to_string().len() as u64, u64::from(checksum(value)));
        let (kind, (rank, tie)) = match self {
            Self::Deleted(None) => (0, (0, 0)),
            Self::Deleted(Some(parts)) => (0, by_content(json!(parts))),
            Self::Member(.., value) => (1, by_content(value.clone())),
            Self::Player(identity) => (1, by_content(json!(identity))),
            Self::Save(saved) => {
                let tie = (saved.updated as u64) << 16 | u64::from(crc32fast::hash(saved.record.as_bytes()) & 0xffff);
                (1, (saved.checkpoints().len() as u64 - 1, tie))
            }
            Self::Result(result) => (if has_record { 2 } else { 1 }, (!(result.finished as u64), result.millis)),
        };
        format!("{generation:08x}{kind}{rank:016x}{tie:016x}")
    }

    /// Whether the device that deleted these parts had seen all of this version.
    pub fn is_covered_by(&self, deleted: &Option<Parts>) -> bool {
        let own = match self {
            Self::Result(result) => Parts::of_result(result),
            Self::Save(saved) => Parts::of_save(saved),
            Self::Member(_, key, value) => Parts::of_member(key, value),
            Self::Player(_) | Self::Deleted(_) => return false,
        };
        deleted.as_ref().is_none_or(|deleted| deleted.covers(&own))
    }

    /// An item's body: the entry as JSON and, on the next line, a result's record.
    pub fn write(&self, record: Option<&str>) -> String {
        match self {
            Self::Deleted(None) => String::new(),
            _ => format!("{}\n{}", json!(self), record.unwrap_or_default()),
        }
    }

    /// `None` for what is damaged, or of a game that this release lacks.
    pub fn read(body: &str, games: Games) -> Option<(Self, Option<&str>)> {
        if body.is_empty() {
            return Some((Self::Deleted(None), None));
        }
        let (head, record) = body.split_once('\n')?;
        let entry = serde_json::from_str(head).ok()?;
        let is_sound = match &entry {
            Self::Result(result) => {
                backup::find_problem(result).is_none() && games.result_ids().contains(&&*result.game)
            }
            Self::Save(saved) => backup::is_sound_save(saved, games),
            Self::Member(list, ..) => PlayerNote::LISTS.contains(list),
            Self::Player(identity) => identity.ids.iter().all(PlayerId::is_random),
            Self::Deleted(_) => true,
        };
        is_sound.then(|| (entry, is_json(record).then_some(record)))
    }
}
