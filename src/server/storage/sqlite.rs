//! One thread has the file. All that has been asked of it meanwhile goes into one transaction, and so one wait for the disk.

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
const LARGEST_GROUP: usize = 1000;

/// Gives its answer once it has heard how the transaction went.
type Answer = Box<dyn FnOnce(&Result<()>) + Send>;
type Task = Box<dyn FnOnce(&Connection) -> rusqlite::Result<Answer> + Send>;

pub struct Sqlite(mpsc::Sender<Task>);

impl Sqlite {
    pub fn open(path: &Path) -> Result<Self> {
        path.parent().map(std::fs::create_dir_all).transpose().map_err(|cause| cause.to_string())?;
        let mut db = sqlite::open(path, &SCHEMA, Duration::from_secs(2)).map_err(|cause| cause.to_string())?;
        db.pragma_update(None, "synchronous", "FULL").map_err(|cause| cause.to_string())?;
        let (sender, tasks) = mpsc::channel::<Task>();
        std::thread::spawn(move || {
            while let Ok(first) = tasks.recv() {
                let (group, mut answers) =
                    ([first].into_iter().chain(tasks.try_iter().take(LARGEST_GROUP)), Vec::new());
                let done = transact(&mut db, group.collect(), &mut answers).map_err(|cause| cause.to_string());
                done.as_ref().inspect_err(|cause| tracing::warn!(cause, "SQLite has failed")).ok();
                answers.into_iter().for_each(|answer| answer(&done));
            }
        });
        Ok(Self(sender))
    }

    fn ask<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> BoxFuture<'_, Result<T>> {
        let (sender, answer) = oneshot::channel();
        let task: Task = Box::new(|db| {
            let value = work(db)?;
            Ok(Box::new(|done| _ = sender.send(done.clone().map(|()| value))))
        });
        self.0.send(task).ok();
        Box::pin(async { answer.await.unwrap_or_else(|_| Err("the SQLite file cannot be written".into())) })
    }
}

fn transact(db: &mut Connection, group: Vec<Task>, answers: &mut Vec<Answer>) -> rusqlite::Result<()> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for task in group {
        answers.push(task(&transaction)?);
    }
    transaction.commit()
}

impl Storage for Sqlite {
    fn name(&self) -> &'static str {
        "SQLite"
    }

    fn load(&self, code: Code) -> BoxFuture<'_, Result<Option<(i64, String)>>> {
        self.ask(move |db| {
            let mut query = db.prepare_cached("SELECT version, room FROM rooms WHERE code = ?")?;
            query.query_row([code.to_string()], |row| row.try_into()).optional()
        })
    }

    fn save(&self, Write { code, version, expires, room, finished }: Write) -> BoxFuture<'_, Result<bool>> {
        self.ask(move |db| {
            let mut statement = db.prepare_cached(match version {
                1 => "INSERT OR IGNORE INTO rooms VALUES (?1, ?2, ?3, ?4)",
                _ => "UPDATE rooms SET version = ?2, expires = ?3, room = ?4 WHERE code = ?1 AND version = ?2 - 1",
            })?;
            let is_stored = statement.execute(params![code.to_string(), version, expires, room])? == 1;
            for result in finished.iter().filter(|_| is_stored) {
                let row = params![result.id, result.game, serde_json::json!(result).to_string()];
                db.prepare_cached("INSERT OR IGNORE INTO results VALUES (?, ?, ?)")?.execute(row)?;
            }
            Ok(is_stored)
        })
    }

    fn results(&self, game: Option<String>, before: Option<String>, most: u32) -> BoxFuture<'_, Result<Vec<Finished>>> {
        let rows = self.ask(move |db| {
            let mut query = db.prepare_cached(match game {
                Some(_) => "SELECT result FROM results WHERE game = ?1 AND id < ?2 ORDER BY id DESC LIMIT ?3",
                None => "SELECT result FROM results WHERE id < ?2 ORDER BY id DESC LIMIT ?3",
            })?;
            let rows = query.query_map(params![game, before.as_deref().unwrap_or("z"), most], |row| row.get(0))?;
            rows.collect::<rusqlite::Result<Vec<String>>>()
        });
        Box::pin(async { rows.await?.iter().map(|json| read_result(json)).collect() })
    }

    fn sweep(&self, now: i64) -> BoxFuture<'_, Result<u64>> {
        self.ask(move |db| {
            db.execute("DELETE FROM rooms WHERE expires < ?", [now])?;
            db.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0).map(i64::unsigned_abs))
        })
    }
}
