//! All that is small enough to keep in memory: the players, the notes and the unfinished games.

use super::{
    Result, Store,
    backlog::{Backlog, Change},
    notes::{self, Notes},
};
use crate::play::{Players, Saved};
use std::collections::BTreeMap;

#[derive(Default, PartialEq)]
pub struct Snapshot {
    pub players: Players,
    pub notes: Notes,
    /// By id.
    pub saves: BTreeMap<String, Saved>,
}

impl Snapshot {
    pub fn read(store: &mut dyn Store) -> Result<Self> {
        let notes = store.notes()?;
        let saves = store.saves()?.into_iter().map(|saved| (saved.id.clone(), saved)).collect();
        let mut snapshot = Self { players: notes::players_in(&notes), notes, saves };
        snapshot.follow_players();
        Ok(snapshot)
    }

    /// As it will be once the backlog has been written.
    pub fn with(mut self, backlog: &Backlog) -> Self {
        backlog.iter().for_each(|change| self.apply(change));
        self
    }

    pub fn note(&self, key: &str) -> &str {
        self.notes.get(key).map_or("", String::as_str)
    }

    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Add(result, _) => drop(self.saves.remove(&result.id)),
            Change::Save(saved) => drop(self.saves.insert(saved.id.clone(), self.players.identify_save(saved.clone()))),
            Change::DeleteSave(id) => drop(self.saves.remove(id)),
            Change::Note(key, edit) => {
                let text = edit(self.note(key));
                if text.is_empty() {
                    self.notes.remove(key)
                } else {
                    self.notes.insert(key.clone(), text)
                };
            }
            Change::Players(edit) => {
                edit(&mut self.players);
                self.follow_players();
            }
            Change::Delete(_) | Change::Settings(_) => {}
        }
    }

    fn follow_players(&mut self) {
        notes::move_to_owners(&mut self.notes, &self.players);
        let saves = std::mem::take(&mut self.saves).into_iter();
        self.saves = saves.map(|(id, saved)| (id, self.players.identify_save(saved))).collect();
    }
}
