//! The store as the app uses it: play goes on whatever the store does, and each fault is told once.

use super::{
    Result, Store, StoreError,
    backup::{Imported, Item},
};
use crate::{
    games,
    play::{GameResult, Name, Saved},
    settings::Settings,
};
use std::collections::{BTreeMap, HashMap, VecDeque};

enum Change {
    Add(Box<GameResult>, String),
    Delete(Vec<String>),
}

pub struct Library {
    store: Box<dyn Store>,
    /// Changes to results that the store has not yet taken, in order.
    changes: VecDeque<Change>,
    /// The same for unfinished games, by id; `None` deletes.
    saves: BTreeMap<String, Option<Saved>>,
    /// And for notes, by key.
    notes: HashMap<String, String>,
    /// What has been read, so that drawing a frame does not go to the store.
    results: HashMap<String, Vec<GameResult>>,
    latest: HashMap<(String, Name), Option<Saved>>,
    /// False while the stored settings are unread and uncopied, and so must stay.
    may_write_settings: bool,
    revision: u64,
    told: Vec<String>,
    untold: Vec<String>,
}

impl Library {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self {
            store,
            changes: VecDeque::new(),
            saves: BTreeMap::new(),
            notes: HashMap::new(),
            results: HashMap::new(),
            latest: HashMap::new(),
            may_write_settings: true,
            revision: 0,
            told: Vec::new(),
            untold: Vec::new(),
        }
    }

    /// Faults that the player has not been told of.
    pub fn take_faults(&mut self) -> Vec<String> {
        std::mem::take(&mut self.untold)
    }

    /// Reads anew what another window may have changed, and tries again what could not be written.
    pub fn refresh(&mut self) {
        self.revision += 1;
        self.results.clear();
        self.latest.clear();
        self.flush();
    }

    /// One game's results, oldest first.
    pub fn results(&mut self, game: &str) -> &[GameResult] {
        if !self.results.contains_key(game) {
            let read = self.store.results(game);
            let mut results = self.or_tell(read);
            for change in &self.changes {
                change.apply_to(game, &mut results);
            }
            self.results.insert(game.into(), results);
        }
        &self.results[game]
    }

    pub fn record(&mut self, result: &str) -> Option<String> {
        let waiting = self.changes.iter().find_map(|change| match change {
            Change::Add(added, record) if added.id == result => Some(record.clone()),
            _ => None,
        });
        waiting.or_else(|| {
            let read = self.store.record(result);
            self.or_tell(read)
        })
    }

    /// Changes whenever the results may have.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// All results with their records, also those that the store has not taken.
    pub fn everything(&mut self) -> Vec<Item> {
        self.refresh();
        let results: Vec<_> = games::ALL.iter().flat_map(|game| self.results(game.id).to_vec()).collect();
        results
            .into_iter()
            .map(|result| (self.record(&result.id), result))
            .map(|(record, result)| Item::new(result, record.as_deref()))
            .collect()
    }

    /// The results that are only in memory, with their records.
    pub fn unstored(&self) -> Vec<(&GameResult, &str)> {
        let mut added = Vec::new();
        for change in &self.changes {
            match change {
                Change::Add(result, record) => added.push((&**result, record.as_str())),
                Change::Delete(ids) => added.retain(|(result, _)| !ids.contains(&result.id)),
            }
        }
        added
    }

    pub fn import(&mut self, items: &[Item]) -> Result<Imported> {
        self.store.import(items).inspect(|_| self.refresh())
    }

    pub fn add_result(&mut self, result: GameResult, record: String) {
        self.change(Change::Add(Box::new(result), record));
    }

    pub fn delete_results(&mut self, ids: Vec<String>) {
        self.change(Change::Delete(ids));
    }

    /// The unfinished game that `owner` played last.
    pub fn unfinished(&mut self, game: &str, owner: &Name) -> Option<&Saved> {
        let key = (game.to_owned(), owner.clone());
        if !self.latest.contains_key(&key) {
            let read = self.store.latest_save(game, owner);
            let stored = self.or_tell(read).filter(|saved| !self.saves.contains_key(&saved.id));
            let waiting = self.saves.values().flatten().filter(|saved| saved.game == game && saved.owner == *owner);
            self.latest.insert(key.clone(), waiting.cloned().chain(stored).max_by_key(|saved| saved.updated));
        }
        self.latest[&key].as_ref()
    }

    /// Keeps an unfinished game under `id`, or with `None` forgets it.
    pub fn save(&mut self, id: &str, saved: Option<Saved>) {
        self.saves.insert(id.into(), saved);
        self.latest.clear();
        self.flush();
    }

    pub fn note(&mut self, key: &str) -> String {
        self.notes.get(key).cloned().unwrap_or_else(|| {
            let read = self.store.note(key);
            self.or_tell(read)
        })
    }

    pub fn set_note(&mut self, key: &str, text: String) {
        self.notes.insert(key.into(), text);
        self.flush();
    }

    /// The stored settings; or the defaults, and a fault that says why.
    pub fn settings(&mut self) -> Settings {
        let fault = match self.store.read_settings() {
            Ok(bytes) => match Settings::parse(&bytes.unwrap_or_default()) {
                Ok(settings) => return settings,
                Err(fault) => fault.to_string(),
            },
            Err(fault) => {
                self.may_write_settings = false;
                self.tell_of(&fault);
                return Settings::default();
            }
        };
        let copy = self.store.copy_settings();
        self.may_write_settings = copy.is_ok();
        self.tell(match copy {
            Ok(copy) => tr!("settings-broken", fault = fault, copy = copy),
            Err(_) => tr!("settings-broken-left", fault = fault),
        });
        Settings::default()
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        if self.may_write_settings
            && let Err(fault) = self.store.write_settings(&settings.to_ron())
        {
            self.tell(tr!("settings-unsaved", place = self.store.place(), fault = fault.to_string()));
        }
    }

    fn change(&mut self, change: Change) {
        self.revision += 1;
        for (game, results) in &mut self.results {
            change.apply_to(game, results);
        }
        self.changes.push_back(change);
        self.flush();
    }

    /// Results go before saves, so that a crash in between leaves a finished game twice and not never.
    fn flush(&mut self) {
        let mut fault = None;
        // Each is offered even after a fault, since the store may have a spare place for it.
        self.changes.retain(|change| {
            let written = match change {
                Change::Add(result, record) => self.store.add_result(result, record),
                Change::Delete(ids) => self.store.delete_results(ids),
            };
            fault = fault.take().or(written.err());
            fault.is_some()
        });
        self.saves.retain(|id, saved| {
            let written = match saved {
                Some(saved) => self.store.save(saved),
                None => self.store.delete_save(id),
            };
            written.map_err(|failed| fault = Some(failed)).is_err()
        });
        self.notes.retain(|key, text| self.store.set_note(key, text).map_err(|failed| fault = Some(failed)).is_err());
        if let Some(fault) = fault {
            self.tell_of(&fault);
        }
    }

    fn or_tell<T: Default>(&mut self, answer: Result<T>) -> T {
        answer.inspect_err(|fault| self.tell_of(fault)).unwrap_or_default()
    }

    fn tell_of(&mut self, fault: &StoreError) {
        self.tell(tr!("store-fault", place = self.store.place(), fault = fault.to_string()));
    }

    fn tell(&mut self, message: String) {
        if !self.told.contains(&message) {
            self.told.push(message.clone());
            self.untold.push(message);
        }
    }
}

impl Change {
    fn apply_to(&self, game: &str, results: &mut Vec<GameResult>) {
        match self {
            Self::Add(added, _) if added.game == game && results.iter().all(|result| result.id != added.id) => {
                results.push((**added).clone());
            }
            Self::Add(..) => {}
            Self::Delete(ids) => results.retain(|result| !ids.contains(&result.id)),
        }
    }
}
