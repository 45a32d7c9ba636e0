//! Reads results from the store, with the backlog's pending changes applied on top.

use super::{
    Result, Store, StoreError,
    backlog::Backlog,
    backup::{Imported, Item},
};
use crate::play::{GameResult, Games};

/// If the store cannot be read, the reader returns what the backlog has and sets `fault`.
pub struct ResultsReader<'a> {
    store: &'a mut dyn Store,
    backlog: Backlog,
    /// The error of the first read that failed.
    pub fault: Option<StoreError>,
}

impl<'a> ResultsReader<'a> {
    /// Take the `backlog` snapshot before reading the store: a change that is missing from the snapshot is then certain
    /// to be in the store.
    pub fn new(store: &'a mut dyn Store, backlog: Backlog) -> Self {
        Self { store, backlog, fault: None }
    }

    /// All results of these games. Each game's results come oldest first.
    pub fn results(&mut self, games: &[&str]) -> Vec<GameResult> {
        let backlog = &self.backlog;
        let mut results = Vec::new();
        let read = self.store.each_result(games, &mut |result| {
            if !backlog.supersedes(&result) {
                results.push(result);
            }
        });
        let pending = backlog.added().into_iter().map(|(result, _)| result);
        results.extend(pending.filter(|result| games.contains(&result.game.as_str())).cloned());
        self.or_record_fault(read);
        results
    }

    pub fn record(&mut self, id: &str) -> Option<String> {
        if let Some((_, record)) = self.backlog.added().into_iter().find(|(result, _)| result.id == id) {
            return Some(record.into());
        }
        let read = self.store.record(id);
        self.or_record_fault(read)
    }

    /// All results with their records.
    pub fn backup_items(&mut self, games: Games) -> Vec<Item> {
        let mut items = Vec::new();
        for result in self.results(&games.ids()) {
            let record = self.record(&result.id);
            items.push(Item::new(result, record.as_deref()));
        }
        items
    }

    pub fn import(&mut self, items: &[Item]) -> Result<Imported> {
        self.store.import(items)
    }

    fn or_record_fault<T: Default>(&mut self, read: Result<T>) -> T {
        read.unwrap_or_else(|fault| {
            self.fault.get_or_insert(fault);
            T::default()
        })
    }
}
