//! The store operations that can be slow: writing changes, and reading what the app keeps in memory.

use super::{
    ResultsReader, Store, StoreError,
    backlog::{Backlog, Change},
    snapshot::Snapshot,
};
use crate::play::{GameResult, Games, Players, ResultsSummary};
use std::{
    collections::{BTreeMap, HashSet},
    hash::{DefaultHasher, Hash, Hasher},
    mem::take,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

pub struct Summaries {
    /// By the game's id.
    pub games: BTreeMap<&'static str, ResultsSummary>,
    /// The hashes of all results' ids.
    ids: HashSet<u64>,
}

fn hash(id: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    id.hash(&mut hasher);
    hasher.finish()
}

impl Summaries {
    pub fn empty(games: Games) -> Self {
        let games = games.with_companions().map(|game| (game.id, ResultsSummary::of(game, []))).collect();
        Self { games, ids: HashSet::new() }
    }

    pub fn has(&self, id: &str) -> bool {
        self.ids.contains(&hash(id))
    }

    /// The first result with an id stands.
    pub fn add(&mut self, result: GameResult) {
        if let Some(summary) = self.games.get_mut(result.game.as_str())
            && self.ids.insert(hash(&result.id))
        {
            summary.add(result);
        }
    }

    /// The result itself stays until the summaries have been read again.
    pub fn free_id(&mut self, id: &str) {
        self.ids.remove(&hash(id));
    }
}

#[derive(PartialEq)]
pub enum Fault {
    Store(StoreError),
    Settings(StoreError),
    /// This many results cannot be read.
    Unreadable(usize),
}

/// A task that reads all results, or imports many. It returns what hands its outcome to the app, which is called once
/// the app can also see all that the task has changed.
pub type ReadTask = Box<dyn FnOnce(&mut ResultsReader) -> Box<dyn FnOnce() + Send> + Send>;

/// The state that the app and the writer share. Neither holds its lock while using the store.
#[derive(Default)]
pub struct WriteQueue {
    pub backlog: Backlog,
    pub tasks: Vec<ReadTask>,
    /// Whether a change to the results could not be written, and is still in the backlog.
    pub has_failed_results: bool,
    /// Counts the changes that no summary can follow: deletions, and those to the players.
    pub invalidations: u64,
    /// What has been read for the app to collect. Both include every change that has been added to the backlog.
    pub snapshot: Option<Snapshot>,
    pub summaries: Option<Summaries>,
    /// One for each task that has finished.
    pub answers: Vec<Box<dyn FnOnce() + Send>>,
    pub faults: Vec<Fault>,
}

#[derive(Clone, Default)]
pub struct SharedQueue(Arc<Mutex<WriteQueue>>);

impl SharedQueue {
    pub fn lock(&self) -> MutexGuard<'_, WriteQueue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What summaries were made from.
#[derive(PartialEq)]
struct Source {
    results_revision: u64,
    invalidations: u64,
    players: Players,
}

pub struct StoreWriter {
    games: Games,
    queue: SharedQueue,
    /// The value of [`Store::foreign_writes`] when the snapshot was last read, unless it has to be read again.
    foreign_writes: Option<u64>,
    /// The players in that snapshot.
    players: Players,
    /// That of the app's summaries, unless they have to be read again.
    source: Option<Source>,
}

impl StoreWriter {
    pub fn new(games: Games, queue: SharedQueue) -> Self {
        Self { games, queue, foreign_writes: None, players: Players::default(), source: None }
    }

    /// Whether another window has written since the last [`Self::process_queue`]. It is cheap enough to be asked often.
    pub fn is_behind(&self, store: &mut dyn Store) -> bool {
        self.foreign_writes.is_some_and(|seen| store.foreign_writes().is_ok_and(|now| now != seen))
    }

    /// Writes the backlog, runs the tasks, and reads again what has changed. Returns whether there is anything new for
    /// the app.
    pub fn process_queue(&mut self, store: &mut dyn Store) -> bool {
        let (backlog, tasks, had_failed_results) = {
            let mut queue = self.queue.lock();
            (queue.backlog.clone(), take(&mut queue.tasks), queue.has_failed_results)
        };
        let has_failed_results = self.write_backlog(&backlog, store);
        self.queue.lock().has_failed_results = has_failed_results;
        let answers: Vec<_> = tasks.into_iter().map(|task| self.run(task, store)).collect();
        let invalidations = self.queue.lock().invalidations;
        let is_invalidated = self.source.as_ref().is_some_and(|source| source.invalidations != invalidations);
        if self.foreign_writes.is_none() || is_invalidated || !answers.is_empty() || self.is_behind(store) {
            self.reload(store);
        }
        let mut queue = self.queue.lock();
        queue.answers.extend(answers);
        let has_read = queue.snapshot.is_some() || queue.summaries.is_some();
        has_read || !queue.answers.is_empty() || !queue.faults.is_empty() || has_failed_results != had_failed_results
    }

    fn run(&self, task: ReadTask, store: &mut dyn Store) -> Box<dyn FnOnce() + Send> {
        let backlog = self.queue.lock().backlog.clone();
        let mut reader = ResultsReader::new(store, backlog);
        let answer = task(&mut reader);
        if reader.unreadable > 0 {
            self.report(Fault::Unreadable(reader.unreadable));
        }
        if let Some(fault) = reader.fault {
            self.report(Fault::Store(fault));
        }
        answer
    }

    /// Returns whether any change to the results failed.
    fn write_backlog(&mut self, backlog: &Backlog, store: &mut dyn Store) -> bool {
        let mut failed: Vec<&Change> = Vec::new();
        for change in backlog.iter() {
            let is_blocked = failed.iter().any(|older| change.follows(older));
            // A change to the results is attempted all the same, since the store may have a fallback location for it. It
            // stays queued, or else an addition that is tried again could bring back a deleted result.
            if is_blocked && !change.affects_results() {
                continue;
            }
            let written = change.write_to(store);
            match (&written, change) {
                (Ok(true), Change::Add(..)) => self.source.iter_mut().for_each(|source| source.results_revision += 1),
                (Ok(false), _) => (self.foreign_writes, self.source) = (None, None),
                (Err(cause), Change::Settings(_)) => self.report(Fault::Settings(cause.clone())),
                (Err(cause), _) => self.report(Fault::Store(cause.clone())),
                _ => {}
            }
            if written.is_err() {
                failed.push(change);
            } else if !is_blocked {
                self.queue.lock().backlog.remove(change);
            }
        }
        failed.iter().any(|change| change.affects_results())
    }

    /// Each mark of change is taken before the reading, so that what is written during it shows the next time.
    fn reload(&mut self, store: &mut dyn Store) {
        self.foreign_writes = store.foreign_writes().ok();
        let read = Snapshot::read(store);
        let mut queue = self.queue.lock();
        match read {
            Ok(snapshot) => {
                let snapshot = snapshot.with(&queue.backlog);
                self.players = snapshot.players.clone();
                queue.snapshot = Some(snapshot);
            }
            Err(fault) => {
                self.foreign_writes = None;
                self.players =
                    Snapshot { players: take(&mut self.players), ..Snapshot::default() }.with(&queue.backlog).players;
                queue.faults.push(Fault::Store(fault));
            }
        }
        let (backlog, invalidations) = (queue.backlog.clone(), queue.invalidations);
        drop(queue);
        let results_revision = store.results_revision().unwrap_or_default();
        let source = Source { results_revision, invalidations, players: self.players.clone() };
        if self.source.as_ref() != Some(&source) {
            self.source = None;
            self.read_summaries(source, &backlog, store);
        }
    }

    fn read_summaries(&mut self, source: Source, backlog: &Backlog, store: &mut dyn Store) {
        let (mut summaries, players) = (Summaries::empty(self.games), &source.players);
        let read = store.each_result(&self.games.result_ids(), &mut |result| {
            let result = players.identify_result(result);
            if !backlog.supersedes(&result) {
                summaries.add(result);
            }
        });
        let mut queue = self.queue.lock();
        // Otherwise they are out of date already, and the change that has made them so wakes the writer again.
        if queue.invalidations == source.invalidations {
            for (result, _) in queue.backlog.added() {
                summaries.add(players.identify_result(result.clone()));
            }
            queue.summaries = Some(summaries);
        }
        match read {
            Ok(0) => {}
            Ok(count) => queue.faults.push(Fault::Unreadable(count)),
            Err(fault) => {
                // Damage stays until it is repaired, but other faults may pass.
                if fault != StoreError::Corrupt {
                    self.foreign_writes = None;
                    return queue.faults.push(Fault::Store(fault));
                }
                queue.faults.push(Fault::Store(fault));
            }
        }
        self.source = Some(source);
    }

    fn report(&self, fault: Fault) {
        self.queue.lock().faults.push(fault);
    }
}
