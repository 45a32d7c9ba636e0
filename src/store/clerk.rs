//! The part of keeping a store that can be slow: writing to it, and reading all its results.

use super::{
    Shelf, Store, StoreError,
    backlog::{Backlog, Change},
    checksum,
};
use crate::{
    games,
    play::{Digest, GameResult},
};
use std::{
    collections::BTreeMap,
    mem::take,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// By game.
pub struct Digests(pub BTreeMap<&'static str, Digest>);

impl Default for Digests {
    fn default() -> Self {
        Self(games::ALL.iter().map(|game| (game.id, Digest::of(game, []))).collect())
    }
}

impl Digests {
    /// A full browser may have taken a result without its record, and is then given both again after a reload.
    pub fn has_lately(&self, result: &GameResult) -> bool {
        self.0.get(result.game.as_str()).is_some_and(|digest| digest.latest().any(|known| known.id == result.id))
    }

    pub fn add(&mut self, result: GameResult) {
        if let Some(digest) = self.0.get_mut(result.game.as_str()) {
            digest.add(result);
        }
    }
}

pub enum Fault {
    Store(StoreError),
    Settings(StoreError),
}

/// Work that goes through all results, or adds many.
pub type Chore = Box<dyn FnOnce(&mut Shelf) + Send>;

/// Where the app and the clerk leave things for each other. Neither holds it while it uses the store.
#[derive(Default)]
pub struct Tray {
    pub backlog: Backlog,
    pub chores: Vec<Chore>,
    /// Whether the store has refused a result that is still in the backlog.
    pub has_refused: bool,
    /// Whether to see if another window has changed the results.
    pub wants_look: bool,
    /// Newly read. They have every change that has been put in the backlog.
    pub digests: Option<Digests>,
    pub faults: Vec<Fault>,
}

#[derive(Clone, Default)]
pub struct SharedTray(Arc<Mutex<Tray>>);

impl SharedTray {
    pub fn lock(&self) -> MutexGuard<'_, Tray> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Clerk {
    tray: SharedTray,
    /// What [`Store::census`] says while the app's digests are right.
    census: Option<u64>,
}

impl Clerk {
    pub fn new(tray: SharedTray) -> Self {
        Self { tray, census: None }
    }

    /// Does what is in the tray. Says whether it has left something there for the app.
    pub fn work(&mut self, store: &mut dyn Store) -> bool {
        let (backlog, chores, wants_look, had_refused) = {
            let mut tray = self.tray.lock();
            (tray.backlog.clone(), take(&mut tray.chores), take(&mut tray.wants_look), tray.has_refused)
        };
        let has_refused = self.write(&backlog, store);
        self.tray.lock().has_refused = has_refused;
        let has_answers = !chores.is_empty();
        for chore in chores {
            let mut shelf = Shelf::new(store, self.tray.lock().backlog.clone());
            chore(&mut shelf);
            shelf.fault.into_iter().for_each(|fault| self.report(Fault::Store(fault)));
        }
        if (wants_look || has_answers) && (self.census.is_none() || store.census().ok() != self.census) {
            self.read(store);
        }
        let tray = self.tray.lock();
        has_answers || tray.digests.is_some() || !tray.faults.is_empty() || has_refused != had_refused
    }

    /// Says whether a change to the results was refused.
    fn write(&mut self, backlog: &Backlog, store: &mut dyn Store) -> bool {
        let mut has_refused = false;
        // Each is offered even after a fault, since the store may have a spare place for it.
        for change in backlog.iter() {
            let written = change.write_to(store);
            has_refused |= change.is_of_results() && written.is_err();
            match change {
                Change::Add(result, _) if written.is_ok() => {
                    self.census = self.census.map(|sum| sum + checksum(&result.id))
                }
                Change::Delete(_) => self.census = None,
                _ => {}
            }
            match written {
                Err(cause) if matches!(change, Change::Settings(_)) => self.report(Fault::Settings(cause)),
                Err(cause) => self.report(Fault::Store(cause)),
                // Results stay in order: one that is deleted must not be added afterwards.
                Ok(()) if has_refused && change.is_of_results() => {}
                Ok(()) => self.tray.lock().backlog.remove(change),
            }
        }
        has_refused
    }

    fn read(&mut self, store: &mut dyn Store) {
        let (backlog, mut digests) = (self.tray.lock().backlog.clone(), Digests::default());
        let mut add = |result| {
            if !backlog.covers(&result) {
                digests.add(result);
            }
        };
        // The census comes first, so that what is added meanwhile makes the next one differ.
        let read = store.census().and_then(|census| store.each_result(&games::ids(), &mut add).map(|()| census));
        self.census = read.map_err(|fault| self.report(Fault::Store(fault))).ok();

        let mut tray = self.tray.lock();
        // A deletion that has come meanwhile brings another reading.
        if tray.backlog.deletions().count() == backlog.deletions().count() {
            tray.backlog.added().into_iter().for_each(|(result, _)| digests.add(result.clone()));
            tray.digests = Some(digests);
        }
    }

    fn report(&self, fault: Fault) {
        self.tray.lock().faults.push(fault);
    }
}
