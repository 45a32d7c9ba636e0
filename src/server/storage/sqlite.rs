//! SQLite storage. One thread owns the connection. It runs all queued tasks in a single transaction, so that they share
//! one wait for the disk.

use super::{Result, Storage, Write, read_result};
use crate::{
    link::Code,
    protocol::Finished,
    store::sqlite::{self, Schema},
};
use futures_util::future::BoxFuture;
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};
use std::{path::Path, sync::mpsc, time::Duration};
use tokio::sync::oneshot;

const SCHEMA: Schema = Schema {
    // "PSrv".
    application_id: 0x5053_7276,
    migrations: &["
        CREATE TABLE rooms (
            code TEXT PRIMARY KEY,
            version INTEGER NOT NULL,
            expires INTEGER NOT NULL,
            room TEXT NOT NULL
        ) STRICT;
        CREATE TABLE results (id TEXT PRIMARY KEY, game TEXT NOT NULL, result TEXT NOT NULL) STRICT;
        CREATE INDEX results_by_game ON results (game, id);
    "],
};
const MAX_BATCH: usize = 1000;

/// Sends a task's result to its caller. It is called with the outcome of the transaction.
type Completion = Box<dyn FnOnce(&Result<()>) + Send>;
type Task = Box<dyn FnOnce(&Connection) -> rusqlite::Result<Completion> + Send>;

pub struct Sqlite(mpsc::Sender<Task>);

impl Sqlite {
    pub fn open(path: &Path) -> Result<Self> {
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder).map_err(|cause| cause.to_string())?;
        }
        let mut db = sqlite::open(path, &SCHEMA, Duration::from_secs(2)).map_err(|cause| cause.to_string())?;
        db.pragma_update(None, "synchronous", "FULL").map_err(|cause| cause.to_string())?;
        let (sender, tasks) = mpsc::channel::<Task>();
        std::thread::spawn(move || {
            while let Ok(first) = tasks.recv() {
                let mut batch = vec![first];
                batch.extend(tasks.try_iter().take(MAX_BATCH));
                let mut completions = Vec::new();
                let committed = transact(&mut db, batch, &mut completions).map_err(|cause| cause.to_string());
                if let Err(cause) = &committed {
                    tracing::warn!(cause, "SQLite has failed");
                }
                for complete in completions {
                    complete(&committed);
                }
            }
        });
        Ok(Self(sender))
    }

    fn submit<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> BoxFuture<'_, Result<T>> {
        let (sender, receiver) = oneshot::channel();
        let task: Task = Box::new(|db| {
            let value = work(db)?;
            Ok(Box::new(|committed| {
                sender.send(committed.clone().map(|()| value)).ok();
            }))
        });
        self.0.send(task).ok();
        Box::pin(async { receiver.await.unwrap_or_else(|_| Err("the SQLite file cannot be written".into())) })
    }
}

fn transact(db: &mut Connection, batch: Vec<Task>, completions: &mut Vec<Completion>) -> rusqlite::Result<()> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for task in batch {
        completions.push(task(&transaction)?);
    }
    transaction.commit()
}

impl Storage for Sqlite {
    fn name(&self) -> &'static str {
        "SQLite"
    }

    fn load(&self, code: Code) -> BoxFuture<'_, Result<Option<(i64, String)>>> {
        self.submit(move |db| {
            let mut query = db.prepare_cached("SELECT version, room FROM rooms WHERE code = ?")?;
            query.query_row([code.to_string()], |row| row.try_into()).optional()
        })
    }

    fn save(&self, Write { code, version, expires, room, finished }: Write) -> BoxFuture<'_, Result<bool>> {
        self.submit(move |db| {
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
    ) -> BoxFuture<'_, Result<Vec<Finished>>> {
        let rows = self.submit(move |db| {
            let mut query = db.prepare_cached(match game {
                Some(_) => "SELECT result FROM results WHERE game = ?1 AND id < ?2 ORDER BY id DESC LIMIT ?3",
                None => "SELECT result FROM results WHERE id < ?2 ORDER BY id DESC LIMIT ?3",
            })?;
            let rows = query.query_map(params![game, before.as_deref().unwrap_or("z"), limit], |row| row.get(0))?;
            rows.collect::<rusqlite::Result<Vec<String>>>()
        });
        Box::pin(async { rows.await?.iter().map(|json| read_result(json)).collect() })
    }

    fn sweep(&self, now: i64) -> BoxFuture<'_, Result<u64>> {
        self.submit(move |db| {
            db.execute("DELETE FROM rooms WHERE expires < ?", [now])?;
            db.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0).map(i64::unsigned_abs))
        })
    }
}
