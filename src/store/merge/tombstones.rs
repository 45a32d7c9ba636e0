//! Deletions that sync to other devices. For a player who is signed in, each deletion leaves a tombstone: a note with the
//! number of times that the entry has been deleted.
//!
//! The note is written last. A crash in between brings the entry back at the next sync, and a full store can still be
//! given room.

use super::entry::{List, members};
use crate::{
    play::Name,
    store::{Result, Store},
};
use std::collections::BTreeMap;

const PREFIX: &str = "deleted/";
const LOGIN_PREFIX: &str = "account/";

/// The key of the note that a player has while they are signed in.
pub fn login_note(player: &Name) -> String {
    format!("{LOGIN_PREFIX}{player}")
}

fn note(id: &str, player: &Name) -> String {
    format!("{PREFIX}{id}/{player}")
}

pub(super) fn generation(store: &mut dyn Store, id: &str, player: &Name) -> Result<u32> {
    Ok(store.note(&note(id, player))?.parse().unwrap_or(0))
}

pub(super) fn set_generation(store: &mut dyn Store, id: &str, player: &Name, generation: u32) -> Result<()> {
    store.set_note(&note(id, player), &if generation == 0 { String::new() } else { generation.to_string() })
}

/// By id.
pub(super) fn generations(store: &mut dyn Store, player: &Name) -> Result<BTreeMap<String, u32>> {
    let read = |(key, text): (String, String)| {
        let (id, owner) = key[PREFIX.len()..].split_once('/')?;
        (owner == player.as_str()).then_some((id.to_owned(), text.parse().ok()?))
    };
    Ok(store.notes(PREFIX)?.into_iter().filter_map(read).collect())
}

fn record_deletion(store: &mut dyn Store, id: &str, player: &Name) -> Result<()> {
    if store.note(&login_note(player))?.is_empty() {
        return Ok(());
    }
    let before = generation(store, id, player)?;
    set_generation(store, id, player, before.saturating_add(1))
}

pub fn delete_results(store: &mut dyn Store, ids: &[String]) -> Result<()> {
    let mut owners = Vec::new();
    // A store that cannot be read must still be told to delete, since it may hold the result elsewhere.
    if store.notes(LOGIN_PREFIX).is_ok_and(|logins| !logins.is_empty()) {
        for id in ids {
            if let Ok(Some(result)) = store.result(id) {
                owners.extend(result.local_players().iter().map(|player| (id, player.clone())));
            }
        }
    }
    owners.dedup();
    store.delete_results(ids)?;
    owners.iter().try_for_each(|(id, player)| record_deletion(store, id, player))
}

/// The save of a game that has a result leaves no tombstone, since the result has taken its place.
pub fn delete_save(store: &mut dyn Store, id: &str) -> Result<()> {
    let saved = store.find_save(id)?;
    store.delete_save(id)?;
    saved.map_or(Ok(()), |saved| record_deletion(store, id, &saved.owner))
}

/// Writes any note. The members that a [`List`] loses by it count as deleted.
pub fn set_note(store: &mut dyn Store, key: &str, text: &str) -> Result<()> {
    let owner_of = |list: List| Some((list, Name::new(key.strip_prefix(list.prefix())?).ok()?));
    let Some((list, player)) = List::ALL.into_iter().find_map(owner_of) else { return store.set_note(key, text) };
    let (before, after) = (members(&store.note(key)?), members(text));
    store.set_note(key, text)?;
    let mut lost = before.keys().filter(|member| !after.contains_key(*member));
    lost.try_for_each(|member| record_deletion(store, &list.id_of(member), &player))
}
