//! The results and saves in the database. Rows are read one by one, so that a damaged one hides no other.

use crate::{
    play::{GameResult, PlayerId, Saved},
    store::{
        Import, RESULTS_REVISION, Result, StoreError, TOMBSTONES, backup::Imported, is_json, notes::Notes, parse_result,
    },
};
use rusqlite::{Connection, OptionalExtension, Row, Savepoint, params};
use std::collections::BTreeSet;

/// See [`crate::store::Store::results_revision`].
pub fn count_change(db: &Connection) -> Result<()> {
    let query = "INSERT INTO notes VALUES (?, '1') ON CONFLICT DO UPDATE SET text = text + 1";
    Ok(db.prepare_cached(query)?.execute([RESULTS_REVISION]).map(drop)?)
}

/// Returns whether the result was new.
pub fn insert_result(db: &Connection, result: &GameResult, record: Option<&str>) -> Result<bool> {
    let row = params![result.id, result.game, result.finished, serde_json::json!(result).to_string()];
    let is_new = db.execute("INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?)", row)? > 0;
    if let Some(record) = record {
        db.execute("INSERT OR IGNORE INTO records VALUES (?, ?)", [&result.id, record])?;
    }
    Ok(is_new)
}

pub fn replace_result(db: &mut Connection, result: &GameResult, record: Option<&str>) -> Result<()> {
    let db = db.savepoint()?;
    count_change(&db)?;
    let row = params![result.id, result.game, result.finished, serde_json::json!(result).to_string()];
    db.execute("UPDATE results SET game = ?2, finished = ?3, result = ?4 WHERE id = ?1", row)?;
    if let Some(record) = record {
        db.execute("REPLACE INTO records VALUES (?, ?)", [&result.id, record])?;
    }
    Ok(db.commit()?)
}

pub struct Importing<'a> {
    pub transaction: Savepoint<'a>,
    pub counts: Imported,
}

impl Import for Importing<'_> {
    fn add(&mut self, result: &GameResult, record: Option<&str>) -> Result<()> {
        if insert_result(&self.transaction, result, record)? {
            self.counts.added += 1;
        } else {
            self.counts.duplicates += 1;
        }
        Ok(())
    }

    fn commit(self: Box<Self>) -> Result<Imported> {
        if self.counts.added > 0 {
            count_change(&self.transaction)?;
        }
        self.transaction.commit()?;
        Ok(self.counts)
    }
}

/// A game's row ids, the oldest result first, and whether that is certain to be all of them.
fn row_ids(db: &Connection, game: &str) -> (Vec<i64>, bool) {
    let mut found = BTreeSet::<(i64, i64)>::new();
    let mut collect = |query: &str| -> rusqlite::Result<()> {
        for row in db.prepare(query)?.query_map([game], |row| row.try_into())? {
            found.insert(row?);
        }
        Ok(())
    };
    // A scan ends at the first damaged page, so each of these may find rows that the others miss.
    let scans = [
        "SELECT finished, rowid FROM results INDEXED BY results_by_game WHERE game = ?",
        "SELECT finished, rowid FROM results NOT INDEXED WHERE game = ?",
        "SELECT finished, rowid FROM results NOT INDEXED WHERE game = ? ORDER BY rowid DESC",
    ];
    let is_complete = scans.into_iter().any(|query| collect(query).is_ok());
    (found.into_iter().map(|(_, row_id)| row_id).collect(), is_complete)
}

pub fn read_result(row: &Row) -> rusqlite::Result<Option<GameResult>> {
    Ok(row.get_ref(0)?.as_str().ok().and_then(parse_result))
}

/// Visits each readable result, and returns how many are not. Fails afterwards if some could not even be counted.
pub fn each_result(db: &Connection, games: &[&str], visit: &mut dyn FnMut(GameResult)) -> Result<usize> {
    let _snapshot = db.is_autocommit().then(|| db.unchecked_transaction()).transpose()?;
    let mut query = db.prepare("SELECT result FROM results WHERE rowid = ?")?;
    let (mut unreadable, mut is_complete) = (0, true);
    for game in games {
        let (row_ids, has_all) = row_ids(db, game);
        is_complete &= has_all;
        for row_id in row_ids {
            match query.query_row([row_id], read_result) {
                Ok(Some(result)) => visit(result),
                _ => unreadable += 1,
            }
        }
    }
    if is_complete { Ok(unreadable) } else { Err(StoreError::Corrupt) }
}

pub fn each_with_record(
    db: &Connection,
    games: &[&str],
    visit: &mut dyn FnMut(GameResult, Option<String>),
) -> Result<usize> {
    let mut bad_records = 0;
    let bad_results = each_result(db, games, &mut |result| match record(db, &result.id) {
        Ok(record) if record.as_deref().is_none_or(is_json) => visit(result, record),
        _ => {
            bad_records += 1;
            visit(result, None);
        }
    })?;
    Ok(bad_results + bad_records)
}

pub fn record(db: &Connection, result: &str) -> Result<Option<String>> {
    Ok(db.query_row("SELECT record FROM records WHERE result = ?", [result], |row| row.get(0)).optional()?)
}

/// The saves for which an SQL `condition` holds, less those of games that have a result.
pub fn saves(db: &Connection, condition: &str, values: impl rusqlite::Params) -> Result<Vec<Saved>> {
    let query = format!("SELECT * FROM saves WHERE {condition}");
    let read = |row: &Row| {
        let (id, slot, owner, updated, record): (_, _, String, _, _) = row.try_into().ok()?;
        // A database that could not be migrated lacks this column.
        let players = row.get::<_, String>("player_ids").ok().and_then(|ids| serde_json::from_str(&ids).ok());
        let (owner, players) = (PlayerId::from(owner.as_str()).into(), players.unwrap_or_default());
        Some(Saved { id, slot, owner, players, updated, record })
    };
    let mut found = Vec::new();
    for row in db.prepare(&query)?.query_map(values, |row| Ok(read(row)))? {
        if let Some(saved) = row?
            && !has_result(db, &saved.id).unwrap_or(false)
        {
            found.push(saved);
        }
    }
    Ok(found)
}

fn has_result(db: &Connection, id: &str) -> Result<bool> {
    Ok(db.prepare("SELECT 1 FROM results WHERE id = ?")?.exists([id])?)
}

pub fn save(db: &Connection, saved: &Saved) -> Result<bool> {
    let is_current = saves(db, "id = ?", [&saved.id])?.iter().all(|stored| saved.continues(&stored.record));
    if !is_current || has_result(db, &saved.id)? {
        return Ok(false);
    }
    let players = serde_json::json!(saved.players).to_string();
    let row = params![saved.id, saved.slot, saved.owner.id.as_str(), saved.updated, saved.record, players];
    Ok(db.execute("REPLACE INTO saves VALUES (?, ?, ?, ?, ?, ?)", row)? > 0)
}

/// The tombstones, or all other notes.
pub fn notes(db: &Connection, are_tombstones: bool) -> Result<Notes> {
    let condition = if are_tombstones { "key >= ?1 AND key < ?2" } else { "key < ?1 OR key >= ?2" };
    let mut query = db.prepare(&format!("SELECT key, text FROM notes WHERE {condition}"))?;
    let range = [TOMBSTONES, &format!("{TOMBSTONES}{}", char::MAX)];
    Ok(query.query_map(range, |row| <(String, String)>::try_from(row))?.collect::<rusqlite::Result<_>>()?)
}
