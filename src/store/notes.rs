//! The notes that belong to a player, and the note that lists the players.

use super::{Result, Store, atomically};
use crate::play::{Friend, PlayerId, Players};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;

const PLAYERS: &str = "players";

/// Texts by their keys.
pub type Notes = BTreeMap<String, String>;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PlayerNote {
    Friends,
    Groups,
    /// It is there while the player is signed in.
    Login,
    /// It is there from when a key is shown until the player says that they have kept it.
    UnkeptKey,
    /// The time of the latest game in a backup that has been restored since the last sync.
    Restored,
}

impl PlayerNote {
    pub const ALL: [Self; 5] = [Self::Friends, Self::Groups, Self::Login, Self::UnkeptKey, Self::Restored];
    /// Those that are synced. Each is a JSON object, whose members are merged one by one.
    pub const LISTS: [Self; 2] = [Self::Friends, Self::Groups];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Friends => "friends",
            Self::Groups => "groups",
            Self::Login => "account",
            Self::UnkeptKey => "unkept-key",
            Self::Restored => "restored",
        }
    }

    pub fn key(self, player: &PlayerId) -> String {
        format!("{}/{player}", self.name())
    }

    pub(super) fn of_key(key: &str) -> Option<(Self, PlayerId)> {
        let (name, player) = key.split_once('/')?;
        Some((Self::ALL.into_iter().find(|note| note.name() == name)?, player.into()))
    }

    /// One member of a list, with all that another version of it adds.
    pub(super) fn join_member(self, key: &str, kept: Value, other: &Value) -> Value {
        let friends = Friend::read(key, &kept).zip(Friend::read(key, other)).filter(|_| self == Self::Friends);
        let Some((before, other)) = friends else { return kept };
        let mut friend = before.clone();
        friend.absorb(other);
        if friend == before { kept } else { json!(friend) }
    }

    /// One note out of two that have turned out to be the same player's.
    pub(super) fn join(self, kept: &str, other: &str) -> String {
        if kept.is_empty() {
            return other.into();
        } else if !Self::LISTS.contains(&self) {
            return kept.into();
        }
        let mut all = members(kept);
        for (key, value) in members(other) {
            let joined = all.remove(&key).map_or(value.clone(), |kept| self.join_member(&key, kept, &value));
            all.insert(key, joined);
        }
        Value::Object(all).to_string()
    }
}

pub(super) fn members(list: &str) -> Map<String, Value> {
    serde_json::from_str(list).unwrap_or_default()
}

pub(super) fn players_in(notes: &Notes) -> Players {
    notes.get(PLAYERS).and_then(|note| serde_json::from_str(note).ok()).unwrap_or_default()
}

/// Reads a note that is JSON.
pub fn read<T: DeserializeOwned + Default>(store: &mut dyn Store, key: &str) -> Result<T> {
    Ok(serde_json::from_str(&store.note(key)?).unwrap_or_default())
}

/// Changes a note that is JSON, and is not synced.
pub fn edit<T: Serialize + DeserializeOwned + Default>(
    store: &mut dyn Store,
    key: &str,
    edit: impl FnOnce(&mut T),
) -> Result<()> {
    atomically(store, |store| {
        let mut value = read(store, key)?;
        edit(&mut value);
        store.set_note(key, &json!(value).to_string())
    })
}

pub fn read_players(store: &mut dyn Store) -> Result<Players> {
    read(store, PLAYERS)
}

/// Changes the players, and returns them as they then are.
pub fn edit_players(store: &mut dyn Store, edit: impl FnOnce(&mut Players)) -> Result<Players> {
    atomically(store, |store| {
        let mut players = read_players(store)?;
        let before = players.clone();
        edit(&mut players);
        if players != before {
            store.set_note(PLAYERS, &json!(players).to_string())?;
        }
        for (key, text) in move_to_owners(&mut store.notes()?, &players) {
            store.set_note(&key, &text)?;
        }
        Ok(players)
    })
}

/// Moves each note that is under a player's alias to their id. Returns the writes that do the same in the store, in an
/// order that loses nothing if they are cut short.
pub(super) fn move_to_owners(notes: &mut Notes, players: &Players) -> Vec<(String, String)> {
    let mut writes = Vec::new();
    for key in Vec::from_iter(notes.keys().cloned()) {
        if let Some((note, alias)) = PlayerNote::of_key(&key)
            && let Some(owner) = players.get(&alias).filter(|owner| owner.id != alias)
            && let Some(text) = notes.remove(&key)
        {
            let kept = notes.entry(note.key(&owner.id)).or_default();
            *kept = note.join(kept, &text);
            writes.extend([(note.key(&owner.id), kept.clone()), (key, String::new())]);
        }
    }
    writes
}
