//! Reads results from the store, with the backlog's pending changes applied on top.

use super::{
    Result, Store, StoreError,
    backlog::Backlog,
    backup::{self, BackupError, Imported},
};
use crate::{
    play::{GameResult, Games, Name},
    settings::Settings,
};
use std::io::{self, Read, Write};

/// If the store cannot be read, the reader returns what the backlog has and sets `fault`.
pub struct ResultsReader<'a> {
    store: &'a mut dyn Store,
    backlog: Backlog,
    /// The error of the first read that failed.
    pub fault: Option<StoreError>,
    /// How many results or records were passed over because they could not be read.
    pub unreadable: usize,
}

impl<'a> ResultsReader<'a> {
    /// Take the `backlog` snapshot before reading the store: a change that is missing from the snapshot is then certain
    /// to be in the store.
    pub fn new(store: &'a mut dyn Store, backlog: Backlog) -> Self {
        Self { store, backlog, fault: None, unreadable: 0 }
    }

    /// The store itself, without the backlog.
    pub fn store(&mut self) -> &mut dyn Store {
        self.store
    }

    /// Visits all results of these games. Each game's results come oldest first.
    pub fn each_result(&mut self, games: &[&str], mut visit: impl FnMut(GameResult)) {
        let backlog = &self.backlog;
        let read = self.store.each_result(games, &mut |result| {
            if !backlog.supersedes(&result) {
                visit(result);
            }
        });
        for (result, _) in backlog.added() {
            if games.contains(&result.game.as_str()) {
                visit(result.clone());
            }
        }
        self.unreadable += self.or_record_fault(read);
    }

    pub fn results(&mut self, games: &[&str]) -> Vec<GameResult> {
        let mut results = Vec::new();
        self.each_result(games, |result| results.push(result));
        results
    }

    pub fn record(&mut self, id: &str) -> Option<String> {
        if let Some((_, record)) = self.backlog.added().into_iter().find(|(result, _)| result.id == id) {
            return Some(record.into());
        }
        let read = self.store.record(id);
        self.or_record_fault(read)
    }

    /// Writes a backup of all that can be read, and returns the number of its results.
    pub fn export(&mut self, games: Games, out: impl Write) -> io::Result<usize> {
        let (mut writer, mut written) = (backup::Writer::new(out)?, Ok(()));
        let backlog = &self.backlog;
        let read = self.store.each_with_record(&games.result_ids(), &mut |result, record| {
            if written.is_ok() && !backlog.supersedes(&result) {
                written = writer.add(&result, record.as_deref());
            }
        });
        written?;
        for (result, record) in backlog.added() {
            writer.add(result, Some(record))?;
        }
        self.unreadable += self.or_record_fault(read);
        let settings = self.store.read_settings().ok().flatten().and_then(|bytes| Settings::parse(&bytes, games).ok());
        writer.finish(&settings.map(|settings| settings.players).unwrap_or_default())
    }

    /// What is missing from all that has been read, in words, if anything is.
    pub fn describe_loss(&self) -> Option<String> {
        match (&self.fault, self.unreadable) {
            (Some(fault), _) => Some(tr!("store-partly-read", fault = fault.to_string())),
            (None, 0) => None,
            (None, count) => Some(tr!("store-unreadable", count = count)),
        }
    }

    /// See [`backup::restore`].
    pub fn restore(
        &mut self,
        games: Games,
        file: impl Read,
    ) -> std::result::Result<(Imported, Vec<Name>), BackupError> {
        backup::restore(file, games, self.store)
    }

    #[cfg(test)]
    pub fn import(&mut self, items: &[backup::Item]) -> Result<Imported> {
        let mut import = self.store.begin_import()?;
        items.iter().try_for_each(|item| import.add(&item.result, item.record().as_deref()))?;
        import.commit()
    }

    fn or_record_fault<T: Default>(&mut self, read: Result<T>) -> T {
        read.unwrap_or_else(|fault| {
            self.fault.get_or_insert(fault);
            T::default()
        })
    }
}
