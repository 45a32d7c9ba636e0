//! The browser's store. Each result and each unfinished game has a key of its own,
//! because two tabs that update one key lose each other's writes.

use super::{
    Import, RESULTS_REVISION, Result, Store, StoreError, TOMBSTONES, backup::Imported, is_json, notes::Notes,
    parse_result,
};
use crate::{
    play::{GameResult, Games, Saved},
    text,
};
use std::collections::BTreeSet;

/// A string key-value store: localStorage with its overflow for records (`web/storage.js`), or a fake in tests.
pub trait KeyValueStore {
    fn get(&self, key: &str) -> Result<Option<String>>;
    fn set(&mut self, key: &str, value: &str) -> Result<()>;
    fn remove(&mut self, key: &str) -> Result<()>;
    fn starting_with(&self, prefix: &str) -> Result<Vec<String>>;
    /// How often other tabs have written.
    fn foreign_writes(&self) -> u64;
    /// Called once the keys are known to be in this release's format, which allows records to move to the overflow.
    fn on_ready(&mut self) {}
}

const VERSION: &str = "parlour/version";
const SETTINGS: &str = "parlour/settings";
const RESULT: &str = "parlour/result/";
const RECORD: &str = "parlour/record/";
const NOTE: &str = "parlour/note/";
const SAVE: &str = "parlour/save/";
/// What a repair puts before the key of an entry that cannot be read.
const DAMAGED: &str = "parlour/damaged/";
/// A placeholder that is stored during an import, so that the import leaves room for future games.
const RESERVE: &str = "parlour/reserve";
const RESERVED_CHARACTERS: usize = 200_000;

/// Step `n` takes the keys from version `n` to `n + 1`. A released step never changes.
type Migration = fn(&mut dyn KeyValueStore) -> Result<()>;
const MIGRATIONS: &[Migration] = &[
    |_empty| Ok(()),
    // Version 2 packs new records, and records may lie in the overflow. Plain ones are still read, so none changes.
    |_| Ok(()),
    // Version 3 has players with ids. What has only names is read as it is, since a full store could not rewrite it.
    |_| Ok(()),
];

/// Far more than any game's record.
const MAX_RECORD_BYTES: usize = 16 << 20;

fn pack(record: &str) -> String {
    text::pack(record.as_bytes())
}

fn unpack(stored: String) -> Option<String> {
    if stored.starts_with('{') {
        Some(stored)
    } else {
        String::from_utf8(text::unpack(&stored, MAX_RECORD_BYTES)?).ok()
    }
}

fn parse_save(json: &str) -> Option<Saved> {
    serde_json::from_str(json).ok()
}

fn write_result(keys: &mut dyn KeyValueStore, result: &GameResult) -> Result<()> {
    keys.set(&format!("{RESULT}{}", result.id), &serde_json::json!(result).to_string())
}

/// See [`Store::results_revision`]. If there is no room for it, other tabs only see the change later.
fn count_change(keys: &mut dyn KeyValueStore) {
    let key = format!("{NOTE}{RESULTS_REVISION}");
    let revision: u64 = keys.get(&key).ok().flatten().and_then(|text| text.parse().ok()).unwrap_or(0);
    keys.set(&key, &(revision + 1).to_string()).ok();
}

pub struct Browser<K>(pub K);

impl<K: KeyValueStore> Browser<K> {
    /// Returns the storage after checking its version and migrating it. The version is checked on every use, since a
    /// newer release may be open in another tab.
    fn keys(&mut self) -> Result<&mut K> {
        let found = self.0.get(VERSION)?.map_or(Ok(0), |version| version.parse().or(Err(StoreError::Corrupt)))?;
        for (step, migrate) in MIGRATIONS.get(found..).ok_or(StoreError::Newer)?.iter().enumerate() {
            migrate(&mut self.0)?;
            self.0.set(VERSION, &(found + step + 1).to_string())?;
        }
        self.0.on_ready();
        Ok(&mut self.0)
    }

    /// The entries under `prefix` that can be parsed, and the keys of those that cannot.
    fn all<T>(&mut self, prefix: &str, parse: fn(&str) -> Option<T>) -> Result<(Vec<T>, Vec<String>)> {
        let (keys, mut entries, mut unreadable) = (self.keys()?, Vec::new(), Vec::new());
        for key in keys.starting_with(prefix)? {
            match keys.get(&key)?.as_deref().map(parse) {
                Some(Some(entry)) => entries.push(entry),
                Some(None) => unreadable.push(key),
                // Another tab has just removed it.
                None => {}
            }
        }
        Ok((entries, unreadable))
    }

    fn notes_where(&mut self, are_tombstones: bool) -> Result<Notes> {
        let keys = self.keys()?;
        let read = |key: String| Ok((key[NOTE.len()..].to_owned(), keys.get(&key)?.unwrap_or_default()));
        let is_wanted = |key: &String| key[NOTE.len()..].starts_with(TOMBSTONES) == are_tombstones;
        keys.starting_with(NOTE)?.into_iter().filter(is_wanted).map(read).collect()
    }

    fn has_result(&mut self, id: &str) -> Result<bool> {
        Ok(self.keys()?.get(&format!("{RESULT}{id}"))?.is_some())
    }

    /// These games' results, oldest first, and how many of any game cannot be read.
    fn results(&mut self, games: &[&str]) -> Result<(Vec<GameResult>, usize)> {
        let (mut results, unreadable) = self.all(RESULT, parse_result)?;
        results.retain(|result| games.contains(&result.game.as_str()));
        results.sort_by_key(|result| result.finished);
        Ok((results, unreadable.len()))
    }
}

/// Results are stored as they come, and removed again unless the import is committed. Records get the room that is left.
struct Importing<'a> {
    keys: &'a mut dyn KeyValueStore,
    /// The new results' ids.
    added: Vec<String>,
    /// Each missing record's key and its game's time, and the packed record.
    records: Vec<(String, i64, String)>,
    duplicates: usize,
}

impl Import for Importing<'_> {
    fn add(&mut self, result: &GameResult, record: Option<&str>) -> Result<()> {
        let (is_new, key) =
            (self.keys.get(&format!("{RESULT}{}", result.id))?.is_none(), format!("{RECORD}{}", result.id));
        if is_new {
            write_result(&mut *self.keys, result)?;
            self.added.push(result.id.clone());
        } else {
            self.duplicates += 1;
        }
        if is_new || self.keys.get(&key) == Ok(None) {
            self.records.extend(record.map(|record| (key, result.finished, pack(record))));
        }
        Ok(())
    }

    fn commit(mut self: Box<Self>) -> Result<Imported> {
        let (added, mut records) = (std::mem::take(&mut self.added), std::mem::take(&mut self.records));
        if !added.is_empty() {
            count_change(self.keys);
        }
        records.sort_by_key(|(_, finished, _)| std::cmp::Reverse(*finished));
        // If even the reserve does not fit, the records go to the overflow or nowhere.
        self.keys.set(RESERVE, &" ".repeat(RESERVED_CHARACTERS)).ok();
        let without_record = records.iter().filter(|(key, _, record)| self.keys.set(key, record).is_err()).count();
        self.keys.remove(RESERVE)?;
        Ok(Imported { added: added.len(), duplicates: self.duplicates, without_record })
    }
}

impl Drop for Importing<'_> {
    fn drop(&mut self) {
        for id in &self.added {
            self.keys.remove(&format!("{RESULT}{id}")).ok();
        }
    }
}

impl<K: KeyValueStore> Store for Browser<K> {
    fn location(&self) -> String {
        tr!("store-browser")
    }

    /// localStorage has no transactions.
    fn transaction(&mut self, work: &mut dyn FnMut(&mut dyn Store) -> Result<()>) -> Result<()> {
        work(self)
    }

    fn foreign_writes(&mut self) -> Result<u64> {
        Ok(self.0.foreign_writes())
    }

    fn add_result(&mut self, result: &GameResult, record: &str) -> Result<bool> {
        let is_new = !self.has_result(&result.id)?;
        // The result goes first: it is small, and matters more than its record when room runs out.
        if is_new {
            write_result(&mut self.0, result)?;
            count_change(&mut self.0);
        }
        let record_key = format!("{RECORD}{}", result.id);
        if is_new || matches!(self.0.get(&record_key), Ok(None) | Err(StoreError::NoRecords)) {
            self.0.set(&record_key, &pack(record))?;
        }
        Ok(is_new)
    }

    fn replace_result(&mut self, result: &GameResult, record: Option<&str>) -> Result<()> {
        if let Some(record) = record {
            self.keys()?.set(&format!("{RECORD}{}", result.id), &pack(record))?;
        }
        write_result(self.keys()?, result)?;
        count_change(&mut self.0);
        Ok(())
    }

    fn begin_import(&mut self) -> Result<Box<dyn Import + '_>> {
        Ok(Box::new(Importing { keys: self.keys()?, added: Vec::new(), records: Vec::new(), duplicates: 0 }))
    }

    fn each_result(&mut self, games: &[&str], visit: &mut dyn FnMut(GameResult)) -> Result<usize> {
        let (results, unreadable) = self.results(games)?;
        results.into_iter().for_each(visit);
        Ok(unreadable)
    }

    fn each_with_record(&mut self, games: &[&str], visit: &mut dyn FnMut(GameResult, Option<String>)) -> Result<usize> {
        let ((results, mut unreadable), mut outcome) = (self.results(games)?, Ok(()));
        for result in results {
            match self.record(&result.id) {
                Ok(record) if record.as_deref().is_none_or(is_json) => visit(result, record),
                Err(StoreError::NoRecords) => {
                    outcome = Err(StoreError::NoRecords);
                    visit(result, None);
                }
                _ => {
                    unreadable += 1;
                    visit(result, None);
                }
            }
        }
        outcome.map(|()| unreadable)
    }

    fn result(&mut self, id: &str) -> Result<Option<GameResult>> {
        Ok(self.keys()?.get(&format!("{RESULT}{id}"))?.as_deref().and_then(parse_result))
    }

    fn record(&mut self, result: &str) -> Result<Option<String>> {
        let stored = self.keys()?.get(&format!("{RECORD}{result}"))?;
        stored.map(|stored| unpack(stored).ok_or(StoreError::Corrupt)).transpose()
    }

    fn results_without_record(&mut self) -> Result<Vec<String>> {
        let mut ids = |prefix: &str| -> Result<BTreeSet<_>> {
            Ok(self.keys()?.starting_with(prefix)?.iter().map(|key| key[prefix.len()..].to_owned()).collect())
        };
        Ok(ids(RESULT)?.difference(&ids(RECORD)?).cloned().collect())
    }

    fn delete_results(&mut self, ids: &[String]) -> Result<()> {
        let keys = self.keys()?;
        for id in ids {
            keys.remove(&format!("{RECORD}{id}"))?;
            keys.remove(&format!("{RESULT}{id}"))?;
        }
        count_change(keys);
        Ok(())
    }

    fn save(&mut self, saved: &Saved) -> Result<bool> {
        let is_current = self.find_save(&saved.id)?.is_none_or(|stored| saved.continues(&stored.record));
        if !is_current || self.has_result(&saved.id)? {
            return Ok(false);
        }
        self.0.set(&format!("{SAVE}{}", saved.id), &serde_json::json!(saved).to_string()).map(|()| true)
    }

    fn saves(&mut self) -> Result<Vec<Saved>> {
        let (mut saves, _) = self.all(SAVE, parse_save)?;
        saves.retain(|saved| self.has_result(&saved.id) != Ok(true));
        Ok(saves)
    }

    fn find_save(&mut self, id: &str) -> Result<Option<Saved>> {
        if self.has_result(id)? {
            return Ok(None);
        }
        Ok(self.0.get(&format!("{SAVE}{id}"))?.as_deref().and_then(parse_save))
    }

    fn delete_save(&mut self, id: &str) -> Result<()> {
        self.keys()?.remove(&format!("{SAVE}{id}"))
    }

    fn note(&mut self, key: &str) -> Result<String> {
        Ok(self.keys()?.get(&format!("{NOTE}{key}"))?.unwrap_or_default())
    }

    fn set_note(&mut self, key: &str, text: &str) -> Result<()> {
        let key = format!("{NOTE}{key}");
        if text.is_empty() { self.keys()?.remove(&key) } else { self.keys()?.set(&key, text) }
    }

    fn notes(&mut self) -> Result<Notes> {
        self.notes_where(false)
    }

    fn tombstones(&mut self) -> Result<Notes> {
        self.notes_where(true)
    }

    fn read_settings(&mut self) -> Result<Option<Vec<u8>>> {
        Ok(self.0.get(SETTINGS)?.map(String::into_bytes))
    }

    fn write_settings(&mut self, text: &str) -> Result<()> {
        self.keys()?.set(SETTINGS, text)
    }

    fn copy_settings(&mut self) -> Result<String> {
        let broken = self.0.get(SETTINGS)?.unwrap_or_default();
        let mut copies = (1..).map(|number| format!("{SETTINGS}.broken-{number}"));
        let is_free = |key: &String| self.0.get(key).ok().flatten().is_none_or(|copy| copy == broken);
        let key = copies.find(is_free).unwrap_or_default();
        self.0.set(&key, &broken)?;
        Ok(key)
    }

    fn repair(&mut self, _: Games) -> Result<Option<String>> {
        let has_bad_version = self.keys().err() == Some(StoreError::Corrupt);
        if has_bad_version {
            self.0.set(VERSION, &MIGRATIONS.len().to_string())?;
        }
        let (results, mut damaged) = self.all(RESULT, parse_result)?;
        damaged.extend(self.all(SAVE, parse_save)?.1);
        for result in results {
            let record = self.record(&result.id);
            if record.map_or_else(|fault| fault == StoreError::Corrupt, |record| !record.as_deref().is_none_or(is_json))
            {
                damaged.push(format!("{RECORD}{}", result.id));
            }
        }
        for key in &damaged {
            let value = self.0.get(key)?.unwrap_or_default();
            self.0.set(&format!("{DAMAGED}{key}"), &value)?;
            self.0.remove(key)?;
        }
        count_change(&mut self.0);
        Ok((has_bad_version || !damaged.is_empty()).then(|| DAMAGED.into()))
    }
}
