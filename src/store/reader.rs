//! Reads results from the store, with the backlog's pending changes applied on top.

use super::{
    Result, Store, StoreError,
    backlog::Backlog,
    backup::{self, Profile},
    notes::PlayerNote,
    snapshot::Snapshot,
};
use crate::{
    play::{GameResult, Games, Saved},
    settings::Settings,
};
use std::io::{self, Write};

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
        let (players, backlog) = (self.snapshot().players, &self.backlog);
        let read = self.store.each_result(games, &mut |result| {
            let result = players.identify_result(result);
            if !backlog.supersedes(&result) {
                visit(result);
            }
        });
        for (result, _) in backlog.added() {
            if games.contains(&result.game.as_str()) {
                visit(players.identify_result(result.clone()));
            }
        }
        self.unreadable += self.or_record_fault(read);
    }

    pub fn results(&mut self, games: &[&str]) -> Vec<GameResult> {
        let mut results = Vec::new();
        self.each_result(games, |result| results.push(result));
        results
    }

    /// Its players are as they were stored.
    pub fn result(&mut self, id: &str) -> Option<GameResult> {
        if let Some((result, _)) = self.backlog.added().into_iter().find(|(result, _)| result.id == id) {
            return Some(result.clone());
        }
        let read = self.store.result(id);
        self.or_record_fault(read)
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
        let (snapshot, backlog) = (self.snapshot(), &self.backlog);
        let settings = self.store.read_settings().ok().flatten().and_then(|bytes| Settings::parse(&bytes, games).ok());
        let (players, friends) = (&snapshot.players, |player| snapshot.note(&PlayerNote::Friends.key(player)));
        let mut profiles: Vec<_> =
            players.all().iter().map(|player| Profile::new(player, friends(&player.id))).collect();
        let current = settings.as_ref().and_then(|settings| players.get(&settings.player.id));
        profiles.sort_by_key(|profile| current.is_none_or(|current| current.id != profile.player.id));
        // A store from before ids that cannot be written has its players only in the settings.
        let named = settings.as_ref().filter(|_| profiles.is_empty()).map_or(&[][..], Settings::named_players);

        let (mut writer, mut written) = (backup::Writer::new(out, profiles, named)?, Ok(()));
        let read = self.store.each_with_record(&games.result_ids(), &mut |result, record| {
            let result = players.identify_result(result);
            if written.is_ok() && !backlog.supersedes(&result) {
                written = writer.add(result, record.as_deref());
            }
        });
        written?;
        for (result, record) in backlog.added() {
            writer.add(players.identify_result(result.clone()), Some(record))?;
        }
        self.unreadable += self.or_record_fault(read);
        writer.finish(&Vec::from_iter(snapshot.saves.into_values().filter(Saved::is_game)), &[])
    }

    fn snapshot(&mut self) -> Snapshot {
        let read = Snapshot::read(self.store);
        self.or_record_fault(read).with(&self.backlog)
    }

    /// What is missing from all that has been read, in words, if anything is.
    pub fn describe_loss(&self) -> Option<String> {
        match (&self.fault, self.unreadable) {
            (Some(fault), _) => Some(tr!("store-partly-read", fault = fault.to_string())),
            (None, 0) => None,
            (None, count) => Some(tr!("store-unreadable", count = count)),
        }
    }

    #[cfg(test)]
    pub fn import(&mut self, items: &[backup::Item]) -> Result<backup::Imported> {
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
