//! Where results, unfinished games and settings are kept: a folder natively, localStorage in the browser.

mod backlog;
pub mod backup;
#[cfg(any(target_arch = "wasm32", test))]
pub mod browser;
mod cached;
#[cfg(not(target_arch = "wasm32"))]
pub mod folder;
mod reader;
#[cfg(not(target_arch = "wasm32"))]
pub mod sqlite;
#[cfg(test)]
mod tests;
#[cfg(not(target_arch = "wasm32"))]
mod thread;
mod writer;

pub use cached::{CachedStore, TaskHandle};
pub use reader::ResultsReader;

use crate::play::{GameResult, Name, Saved};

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
    #[error("{}", tr!("store-unavailable", cause = .0.as_str()))]
    Unavailable(String),
}

pub type Result<T> = std::result::Result<T, StoreError>;

fn checksum(id: &str) -> u64 {
    crc32fast::hash(id.as_bytes()).into()
}

/// Persistent storage. An implementation leaves a store that it cannot use untouched, and tries again on the next call.
pub trait Store {
    /// The store's location, for messages to the player.
    fn location(&self) -> String;

    /// Stores a result with its record. Adding the same result again changes nothing.
    fn add_result(&mut self, result: &GameResult, record: &str) -> Result<()>;
    /// Atomically adds those of a backup's results that are not stored yet.
    fn import(&mut self, items: &[backup::Item]) -> Result<backup::Imported>;
    /// Calls `visit` with each result of these games, without collecting them. Each game's results come oldest first.
    fn each_result(&mut self, games: &[&str], visit: &mut dyn FnMut(GameResult)) -> Result<()>;
    /// A page of one game's results, newest first.
    fn page(&mut self, game: &str, offset: usize, count: usize) -> Result<Vec<GameResult>> {
        let mut results = Vec::new();
        self.each_result(&[game], &mut |result| results.push(result))?;
        Ok(results.into_iter().rev().skip(offset).take(count).collect())
    }
    /// The sum of the [`checksum`]s of all results' ids. It is used to detect that another window has changed the
    /// results.
    fn fingerprint(&mut self) -> Result<u64>;
    fn record(&mut self, result: &str) -> Result<Option<String>>;
    fn delete_results(&mut self, ids: &[String]) -> Result<()>;

    fn save(&mut self, saved: &Saved) -> Result<()>;
    /// The unfinished game that `owner` played last.
    fn latest_save(&mut self, game: &str, owner: &Name) -> Result<Option<Saved>>;
    fn delete_save(&mut self, id: &str) -> Result<()>;

    /// A short text that a game keeps from one session to the next, or an empty string if there is none.
    fn note(&mut self, key: &str) -> Result<String>;
    fn set_note(&mut self, key: &str, text: &str) -> Result<()>;

    fn read_settings(&mut self) -> Result<Option<Vec<u8>>>;
    fn write_settings(&mut self, text: &str) -> Result<()>;
    /// Backs up settings that cannot be parsed, and returns the location of the copy.
    fn copy_settings(&mut self) -> Result<String>;
}
