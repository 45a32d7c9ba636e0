//! The store operations that can be slow: writing changes, and reading all results.

use super::{
    ResultsReader, Store, StoreError,
    backlog::{Backlog, Change},
    checksum,
};
use crate::play::{GameResult, Games, ResultsSummary};
use std::{
    collections::BTreeMap,
    mem::take,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// Each game's summary, by game id.
pub struct Summaries(pub BTreeMap<&'static str, ResultsSummary>);

impl Summaries {
    pub fn empty(games: Games) -> Self {
        Self(games.with_companions().map(|game| (game.id, ResultsSummary::of(game, []))).collect())
    }

    /// Whether the result is among its game's latest. A browser whose storage is full may have stored a result without
    /// its record. Both are added again after a reload, and the result must not count twice.
    pub fn has_recent(&self, result: &GameResult) -> bool {
        self.0.get(result.game.as_str()).is_some_and(|summary| summary.latest().any(|known| known.id == result.id))
    }

    pub fn add(&mut self, result: GameResult) {
        if let Some(summary) = self.0.get_mut(result.game.as_str()) {
            summary.add(result);
        }
    }
}

pub enum Fault {
    Store(StoreError),
    Settings(StoreError),
    /// This many results cannot be read.
    Unreadable(usize),
}

/// A task that reads all results, or imports many.
pub type ReadTask = Box<dyn FnOnce(&mut ResultsReader) + Send>;

/// The state that the app and the writer share. Neither holds its lock while using the store.
#[derive(Default)]
pub struct WriteQueue {
    pub backlog: Backlog,
    pub tasks: Vec<ReadTask>,
    /// Whether a change to the results could not be written, and is still in the backlog.
    pub has_failed_results: bool,
    /// Whether the writer should check if another window has changed the results.
    pub needs_refresh: bool,
    /// Whether results may have been replaced, which the fingerprint does not show.
    pub needs_reload: bool,
    /// Reloaded summaries for the app to collect. They include every change that has been added to the backlog.
    pub summaries: Option<Summaries>,
    pub faults: Vec<Fault>,
}

#[derive(Clone, Default)]
pub struct SharedQueue(Arc<Mutex<WriteQueue>>);

impl SharedQueue {
    pub fn lock(&self) -> MutexGuard<'_, WriteQueue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct StoreWriter {
    games: Games,
    queue: SharedQueue,
    /// The value of [`Store::fingerprint`] that matches the app's summaries, or `None` if they must be reloaded.
    fingerprint: Option<u64>,
}

impl StoreWriter {
    pub fn new(games: Games, queue: SharedQueue) -> Self {
        Self { games, queue, fingerprint: None }
    }

    /// Writes the backlog, runs the tasks and reloads the summaries if necessary. Returns whether there is anything new
    /// for the app.
    pub fn process_queue(&mut self, store: &mut dyn Store) -> bool {
        let (backlog, tasks, needs_refresh, had_failed_results) = {
            let mut queue = self.queue.lock();
            (queue.backlog.clone(), take(&mut queue.tasks), take(&mut queue.needs_refresh), queue.has_failed_results)
        };
        let had_fingerprint = self.fingerprint.is_some();
        if take(&mut self.queue.lock().needs_reload) {
            self.fingerprint = None;
        }
        let has_failed_results = self.write_backlog(&backlog, store);
        let needs_refresh = needs_refresh || (had_fingerprint && self.fingerprint.is_none());
        self.queue.lock().has_failed_results = has_failed_results;
        let has_tasks = !tasks.is_empty();
        for task in tasks {
            let mut reader = ResultsReader::new(store, self.queue.lock().backlog.clone());
            task(&mut reader);
            if reader.unreadable > 0 {
                self.report(Fault::Unreadable(reader.unreadable));
            }
            if let Some(fault) = reader.fault {
                self.report(Fault::Store(fault));
            }
        }
        if (needs_refresh || has_tasks) && (self.fingerprint.is_none() || store.fingerprint().ok() != self.fingerprint)
        {
            self.reload_summaries(store);
        }
        let queue = self.queue.lock();
        has_tasks || queue.summaries.is_some() || !queue.faults.is_empty() || has_failed_results != had_failed_results
    }

    /// Returns whether any change to the results failed.
    fn write_backlog(&mut self, backlog: &Backlog, store: &mut dyn Store) -> bool {
        let mut has_failed_results = false;
        // Every change is attempted even after a failure, since the store may have a fallback location for it.
        for change in backlog.iter() {
            let written = change.write_to(store);
            if change.affects_results() && written.is_err() {
                has_failed_results = true;
            }
            match change {
                Change::Add(result, _) if written == Ok(true) => {
                    self.fingerprint = self.fingerprint.map(|sum| sum + checksum(&result.id))
                }
                // Another window has ended the same game first, and its result stands.
                Change::Add(..) if written == Ok(false) => self.fingerprint = None,
                Change::Delete(_) => self.fingerprint = None,
                _ => {}
            }
            match written {
                Err(cause) if matches!(change, Change::Settings(_)) => self.report(Fault::Settings(cause)),
                Err(cause) => self.report(Fault::Store(cause)),
                // After a failure, later changes to the results stay queued so that they are retried in order.
                // Otherwise a retried addition could bring back a deleted result.
                Ok(_) if has_failed_results && change.affects_results() => {}
                Ok(_) => self.queue.lock().backlog.remove(change),
            }
        }
        has_failed_results
    }

    fn reload_summaries(&mut self, store: &mut dyn Store) {
        let backlog = self.queue.lock().backlog.clone();
        let mut summaries = Summaries::empty(self.games);
        let mut add = |result| {
            if !backlog.supersedes(&result) {
                summaries.add(result);
            }
        };
        // The fingerprint is taken first, so that a result that is added during the read makes the next fingerprint
        // differ.
        let fingerprint = store.fingerprint();
        let read = store.each_result(&self.games.result_ids(), &mut add);
        self.fingerprint = None;
        match (fingerprint, &read) {
            (Ok(fingerprint), Ok(_)) => self.fingerprint = Some(fingerprint),
            (Err(fault), _) => self.report(Fault::Store(fault)),
            (_, Err(fault)) => self.report(Fault::Store(fault.clone())),
        }
        if let Ok(count @ 1..) = read {
            self.report(Fault::Unreadable(count));
        }

        let mut queue = self.queue.lock();
        // A deletion that was queued during the read makes these summaries stale. It also triggers another reload.
        if queue.backlog.deletions().count() == backlog.deletions().count() {
            for (result, _) in queue.backlog.added() {
                summaries.add(result.clone());
            }
            queue.summaries = Some(summaries);
        }
    }

    fn report(&self, fault: Fault) {
        self.queue.lock().faults.push(fault);
    }
}
