//! Where results, unfinished games and settings are kept: a folder natively, localStorage in the browser.

mod backlog;
pub mod backup;
#[cfg(any(target_arch = "wasm32", test))]
pub mod browser;
mod cached;
mod enrol;
#[cfg(not(target_arch = "wasm32"))]
pub mod folder;
pub mod merge;
pub mod notes;
#[cfg(not(target_arch = "wasm32"))]
pub mod private;
mod problems;
mod reader;
mod restore;
mod snapshot;
#[cfg(not(target_arch = "wasm32"))]
pub mod sqlite;
#[cfg(test)]
pub mod tests;
#[cfg(not(target_arch = "wasm32"))]
mod thread;
pub mod tombstones;
mod writer;

pub use cached::{CachedStore, TaskHandle};
pub use enrol::enrol;
pub use reader::ResultsReader;
pub use restore::restore;

use crate::{
    play::{GameResult, Games, Saved},
    settings,
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("{}", tr!("store-locked"))]
    Locked,
    #[error("{}", tr!("store-corrupt"))]
    Corrupt,
    #[error("{}", tr!("store-newer"))]
    Newer,
    #[error("{}", tr!("store-read-only"))]
    ReadOnly,
    #[error("{}", tr!("store-full"))]
    Full,
    #[cfg(target_arch = "wasm32")]
    #[error("{}", tr!("store-blocked"))]
    Blocked,
    /// The browser's second store, which has the older records, cannot be opened.
    #[cfg_attr(not(any(target_arch = "wasm32", test)), expect(dead_code, reason = "only a browser has one"))]
    #[error("{}", tr!("store-no-records"))]
    NoRecords,
    #[error("{}", tr!("store-unavailable", cause = .0.as_str()))]
    Unavailable(String),
}

pub type Result<T> = std::result::Result<T, StoreError>;

/// What the keys of tombstones begin with. They are notes, but there may be too many to keep in memory.
const TOMBSTONES: &str = "deleted/";
/// The note that has [`Store::results_revision`].
const RESULTS_REVISION: &str = "results-revision";

/// See [`Store::transaction`].
pub fn atomically<T>(store: &mut dyn Store, work: impl FnOnce(&mut dyn Store) -> Result<T>) -> Result<T> {
    let (mut work, mut outcome) = (Some(work), None);
    store.transaction(&mut |store| {
        outcome = work.take().map(|work| work(store)).transpose()?;
        Ok(())
    })?;
    Ok(outcome.expect("a transaction runs its work"))
}

/// `None` unless the JSON is a result that a backup could hold.
fn parse_result(json: &str) -> Option<GameResult> {
    let result = serde_json::from_str(json).ok()?;
    backup::find_problem(&result).is_none().then_some(result)
}

fn is_json(text: &str) -> bool {
    serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok()
}

/// Persistent storage. An implementation leaves a store that it cannot use untouched, and tries again on the next call.
/// An entry that cannot be read hides no other.
pub trait Store {
    /// The store's location, for messages to the player.
    fn location(&self) -> String;

    /// Runs `work` so that no other window writes meanwhile, and a fault undoes it, as far as the store allows.
    fn transaction(&mut self, work: &mut dyn FnMut(&mut dyn Store) -> Result<()>) -> Result<()>;
    /// A number that changes when another window has written.
    fn foreign_writes(&mut self) -> Result<u64>;

    /// Stores a result with its record, and returns whether it was new. A stored result is never replaced.
    fn add_result(&mut self, result: &GameResult, record: &str) -> Result<bool>;
    /// Stores a result in place of the one with its id. With no `record`, the stored one stays.
    fn replace_result(&mut self, result: &GameResult, record: Option<&str>) -> Result<()>;
    fn begin_import(&mut self) -> Result<Box<dyn Import + '_>>;
    /// Calls `visit` with each result of these games, without collecting them, and returns how many could not be read.
    /// Each game's results come oldest first.
    fn each_result(&mut self, games: &[&str], visit: &mut dyn FnMut(GameResult)) -> Result<usize>;
    /// Like [`Self::each_result`], with the records. One that cannot be read is counted, and its result comes without it.
    fn each_with_record(&mut self, games: &[&str], visit: &mut dyn FnMut(GameResult, Option<String>)) -> Result<usize>;
    /// A page of one game's results, newest first.
    fn page(&mut self, game: &str, offset: usize, count: usize) -> Result<Vec<GameResult>> {
        let mut results = Vec::new();
        self.each_result(&[game], &mut |result| results.push(result))?;
        Ok(results.into_iter().rev().skip(offset).take(count).collect())
    }
    /// Grows by one with each call that changes the results.
    fn results_revision(&mut self) -> Result<u64> {
        Ok(self.note(RESULTS_REVISION)?.parse().unwrap_or(0))
    }
    /// `None` also if the result cannot be read.
    fn result(&mut self, id: &str) -> Result<Option<GameResult>>;
    fn record(&mut self, result: &str) -> Result<Option<String>>;
    /// The ids of the results whose records are missing or out of reach.
    fn results_without_record(&mut self) -> Result<Vec<String>>;
    fn delete_results(&mut self, ids: &[String]) -> Result<()>;

    /// Returns `false`, and does nothing, if another window has finished the game or has saved an action that `saved` lacks.
    fn save(&mut self, saved: &Saved) -> Result<bool>;
    /// The games that have no result, and the drafts, in any order.
    fn saves(&mut self) -> Result<Vec<Saved>>;
    fn find_save(&mut self, id: &str) -> Result<Option<Saved>>;
    fn delete_save(&mut self, id: &str) -> Result<()>;

    /// A short text kept under a key, such as a login or a list of friends, or an empty string if there is none.
    fn note(&mut self, key: &str) -> Result<String>;
    /// An empty text deletes the note.
    fn set_note(&mut self, key: &str, text: &str) -> Result<()>;
    /// All notes but the tombstones.
    fn notes(&mut self) -> Result<notes::Notes>;
    fn tombstones(&mut self) -> Result<notes::Notes>;

    fn read_settings(&mut self) -> Result<Option<Vec<u8>>>;
    fn write_settings(&mut self, text: &str) -> Result<()>;
    /// Backs up settings that cannot be parsed, and returns the location of the copy.
    fn copy_settings(&mut self) -> Result<String>;
    /// Writes an edit over the stored settings. Settings that cannot be parsed are backed up, and then replaced.
    fn edit_settings(&mut self, edit: &settings::Edit) -> Result<()> {
        match edit.apply(&self.read_settings()?.unwrap_or_default()) {
            Ok(text) => self.write_settings(&text),
            Err(_) => {
                self.copy_settings()?;
                self.write_settings(&edit.whole)
            }
        }
    }

    /// Sets aside all that cannot be read, so that the rest can be used again. Returns where it was put, or `None` if
    /// nothing was damaged.
    fn repair(&mut self, games: Games) -> Result<Option<String>>;
    /// Closes any open file. The next call opens it again.
    fn close(&mut self) {}
}

/// Adds a backup's results: all of them on [`Import::commit`], or none if it is dropped.
pub trait Import {
    /// A result that is already stored is only counted, and given its record if it lacks one.
    fn add(&mut self, result: &GameResult, record: Option<&str>) -> Result<()>;
    fn commit(self: Box<Self>) -> Result<backup::Imported>;
}
