//! Where the server keeps its rooms, results, accounts and groups: an SQLite file, or MongoDB.

#[cfg(feature = "mongodb")]
mod mongo;
mod sqlite;
mod sqlite_thread;
#[cfg(test)]
mod tests;

use crate::{api::account::Item, link::Code, protocol::Finished};
use futures_util::future::BoxFuture;
use std::{path::Path, sync::Arc};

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

/// A change to a document, such as an account or a group.
pub struct DocumentWrite {
    pub key: String,
    /// The version that was read, or `None` for a new document.
    pub replaces: Option<i64>,
    /// In Unix milliseconds.
    pub expires: i64,
    pub json: String,
}

/// An item's id and stamp, and the length of its body.
pub type ItemHead = (String, String, i64);

/// In bytes.
pub struct Space {
    pub used: u64,
    /// What the database could still grow by on its disk.
    pub free: u64,
}

/// A write is durable once it has been acknowledged.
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

    /// Returns the id and the JSON of up to `limit` results whose ids are less than `before`, newest first.
    fn results(
        &self,
        game: Option<String>,
        before: Option<String>,
        limit: u32,
    ) -> BoxFuture<'_, Result<Vec<(String, String)>>>;

    /// Returns how many there were.
    fn delete_results(&self) -> BoxFuture<'_, Result<u64>>;

    /// Returns a document's version and JSON, if it exists. Versions are random, so none comes back after a deletion.
    fn document(&self, key: String) -> BoxFuture<'_, Result<Option<(i64, String)>>>;

    /// Stores nothing and returns false if the stored version is not the one that `write` replaces.
    fn put_document(&self, write: DocumentWrite) -> BoxFuture<'_, Result<bool>>;

    fn delete_document(&self, key: String) -> BoxFuture<'_, Result<()>>;

    /// Counts the documents whose keys begin with `kind` and a slash.
    fn count_documents(&self, kind: &'static str) -> BoxFuture<'_, Result<u64>>;

    /// Returns up to `limit` of them, in the order of their ids, beginning after the id `after`.
    fn item_heads(&self, owner: String, after: String, limit: u32) -> BoxFuture<'_, Result<Vec<ItemHead>>>;

    /// Returns those of the items that exist. It stops once their bodies have `enough_bytes`.
    fn items(&self, owner: String, ids: Vec<String>, enough_bytes: usize) -> BoxFuture<'_, Result<Vec<Item>>>;

    /// Stores each item whose stamp is greater than that of the stored one. After an error, some may have been stored.
    fn put_items(&self, owner: String, items: Vec<Item>) -> BoxFuture<'_, Result<()>>;

    fn delete_items(&self, owner: String) -> BoxFuture<'_, Result<()>>;

    /// Takes what has been deleted out of the database's files too, as far as that is up to its user.
    fn erase_traces(&self) -> BoxFuture<'_, Result<()>> {
        Box::pin(async { Ok(()) })
    }

    fn space(&self) -> BoxFuture<'_, Result<Space>>;

    /// Makes a write of about this size, only to see whether that can be done.
    fn probe(&self, bytes: usize) -> BoxFuture<'_, Result<()>>;

    /// Finishes what is under way, and blocks until the write-ahead log, if any, has been moved into the database.
    fn close(&self) {}

    /// Deletes the rooms and documents that have expired, and returns how many rooms remain.
    fn sweep(&self, now: i64) -> BoxFuture<'_, Result<u64>>;

    /// Starts telling the listener of other servers' writes. It does nothing unless the database is shared.
    fn watch(&self, _: ChangeListener) -> BoxFuture<'_, Result<()>> {
        Box::pin(async { Ok(()) })
    }
}

/// Who opens a database.
#[derive(Clone, Copy, PartialEq)]
pub enum User {
    /// It makes the database if there is none, and keeps a second server off an SQLite file.
    Server,
    /// It may work beside a running server.
    Command,
}

pub async fn open(location: &Path, user: User) -> Result<Arc<dyn Storage>> {
    let text = location.to_string_lossy();
    // Errors never quote a URL, since it may contain a password.
    match text.split_once("://").map(|(scheme, _)| scheme) {
        #[cfg(feature = "mongodb")]
        Some("mongodb" | "mongodb+srv") => Ok(Arc::new(mongo::Mongo::open(&text).await?)),
        #[cfg(not(feature = "mongodb"))]
        Some("mongodb" | "mongodb+srv") => Err("this build has no MongoDB; build it with `--features mongodb`".into()),
        Some(_) => Err("the database must be a file, or a URL that begins with mongodb:// or mongodb+srv://".into()),
        None => Ok(Arc::new(sqlite::Sqlite::open(location, user).map_err(|cause| format!("{text}: {cause}"))?)),
    }
}

pub fn log_failure(cause: &str) {
    tracing::warn!(%cause, "the database has failed");
}
