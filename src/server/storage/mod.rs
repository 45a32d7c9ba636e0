//! Where the server keeps its rooms and results: an SQLite file, or MongoDB.

#[cfg(feature = "mongodb")]
mod mongo;
mod sqlite;
#[cfg(test)]
mod tests;

use crate::{link::Code, protocol::Finished};
use futures_util::future::BoxFuture;
use std::path::Path;

/// The error is a description of the cause, for the log.
pub type Result<T> = std::result::Result<T, String>;

/// Called with the code and version of each room that another server stores, or with `None` if changes may have been
/// missed.
pub type ChangeListener = Box<dyn Fn(Option<(Code, i64)>) + Send + Sync>;

pub struct Write {
    pub code: Code,
    /// One more than the stored version, or 1 for a new room.
    pub version: i64,
    /// In Unix milliseconds.
    pub expires: i64,
    pub room: String,
    /// The games that ended in this version of the room.
    pub finished: Vec<Finished>,
}

pub trait Storage: Send + Sync {
    fn name(&self) -> &'static str;

    /// Whether other servers may be using the same database.
    fn is_shared(&self) -> bool {
        false
    }

    /// Returns a room's version and JSON, if the room exists.
    fn load(&self, code: Code) -> BoxFuture<'_, Result<Option<(i64, String)>>>;

    /// Stores the room and its results atomically and durably. Stores nothing and returns false if the stored version
    /// is not `write.version - 1`. After an error, the write may or may not have been stored.
    fn save(&self, write: Write) -> BoxFuture<'_, Result<bool>>;

    /// Returns up to `limit` results whose ids are less than `before`, newest first.
    fn results(&self, game: Option<String>, before: Option<String>, limit: u32)
    -> BoxFuture<'_, Result<Vec<Finished>>>;

    /// Deletes the rooms that have expired, and returns how many remain.
    fn sweep(&self, now: i64) -> BoxFuture<'_, Result<u64>>;

    fn watch(&self, _: ChangeListener) -> BoxFuture<'_, Result<()>> {
        Box::pin(async { Ok(()) })
    }
}

pub async fn open(location: &Path) -> Result<Box<dyn Storage>> {
    let text = location.to_string_lossy();
    // Errors never quote a URL, since it may contain a password.
    match text.split_once("://").map(|(scheme, _)| scheme) {
        #[cfg(feature = "mongodb")]
        Some("mongodb" | "mongodb+srv") => Ok(Box::new(mongo::Mongo::open(&text).await?)),
        #[cfg(not(feature = "mongodb"))]
        Some("mongodb" | "mongodb+srv") => Err("this build has no MongoDB; build it with `--features mongodb`".into()),
        Some(_) => Err("the database must be a file, or a URL that begins with mongodb:// or mongodb+srv://".into()),
        None => Ok(Box::new(sqlite::Sqlite::open(location).map_err(|cause| format!("{text}: {cause}"))?)),
    }
}

fn read_result(json: &str) -> Result<Finished> {
    serde_json::from_str(json).map_err(|cause| format!("a stored result is damaged: {cause}"))
}
