//! The app's interface to the store. It caches reads and queues writes, so that play continues even if the store is
//! slow or fails. Each fault is reported to the player once.

use super::{
    Result, ResultsReader, Store, StoreError,
    backlog::{Backlog, Change},
    writer::{Fault, SharedQueue, StoreWriter, Summaries},
};
#[cfg(not(target_arch = "wasm32"))]
use super::{folder::Folder, thread::WriterThread};
use crate::{
    i18n,
    play::{Game, GameResult, Games, Name, ResultsSummary, Saved, Selection, Slot},
    settings::{self, Settings},
};
use std::{
    collections::HashMap,
    sync::{Mutex, mpsc},
};

/// How many unknown settings a warning names.
const MAX_UNKNOWN_NAMES: usize = 5;

/// The pending result of [`CachedStore::spawn_task`].
pub struct TaskHandle<T>(Mutex<mpsc::Receiver<T>>);

impl<T> TaskHandle<T> {
    pub fn take(&mut self) -> Option<T> {
        self.0.get_mut().ok()?.try_recv().ok()
    }
}

/// Something about the store that the player must be told.
#[derive(Debug, PartialEq)]
pub struct Problem {
    pub words: String,
    /// Whether [`CachedStore::repair`] would help.
    pub is_damage: bool,
}

enum Writer {
    /// Writes each change synchronously, before the call that made it returns.
    #[cfg(any(target_arch = "wasm32", test))]
    Inline(StoreWriter),
    /// Works only on [`CachedStore::flush`], like a thread that is as slow as it can be.
    #[cfg(all(test, feature = "gui"))]
    Deferred(StoreWriter),
    #[cfg(not(target_arch = "wasm32"))]
    Threaded(WriterThread),
}

pub struct CachedStore {
    games: Games,
    store: Box<dyn Store>,
    writer: Writer,
    queue: SharedQueue,
    summaries: Summaries,
    /// Whether the summaries have not been loaded yet, or still include deleted results.
    is_summary_stale: bool,
    /// By slot and owner, cached so that drawing a frame does not read the store.
    saves: HashMap<(String, Name), Vec<Saved>>,
    is_damaged: bool,
    revision: u64,
    /// They are put into words when they are taken, since the first come before the player's language is known.
    faults: Vec<Fault>,
    reported: Vec<String>,
    unread_problems: Vec<Problem>,
}

impl CachedStore {
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn new(games: Games, store: Box<dyn Store>) -> Self {
        Self::with(games, store, Writer::Inline)
    }

    #[cfg(all(test, feature = "gui"))]
    pub fn deferred(games: Games, store: Box<dyn Store>) -> Self {
        Self::with(games, store, Writer::Deferred)
    }

    /// Opens the native store, with a background thread for the slow work. The thread calls `wake` when it has
    /// something for [`Self::poll`] to collect.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn in_folder(games: Games, path: std::path::PathBuf, wake: fn()) -> Self {
        let store = Box::new(Folder::new(path.clone()));
        Self::with(games, store, |writer| Writer::Threaded(WriterThread::start(writer, Folder::new(path), wake)))
    }

    fn with(games: Games, store: Box<dyn Store>, start_writer: impl FnOnce(StoreWriter) -> Writer) -> Self {
        let queue = SharedQueue::default();
        let mut cached = Self {
            games,
            store,
            writer: start_writer(StoreWriter::new(games, queue.clone())),
            queue,
            summaries: Summaries::empty(games),
            is_summary_stale: true,
            saves: HashMap::new(),
            is_damaged: false,
            revision: 0,
            faults: Vec::new(),
            reported: Vec::new(),
            unread_problems: Vec::new(),
        };
        cached.refresh();
        cached
    }

    /// Takes the problems that have not been shown to the player yet.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        for fault in std::mem::take(&mut self.faults) {
            self.report_once(self.describe(&fault), is_damage(&fault));
        }
        std::mem::take(&mut self.unread_problems)
    }

    /// See [`Store::location`].
    pub fn location(&self) -> String {
        self.store.location()
    }

    /// Whether damage has been found since the last repair.
    pub fn is_damaged(&self) -> bool {
        self.is_damaged
    }

    /// See [`Store::repair`]. It blocks, since nothing else may use the store meanwhile.
    pub fn repair(&mut self) -> Result<Option<String>> {
        self.flush();
        let place = self.store.repair(self.games)?;
        self.store.close();
        self.is_damaged = false;
        self.faults.clear();
        self.reported.clear();
        self.refresh();
        Ok(place)
    }

    /// Reloads what another window may have changed, and retries failed writes.
    pub fn refresh(&mut self) {
        self.saves.clear();
        self.queue.lock().needs_refresh = true;
        self.notify();
    }

    /// Like [`Self::refresh`], after a task that may have replaced results.
    pub fn reload(&mut self) {
        self.queue.lock().needs_reload = true;
        self.refresh();
    }

    /// Grows with each change that this window makes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Collects new summaries and faults from the writer.
    pub fn poll(&mut self) {
        self.sync_with_queue(None);
    }

    /// Blocks until the writer has attempted all queued work.
    pub fn flush(&mut self) {
        match &mut self.writer {
            #[cfg(any(target_arch = "wasm32", test))]
            Writer::Inline(_) => {}
            #[cfg(all(test, feature = "gui"))]
            Writer::Deferred(writer) => {
                writer.process_queue(&mut *self.store);
            }
            #[cfg(not(target_arch = "wasm32"))]
            Writer::Threaded(thread) => thread.flush(),
        }
        self.poll();
    }

    /// The summary of a game's results. It is briefly out of date after start-up and after a deletion.
    pub fn summary(&self, game: &Game) -> &ResultsSummary {
        &self.summaries.0[game.id]
    }

    /// Like [`Self::summary`], but blocks until the summary is up to date.
    pub fn loaded_summary(&mut self, game: &Game) -> &ResultsSummary {
        if self.is_summary_stale {
            self.flush();
        }
        self.summary(game)
    }

    /// A page of a game's results, newest first.
    pub fn page(&mut self, game: &Game, offset: usize, count: usize) -> Vec<GameResult> {
        if self.summary(game).count().min(offset + count) <= ResultsSummary::MAX_LATEST {
            return self.summary(game).latest().skip(offset).take(count).cloned().collect();
        }
        let read = self.store.page(game.id, offset, count);
        self.or_report(read)
    }

    pub fn record(&mut self, id: &str) -> Option<String> {
        let backlog = self.backlog();
        let mut reader = ResultsReader::new(&mut *self.store, backlog);
        let record = reader.record(id);
        if let Some(fault) = reader.fault {
            self.report_fault(Fault::Store(fault));
        }
        record
    }

    /// Queues a task on the writer, for work whose time grows with the number of results. The app is woken when the
    /// task has finished.
    pub fn spawn_task<T: Send + 'static>(
        &mut self,
        task: impl FnOnce(&mut ResultsReader) -> T + Send + 'static,
    ) -> TaskHandle<T> {
        let (sender, answer) = mpsc::channel();
        let language = i18n::language();
        self.queue.lock().tasks.push(Box::new(move |reader| {
            i18n::set_language(Some(language));
            sender.send(task(reader)).ok();
        }));
        self.notify();
        TaskHandle(Mutex::new(answer))
    }

    /// Like [`Self::spawn_task`], but blocks until the task has finished.
    #[cfg(test)]
    pub fn run_task<T: Send + 'static>(&mut self, task: impl FnOnce(&mut ResultsReader) -> T + Send + 'static) -> T {
        let mut answer = self.spawn_task(task);
        self.flush();
        answer.take().unwrap()
    }

    #[cfg(test)]
    pub fn results(&mut self, game: &str) -> Vec<GameResult> {
        let game = game.to_owned();
        self.run_task(move |reader| reader.results(&[&game]))
    }

    /// The results that could not be written to the store, with their records.
    pub fn unsaved_results(&self) -> Vec<(GameResult, String)> {
        let queue = self.queue.lock();
        if !queue.has_failed_results {
            return Vec::new();
        }
        queue.backlog.added().into_iter().map(|(result, record)| (result.clone(), record.into())).collect()
    }

    pub fn add_result(&mut self, result: GameResult, record: String) {
        self.change(Change::Add(Box::new(result), record));
    }

    pub fn delete_results(&mut self, results: Selection) {
        self.change(Change::Delete(results));
    }

    /// The games in a slot that `owner` has not finished, the latest first.
    pub fn saves(&mut self, game: &Game, slot: Slot, owner: &Name) -> &[Saved] {
        let key = (slot.key(game), owner.clone());
        if !self.saves.contains_key(&key) {
            let backlog = self.backlog();
            let read = self.store.saves(&key.0, owner);
            let mut found = self.or_report(read);
            for change in backlog.iter() {
                if let Change::Save(id, saved) = change {
                    found.retain(|older| older.id != *id);
                    found.extend(saved.iter().filter(|saved| saved.slot == key.0 && saved.owner == *owner).cloned());
                }
            }
            found.sort_by_key(|saved| saved.updated);
            found.reverse();
            self.saves.insert(key.clone(), found);
        }
        &self.saves[&key]
    }

    pub fn find_save(&mut self, id: &str) -> Option<Saved> {
        for change in self.backlog().iter() {
            if let Change::Save(changed, saved) = change
                && changed == id
            {
                return saved.clone();
            }
        }
        let read = self.store.find_save(id);
        self.or_report(read)
    }

    /// Whether a change to this game or to its result has not reached the store yet.
    pub fn is_writing(&self, id: &str) -> bool {
        self.queue.lock().backlog.iter().any(|change| change.concerns(id))
    }

    /// Saves an unfinished game under `id`. `None` deletes the game.
    pub fn save(&mut self, id: &str, saved: Option<Saved>) {
        self.saves.clear();
        self.change(Change::Save(id.into(), saved));
    }

    pub fn note(&mut self, key: &str) -> String {
        let pending = self.backlog().iter().find_map(|change| match change {
            Change::Note(changed, text) if changed == key => Some(text.clone()),
            _ => None,
        });
        pending.unwrap_or_else(|| {
            let read = self.store.note(key);
            self.or_report(read)
        })
    }

    pub fn set_note(&mut self, key: &str, text: String) {
        self.change(Change::Note(key.into(), text));
    }

    /// Loads the settings. If that fails, reports why and returns the defaults.
    pub fn settings(&mut self) -> Settings {
        let read = self.store.read_settings();
        let bytes = self.or_report(read).unwrap_or_default();
        match Settings::parse(&bytes, self.games) {
            Ok(settings) => {
                let mut unknown = Settings::unknown_names(&bytes, self.games);
                unknown.truncate(MAX_UNKNOWN_NAMES);
                if !unknown.is_empty() {
                    self.report_once(tr!("settings-unknown", names = unknown.join(", ")), false);
                }
                settings
            }
            Err(fault) => {
                let words = match self.store.copy_settings() {
                    Ok(copy) => tr!("settings-broken", fault = fault.to_string(), copy = copy),
                    Err(_) => tr!("settings-broken-left", fault = fault.to_string()),
                };
                self.report_once(words, false);
                Settings::new(self.games)
            }
        }
    }

    /// False on a first visit, and where the store cannot be read.
    pub fn has_settings(&mut self) -> bool {
        matches!(self.store.read_settings(), Ok(Some(_)))
    }

    /// Stores only the settings that differ.
    pub fn save_settings(&mut self, before: &Settings, after: &Settings) {
        self.change(Change::Settings(settings::Edit::between(before, after, self.games)));
    }

    /// A snapshot of the backlog. Take it before reading the store: a change that is missing from the snapshot is then
    /// certain to be in the store.
    fn backlog(&self) -> Backlog {
        self.queue.lock().backlog.clone()
    }

    fn change(&mut self, change: Change) {
        self.revision += 1;
        self.sync_with_queue(Some(change));
        self.notify();
    }

    /// Collects the writer's summaries and faults and queues `change`, all under one lock, so that no summary misses a
    /// result or counts it twice.
    fn sync_with_queue(&mut self, change: Option<Change>) {
        let mut queue = self.queue.lock();
        if let Some(summaries) = queue.summaries.take() {
            self.summaries = summaries;
            self.is_summary_stale = false;
        }
        match &change {
            Some(Change::Add(result, _)) if !self.summaries.has_recent(result) => {
                self.summaries.add((**result).clone())
            }
            Some(Change::Delete(_)) => {
                self.is_summary_stale = true;
                queue.needs_refresh = true;
            }
            _ => {}
        }
        if let Some(change) = change {
            queue.backlog.push(change);
        }
        let faults = std::mem::take(&mut queue.faults);
        drop(queue);
        for fault in faults {
            self.report_fault(fault);
        }
    }

    fn notify(&mut self) {
        match &mut self.writer {
            #[cfg(any(target_arch = "wasm32", test))]
            Writer::Inline(writer) => {
                writer.process_queue(&mut *self.store);
                self.poll();
            }
            #[cfg(all(test, feature = "gui"))]
            Writer::Deferred(_) => {}
            #[cfg(not(target_arch = "wasm32"))]
            Writer::Threaded(thread) => thread.notify(),
        }
    }

    fn or_report<T: Default>(&mut self, read: Result<T>) -> T {
        read.unwrap_or_else(|fault| {
            self.report_fault(Fault::Store(fault));
            T::default()
        })
    }

    fn report_fault(&mut self, fault: Fault) {
        self.is_damaged |= is_damage(&fault);
        self.faults.push(fault);
    }

    fn describe(&self, fault: &Fault) -> String {
        let place = self.store.location();
        match fault {
            Fault::Store(cause) => tr!("store-fault", place = place, fault = cause.to_string()),
            Fault::Settings(cause) => tr!("settings-unsaved", place = place, fault = cause.to_string()),
            Fault::Unreadable(count) => tr!("store-unreadable", count = *count),
        }
    }

    fn report_once(&mut self, words: String, is_damage: bool) {
        if !self.reported.contains(&words) {
            self.reported.push(words.clone());
            self.unread_problems.push(Problem { words, is_damage });
        }
    }
}

fn is_damage(fault: &Fault) -> bool {
    matches!(fault, Fault::Store(StoreError::Corrupt) | Fault::Unreadable(_))
}
