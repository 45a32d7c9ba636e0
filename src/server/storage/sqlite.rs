//! SQLite storage.

use super::{DocumentWrite, ItemHead, Result, Storage, Write, sqlite_thread::SqliteThread};
use crate::{
    api::account::Item,
    link::Code,
    store::sqlite::{self, Schema},
};
use futures_util::future::BoxFuture;
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};
use std::{
    error::Error,
    fs::{self, File, TryLockError},
    path::Path,
    time::Duration,
};

const SCHEMA: Schema = Schema {
    // "PSrv".
    application_id: 0x5053_7276,
    migrations: &[
        "
        CREATE TABLE rooms (
            code TEXT PRIMARY KEY,
            version INTEGER NOT NULL,
            expires INTEGER NOT NULL,
            room TEXT NOT NULL
        ) STRICT;
        CREATE TABLE results (id TEXT PRIMARY KEY, game TEXT NOT NULL, result TEXT NOT NULL) STRICT;
        CREATE INDEX results_by_game ON results (game, id);
    ",
        "
        CREATE TABLE documents (
            key TEXT PRIMARY KEY,
            version INTEGER NOT NULL,
            expires INTEGER NOT NULL,
            document TEXT NOT NULL
        ) STRICT;
        CREATE INDEX documents_by_expiry ON documents (expires);
        CREATE TABLE items (
            owner TEXT NOT NULL,
            id TEXT NOT NULL,
            stamp TEXT NOT NULL,
            bytes INTEGER NOT NULL,
            body TEXT NOT NULL,
            PRIMARY KEY (owner, id)
        ) STRICT;
        CREATE INDEX item_heads ON items (owner, id, stamp, bytes);
    ",
    ],
};
const BUSY_TIMEOUT: Duration = Duration::from_secs(2);

pub struct Sqlite {
    /// Reads have a connection of their own, so that a long one holds up no move.
    reader: SqliteThread,
    writer: SqliteThread,
    lock: File,
}

impl Sqlite {
    pub fn open(path: &Path) -> std::result::Result<Self, Box<dyn Error>> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        let lock = lock(path)?;
        let writer = sqlite::open(path, &SCHEMA, BUSY_TIMEOUT)?;
        // What a player deletes is overwritten where that costs no further write.
        writer.pragma_update(None, "secure_delete", "FAST")?;
        let reader = Connection::open(path)?;
        reader.busy_timeout(BUSY_TIMEOUT)?;
        Ok(Self {
            reader: SqliteThread::start(reader, TransactionBehavior::Deferred),
            writer: SqliteThread::start(writer, TransactionBehavior::Immediate),
            lock,
        })
    }
}

/// Keeps a second server off the database. A lock on the file itself would get in the way of SQLite's own.
fn lock(database: &Path) -> std::result::Result<File, Box<dyn Error>> {
    let database = database.canonicalize().unwrap_or_else(|_| database.into());
    let file = File::create(sqlite::side_file(&database, "-lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err("another Parlour server is using this database".into()),
        Err(TryLockError::Error(cause)) => Err(cause.into()),
    }
}

impl Storage for Sqlite {
    fn name(&self) -> &'static str {
        "SQLite"
    }

    fn load(&self, code: Code) -> BoxFuture<'_, Result<Option<(i64, String)>>> {
        self.reader.submit(move |db| {
            let mut query = db.prepare_cached("SELECT version, room FROM rooms WHERE code = ?")?;
            query.query_row([code.to_string()], |row| row.try_into()).optional()
        })
    }

    fn save(&self, Write { code, version, expires, room, finished }: Write) -> BoxFuture<'_, Result<bool>> {
        self.writer.submit(move |db| {
            let mut statement = db.prepare_cached(match version {
                1 => "INSERT OR IGNORE INTO rooms VALUES (?1, ?2, ?3, ?4)",
                _ => "UPDATE rooms SET version = ?2, expires = ?3, room = ?4 WHERE code = ?1 AND version = ?2 - 1",
            })?;
            let is_stored = statement.execute(params![code.to_string(), version, expires, room])? == 1;
            if !is_stored {
                return Ok(false);
            }
            for result in &finished {
                let row = params![result.id, result.game, serde_json::json!(result).to_string()];
                db.prepare_cached("INSERT OR IGNORE INTO results VALUES (?, ?, ?)")?.execute(row)?;
            }
            Ok(true)
        })
    }

    fn results(
        &self,
        game: Option<String>,
        before: Option<String>,
        limit: u32,
    ) -> BoxFuture<'_, Result<Vec<(String, String)>>> {
        self.reader.submit(move |db| {
            let mut query = db.prepare_cached(match game {
                Some(_) => "SELECT id, result FROM results WHERE game = ?1 AND id < ?2 ORDER BY id DESC LIMIT ?3",
                None => "SELECT id, result FROM results WHERE id < ?2 ORDER BY id DESC LIMIT ?3",
            })?;
            let values = params![game, before.as_deref().unwrap_or("z"), limit];
            query.query_map(values, |row| Ok((row.get(0)?, row.get(1).unwrap_or_default())))?.collect()
        })
    }

    fn document(&self, key: String) -> BoxFuture<'_, Result<Option<(i64, String)>>> {
        self.reader.submit(move |db| {
            let mut query = db.prepare_cached("SELECT version, document FROM documents WHERE key = ?")?;
            query.query_row([key], |row| row.try_into()).optional()
        })
    }

    fn put_document(
        &self,
        DocumentWrite { key, replaces, expires, json }: DocumentWrite,
    ) -> BoxFuture<'_, Result<bool>> {
        self.writer.submit(move |db| {
            let changed = match replaces {
                None => db
                    .execute("INSERT OR IGNORE INTO documents VALUES (?, random(), ?, ?)", params![key, expires, json]),
                Some(version) => db.execute(
                    "UPDATE documents SET version = random(), expires = ?, document = ? WHERE key = ? AND version = ?",
                    params![expires, json, key, version],
                ),
            };
            Ok(changed? == 1)
        })
    }

    fn delete_document(&self, key: String) -> BoxFuture<'_, Result<()>> {
        self.writer.submit(move |db| db.execute("DELETE FROM documents WHERE key = ?", [key]).map(drop))
    }

    fn count_documents(&self, kind: &'static str) -> BoxFuture<'_, Result<u64>> {
        // The character after a slash is 0.
        let query = "SELECT count(*) FROM documents WHERE key > ?1 || '/' AND key < ?1 || '0'";
        self.reader.submit(move |db| db.query_row(query, [kind], |row| row.get(0).map(i64::unsigned_abs)))
    }

    fn item_heads(&self, owner: String) -> BoxFuture<'_, Result<Vec<ItemHead>>> {
        self.reader.submit(move |db| {
            let mut query = db.prepare_cached("SELECT id, stamp, bytes FROM items WHERE owner = ?")?;
            query.query_map([owner], |row| row.try_into())?.collect()
        })
    }

    fn items(&self, owner: String, ids: Vec<String>, enough_bytes: usize) -> BoxFuture<'_, Result<Vec<Item>>> {
        self.reader.submit(move |db| {
            let mut query = db.prepare_cached("SELECT stamp, body FROM items WHERE owner = ? AND id = ?")?;
            let (mut items, mut bytes) = (Vec::new(), 0);
            for id in ids {
                let found: Option<(String, String)> =
                    query.query_row([&owner, &id], |row| row.try_into()).optional()?;
                if let Some((stamp, body)) = found {
                    bytes += body.len();
                    items.push(Item { id, stamp, body });
                }
                if bytes >= enough_bytes {
                    break;
                }
            }
            Ok(items)
        })
    }

    fn put_items(&self, owner: String, items: Vec<Item>) -> BoxFuture<'_, Result<()>> {
        self.writer.submit(move |db| {
            let mut statement = db.prepare_cached(
                "INSERT INTO items VALUES (?1, ?2, ?3, ?4, ?5)
                 ON CONFLICT DO UPDATE SET stamp = ?3, bytes = ?4, body = ?5 WHERE stamp < ?3",
            )?;
            for Item { id, stamp, body } in items {
                statement.execute(params![owner, id, stamp, body.len() as i64, body])?;
            }
            Ok(())
        })
    }

    fn delete_items(&self, owner: String) -> BoxFuture<'_, Result<()>> {
        Box::pin(async move {
            // A few at a time, so that moves are stored in between.
            let statement = "DELETE FROM items WHERE rowid IN (SELECT rowid FROM items WHERE owner = ? LIMIT 500)";
            loop {
                let owner = owner.clone();
                if self.writer.submit(move |db| db.execute(statement, [owner])).await? == 0 {
                    return Ok(());
                }
            }
        })
    }

    fn probe(&self, bytes: usize) -> BoxFuture<'_, Result<()>> {
        let statement = "REPLACE INTO documents VALUES ('probe', 0, 0, hex(randomblob(? / 2)))";
        self.writer.submit(move |db| db.execute(statement, [bytes as i64]).map(drop))
    }

    fn close(&self) {
        self.reader.stop();
        self.writer.stop();
        self.lock.unlock().ok();
    }

    fn sweep(&self, now: i64) -> BoxFuture<'_, Result<u64>> {
        self.writer.submit(move |db| {
            db.execute("DELETE FROM rooms WHERE expires < ?", [now])?;
            db.execute("DELETE FROM documents WHERE expires < ?", [now])?;
            db.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0).map(i64::unsigned_abs))
        })
    }
}
