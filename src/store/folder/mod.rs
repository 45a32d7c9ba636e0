//! The native store: a SQLite database and a settings file in the user's data folder.

mod repair;
mod rows;

use super::{Import, Result, Store, StoreError, atomically, backup::Imported, notes::Notes, private, sqlite};
use crate::{
    files::write_atomically,
    play::{GameResult, Games, Saved},
    settings,
};
use rusqlite::{Connection, OptionalExtension, params};
use std::{
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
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
    /// How many connections have been made. Each counts other windows' writes anew.
    connections: u64,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, db: None, is_prepared: false, locked: false, connections: 0 }
    }

    /// Whether anything has ever been stored here. Asking creates nothing.
    pub fn has_database(&self) -> bool {
        self.path.join(DATABASE).exists()
    }

    fn is_in_transaction(&self) -> bool {
        self.db.as_ref().is_some_and(|db| !db.is_autocommit())
    }

    /// Runs `work` once the database has passed its integrity check. Every write must use this.
    fn with_checked_db<T>(&mut self, work: impl FnOnce(&mut Connection) -> Result<T>) -> Result<T> {
        self.with_db(true, work)
    }

    /// Runs a small read without waiting for the integrity check, which reads the whole file.
    fn with_unchecked_db<T>(&mut self, work: impl FnOnce(&mut Connection) -> Result<T>) -> Result<T> {
        self.with_db(false, work)
    }

    /// Runs a read of all results, also on a database that cannot be written. The results that are waiting for such a
    /// database are returned too.
    fn read_all(
        &mut self,
        games: &[&str],
        read: impl FnOnce(&Connection) -> Result<usize>,
    ) -> (Result<usize>, Vec<(GameResult, String)>) {
        let outcome = match self.with_checked_db(|_| Ok(())) {
            Ok(()) => return (self.with_checked_db(|db| read(db)), Vec::new()),
            Err(StoreError::Corrupt | StoreError::ReadOnly | StoreError::Unavailable(_)) if self.has_database() => {
                sqlite::connect_read_only(&self.path.join(DATABASE), &sqlite::PLAYER_SCHEMA).and_then(|db| read(&db))
            }
            Err(fault) => Err(fault),
        };
        let mut pending = self.pending();
        pending.retain(|(result, _)| games.contains(&result.game.as_str()));
        (outcome, pending)
    }

    /// Runs a small read, also on a database that cannot be written or migrated.
    fn read_small<T>(&mut self, read: impl Fn(&Connection) -> Result<T>) -> Result<T> {
        match self.with_unchecked_db(|db| read(db)) {
            Err(StoreError::Corrupt | StoreError::ReadOnly | StoreError::Unavailable(_)) if self.has_database() => {
                read(&sqlite::connect_read_only(&self.path.join(DATABASE), &sqlite::PLAYER_SCHEMA)?)
            }
            outcome => outcome,
        }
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
                self.connections += 1;
                private::create_folder(&self.path)?;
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

    /// What the database has of a result, or else its file in [`PENDING_FOLDER`].
    fn or_pending<T>(
        &self,
        read: Result<Option<T>>,
        id: &str,
        part: fn((GameResult, String)) -> T,
    ) -> Result<Option<T>> {
        if matches!(read, Ok(Some(_))) {
            return read;
        }
        read_pending(&self.pending_file(id)).map_or(read, |pending| Ok(Some(part(pending))))
    }

    /// The results in [`PENDING_FOLDER`] with their records, oldest first.
    fn pending(&self) -> Vec<(GameResult, String)> {
        let files = fs::read_dir(self.path.join(PENDING_FOLDER)).into_iter().flatten().flatten();
        let mut pending: Vec<_> = files.filter_map(|file| read_pending(&file.path())).collect();
        pending.sort_by_key(|(result, _)| result.finished);
        pending
    }

    /// Moves the pending results into the database. A file that cannot be imported stays for the next start.
    fn import_pending(&self, db: &mut Connection) {
        for (result, record) in self.pending() {
            if insert(db, &result, &record).is_ok() {
                fs::remove_file(self.pending_file(&result.id)).ok();
            }
        }
    }
}

fn read_pending(file: &Path) -> Option<(GameResult, String)> {
    serde_json::from_slice(&fs::read(file).ok()?).ok()
}

/// Returns whether the result was new.
fn insert(db: &mut Connection, result: &GameResult, record: &str) -> Result<bool> {
    let transaction = db.savepoint()?;
    let is_new = rows::insert_result(&transaction, result, Some(record))?;
    if is_new {
        rows::count_change(&transaction)?;
    }
    transaction.commit()?;
    Ok(is_new)
}

impl Store for Folder {
    fn location(&self) -> String {
        self.path.display().to_string()
    }

    fn transaction(&mut self, work: &mut dyn FnMut(&mut dyn Store) -> Result<()>) -> Result<()> {
        if self.is_in_transaction() {
            return work(self);
        }
        self.with_checked_db(|db| Ok(db.execute_batch("BEGIN IMMEDIATE")?))?;
        let outcome = work(self).and_then(|()| self.with_checked_db(|db| Ok(db.execute_batch("COMMIT")?)));
        if outcome.is_err() {
            // Closing rolls it back.
            self.close();
        }
        outcome
    }

    fn foreign_writes(&mut self) -> Result<u64> {
        let read = |db: &mut Connection| Ok(db.pragma_query_value(None, "data_version", |row| row.get::<_, u32>(0))?);
        let version = self.with_unchecked_db(read)?;
        Ok(self.connections << 32 | u64::from(version))
    }

    fn add_result(&mut self, result: &GameResult, record: &str) -> Result<bool> {
        let pending = self.pending_file(&result.id);
        let added = self.with_checked_db(|db| insert(db, result, record));
        // The database's error is returned whether or not the fallback file can be written.
        if added.is_ok() {
            fs::remove_file(pending).ok();
        } else if !pending.exists() && private::create_folder(&self.path.join(PENDING_FOLDER)).is_ok() {
            write_atomically(&pending, serde_json::json!((result, record)).to_string().as_bytes()).ok();
        }
        added
    }

    fn replace_result(&mut self, result: &GameResult, record: Option<&str>) -> Result<()> {
        self.with_checked_db(|db| rows::replace_result(db, result, record))
    }

    fn begin_import(&mut self) -> Result<Box<dyn Import + '_>> {
        let transaction = self.connection(true)?.savepoint()?;
        Ok(Box::new(rows::Importing { transaction, counts: Imported::default() }))
    }

    fn each_result(&mut self, games: &[&str], visit: &mut dyn FnMut(GameResult)) -> Result<usize> {
        let (unreadable, pending) = self.read_all(games, |db| rows::each_result(db, games, visit));
        for (result, _) in pending {
            visit(result);
        }
        unreadable
    }

    fn each_with_record(&mut self, games: &[&str], visit: &mut dyn FnMut(GameResult, Option<String>)) -> Result<usize> {
        let (unreadable, pending) = self.read_all(games, |db| rows::each_with_record(db, games, visit));
        for (result, record) in pending {
            visit(result, Some(record));
        }
        unreadable
    }

    fn page(&mut self, game: &str, offset: usize, count: usize) -> Result<Vec<GameResult>> {
        let query = "SELECT result FROM results WHERE game = ? ORDER BY finished DESC, rowid DESC LIMIT ? OFFSET ?";
        self.with_unchecked_db(|db| {
            let mut query = db.prepare(query)?;
            let found = query.query_map(params![game, count as i64, offset as i64], rows::read_result)?;
            Ok(found.filter_map(|row| row.transpose()).collect::<rusqlite::Result<_>>()?)
        })
    }

    fn result(&mut self, id: &str) -> Result<Option<GameResult>> {
        let read = self.read_small(|db| {
            let mut query = db.prepare_cached("SELECT result FROM results WHERE id = ?")?;
            Ok(query.query_row([id], rows::read_result).optional()?.flatten())
        });
        self.or_pending(read, id, |(result, _)| result)
    }

    fn record(&mut self, result: &str) -> Result<Option<String>> {
        let read = self.read_small(|db| rows::record(db, result));
        self.or_pending(read, result, |(_, record)| record)
    }

    fn results_without_record(&mut self) -> Result<Vec<String>> {
        self.with_checked_db(|db| {
            let mut query = db.prepare("SELECT id FROM results EXCEPT SELECT result FROM records")?;
            Ok(query.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
        })
    }

    fn delete_results(&mut self, ids: &[String]) -> Result<()> {
        for id in ids {
            fs::remove_file(self.pending_file(id)).ok();
        }
        self.with_checked_db(|db| {
            let transaction = db.savepoint()?;
            for id in ids {
                transaction.prepare_cached("DELETE FROM results WHERE id = ?")?.execute([id])?;
            }
            rows::count_change(&transaction)?;
            Ok(transaction.commit()?)
        })
    }

    fn save(&mut self, saved: &Saved) -> Result<bool> {
        if !self.is_in_transaction() {
            return atomically(self, |store| store.save(saved));
        }
        self.with_checked_db(|db| rows::save(db, saved))
    }

    fn saves(&mut self) -> Result<Vec<Saved>> {
        self.read_small(|db| rows::saves(db, "true", []))
    }

    fn find_save(&mut self, id: &str) -> Result<Option<Saved>> {
        Ok(self.with_unchecked_db(|db| rows::saves(db, "id = ?", [id]))?.pop())
    }

    fn delete_save(&mut self, id: &str) -> Result<()> {
        self.with_checked_db(|db| Ok(db.execute("DELETE FROM saves WHERE id = ?", [id]).map(drop)?))
    }

    fn note(&mut self, key: &str) -> Result<String> {
        let query = "SELECT text FROM notes WHERE key = ?";
        let read = |db: &mut Connection| Ok(db.prepare_cached(query)?.query_row([key], |row| row.get(0)).optional()?);
        Ok(self.with_unchecked_db(read)?.unwrap_or_default())
    }

    fn set_note(&mut self, key: &str, text: &str) -> Result<()> {
        self.with_checked_db(|db| {
            match text {
                "" => db.execute("DELETE FROM notes WHERE key = ?", [key])?,
                _ => db.execute("REPLACE INTO notes VALUES (?, ?)", [key, text])?,
            };
            Ok(())
        })
    }

    fn notes(&mut self) -> Result<Notes> {
        self.read_small(|db| rows::notes(db, false))
    }

    fn tombstones(&mut self) -> Result<Notes> {
        self.read_small(|db| rows::notes(db, true))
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
        private::create_folder(&self.path)?;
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

    fn repair(&mut self, games: Games) -> Result<Option<String>> {
        // A new connection checks the file again.
        self.close();
        match self.with_checked_db(repair::set_aside_rows) {
            Ok(true) => Ok(Some(self.path.join(DATABASE).display().to_string())),
            Ok(false) => Ok(None),
            Err(StoreError::Corrupt) => repair::rebuild(&self.path, games).map(Some),
            Err(fault) => Err(fault),
        }
    }

    fn close(&mut self) {
        self.db = None;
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
