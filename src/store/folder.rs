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
/// Results that the database could not take wait here, a file each, until it can.
const WAITING: &str = "waiting";
/// How long to wait for another window's write.
const PATIENCE: Duration = Duration::from_millis(500);

pub struct Folder {
    path: PathBuf,
    db: Option<Connection>,
    /// Whether the connection has been found fit to write with.
    is_prepared: bool,
    /// After one wait in vain, play is not held up again until the lock has gone.
    locked: bool,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, db: None, is_prepared: false, locked: false }
    }

    fn with<T>(&mut self, work: impl FnOnce(&mut Connection) -> Result<T>) -> Result<T> {
        self.attempt(true, work)
    }

    /// For a small read, which need not wait until the whole file has been checked.
    fn glance<T>(&mut self, work: impl FnOnce(&mut Connection) -> Result<T>) -> Result<T> {
        self.attempt(false, work)
    }

    fn attempt<T>(&mut self, prepares: bool, work: impl FnOnce(&mut Connection) -> Result<T>) -> Result<T> {
        let answer = self.connection(prepares).and_then(work);
        self.locked = matches!(answer, Err(StoreError::Locked));
        if answer.is_err() && !self.locked {
            self.db = None;
        }
        answer
    }

    fn connection(&mut self, prepares: bool) -> Result<&mut Connection> {
        let patience = if self.locked { Duration::ZERO } else { PATIENCE };
        let mut db = match self.db.take() {
            Some(db) => db,
            None => {
                self.is_prepared = false;
                fs::create_dir_all(&self.path)?;
                sqlite::connect(&self.path.join(DATABASE), &sqlite::PLAYERS, patience)?
            }
        };
        db.busy_timeout(patience)?;
        if prepares && !self.is_prepared {
            sqlite::prepare(&db)?;
            self.take_in_waiting(&mut db);
            self.is_prepared = true;
        }
        Ok(self.db.insert(db))
    }

    fn waiting_file(&self, id: &str) -> PathBuf {
        self.path.join(WAITING).join(id.replace(|c: char| !c.is_ascii_alphanumeric(), "_") + ".json")
    }

    /// A file that cannot be taken in stays for the next start.
    fn take_in_waiting(&self, db: &mut Connection) {
        for file in fs::read_dir(self.path.join(WAITING)).into_iter().flatten().flatten() {
            let waiting = fs::read(file.path()).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
            if waiting
                .is_some_and(|(result, record): (GameResult, String)| insert(db, [(&result, Some(record))]).is_ok())
            {
                fs::remove_file(file.path()).ok();
            }
        }
    }
}

/// Adds all of the results or none, and says how many were new.
fn insert<'a>(
    db: &mut Connection,
    results: impl IntoIterator<Item = (&'a GameResult, Option<String>)>,
) -> Result<usize> {
    let (transaction, mut added) = (db.transaction()?, 0);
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
    fn place(&self) -> String {
        self.path.display().to_string()
    }

    fn add_result(&mut self, result: &GameResult, record: &str) -> Result<()> {
        let waiting = self.waiting_file(&result.id);
        let added = self.with(|db| insert(db, [(result, Some(record.into()))]).map(drop));
        // The database's fault is the one to report, whether or not the spare copy works.
        if added.is_ok() {
            fs::remove_file(waiting).ok();
        } else if !waiting.exists() && fs::create_dir_all(self.path.join(WAITING)).is_ok() {
            write_atomically(&waiting, serde_json::json!((result, record)).to_string().as_bytes()).ok();
        }
        added
    }

    fn import(&mut self, items: &[Item]) -> Result<Imported> {
        let added = self.with(|db| insert(db, items.iter().map(|item| (&item.result, item.record()))))?;
        Ok(Imported { added, known: items.len() - added, bare: 0 })
    }

    fn each_result(&mut self, games: &[&str], take: &mut dyn FnMut(GameResult)) -> Result<()> {
        self.with(|db| {
            let mut query = db.prepare("SELECT result FROM results WHERE game = ? ORDER BY finished, rowid")?;
            games.iter().try_for_each(|game| {
                query.query_and_then([game], read_result)?.try_for_each(|result| result.map(&mut *take))
            })
        })
    }

    fn page(&mut self, game: &str, passed: usize, count: usize) -> Result<Vec<GameResult>> {
        let query = "SELECT result FROM results WHERE game = ? ORDER BY finished DESC, rowid DESC LIMIT ? OFFSET ?";
        self.glance(|db| {
            db.prepare(query)?.query_and_then(params![game, count as i64, passed as i64], read_result)?.collect()
        })
    }

    fn census(&mut self) -> Result<u64> {
        self.with(|db| {
            let mut query = db.prepare("SELECT id FROM results")?;
            query.query_and_then([], |row| Ok(super::checksum(&row.get::<_, String>(0)?)))?.sum()
        })
    }

    fn record(&mut self, result: &str) -> Result<Option<String>> {
        let query = "SELECT record FROM records WHERE result = ?";
        self.glance(|db| Ok(db.query_row(query, [result], |row| row.get(0)).optional()?))
    }

    fn delete_results(&mut self, ids: &[String]) -> Result<()> {
        for id in ids {
            fs::remove_file(self.waiting_file(id)).ok();
        }
        self.with(|db| {
            let transaction = db.transaction()?;
            for id in ids {
                transaction.execute("DELETE FROM results WHERE id = ?", [id])?;
            }
            Ok(transaction.commit()?)
        })
    }

    fn save(&mut self, saved: &Saved) -> Result<()> {
        let row = params![saved.id, saved.game, saved.owner.as_str(), saved.updated, saved.record];
        self.with(|db| Ok(db.execute("REPLACE INTO saves VALUES (?, ?, ?, ?, ?)", row).map(drop)?))
    }

    fn latest_save(&mut self, game: &str, owner: &Name) -> Result<Option<Saved>> {
        let query = "SELECT id, updated, record FROM saves WHERE game = ? AND owner = ? ORDER BY updated DESC";
        let row =
            self.glance(|db| Ok(db.query_row(query, [game, owner.as_str()], |row| row.try_into()).optional()?))?;
        Ok(row.map(|(id, updated, record)| Saved { id, game: game.into(), owner: owner.clone(), updated, record }))
    }

    fn delete_save(&mut self, id: &str) -> Result<()> {
        self.with(|db| Ok(db.execute("DELETE FROM saves WHERE id = ?", [id]).map(drop)?))
    }

    fn note(&mut self, key: &str) -> Result<String> {
        let query = "SELECT text FROM notes WHERE key = ?";
        self.glance(|db| Ok(db.query_row(query, [key], |row| row.get(0)).optional()?.unwrap_or_default()))
    }

    fn set_note(&mut self, key: &str, text: &str) -> Result<()> {
        self.with(|db| Ok(db.execute("REPLACE INTO notes VALUES (?, ?)", [key, text]).map(drop)?))
    }

    fn read_settings(&mut self) -> Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        match fs::File::open(self.path.join(SETTINGS)) {
            Ok(file) => file.take(settings::MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?,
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
