//! Where the server keeps its rooms and results: an SQLite file, or MongoDB.

#[cfg(feature = "mongodb")]
mod mongo;
mod sqlite;
#[cfg(test)]
mod tests;

use crate::{link::Code, protocol::Finished};
use futures_util::future::BoxFuture;
use std::path::Path;

/// A failure is its cause in words, for the log.
pub type Result<T> = std::result::Result<T, String>;

/// Is told of each version of a room that another server stores; or with `None`, that some may have been missed.
pub type Hearer = Box<dyn Fn(Option<(Code, i64)>) + Send + Sync>;

pub struct Write {
    pub code: Code,
    /// One more than the stored one; 1 for a new room.
    pub version: i64,
    /// In Unix milliseconds.
    pub expires: i64,
    pub room: String,
    /// The games that this version has ended.
    pub finished: Vec<Finished>,
}

pub trait Storage: Send + Sync {
    fn name(&self) -> &'static str;

    /// Whether other servers may be using it.
    fn is_shared(&self) -> bool {
        false
    }

    /// A room, with its version.
    fn load(&self, code: Code) -> BoxFuture<'_, Result<Option<(i64, String)>>>;

    /// Stores all of it durably; or none, and gives false, if the stored version is not the one before.
    /// After a failure it may be either.
    fn save(&self, write: Write) -> BoxFuture<'_, Result<bool>>;

    /// The newest first, from those whose ids are less than `before`.
    fn results(&self, game: Option<String>, before: Option<String>, most: u32) -> BoxFuture<'_, Result<Vec<Finished>>>;

    /// Deletes the rooms that have expired, and counts the others.
    fn sweep(&self, now: i64) -> BoxFuture<'_, Result<u64>>;

    fn watch(&self, _: Hearer) -> BoxFuture<'_, Result<()>> {
        Box::pin(async { Ok(()) })
    }
}

pub async fn open(place: &Path) -> Result<Box<dyn Storage>> {
    let text = place.to_string_lossy();
    // A URL is never repeated, since it may hold a password.
    match text.split_once("://").map(|(scheme, _)| scheme) {
        #[cfg(feature = "mongodb")]
        Some("mongodb" | "mongodb+srv") => Ok(Box::new(mongo::Mongo::open(&text).await?)),
        #[cfg(not(feature = "mongodb"))]
        Some("mongodb" | "mongodb+srv") => Err("this build has no MongoDB; build it with `--features mongodb`".into()),
        Some(_) => Err("the database must be a file, or a URL that begins with mongodb:// or mongodb+srv://".into()),
        None => Ok(Box::new(sqlite::Sqlite::open(place).map_err(|cause| format!("{text}: {cause}"))?)),
    }
}

fn read_result(json: &str) -> Result<Finished> {
    serde_json::from_str(json).map_err(|cause| format!("a stored result is damaged: {cause}"))
}
