//! Repairs the database. Nothing is thrown away: what cannot be read is kept for someone who can mend it by hand.

use super::{DATABASE, Folder, rows};
use crate::{
    play::Games,
    store::{Result, Store, is_json, sqlite},
};
use rusqlite::{Connection, Row};
use std::{fs, path::Path};

/// Moves the unreadable rows of a sound file to the table `damaged`, and returns whether there were any.
pub fn set_aside_rows(db: &mut Connection) -> Result<bool> {
    let db = db.transaction_with_behavior(rusqlite::TransactionBehavior::Immediate)?;
    let ids = |query: &str, is_bad: fn(&Row) -> bool| -> Result<Vec<String>> {
        let mut query = db.prepare(query)?;
        let found = query.query_map([], |row| is_bad(row).then(|| row.get(1)).transpose())?;
        Ok(found.filter_map(|id| id.transpose()).collect::<rusqlite::Result<_>>()?)
    };
    let results = ids("SELECT result, id FROM results", |row| !matches!(rows::read_result(row), Ok(Some(_))))?;
    let records =
        ids("SELECT record, result FROM records", |row| !row.get(0).is_ok_and(|text: String| is_json(&text)))?;
    if results.is_empty() && records.is_empty() {
        return Ok(false);
    }
    db.execute("CREATE TABLE IF NOT EXISTS damaged (id, result, record)", [])?;
    let copy = "INSERT INTO damaged SELECT ?1, (SELECT result FROM results WHERE id = ?1),
                (SELECT record FROM records WHERE result = ?1)";
    for id in results.iter().chain(&records) {
        db.execute(copy, [id])?;
        db.execute("DELETE FROM records WHERE result = ?", [id])?;
    }
    for id in &results {
        db.execute("DELETE FROM results WHERE id = ?", [id])?;
    }
    rows::count_change(&db)?;
    db.commit()?;
    Ok(true)
}

/// Replaces a damaged file with a new one that has all that can be read. Returns the old file's new name.
pub fn rebuild(folder: &Path, games: Games) -> Result<String> {
    let (database, workspace) = (folder.join(DATABASE), tempfile::tempdir_in(folder)?);
    let mut fresh = Folder::new(workspace.path().into());
    fresh.with_checked_db(|_| Ok(()))?;
    if let Ok(damaged) = sqlite::connect_read_only(&database, &sqlite::PLAYER_SCHEMA) {
        copy_readable(&damaged, &mut fresh, games)?;
    }
    fresh.close();

    let mut names = (1..).map(|number| folder.join(format!("parlour.damaged-{number}.db")));
    let kept = names.find(|name| !name.exists()).unwrap_or_default();
    for suffix in ["-wal", "-shm", "-journal", ""] {
        let file = sqlite::side_file(&database, suffix);
        if file.exists() {
            fs::rename(file, sqlite::side_file(&kept, suffix))?;
        }
    }
    fs::rename(workspace.path().join(DATABASE), database)?;
    Ok(kept.display().to_string())
}

/// Fails only if `fresh` cannot be written.
fn copy_readable(damaged: &Connection, fresh: &mut Folder, games: Games) -> Result<()> {
    let (mut import, mut written) = (fresh.begin_import()?, Ok(()));
    let mut copy = |result, record: Option<String>| {
        if written.is_ok() {
            written = import.add(&result, record.as_deref());
        }
    };
    rows::each_with_record(damaged, &games.result_ids(), &mut copy).ok();
    written?;
    import.commit()?;
    fresh.transaction(&mut |fresh| {
        for saved in rows::saves(damaged, "true", []).unwrap_or_default() {
            fresh.save(&saved)?;
        }
        let Ok(mut query) = damaged.prepare("SELECT key, text FROM notes") else { return Ok(()) };
        for (key, text) in query.query_map([], |row| <(String, String)>::try_from(row))?.flatten() {
            fresh.set_note(&key, &text)?;
        }
        Ok(())
    })
}
