//! Where results, unfinished games and settings are kept: a folder natively, localStorage in the browser.

mod backlog;
pub mod backup;
#[cfg(any(target_arch = "wasm32", test))]
pub mod browser;
mod clerk;
#[cfg(not(target_arch = "wasm32"))]
pub mod folder;
mod library;
#[cfg(not(target_arch = "wasm32"))]
mod office;
mod shelf;
#[cfg(not(target_arch = "wasm32"))]
pub mod sqlite;
#[cfg(test)]
mod tests;

pub use library::{Answer, Library};
pub use shelf::Shelf;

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

/// A store that cannot be used is left as it is, and tried again at the next call.
pub trait Store {
    /// Where it is, in words for the player.
    fn place(&self) -> String;

    /// Keeps a result with its record. Adding it again changes nothing.
    fn add_result(&mut self, result: &GameResult, record: &str) -> Result<()>;
    /// Adds a backup's results that are not here yet, all or none.
    fn import(&mut self, items: &[backup::Item]) -> Result<backup::Imported>;
    /// Goes through these games' results without holding them all. Each game's oldest come first.
    fn each_result(&mut self, games: &[&str], take: &mut dyn FnMut(GameResult)) -> Result<()>;
    /// A page of one game's, the latest first.
    fn page(&mut self, game: &str, passed: usize, count: usize) -> Result<Vec<GameResult>> {
        let mut results = Vec::new();
        self.each_result(&[game], &mut |result| results.push(result))?;
        Ok(results.into_iter().rev().skip(passed).take(count).collect())
    }
    /// The sum of the [`checksum`]s of all results' ids, which tells whether another window has changed them.
    fn census(&mut self) -> Result<u64>;
    fn record(&mut self, result: &str) -> Result<Option<String>>;
    fn delete_results(&mut self, ids: &[String]) -> Result<()>;

    fn save(&mut self, saved: &Saved) -> Result<()>;
    /// The unfinished game that `owner` played last.
    fn latest_save(&mut self, game: &str, owner: &Name) -> Result<Option<Saved>>;
    fn delete_save(&mut self, id: &str) -> Result<()>;

    /// A small text that a game keeps between its games; empty if there is none.
    fn note(&mut self, key: &str) -> Result<String>;
    fn set_note(&mut self, key: &str, text: &str) -> Result<()>;

    fn read_settings(&mut self) -> Result<Option<Vec<u8>>>;
    fn write_settings(&mut self, text: &str) -> Result<()>;
    /// Keeps a copy of settings that cannot be read, and says where.
    fn copy_settings(&mut self) -> Result<String>;
}
