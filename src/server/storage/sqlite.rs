//! SQLite storage.

use super::{DocumentWrite, ItemHead, Result, Space, Storage, User, Write, sqlite_thread::SqliteThread};
use crate::{
    api::account::Item,
    link::Code,
    store::{
        private,
        sqlite::{self, Schema},
    },
};
use futures_util::future::BoxFuture;
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params, params_from_iter};
use std::{
    error::Error,
    fs::{File, TryLockError},
    path::{Path, PathBuf},
    time::Duration,
};
use tokio::sync::Mutex;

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
/// Items are written about this much at a time, so that moves are stored in between.
const CHUNK_BYTES: usize = 256 << 10;

pub struct Sqlite {
    /// Reads have a connection of their own, so that a long one holds up no move.
    reader: SqliteThread,
    writer: SqliteThread,
    /// Held for each large write, so that they do not come together in one transaction.
    bulk: Mutex<()>,
    path: PathBuf,
    lock: Option<File>,
}

impl Sqlite {
    pub fn open(path: &Path, user: User) -> std::result::Result<Self, Box<dyn Error>> {
        if user == User::Command && !path.exists() {
            return Err("there is no such database".into());
        } else if let Some(folder) = path.parent() {
            private::create_folder(folder)?;
        }
        let lock = (user == User::Server).then(|| lock(path)).transpose()?;
        let writer = sqlite::open(path, &SCHEMA, BUSY_TIMEOUT)?;
        writer.pragma_update(None, "secure_delete", true)?;
        // It takes room on the disk. Without that the server starts all the same, and tries again next time.
        scrub(&writer).ok();
        let reader = Connection::open(path)?;
        reader.busy_timeout(BUSY_TIMEOUT)?;
        Ok(Self {
            reader: SqliteThread::start(reader, TransactionBehavior::Deferred),
            writer: SqliteThread::start(writer, TransactionBehavior::Immediate),
            bulk: Mutex::default(),
            path: path.into(),
            lock,
        })
    }

    /// Repeats a deletion until it finds nothing, so that moves are stored in between. Returns the count of rows.
    async fn delete_in_steps(&self, statement: &'static str, parameter: Option<String>) -> Result<u64> {
        let mut deleted = 0;
        loop {
            let (parameters, _turn) = (params_from_iter(parameter.clone()), self.bulk.lock().await);
            match self.writer.submit(move |db| db.execute(statement, parameters)).await? {
                0 => return Ok(deleted),
                count => deleted += count as u64,
            }
        }
    }
}

/// Rewrites, once, a file whose free pages may still have what was deleted without `secure_delete`.
fn scrub(db: &Connection) -> rusqlite::Result<()> {
    if !db.prepare("SELECT 1 FROM documents WHERE key = 'scrubbed'")?.exists([])? {
        db.execute_batch("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")?;
        db.execute("INSERT INTO documents VALUES ('scrubbed', 0, ?, '')", [i64::MAX])?;
    }
    Ok(())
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

fn upsert_items(db: &Connection, owner: &str, items: Vec<Item>) -> rusqlite::Result<()> {
    let mut statement = db.prepare_cached(
        "INSERT INTO items VALUES (?1, ?2, ?3, ?4, ?5)
         ON CONFLICT DO UPDATE SET stamp = ?3, bytes = ?4, body = ?5 WHERE stamp < ?3",
    )?;
    for Item { id, stamp, body } in items {
        statement.execute(params![owner, id, stamp, body.len() as i64, body])?;
    }
    Ok(())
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

    fn delete_results(&self) -> BoxFuture<'_, Result<u64>> {
        Box::pin(self.delete_in_steps("DELETE FROM results WHERE rowid IN (SELECT rowid FROM results LIMIT 100)", None))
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

    fn item_heads(&self, owner: String, after: String, limit: u32) -> BoxFuture<'_, Result<Vec<ItemHead>>> {
        self.reader.submit(move |db| {
            let mut query =
                db.prepare_cached("SELECT id, stamp, bytes FROM items WHERE owner = ? AND id > ? ORDER BY id LIMIT ?")?;
            query.query_map(params![owner, after, limit], |row| row.try_into())?.collect()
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
        Box::pin(async move {
            let mut items = items.into_iter();
            while items.len() > 0 {
                let (mut chunk, mut bytes) = (Vec::new(), 0);
                while bytes < CHUNK_BYTES
                    && let Some(item) = items.next()
                {
                    bytes += item.body.len();
                    chunk.push(item);
                }
                let (owner, _turn) = (owner.clone(), self.bulk.lock().await);
                self.writer.submit(move |db| upsert_items(db, &owner, chunk)).await?;
            }
            Ok(())
        })
    }

    fn delete_items(&self, owner: String) -> BoxFuture<'_, Result<()>> {
        // About a chunk at a time, since what is deleted is overwritten.
        let statement = "
            DELETE FROM items WHERE rowid IN (
                SELECT row FROM (
                    SELECT row, sum(bytes) OVER (ORDER BY row) - bytes AS earlier
                    FROM (SELECT rowid AS row, bytes FROM items WHERE owner = ? LIMIT 500)
                ) WHERE earlier < 500000
            )";
        Box::pin(async move { self.delete_in_steps(statement, Some(owner)).await.map(drop) })
    }

    fn erase_traces(&self) -> BoxFuture<'_, Result<()>> {
        self.writer.empty_log()
    }

    fn space(&self) -> BoxFuture<'_, Result<Space>> {
        let query = "SELECT (page_count - freelist_count) * page_size, freelist_count * page_size
                     FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        let on_disk = fs4::available_space(&self.path).unwrap_or(u64::MAX);
        self.reader.submit(move |db| {
            let (used, spare): (i64, i64) = db.prepare_cached(query)?.query_row([], |row| row.try_into())?;
            Ok(Space { used: used.unsigned_abs(), free: on_disk.saturating_add_signed(spare) })
        })
    }

    fn probe(&self, bytes: usize) -> BoxFuture<'_, Result<()>> {
        let statement = "REPLACE INTO documents VALUES ('probe', 0, 0, hex(randomblob(? / 2)))";
        self.writer.submit(move |db| db.execute(statement, [bytes as i64]).map(drop))
    }

    fn close(&self) {
        self.reader.stop();
        self.writer.stop();
        self.lock.iter().for_each(|lock| drop(lock.unlock()));
    }

    fn sweep(&self, now: i64) -> BoxFuture<'_, Result<u64>> {
        self.writer.submit(move |db| {
            db.execute("DELETE FROM rooms WHERE expires < ?", [now])?;
            db.execute("DELETE FROM documents WHERE expires < ?", [now])?;
            db.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0).map(i64::unsigned_abs))
        })
    }
}
