//! Opening an SQLite database: its checks and its migrations.

use super::{Result, StoreError};
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};
use std::{
    path::{Path, PathBuf},
    time::Duration,
};

pub struct Schema {
    /// Distinguishes this kind of database from any other SQLite file.
    pub application_id: i32,
    /// Step `n` takes a database from version `n` to `n + 1`. A released step never changes.
    pub migrations: &'static [&'static str],
}

/// The schema of a player's local store. Its id spells "Parl".
pub const PLAYER_SCHEMA: Schema = Schema { application_id: 0x5061_726c, migrations: MIGRATIONS };

const MIGRATIONS: &[&str] = &[
    "
    CREATE TABLE results (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        finished INTEGER NOT NULL,
        result TEXT NOT NULL
    ) STRICT;
    CREATE INDEX results_by_game ON results (game, finished);
    CREATE TABLE records (
        result TEXT PRIMARY KEY REFERENCES results ON DELETE CASCADE,
        record TEXT NOT NULL
    ) STRICT;
    CREATE TABLE saves (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        owner TEXT NOT NULL,
        updated INTEGER NOT NULL,
        record TEXT NOT NULL
    ) STRICT;
    CREATE TABLE notes (key TEXT PRIMARY KEY, text TEXT NOT NULL) STRICT;
",
    "ALTER TABLE saves ADD COLUMN player_ids TEXT NOT NULL DEFAULT '[]'",
];

/// Opens or creates the database, ready for writing.
#[cfg(feature = "server")]
pub fn open(path: &Path, schema: &Schema, busy_timeout: Duration) -> Result<Connection> {
    let db = connect(path, schema, busy_timeout)?;
    prepare(&db)?;
    Ok(db)
}

/// Opens or creates the database and migrates it. Fails if it belongs to another application or to a newer release.
/// Call [`prepare`] before writing to it.
pub fn connect(path: &Path, schema: &Schema, busy_timeout: Duration) -> Result<Connection> {
    let mut db = if path.metadata().is_ok_and(|file| file.permissions().readonly()) {
        Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?
    } else {
        Connection::open(path)?
    };
    // A new file is still empty, and the side files that SQLite makes later get the same permissions.
    for suffix in ["", "-wal", "-shm"] {
        super::private::restrict(&side_file(path, suffix));
    }
    db.busy_timeout(busy_timeout)?;
    if version(&db, schema)? < schema.migrations.len() {
        check_integrity(&db)?;
        migrate(&mut db, schema)?;
    }
    Ok(db)
}

/// Opens a database that is damaged or lies in a read-only folder, for reading what can be read.
pub fn connect_read_only(path: &Path, schema: &Schema) -> Result<Connection> {
    let has_log = side_file(path, "-wal").metadata().is_ok_and(|log| log.len() > 0);
    // Unless it is told that the file cannot change, SQLite wants to create a log beside it.
    let mode = if has_log { "mode=ro" } else { "immutable=1" };
    let escaped: String = path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02x}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let db = Connection::open_with_flags(format!("file:{escaped}?{mode}"), flags)?;
    // With this, SQLite also reads a file that has been cut short.
    db.pragma_update(None, "writable_schema", true)?;
    version(&db, schema)?;
    Ok(db)
}

/// The name of a file that SQLite keeps beside a database, such as its `-wal`.
pub fn side_file(database: &Path, suffix: &str) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Configures the connection for writing. First checks the whole file, so that a damaged database is never written to.
pub fn prepare(db: &Connection) -> Result<()> {
    check_integrity(db)?;
    // Changing the mode fails at once while another window has the file open, and the old mode is safe too.
    if !db.is_readonly(rusqlite::MAIN_DB)? {
        db.pragma_update(None, "journal_mode", "WAL").ok();
    }
    // Each commit waits for the disk, and so survives a power cut.
    db.pragma_update(None, "synchronous", "FULL")?;
    Ok(db.pragma_update(None, "foreign_keys", true)?)
}

fn check_integrity(db: &Connection) -> Result<()> {
    let verdict: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(StoreError::Corrupt) }
}

fn version(db: &Connection, schema: &Schema) -> Result<usize> {
    let query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                 FROM pragma_application_id, pragma_user_version";
    match db.query_row(query, [], |row| <(i32, u32, u32)>::try_from(row))? {
        (0, 0, 0) => Ok(0),
        (id, version, _) if [0, schema.application_id].contains(&id) && version as usize > schema.migrations.len() => {
            Err(StoreError::Newer)
        }
        (id, version, _) if id == schema.application_id => Ok(version as usize),
        _ => Err(StoreError::Corrupt),
    }
}

fn migrate(db: &mut Connection, schema: &Schema) -> Result<()> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // The version is read again, since another window may have migrated the database meanwhile.
    for step in &schema.migrations[version(&transaction, schema)?..] {
        transaction.execute_batch(step)?;
    }
    transaction.pragma_update(None, "application_id", schema.application_id)?;
    transaction.pragma_update(None, "user_version", schema.migrations.len() as u32)?;
    Ok(transaction.commit()?)
}

impl From<rusqlite::Error> for StoreError {
    fn from(cause: rusqlite::Error) -> Self {
        match cause.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Locked,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Corrupt,
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => Self::ReadOnly,
            Some(ErrorCode::DiskFull) => Self::Full,
            _ => Self::Unavailable(cause.to_string()),
        }
    }
}
