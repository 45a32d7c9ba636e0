//! The store as the app uses it: play goes on whatever the store does, and each fault is told once.

use super::{
    Result, Shelf, Store,
    backlog::{Backlog, Change},
    clerk::{Clerk, Digests, Fault, SharedTray},
};
#[cfg(not(target_arch = "wasm32"))]
use super::{folder::Folder, office::Office};
use crate::{
    i18n,
    play::{Digest, Game, GameResult, Name, Saved, Selection},
    settings::Settings,
};
use std::{
    collections::HashMap,
    sync::{Mutex, mpsc},
};

/// What will come of [`Library::ask`].
pub struct Answer<T>(Mutex<mpsc::Receiver<T>>);

impl<T> Answer<T> {
    pub fn take(&mut self) -> Option<T> {
        self.0.get_mut().ok()?.try_recv().ok()
    }
}

enum Staff {
    /// Works whenever there is a change, before the call returns.
    #[cfg(any(target_arch = "wasm32", test))]
    Here(Clerk),
    #[cfg(not(target_arch = "wasm32"))]
    Away(Office),
}

pub struct Library {
    store: Box<dyn Store>,
    staff: Staff,
    tray: SharedTray,
    digests: Digests,
    /// Whether the digests are yet to be read, or still have results that are deleted.
    is_behind: bool,
    /// What has been read, so that drawing a frame does not go to the store.
    latest: HashMap<(String, Name), Option<Saved>>,
    /// False while the stored settings are unread and uncopied, and so must stay.
    may_write_settings: bool,
    told: Vec<String>,
    untold: Vec<String>,
}

impl Library {
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn new(store: Box<dyn Store>) -> Self {
        Self::with(store, Staff::Here)
    }

    /// With a thread for the slow work, which calls `wake` when it has news.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn in_folder(path: std::path::PathBuf, wake: fn()) -> Self {
        let store = Box::new(Folder::new(path.clone()));
        Self::with(store, |clerk| Staff::Away(Office::start(clerk, Folder::new(path), wake)))
    }

    fn with(store: Box<dyn Store>, hire: impl FnOnce(Clerk) -> Staff) -> Self {
        let tray = SharedTray::default();
        let mut library = Self {
            store,
            staff: hire(Clerk::new(tray.clone())),
            tray,
            digests: Digests::default(),
            is_behind: true,
            latest: HashMap::new(),
            may_write_settings: true,
            told: Vec::new(),
            untold: Vec::new(),
        };
        library.refresh();
        library
    }

    /// Faults that the player has not been told of.
    pub fn take_faults(&mut self) -> Vec<String> {
        std::mem::take(&mut self.untold)
    }

    /// Reads anew what another window may have changed, and tries again what could not be written.
    pub fn refresh(&mut self) {
        self.latest.clear();
        self.tray.lock().wants_look = true;
        self.ring();
    }

    /// Takes what the clerk has found.
    pub fn catch_up(&mut self) {
        self.exchange(None);
    }

    /// Returns when the clerk has tried all that it has been given.
    pub fn wait(&mut self) {
        match &self.staff {
            #[cfg(any(target_arch = "wasm32", test))]
            Staff::Here(_) => {}
            #[cfg(not(target_arch = "wasm32"))]
            Staff::Away(office) => office.wait(),
        }
        self.catch_up();
    }

    /// What is known of a game's results. Just after the start or a deletion, it is a moment behind.
    pub fn digest(&self, game: &Game) -> &Digest {
        &self.digests.0[game.id]
    }

    /// The same, having waited for that moment.
    pub fn exact_digest(&mut self, game: &Game) -> &Digest {
        if self.is_behind {
            self.wait();
        }
        self.digest(game)
    }

    /// Some of a game's results, the latest first.
    pub fn page(&mut self, game: &Game, passed: usize, count: usize) -> Vec<GameResult> {
        if self.digest(game).count().min(passed + count) <= Digest::KEPT {
            return self.digest(game).latest().skip(passed).take(count).cloned().collect();
        }
        let read = self.store.page(game.id, passed, count);
        self.or_tell(read)
    }

    pub fn record(&mut self, id: &str) -> Option<String> {
        let backlog = self.backlog();
        let mut shelf = Shelf::new(&mut *self.store, backlog);
        let record = shelf.record(id);
        shelf.fault.into_iter().for_each(|fault| self.tell_of(Fault::Store(fault)));
        record
    }

    /// Has the clerk do what takes as long as the results are many. Its end wakes the app.
    pub fn ask<T: Send + 'static>(&mut self, work: impl FnOnce(&mut Shelf) -> T + Send + 'static) -> Answer<T> {
        let ((sender, answer), language) = (mpsc::channel(), i18n::language());
        self.tray.lock().chores.push(Box::new(move |shelf| {
            i18n::set_language(Some(language));
            sender.send(work(shelf)).ok();
        }));
        self.ring();
        Answer(Mutex::new(answer))
    }

    /// The same, and waits.
    #[cfg(test)]
    pub fn ask_now<T: Send + 'static>(&mut self, work: impl FnOnce(&mut Shelf) -> T + Send + 'static) -> T {
        let mut answer = self.ask(work);
        self.wait();
        answer.take().unwrap()
    }

    #[cfg(test)]
    pub fn results(&mut self, game: &str) -> Vec<GameResult> {
        let game = game.to_owned();
        self.ask_now(move |shelf| shelf.results(&[&game]))
    }

    /// The results that the store has refused, with their records.
    pub fn unstored(&self) -> Vec<(GameResult, String)> {
        let tray = self.tray.lock();
        let refused = tray.backlog.added().into_iter().filter(|_| tray.has_refused);
        refused.map(|(result, record)| (result.clone(), record.into())).collect()
    }

    pub fn add_result(&mut self, result: GameResult, record: String) {
        self.change(Change::Add(Box::new(result), record));
    }

    pub fn delete_results(&mut self, results: Selection) {
        self.change(Change::Delete(results));
    }

    /// The unfinished game that `owner` played last.
    pub fn unfinished(&mut self, game: &str, owner: &Name) -> Option<&Saved> {
        let key = (game.to_owned(), owner.clone());
        if !self.latest.contains_key(&key) {
            let (backlog, read) = (self.backlog(), self.store.latest_save(game, owner));
            let mut found = Vec::from_iter(self.or_tell(read));
            for change in backlog.iter() {
                if let Change::Save(id, saved) = change {
                    found.retain(|older| older.id != *id);
                    found.extend(saved.clone().filter(|saved| saved.game == game && saved.owner == *owner));
                }
            }
            self.latest.insert(key.clone(), found.into_iter().max_by_key(|saved| saved.updated));
        }
        self.latest[&key].as_ref()
    }

    /// Keeps an unfinished game under `id`, or with `None` forgets it.
    pub fn save(&mut self, id: &str, saved: Option<Saved>) {
        self.latest.clear();
        self.change(Change::Save(id.into(), saved));
    }

    pub fn note(&mut self, key: &str) -> String {
        let waiting = self.backlog().iter().find_map(|change| match change {
            Change::Note(waiting, text) if waiting == key => Some(text.clone()),
            _ => None,
        });
        waiting.unwrap_or_else(|| {
            let read = self.store.note(key);
            self.or_tell(read)
        })
    }

    pub fn set_note(&mut self, key: &str, text: String) {
        self.change(Change::Note(key.into(), text));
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
                self.tell_of(Fault::Store(fault));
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
        if self.may_write_settings {
            self.change(Change::Settings(settings.to_ron()));
        }
    }

    /// To be taken before the store is read: whatever leaves it later is in the store by then.
    fn backlog(&self) -> Backlog {
        self.tray.lock().backlog.clone()
    }

    fn change(&mut self, change: Change) {
        self.exchange(Some(change));
        self.ring();
    }

    /// Empties the tray and puts a change in it, in one step, so that no digest misses a result or has it twice.
    fn exchange(&mut self, change: Option<Change>) {
        let mut tray = self.tray.lock();
        if let Some(digests) = tray.digests.take() {
            (self.digests, self.is_behind) = (digests, false);
        }
        match &change {
            Some(Change::Add(result, _)) if !self.digests.has_lately(result) => self.digests.add((**result).clone()),
            Some(Change::Delete(_)) => (self.is_behind, tray.wants_look) = (true, true),
            _ => {}
        }
        change.into_iter().for_each(|change| tray.backlog.push(change));
        let faults = std::mem::take(&mut tray.faults);
        drop(tray);
        faults.into_iter().for_each(|fault| self.tell_of(fault));
    }

    fn ring(&mut self) {
        match &mut self.staff {
            #[cfg(any(target_arch = "wasm32", test))]
            Staff::Here(clerk) => {
                clerk.work(&mut *self.store);
                self.catch_up();
            }
            #[cfg(not(target_arch = "wasm32"))]
            Staff::Away(office) => office.ring(),
        }
    }

    fn or_tell<T: Default>(&mut self, answer: Result<T>) -> T {
        answer.map_err(|fault| self.tell_of(Fault::Store(fault))).unwrap_or_default()
    }

    fn tell_of(&mut self, fault: Fault) {
        let (message, cause) = match fault {
            Fault::Store(cause) => ("store-fault", cause),
            Fault::Settings(cause) => ("settings-unsaved", cause),
        };
        self.tell(tr!(message, place = self.store.place(), fault = cause.to_string()));
    }

    fn tell(&mut self, message: String) {
        if !self.told.contains(&message) {
            self.told.push(message.clone());
            self.untold.push(message);
        }
    }
}
