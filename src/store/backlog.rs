//! Changes that have not been written to the store yet.

use super::{Result, Store, atomically, notes, tombstones};
use crate::{
    play::{GameResult, Players, Saved, Selection},
    settings,
};
use std::sync::Arc;

/// An edit is a function, which is applied in memory and later to what the store has by then. So it undoes nothing that
/// another window or a sync has written meanwhile.
pub enum Change {
    /// A result, with its record. It takes the place of the unfinished game.
    Add(Box<GameResult>, String),
    Delete(Selection),
    Save(Saved),
    DeleteSave(String),
    /// A note's key, and its new text from its old.
    Note(String, Box<dyn Fn(&str) -> String + Send + Sync>),
    Players(Box<dyn Fn(&mut Players) + Send + Sync>),
    Settings(Box<settings::Edit>),
}

impl Change {
    pub fn affects_results(&self) -> bool {
        matches!(self, Self::Add(..) | Self::Delete(_))
    }

    fn replaces(&self, older: &Self) -> bool {
        match (self, older) {
            (Self::Save(new), Self::Save(old)) => new.id == old.id,
            (Self::Save(Saved { id, .. }), Self::DeleteSave(old)) => id == old,
            (Self::Settings(_), Self::Settings(_)) => true,
            _ => false,
        }
    }

    /// Whether it has to be written after an `older` change, even if that has to be tried again.
    pub fn follows(&self, older: &Self) -> bool {
        match (self, older) {
            (Self::DeleteSave(id), Self::Save(saved)) => *id == saved.id,
            (Self::Note(key, _), Self::Note(older, _)) => key == older,
            (Self::Players(_), Self::Players(_)) => true,
            _ => self.affects_results() && older.affects_results(),
        }
    }

    /// Returns `false` if the store has refused it, because it has the game's result or a later save.
    pub fn write_to(&self, store: &mut dyn Store) -> Result<bool> {
        match self {
            Self::Add(result, record) => {
                // A crash in between leaves both, of which the result counts.
                let is_new = store.add_result(result, record)?;
                return store.delete_save(&result.id).map(|()| is_new);
            }
            Self::Save(saved) => return store.save(saved),
            Self::Delete(Selection::Ids(ids)) => tombstones::delete_results(store, ids),
            Self::Delete(selection @ Selection::Level { game, .. }) => atomically(store, |store| {
                let (players, mut ids) = (notes::read_players(store)?, Vec::new());
                store.each_result(&[game], &mut |result| {
                    let result = players.identify_result(result);
                    if selection.contains(&result) {
                        ids.push(result.id);
                    }
                })?;
                tombstones::delete_results(store, &ids)
            }),
            Self::DeleteSave(id) => tombstones::delete_save(store, id),
            Self::Note(key, edit) => tombstones::edit_note(store, key, edit),
            Self::Players(edit) => notes::edit_players(store, edit).map(drop),
            Self::Settings(edit) => store.edit_settings(edit),
        }?;
        Ok(true)
    }
}

/// Pending changes, which are written in the order in which they were made.
#[derive(Clone, Default)]
pub struct Backlog(Vec<Arc<Change>>);

impl Backlog {
    pub fn push(&mut self, mut change: Change) {
        for older in self.iter() {
            if let (Change::Settings(older), Change::Settings(edit)) = (older, &mut change) {
                **edit = older.followed_by(edit);
            }
        }
        self.0.retain(|older| !change.replaces(older));
        self.0.push(Arc::new(change));
    }

    pub fn remove(&mut self, done: &Change) {
        self.0.retain(|change| !std::ptr::eq(&**change, done));
    }

    pub fn iter(&self) -> impl Iterator<Item = &Change> {
        self.0.iter().map(|change| &**change)
    }

    /// The results that are waiting to be written, with their records.
    pub fn added(&self) -> Vec<(&GameResult, &str)> {
        let mut added = Vec::new();
        for change in self.iter() {
            match change {
                Change::Add(result, record) => added.push((&**result, record.as_str())),
                Change::Delete(selection) => added.retain(|(result, _)| !selection.contains(result)),
                _ => {}
            }
        }
        added
    }

    /// Whether a pending change deletes this stored result or adds it again. Readers must then skip the stored copy.
    pub fn supersedes(&self, stored: &GameResult) -> bool {
        self.iter().any(|change| match change {
            Change::Add(result, _) => result.id == stored.id,
            Change::Delete(selection) => selection.contains(stored),
            _ => false,
        })
    }
}
