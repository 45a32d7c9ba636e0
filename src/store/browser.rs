//! The browser's store. Each result and each unfinished game has a key of its own,
//! because two tabs that update one key lose each other's writes.

use super::{
    Result, Store, StoreError,
    backup::{Imported, Item},
};
use crate::play::{GameResult, Name, Saved};
use serde::de::DeserializeOwned;

/// A string key-value store: localStorage, or a fake in tests.
pub trait KeyValueStore {
    fn get(&self, key: &str) -> Result<Option<String>>;
    fn set(&mut self, key: &str, value: &str) -> Result<()>;
    fn remove(&mut self, key: &str) -> Result<()>;
    fn starting_with(&self, prefix: &str) -> Result<Vec<String>>;
}

const VERSION: &str = "parlour/version";
const SETTINGS: &str = "parlour/settings";
const RESULT: &str = "parlour/result/";
const RECORD: &str = "parlour/record/";
const NOTE: &str = "parlour/note/";
const SAVE: &str = "parlour/save/";
/// A placeholder that is stored during an import, so that the import leaves room for future games.
const RESERVE: &str = "parlour/reserve";
const RESERVED_CHARACTERS: usize = 200_000;

/// Step `n` takes the keys from version `n` to `n + 1`. A released step never changes.
type Migration = fn(&mut dyn KeyValueStore) -> Result<()>;
const MIGRATIONS: &[Migration] = &[|_empty| Ok(())];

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
        Ok(&mut self.0)
    }

    fn all<T: DeserializeOwned>(&mut self, prefix: &str) -> Result<Vec<T>> {
        let keys = self.keys()?;
        let values = keys.starting_with(prefix)?.into_iter().filter_map(|key| keys.get(&key).transpose());
        values.map(|json| serde_json::from_str(&json?).or(Err(StoreError::Corrupt))).collect()
    }
}

impl<K: KeyValueStore> Store for Browser<K> {
    fn location(&self) -> String {
        tr!("store-browser")
    }

    fn add_result(&mut self, result: &GameResult, record: &str) -> Result<()> {
        // The result goes first: it is small, and matters more than its record when room runs out.
        let keys = self.keys()?;
        keys.set(&format!("{RESULT}{}", result.id), &serde_json::json!(result).to_string())?;
        keys.set(&format!("{RECORD}{}", result.id), record)
    }

    fn import(&mut self, items: &[Item]) -> Result<Imported> {
        let keys = self.keys()?;
        let mut added = Vec::new();
        for item in items {
            let key = format!("{RESULT}{}", item.result.id);
            if keys.get(&key)?.is_some() {
                continue;
            }
            added.push(item);
            if let Err(fault) = keys.set(&key, &serde_json::json!(item.result).to_string()) {
                for item in &added {
                    keys.remove(&format!("{RESULT}{}", item.result.id))?;
                }
                return Err(fault);
            }
        }
        added.sort_by_key(|item| std::cmp::Reverse(item.result.finished));
        let has_room = keys.set(RESERVE, &" ".repeat(RESERVED_CHARACTERS)).is_ok();
        let mut without_record = 0;
        for item in &added {
            let Some(record) = item.record() else { continue };
            let is_stored = has_room && keys.set(&format!("{RECORD}{}", item.result.id), &record).is_ok();
            if !is_stored {
                without_record += 1;
            }
        }
        keys.remove(RESERVE)?;
        Ok(Imported { added: added.len(), duplicates: items.len() - added.len(), without_record })
    }

    fn each_result(&mut self, games: &[&str], visit: &mut dyn FnMut(GameResult)) -> Result<()> {
        let mut results: Vec<GameResult> = self.all(RESULT)?;
        results.retain(|result| games.contains(&result.game.as_str()));
        results.sort_by_key(|result| result.finished);
        for result in results {
            visit(result);
        }
        Ok(())
    }

    fn fingerprint(&mut self) -> Result<u64> {
        Ok(self.keys()?.starting_with(RESULT)?.iter().map(|key| super::checksum(&key[RESULT.len()..])).sum())
    }

    fn record(&mut self, result: &str) -> Result<Option<String>> {
        self.keys()?.get(&format!("{RECORD}{result}"))
    }

    fn delete_results(&mut self, ids: &[String]) -> Result<()> {
        let keys = self.keys()?;
        for id in ids {
            keys.remove(&format!("{RECORD}{id}"))?;
            keys.remove(&format!("{RESULT}{id}"))?;
        }
        Ok(())
    }

    fn save(&mut self, saved: &Saved) -> Result<()> {
        self.keys()?.set(&format!("{SAVE}{}", saved.id), &serde_json::json!(saved).to_string())
    }

    fn latest_save(&mut self, game: &str, owner: &Name) -> Result<Option<Saved>> {
        let saves = self.all::<Saved>(SAVE)?.into_iter();
        Ok(saves.filter(|saved| saved.game == game && saved.owner == *owner).max_by_key(|saved| saved.updated))
    }

    fn delete_save(&mut self, id: &str) -> Result<()> {
        self.keys()?.remove(&format!("{SAVE}{id}"))
    }

    fn note(&mut self, key: &str) -> Result<String> {
        Ok(self.keys()?.get(&format!("{NOTE}{key}"))?.unwrap_or_default())
    }

    fn set_note(&mut self, key: &str, text: &str) -> Result<()> {
        self.keys()?.set(&format!("{NOTE}{key}"), text)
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
}
