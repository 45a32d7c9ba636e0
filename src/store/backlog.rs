//! Changes that have not been written to the store yet. Readers apply them on top of what the store returns.

use super::{Result, Store, merge::tombstones};
use crate::{
    play::{GameResult, Saved, Selection},
    settings,
};
use std::sync::Arc;

pub enum Change {
    /// A result, with its record.
    Add(Box<GameResult>, String),
    Delete(Selection),
    /// Saves an unfinished game under its id. `None` deletes the game.
    Save(String, Option<Saved>),
    Note(String, String),
    Settings(settings::Edit),
}

impl Change {
    pub fn affects_results(&self) -> bool {
        matches!(self, Self::Add(..) | Self::Delete(_))
    }

    fn replaces(&self, older: &Self) -> bool {
        match (self, older) {
            (Self::Save(new, _), Self::Save(old, _)) | (Self::Note(new, _), Self::Note(old, _)) => new == old,
            (Self::Settings(_), Self::Settings(_)) => true,
            _ => false,
        }
    }

    /// Whether it changes the game with this id, or its result.
    pub fn concerns(&self, id: &str) -> bool {
        match self {
            Self::Add(result, _) => result.id == id,
            Self::Delete(Selection::Ids(ids)) => ids.iter().any(|deleted| deleted == id),
            Self::Save(saved, _) => saved == id,
            _ => false,
        }
    }

    /// Returns whether a result was added.
    pub fn write_to(&self, store: &mut dyn Store) -> Result<bool> {
        match self {
            Self::Add(result, record) => return store.add_result(result, record),
            Self::Delete(Selection::Ids(ids)) => tombstones::delete_results(store, ids),
            Self::Delete(selection @ Selection::Level { game, .. }) => {
                let mut ids = Vec::new();
                store.each_result(&[game], &mut |result| {
                    if selection.contains(&result) {
                        ids.push(result.id);
                    }
                })?;
                tombstones::delete_results(store, &ids)
            }
            Self::Save(_, Some(saved)) => store.save(saved),
            Self::Save(id, None) => tombstones::delete_save(store, id),
            Self::Note(key, text) => tombstones::set_note(store, key, text),
            Self::Settings(edit) => store.edit_settings(edit),
        }?;
        Ok(false)
    }
}

/// Pending changes, which are written in the order in which they were made. A crash at the end of a game can therefore
/// leave both its result and its unfinished save, but cannot lose both.
#[derive(Clone, Default)]
pub struct Backlog(Vec<Arc<Change>>);

impl Backlog {
    pub fn push(&mut self, mut change: Change) {
        for older in self.iter() {
            if let (Change::Settings(older), Change::Settings(edit)) = (older, &mut change) {
                *edit = older.followed_by(edit);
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

    pub fn deletions(&self) -> impl Iterator<Item = &Selection> {
        self.iter().filter_map(|change| if let Change::Delete(selection) = change { Some(selection) } else { None })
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
