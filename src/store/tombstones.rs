//! Deleting, in a way that syncs to other devices. A deletion leaves a tombstone: a note that says what was deleted.
//!
//! The note is written last, so that a full store can still be given room.

use super::{
    Result, Store, StoreError, TOMBSTONES, atomically,
    notes::{PlayerNote, members, read_players},
};
use crate::play::{Friend, GameResult, Player, PlayerId, Saved};
use base64::{Engine, prelude::BASE64_STANDARD_NO_PAD};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

/// What there was of an entry, as checksums of its parts. A deletion takes only a version that has no other parts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Parts(BTreeSet<u32>);

impl Parts {
    /// The part that a finished game has, in place of all those of the game while it was unfinished.
    const FINISHED: u32 = u32::MAX;

    /// The results of restarting one game are all alike.
    pub fn of_result(result: &GameResult) -> Self {
        let ending = if result.restarted_game().is_some() { (0, 0) } else { (result.finished, result.millis) };
        Self([Self::FINISHED, checksum(json!(ending))].into())
    }

    pub fn of_save(saved: &Saved) -> Self {
        Self(saved.checkpoints().into_iter().collect())
    }

    pub fn of_member(key: &str, value: &Value) -> Self {
        match Friend::read(key, value) {
            Some(friend) => Self(friend.marks().map(|(day, game, _)| checksum(json!((day, game)))).collect()),
            None => Self([checksum(value.clone())].into()),
        }
    }

    pub fn covers(&self, other: &Self) -> bool {
        let [is_finished, is_other_finished] = [self, other].map(|parts| parts.0.contains(&Self::FINISHED));
        self.0.is_superset(&other.0) || is_finished && !is_other_finished
    }

    pub fn join(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }
}

pub(super) fn checksum(mut value: Value) -> u32 {
    value.sort_all_objects();
    crc32fast::hash(value.to_string().as_bytes())
}

impl From<Parts> for String {
    fn from(parts: Parts) -> Self {
        BASE64_STANDARD_NO_PAD.encode(parts.0.into_iter().flat_map(u32::to_le_bytes).collect::<Vec<_>>())
    }
}

impl TryFrom<String> for Parts {
    type Error = base64::DecodeError;

    fn try_from(text: String) -> std::result::Result<Self, Self::Error> {
        Ok(Self(BASE64_STANDARD_NO_PAD.decode(text)?.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()))
    }
}

/// It stays if its entry comes back, for the sake of the generation.
#[derive(Clone, Default, PartialEq)]
pub struct Tombstone {
    /// Grows with each deletion, and when a version has to replace one with a greater stamp.
    pub generation: u32,
    /// A deletion from before there were parts has none, and takes any version.
    pub parts: Option<Parts>,
}

impl Tombstone {
    fn parse(note: &str) -> Self {
        let (generation, parts) = note.split_once(' ').map_or((note, None), |(first, second)| (first, Some(second)));
        Self {
            generation: generation.parse().unwrap_or(0),
            parts: parts.and_then(|text| text.to_owned().try_into().ok()),
        }
    }

    /// A player has one under each id that they had when they deleted the entry.
    fn later(self, other: Self) -> Self {
        if other.generation > self.generation { other } else { self }
    }
}

fn key(id: &str, player: &PlayerId) -> String {
    format!("{TOMBSTONES}{id}/{player}")
}

/// The id of a list's member. No game's id has a dot.
pub(super) fn member_id(list: PlayerNote, key: &str) -> String {
    format!("{}.{:08x}", list.name(), crc32fast::hash(key.as_bytes()))
}

pub(super) fn find(store: &mut dyn Store, id: &str, player: &Player) -> Result<Tombstone> {
    player
        .ids()
        .try_fold(Tombstone::default(), |found, alias| Ok(found.later(Tombstone::parse(&store.note(&key(id, alias))?))))
}

pub(super) fn set(store: &mut dyn Store, id: &str, player: &Player, tombstone: Tombstone) -> Result<()> {
    let parts = tombstone.parts.map(|parts| format!(" {}", String::from(parts))).unwrap_or_default();
    store.set_note(&key(id, &player.id), &format!("{}{parts}", tombstone.generation))
}

/// The key of each of the player's, with its entry's id.
fn notes_of(store: &mut dyn Store, player: &Player) -> Result<Vec<(String, String, Tombstone)>> {
    let read = |(key, text): (String, String)| {
        let (id, owner) = key[TOMBSTONES.len()..].split_once('/')?;
        player.has_id(&owner.into()).then(|| (key.clone(), id.to_owned(), Tombstone::parse(&text)))
    };
    Ok(store.tombstones()?.into_iter().filter_map(read).collect())
}

/// By their entries' ids.
pub(super) fn all(store: &mut dyn Store, player: &Player) -> Result<BTreeMap<String, Tombstone>> {
    let mut all = BTreeMap::<_, Tombstone>::new();
    for (_, id, tombstone) in notes_of(store, player)? {
        let latest = all.remove(&id).unwrap_or_default().later(tombstone);
        all.insert(id, latest);
    }
    Ok(all)
}

pub(super) fn clear(store: &mut dyn Store, player: &Player) -> Result<()> {
    notes_of(store, player)?.iter().try_for_each(|(key, ..)| store.set_note(key, ""))
}

fn record_deletion(store: &mut dyn Store, id: &str, player: &Player, parts: Parts) -> Result<()> {
    let before = find(store, id, player)?;
    let parts = Some(parts.join(before.parts.unwrap_or_default()));
    set(store, id, player, Tombstone { generation: before.generation.saturating_add(1), parts })
}

pub fn delete_results(store: &mut dyn Store, ids: &[String]) -> Result<()> {
    let deleted = atomically(store, |store| {
        let (players, mut owners) = (read_players(store)?, Vec::new());
        for id in ids {
            if let Some(result) = store.result(id)? {
                let mut local: Vec<_> =
                    result.local_players().iter().filter_map(|seat| players.get(&seat.id)).collect();
                local.dedup();
                owners.extend(local.into_iter().map(|player| (id, player, Parts::of_result(&result))));
            }
        }
        store.delete_results(ids)?;
        owners.into_iter().try_for_each(|(id, player, parts)| record_deletion(store, id, player, parts))
    });
    // A store that cannot be used may hold the results elsewhere.
    if deleted.as_ref().is_err_and(|fault| !matches!(fault, StoreError::Locked | StoreError::Full)) {
        store.delete_results(ids).ok();
    }
    deleted
}

/// Games are dropped all the time, so only a player who has ever synced gets tombstones for them.
pub fn delete_save(store: &mut dyn Store, id: &str) -> Result<()> {
    atomically(store, |store| {
        let saved = store.find_save(id)?.filter(Saved::is_game);
        store.delete_save(id)?;
        let Some(saved) = saved else { return Ok(()) };
        match read_players(store)?.get(&saved.owner.id) {
            Some(owner) if owner.has_synced => record_deletion(store, id, owner, Parts::of_save(&saved)),
            _ => Ok(()),
        }
    })
}

/// Changes any note. The members that a player's list loses by it count as deleted.
pub fn edit_note(store: &mut dyn Store, key: &str, edit: impl FnOnce(&str) -> String) -> Result<()> {
    atomically(store, |store| {
        let before = store.note(key)?;
        let after = edit(&before);
        store.set_note(key, &after)?;
        let list = PlayerNote::of_key(key).filter(|(note, _)| PlayerNote::LISTS.contains(note));
        let Some((list, owner)) = list else { return Ok(()) };
        let (owner, kept) = (read_players(store)?.of(&owner.into()), members(&after));
        for (member, value) in members(&before).iter().filter(|(member, _)| !kept.contains_key(*member)) {
            record_deletion(store, &member_id(list, member), &owner, Parts::of_member(member, value))?;
        }
        Ok(())
    })
}
