//! The app's interface to the store. Players, notes, unfinished games and summaries are read from memory, and writes go
//! through one queue, so that play continues even if the store is slow or fails.

use super::{
    Result, ResultsReader, Store,
    backlog::Change,
    problems::{Problem, Problems},
    snapshot::Snapshot,
    writer::{Fault, SharedQueue, StoreWriter, Summaries},
};
#[cfg(not(target_arch = "wasm32"))]
use super::{folder::Folder, thread::WriterThread};
use crate::{
    i18n,
    play::{Game, GameResult, Games, Person, Player, Players, ResultsSummary, Saved, Selection, Slot},
    settings::{self, Settings},
};
use std::{
    cmp::Reverse,
    mem::take,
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

enum Writer {
    /// A page has no threads, so each change is written before the call that made it returns.
    #[cfg(any(target_arch = "wasm32", test))]
    Inline(StoreWriter),
    #[cfg(not(target_arch = "wasm32"))]
    Threaded(WriterThread),
}

pub struct CachedStore {
    games: Games,
    /// For what is not kept in memory: records, older results and the settings.
    store: Box<dyn Store>,
    writer: Writer,
    queue: SharedQueue,
    snapshot: Snapshot,
    summaries: Summaries,
    is_loaded: bool,
    /// Whether the writer has brought anything new since the last [`Self::poll`].
    has_changed: bool,
    revision: u64,
    problems: Problems,
}

impl CachedStore {
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn in_browser(games: Games, keys: impl super::browser::KeyValueStore + 'static) -> Self {
        let mut store = Self::with(games, Box::new(super::browser::Browser(keys)), Writer::Inline);
        store.wake_writer();
        store
    }

    /// Opens the native store, with a background thread for the slow work. The thread calls `wake` when it has
    /// something for [`Self::poll`] to collect.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn in_folder(games: Games, path: std::path::PathBuf, wake: fn()) -> Self {
        let start = |writer| Writer::Threaded(WriterThread::start(writer, Folder::new(path.clone()), wake));
        let mut store = Self::with(games, Box::new(Folder::new(path.clone())), start);
        store.wake_writer();
        store
    }

    fn with(games: Games, mut store: Box<dyn Store>, start_writer: impl FnOnce(StoreWriter) -> Writer) -> Self {
        let queue = SharedQueue::default();
        Self {
            games,
            // The writer reads it again, and reports any fault.
            snapshot: Snapshot::read(&mut *store).unwrap_or_default(),
            store,
            writer: start_writer(StoreWriter::new(games, queue.clone())),
            queue,
            summaries: Summaries::empty(games),
            is_loaded: false,
            has_changed: false,
            revision: 0,
            problems: Problems::default(),
        }
    }

    /// Takes the problems that have not been shown to the player yet.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.problems.take(|| self.store.location())
    }

    /// See [`Store::location`].
    pub fn location(&self) -> String {
        self.store.location()
    }

    /// Whether damage has been found since the last repair.
    pub fn is_damaged(&self) -> bool {
        self.problems.has_damage()
    }

    /// See [`Store::repair`]. It blocks, since nothing else may use the store meanwhile.
    pub fn repair(&mut self) -> Result<Option<String>> {
        let games = self.games;
        self.store.close();
        self.queue.lock().invalidations += 1;
        let mut repaired = self.spawn_task(move |reader| reader.store().repair(games));
        self.finish();
        self.problems = Problems::default();
        repaired.take().unwrap_or(Ok(None))
    }

    /// Grows with each change that this window makes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Takes in what the writer has read, once a frame. Returns whether anything has changed by that.
    pub fn poll(&mut self) -> bool {
        #[cfg(any(target_arch = "wasm32", test))]
        if matches!(&self.writer, Writer::Inline(writer) if writer.is_behind(&mut *self.store)) {
            self.wake_writer();
        }
        self.exchange(None);
        take(&mut self.has_changed)
    }

    /// Has the writer look for other windows' changes now, and try failed writes again.
    pub fn wake_writer(&mut self) {
        match &mut self.writer {
            #[cfg(any(target_arch = "wasm32", test))]
            Writer::Inline(writer) => {
                writer.process_queue(&mut *self.store);
                self.exchange(None);
            }
            #[cfg(not(target_arch = "wasm32"))]
            Writer::Threaded(thread) => thread.notify(),
        }
    }

    /// Blocks until the writer has attempted all queued work, as before the program ends. Returns whether that has left
    /// anything new for the app.
    pub fn finish(&mut self) -> bool {
        match &mut self.writer {
            #[cfg(any(target_arch = "wasm32", test))]
            Writer::Inline(writer) => _ = writer.process_queue(&mut *self.store),
            #[cfg(not(target_arch = "wasm32"))]
            Writer::Threaded(thread) => thread.wait(),
        }
        self.exchange(None) || self.has_changed
    }

    /// Keeps the writer's thread busy, as a slow disk would, until what this returns is dropped.
    #[cfg(test)]
    pub fn hold_writer(&mut self) -> mpsc::Sender<()> {
        let ((release, released), (start, started)) = (mpsc::channel(), mpsc::channel());
        self.spawn_task(move |_| start.send(()).ok().and_then(|()| released.recv().ok()));
        started.recv().unwrap();
        release
    }

    /// Like [`Self::in_folder`] and [`Self::hold_writer`], before the writer has read anything.
    #[cfg(all(test, feature = "gui"))]
    pub fn held(games: Games, path: std::path::PathBuf) -> (Self, mpsc::Sender<()>) {
        let start = |writer| Writer::Threaded(WriterThread::start(writer, Folder::new(path.clone()), || {}));
        let mut store = Self::with(games, Box::new(Folder::new(path.clone())), start);
        let release = store.hold_writer();
        (store, release)
    }

    pub fn players(&self) -> &Players {
        &self.snapshot.players
    }

    pub fn player(&self, person: &Person) -> Player {
        self.players().of(person)
    }

    /// `edit` is called more than once, so it must not draw any chance.
    pub fn edit_players(&mut self, edit: impl Fn(&mut Players) + Send + Sync + 'static) {
        self.change(Change::Players(Box::new(edit)));
    }

    /// Whether the summaries are up to date. They are not for a moment after the start, a deletion, or a change to the
    /// players.
    pub fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    pub fn summary(&self, game: &Game) -> &ResultsSummary {
        &self.summaries.games[game.id]
    }

    pub fn has_result(&self, id: &str) -> bool {
        self.summaries.has(id)
    }

    /// A page of a game's results, newest first. The older ones are read from the store.
    pub fn page(&mut self, game: &Game, offset: usize, count: usize) -> Vec<GameResult> {
        if self.summary(game).count().min(offset + count) <= ResultsSummary::MAX_LATEST {
            return self.summary(game).latest().skip(offset).take(count).cloned().collect();
        }
        let read = self.store.page(game.id, offset, count);
        self.or_report(read).into_iter().map(|result| self.players().identify_result(result)).collect()
    }

    /// Reads a result and its record from the store.
    pub fn finished_game(&mut self, id: &str) -> Option<(GameResult, String)> {
        // A change that is missing from this copy is certain to be in the store by the time that it is read.
        let backlog = self.queue.lock().backlog.clone();
        let mut reader = ResultsReader::new(&mut *self.store, backlog);
        let found = reader.result(id).zip(reader.record(id));
        if let Some(fault) = reader.fault {
            self.problems.add_fault(Fault::Store(fault));
        }
        found.map(|(result, record)| (self.players().identify_result(result), record))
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
            let outcome = task(reader);
            Box::new(move || drop(sender.send(outcome)))
        }));
        self.wake_writer();
        TaskHandle(Mutex::new(answer))
    }

    /// Like [`Self::spawn_task`], but blocks until the task has finished.
    #[cfg(test)]
    pub fn run_task<T: Send + 'static>(&mut self, task: impl FnOnce(&mut ResultsReader) -> T + Send + 'static) -> T {
        let mut answer = self.spawn_task(task);
        self.finish();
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

    /// Stores a result in place of its unfinished game. If the game has a result already, that one stands.
    pub fn add_result(&mut self, result: GameResult, record: String) {
        self.change(Change::Add(Box::new(self.players().identify_result(result)), record));
    }

    pub fn delete_results(&mut self, results: Selection) {
        self.change(Change::Delete(results));
    }

    /// The saves in a slot, whoever's they are, the latest first.
    pub fn all_saves(&self, game: &Game, slot: Slot) -> Vec<&Saved> {
        let key = slot.key(game);
        let mut found: Vec<_> = self.snapshot.saves.values().filter(|saved| saved.slot == key).collect();
        found.sort_by_key(|saved| Reverse(saved.updated));
        found
    }

    /// The games in a slot that `owner` has not finished, the latest first.
    pub fn saves(&self, game: &Game, slot: Slot, owner: &Person) -> Vec<&Saved> {
        self.all_saves(game, slot).into_iter().filter(|saved| saved.owner == *owner).collect()
    }

    pub fn find_save(&self, id: &str) -> Option<&Saved> {
        self.snapshot.saves.get(id)
    }

    /// See [`Store::save`].
    pub fn save(&mut self, saved: Saved) {
        if !self.has_result(&saved.id) {
            self.change(Change::Save(saved));
        }
    }

    pub fn delete_save(&mut self, id: &str) {
        self.change(Change::DeleteSave(id.into()));
    }

    /// See [`Store::note`].
    pub fn note(&self, key: &str) -> &str {
        self.snapshot.note(key)
    }

    pub fn set_note(&mut self, key: &str, text: String) {
        self.edit_note(key, move |_| text.clone());
    }

    /// Changes part of a note. `edit` gives the new text from the old, and is called more than once.
    pub fn edit_note(&mut self, key: &str, edit: impl Fn(&str) -> String + Send + Sync + 'static) {
        self.change(Change::Note(key.into(), Box::new(edit)));
    }

    /// Loads the settings, and adds the players whom they name. If that fails, reports why and returns the defaults.
    pub fn settings(&mut self) -> Settings {
        let read = self.store.read_settings();
        let bytes = self.or_report(read).unwrap_or_default();
        let mut settings = Settings::parse(&bytes, self.games).unwrap_or_else(|fault| {
            let words = match self.store.copy_settings() {
                Ok(copy) => tr!("settings-broken", fault = fault.to_string(), copy = copy),
                Err(_) => tr!("settings-broken-left", fault = fault.to_string()),
            };
            self.problems.add(words);
            Settings::new(self.games)
        });
        let mut unknown = Settings::unknown_names(&bytes, self.games);
        unknown.truncate(MAX_UNKNOWN_NAMES);
        if !unknown.is_empty() {
            self.problems.add(tr!("settings-unknown", names = unknown.join(", ")));
        }
        let newcomers = super::enrol::newcomers(&settings, &self.snapshot);
        if !newcomers.is_empty() {
            self.edit_players(move |players| newcomers.iter().for_each(|player| players.admit(player.clone())));
        }
        settings.identify(self.players());
        settings
    }

    /// False on a first visit, and where the store cannot be read.
    pub fn has_settings(&mut self) -> bool {
        matches!(self.store.read_settings(), Ok(Some(_)))
    }

    /// Stores only the settings that differ.
    pub fn save_settings(&mut self, before: &Settings, after: &Settings) {
        self.change(Change::Settings(Box::new(settings::Edit::between(before, after, self.games))));
    }

    fn change(&mut self, change: Change) {
        self.revision += 1;
        self.exchange(Some(change));
        self.wake_writer();
    }

    /// Collects what the writer has read and queues `change`, all under one lock, so that nothing in memory misses a
    /// change or has it twice. Returns whether there were any answers or new faults.
    fn exchange(&mut self, change: Option<Change>) -> bool {
        let mut queue = self.queue.lock();
        if let Some(snapshot) = queue.snapshot.take() {
            self.has_changed |= snapshot != self.snapshot;
            self.snapshot = snapshot;
        }
        if let Some(summaries) = queue.summaries.take() {
            (self.summaries, self.is_loaded, self.has_changed) = (summaries, true, true);
        }
        if let Some(change) = change {
            self.snapshot.apply(&change);
            match &change {
                Change::Add(result, _) => self.summaries.add((**result).clone()),
                Change::Delete(Selection::Ids(ids)) => ids.iter().for_each(|id| self.summaries.free_id(id)),
                _ => {}
            }
            if matches!(change, Change::Delete(_) | Change::Players(_)) {
                self.is_loaded = false;
                queue.invalidations += 1;
            }
            queue.backlog.push(change);
        }
        let mut has_news = !queue.answers.is_empty();
        take(&mut queue.answers).into_iter().for_each(|hand_over| hand_over());
        for fault in take(&mut queue.faults) {
            has_news |= self.problems.add_fault(fault);
        }
        has_news
    }

    fn or_report<T: Default>(&mut self, read: Result<T>) -> T {
        read.unwrap_or_else(|fault| {
            self.problems.add_fault(Fault::Store(fault));
            T::default()
        })
    }
}
