//! The native store: a SQLite database and a settings file in the user's data folder.

use super::{
    Result, Store, StoreError,
    backup::{Imported, Item},
    sqlite,
};
use crate::{
    files::write_atomically,
    play::{GameResult, Name, Saved},
    settings,
};
use rusqlite::{Connection, OptionalExtension, params};
use std::{
    fs,
    io::{self, Read},
    path::PathBuf,
    time::Duration,
};

const DATABASE: &str = "parlour.db";
const SETTINGS: &str = "settings.ron";
/// Results that could not be written to the database are kept in this folder, one per file, until they can be.
const PENDING_FOLDER: &str = "waiting";
/// How long to wait for another window's write.
const BUSY_TIMEOUT: Duration = Duration::from_millis(500);

pub struct Folder {
    path: PathBuf,
    db: Option<Connection>,
    /// Whether the connection has passed [`sqlite::prepare`], so that it is safe to write with.
    is_prepared: bool,
    /// Whether the last call found the database locked. Calls then fail without waiting until the lock has gone, so
    /// that play is held up only once.
    locked: bool,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, db: None, is_prepared: false, locked: false }
    }

    /// Runs `work` once the database has passed its integrity check. Every write must use this.
    fn with_checked_db<T>(&mut self, work: impl FnOnce(&mut Connection) -> Result<T>) -> Result<T> {
        self.with_db(true, work)
    }

    /// Runs a small read without waiting for the integrity check, which reads the whole file.
    fn with_unchecked_db<T>(&mut self, work: impl FnOnce(&mut Connection) -> Result<T>) -> Result<T> {
        self.with_db(false, work)
    }

    fn with_db<T>(&mut self, must_prepare: bool, work: impl FnOnce(&mut Connection) -> Result<T>) -> Result<T> {
        let outcome = self.connection(must_prepare).and_then(work);
        self.locked = matches!(outcome, Err(StoreError::Locked));
        if outcome.is_err() && !self.locked {
            self.db = None;
        }
        outcome
    }

    fn connection(&mut self, must_prepare: bool) -> Result<&mut Connection> {
        let busy_timeout = if self.locked { Duration::ZERO } else { BUSY_TIMEOUT };
        let mut db = match self.db.take() {
            Some(db) => db,
            None => {
                self.is_prepared = false;
                fs::create_dir_all(&self.path)?;
                sqlite::connect(&self.path.join(DATABASE), &sqlite::PLAYER_SCHEMA, busy_timeout)?
            }
        };
        db.busy_timeout(busy_timeout)?;
        if must_prepare && !self.is_prepared {
            sqlite::prepare(&db)?;
            self.import_pending(&mut db);
            self.is_prepared = true;
        }
        Ok(self.db.insert(db))
    }

    fn pending_file(&self, id: &str) -> PathBuf {
        self.path.join(PENDING_FOLDER).join(id.replace(|c: char| !c.is_ascii_alphanumeric(), "_") + ".json")
    }

    /// Moves the pending results into the database. A file that cannot be imported stays for the next start.
    fn import_pending(&self, db: &mut Connection) {
        for file in fs::read_dir(self.path.join(PENDING_FOLDER)).into_iter().flatten().flatten() {
            let Ok(bytes) = fs::read(file.path()) else { continue };
            let Ok((result, record)) = serde_json::from_slice::<(GameResult, String)>(&bytes) else { continue };
            if insert(db, [(&result, Some(record))]).is_ok() {
                fs::remove_file(file.path()).ok();
            }
        }
    }
}

/// Adds the results in one transaction, and returns how many were new.
fn insert<'a>(
    db: &mut Connection,
    results: impl IntoIterator<Item = (&'a GameResult, Option<String>)>,
) -> Result<usize> {
    let transaction = db.transaction()?;
    let mut added = 0;
    for (result, record) in results {
        let row = params![result.id, result.game, result.finished, serde_json::json!(result).to_string()];
        added += transaction.execute("INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?)", row)?;
        if let Some(record) = record {
            transaction.execute("INSERT OR IGNORE INTO records VALUES (?, ?)", [&result.id, &record])?;
        }
    }
    transaction.commit()?;
    Ok(added)
}

fn read_result(row: &rusqlite::Row) -> Result<GameResult> {
    serde_json::from_str(&row.get::<_, String>(0)?).or(Err(StoreError::Corrupt))
}

impl Store for Folder {
    fn location(&self) -> String {
        self.path.display().to_string()
    }

    fn add_result(&mut self, result: &GameResult, record: &str) -> Result<()> {
        let pending = self.pending_file(&result.id);
        let added = self.with_checked_db(|db| insert(db, [(result, Some(record.into()))]).map(drop));
        // The database's error is returned whether or not the fallback file can be written.
        if added.is_ok() {
            fs::remove_file(pending).ok();
        } else if !pending.exists() && fs::create_dir_all(self.path.join(PENDING_FOLDER)).is_ok() {
            write_atomically(&pending, serde_json::json!((result, record)).to_string().as_bytes()).ok();
        }
        added
    }

    fn import(&mut self, items: &[Item]) -> Result<Imported> {
        let added = self.with_checked_db(|db| insert(db, items.iter().map(|item| (&item.result, item.record()))))?;
        Ok(Imported { added, duplicates: items.len() - added, without_record: 0 })
    }

    fn each_result(&mut self, games: &[&str], visit: &mut dyn FnMut(GameResult)) -> Result<()> {
        self.with_checked_db(|db| {
            let mut query = db.prepare("SELECT result FROM results WHERE game = ? ORDER BY finished, rowid")?;
            for game in games {
                for result in query.query_and_then([game], read_result)? {
                    visit(result?);
                }
            }
            Ok(())
        })
    }

    fn page(&mut self, game: &str, offset: usize, count: usize) -> Result<Vec<GameResult>> {
        let query = "SELECT result FROM results WHERE game = ? ORDER BY finished DESC, rowid DESC LIMIT ? OFFSET ?";
        self.with_unchecked_db(|db| {
            db.prepare(query)?.query_and_then(params![game, count as i64, offset as i64], read_result)?.collect()
        })
    }

    fn fingerprint(&mut self) -> Result<u64> {
        self.with_checked_db(|db| {
            let mut query = db.prepare("SELECT id FROM results")?;
            query.query_and_then([], |row| Ok(super::checksum(&row.get::<_, String>(0)?)))?.sum()
        })
    }

    fn record(&mut self, result: &str) -> Result<Option<String>> {
        let query = "SELECT record FROM records WHERE result = ?";
        self.with_unchecked_db(|db| Ok(db.query_row(query, [result], |row| row.get(0)).optional()?))
    }

    fn delete_results(&mut self, ids: &[String]) -> Result<()> {
        for id in ids {
            fs::remove_file(self.pending_file(id)).ok();
        }
        self.with_checked_db(|db| {
            let transaction = db.transaction()?;
            for id in ids {
                transaction.execute("DELETE FROM results WHERE id = ?", [id])?;
            }
            Ok(transaction.commit()?)
        })
    }

    fn save(&mut self, saved: &Saved) -> Result<()> {
        let row = params![saved.id, saved.game, saved.owner.as_str(), saved.updated, saved.record];
        self.with_checked_db(|db| Ok(db.execute("REPLACE INTO saves VALUES (?, ?, ?, ?, ?)", row).map(drop)?))
    }

    fn latest_save(&mut self, game: &str, owner: &Name) -> Result<Option<Saved>> {
        let query = "SELECT id, updated, record FROM saves WHERE game = ? AND owner = ? ORDER BY updated DESC";
        let row = self.with_unchecked_db(|db| {
            Ok(db.query_row(query, [game, owner.as_str()], |row| row.try_into()).optional()?)
        })?;
        Ok(row.map(|(id, updated, record)| Saved { id, game: game.into(), owner: owner.clone(), updated, record }))
    }

    fn delete_save(&mut self, id: &str) -> Result<()> {
        self.with_checked_db(|db| Ok(db.execute("DELETE FROM saves WHERE id = ?", [id]).map(drop)?))
    }

    fn note(&mut self, key: &str) -> Result<String> {
        let query = "SELECT text FROM notes WHERE key = ?";
        self.with_unchecked_db(|db| Ok(db.query_row(query, [key], |row| row.get(0)).optional()?.unwrap_or_default()))
    }

    fn set_note(&mut self, key: &str, text: &str) -> Result<()> {
        self.with_checked_db(|db| Ok(db.execute("REPLACE INTO notes VALUES (?, ?)", [key, text]).map(drop)?))
    }

    fn read_settings(&mut self) -> Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        match fs::File::open(self.path.join(SETTINGS)) {
            Ok(file) => file.take(settings::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?,
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(None),
            Err(cause) => return Err(cause.into()),
        };
        Ok(Some(bytes))
    }

    fn write_settings(&mut self, text: &str) -> Result<()> {
        fs::create_dir_all(&self.path)?;
        Ok(write_atomically(&self.path.join(SETTINGS), text.as_bytes())?)
    }

    fn copy_settings(&mut self) -> Result<String> {
        let broken = fs::read(self.path.join(SETTINGS))?;
        let mut copies = (1..).map(|number| format!("settings.broken-{number}.ron"));
        let is_free = |name: &String| fs::read(self.path.join(name)).map_or(true, |copy| copy == broken);
        let name = copies.find(is_free).unwrap_or_default();
        let copy = self.path.join(name);
        write_atomically(&copy, &broken)?;
        Ok(copy.display().to_string())
    }
}

impl From<io::Error> for StoreError {
    fn from(cause: io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::Full,
            _ => Self::Unavailable(cause.to_string()),
        }
    }
}
