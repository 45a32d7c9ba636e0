//! The results as the player knows them: the store's, with the backlog laid over them.

use super::{
    Result, Store, StoreError,
    backlog::Backlog,
    backup::{Imported, Item},
};
use crate::{games, play::GameResult};

/// A read that fails gives what the backlog has.
pub struct Shelf<'a> {
    store: &'a mut dyn Store,
    backlog: Backlog,
    /// Of the first read that failed.
    pub fault: Option<StoreError>,
}

impl<'a> Shelf<'a> {
    /// The backlog must be taken before the store is read: whatever leaves it later is in the store by then.
    pub fn new(store: &'a mut dyn Store, backlog: Backlog) -> Self {
        Self { store, backlog, fault: None }
    }

    /// All results of these games; each game's oldest come first.
    pub fn results(&mut self, games: &[&str]) -> Vec<GameResult> {
        let (backlog, mut results) = (&self.backlog, Vec::new());
        let read =
            self.store.each_result(games, &mut |result| results.extend((!backlog.covers(&result)).then_some(result)));
        let waiting = backlog.added().into_iter().map(|(result, _)| result);
        results.extend(waiting.filter(|result| games.contains(&result.game.as_str())).cloned());
        self.or_note(read);
        results
    }

    pub fn record(&mut self, id: &str) -> Option<String> {
        let waiting = self.backlog.added().into_iter().find(|(result, _)| result.id == id);
        waiting.map(|(_, record)| record.into()).or_else(|| {
            let read = self.store.record(id);
            self.or_note(read)
        })
    }

    /// All results with their records.
    pub fn everything(&mut self) -> Vec<Item> {
        let results = self.results(&games::ids()).into_iter();
        results
            .map(|result| (self.record(&result.id), result))
            .map(|(record, result)| Item::new(result, record.as_deref()))
            .collect()
    }

    pub fn import(&mut self, items: &[Item]) -> Result<Imported> {
        self.store.import(items)
    }

    fn or_note<T: Default>(&mut self, read: Result<T>) -> T {
        read.map_err(|fault| _ = self.fault.get_or_insert(fault)).unwrap_or_default()
    }
}
