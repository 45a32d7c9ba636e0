//! One player's data as an account's items.

mod entry;
mod ownership;
mod resolve;

pub use entry::{IDENTITY, Identity, is_deletion};
pub use ownership::{AccountContents, choose_player};

use super::{
    Result, Store, StoreError, is_json,
    notes::{self, PlayerNote, members},
    tombstones::{self, Tombstone},
};
use crate::{
    api::account::{Item, Stamps},
    play::{Day, GameResult, Games, Name, Person, Player, PlayerId, Players, Saved},
};
use entry::Entry;
use std::collections::BTreeSet;

/// The id that the account's player has in its items. It is too long to be a name.
const OWNER: &str = "the-player-of-this-account";

pub struct PlayerData<'a> {
    pub store: &'a mut dyn Store,
    games: Games,
    players: Players,
    pub player: Player,
    /// The name that the player has in items from before there were ids.
    pub name_in_old_items: Name,
}

impl<'a> PlayerData<'a> {
    pub fn new(store: &'a mut dyn Store, games: Games, player: &PlayerId) -> Result<Self> {
        let players = notes::read_players(store)?;
        let player = players.of(&player.clone().into());
        Ok(Self { store, games, players, name_in_old_items: player.name.clone(), player })
    }

    /// Runs `work` in one transaction.
    pub fn atomically<T>(&mut self, work: impl FnOnce(&mut PlayerData) -> Result<T>) -> Result<T> {
        let (games, id, name_in_old_items) = (self.games, &self.player.id, self.name_in_old_items.clone());
        super::atomically(self.store, |store| {
            work(&mut PlayerData { name_in_old_items, ..PlayerData::new(store, games, id)? })
        })
    }

    fn is_own(&self, entry: &Entry) -> bool {
        match entry {
            Entry::Result(result) => result.local_players().contains(&self.player.person()),
            Entry::Save(saved) => saved.is_game() && saved.owner.id == self.player.id,
            _ => true,
        }
    }

    fn each_result(&mut self, mut visit: impl FnMut(GameResult)) -> Result<()> {
        let (players, person) = (&self.players, self.player.person());
        let mut visit_own = |result| {
            let result = players.identify_result(result);
            if result.local_players().contains(&person) {
                visit(result);
            }
        };
        self.store.each_result(&self.games.result_ids(), &mut visit_own).map(drop)
    }

    fn saves(&mut self) -> Result<Vec<Saved>> {
        let all = self.store.saves()?.into_iter().map(|saved| self.players.identify_save(saved));
        Ok(all.filter(|saved| saved.is_game() && saved.owner.id == self.player.id).collect())
    }

    fn list_members(&mut self) -> Result<Vec<Entry>> {
        let mut entries = Vec::new();
        for list in PlayerNote::LISTS {
            let note = self.store.note(&list.key(&self.player.id))?;
            entries.extend(members(&note).into_iter().map(|(key, value)| Entry::Member(list, key, value)));
        }
        Ok(entries)
    }

    /// The stamps of all that the player has, and all that they have deleted.
    pub fn stamps(&mut self) -> Result<Stamps> {
        let tombstones = tombstones::all(self.store, &self.player)?;
        let bare = BTreeSet::from_iter(self.store.results_without_record()?);
        let deleted =
            |tombstone: &Tombstone| Entry::Deleted(tombstone.parts.clone()).stamp(tombstone.generation, false);
        let mut stamps: Stamps = tombstones.iter().map(|(id, tombstone)| (id.clone(), deleted(tombstone))).collect();
        let mut add = |entry: Entry| {
            let id = entry.id().unwrap_or_default();
            let generation = tombstones.get(&id).map_or(0, |tombstone| tombstone.generation);
            let stamp = entry.stamp(generation, !bare.contains(&id));
            stamps.insert(id, stamp);
        };
        add(Entry::Player(Identity::of(&self.player)));
        self.saves()?.into_iter().map(Entry::Save).chain(self.list_members()?).for_each(&mut add);
        self.each_result(|result| add(Entry::Result(result)))?;
        Ok(stamps)
    }

    /// What the store has under an id. It may be another player's.
    fn entry(&mut self, id: &str) -> Result<Option<Entry>> {
        if id == IDENTITY {
            return Ok(Some(Entry::Player(Identity::of(&self.player))));
        } else if id.contains('.') {
            return Ok(self.list_members()?.into_iter().find(|member| member.id().as_deref() == Some(id)));
        }
        match self.store.result(id)? {
            Some(result) => Ok(Some(Entry::Result(self.players.identify_result(result)))),
            None => Ok(self.store.find_save(id)?.map(|saved| Entry::Save(self.players.identify_save(saved)))),
        }
    }

    /// A record that is damaged or out of reach counts as missing. The result's stamp then says so, and a device that
    /// has the record supplies it.
    fn record(&mut self, id: &str) -> Result<Option<String>> {
        match self.store.record(id) {
            Ok(record) => Ok(record.filter(|record| is_json(record))),
            Err(StoreError::Corrupt | StoreError::NoRecords) => Ok(None),
            Err(fault) => Err(fault),
        }
    }

    /// The entry as it is now, which may be newer than its stamp was. `None` if there has never been one.
    pub fn item(&mut self, id: &str, clock_offset: i64) -> Result<Option<Item>> {
        let Tombstone { generation, parts } = tombstones::find(self.store, id, &self.player)?;
        let (mut entry, mut record) = (self.entry(id)?.filter(|entry| self.is_own(entry)), None);
        match &mut entry {
            Some(Entry::Result(result)) => {
                record = self.record(id)?;
                let is_undated = result.server_time.is_none();
                result.server_time = Some(server_time(result, clock_offset));
                // A day may have results under several ids, and all devices have to agree on which came first.
                if is_undated && Day::of_result(result).is_some() {
                    self.store.replace_result(result, None)?;
                }
                self.seat_for_server(&mut result.players);
            }
            Some(Entry::Save(saved)) => {
                self.seat_for_server(&mut saved.players);
                self.seat_for_server(std::slice::from_mut(&mut saved.owner));
            }
            _ => {}
        }
        let entry = entry.or((generation > 0).then_some(Entry::Deleted(parts)));
        Ok(entry.map(|entry| Item {
            id: id.into(),
            stamp: entry.stamp(generation, record.is_some()),
            body: entry.write(record.as_deref()),
        }))
    }

    /// A guest here is not the player of that name on another device.
    fn seat_for_server(&self, seats: &mut [Person]) {
        for person in seats {
            if person.id == self.player.id {
                person.id = OWNER.into();
            } else if !person.id.is_random() {
                person.id = PlayerId::stranger(&person.name);
            }
        }
    }

    fn seat_from_server(&self, seats: &mut [Person]) {
        for person in seats {
            match person.id.as_name() {
                Some(name) if name != self.name_in_old_items => person.id = PlayerId::stranger(&name),
                None if person.id.as_str() != OWNER => self.players.identify(person),
                _ => *person = self.player.person(),
            }
        }
    }

    /// An item's entry with this device's ids, and its record. `None` if it cannot be used.
    fn read<'i>(&self, item: &'i Item) -> Option<(Entry, Option<&'i str>)> {
        let (mut entry, record) = Entry::read(&item.body, self.games)?;
        match &mut entry {
            Entry::Result(result) => {
                result.server_time.get_or_insert(result.finished);
                let seats = result.local_players().len();
                self.seat_from_server(&mut result.players[..seats]);
            }
            Entry::Save(saved) => {
                saved.players = saved.seats();
                self.seat_from_server(&mut saved.players);
                self.seat_from_server(std::slice::from_mut(&mut saved.owner));
            }
            _ => {}
        }
        (entry.id().is_none_or(|id| id == item.id) && self.is_own(&entry)).then_some((entry, record))
    }
}

/// When a game finished by the server's clock. `clock_offset` is how far that is ahead of this device's.
fn server_time(result: &GameResult, clock_offset: i64) -> i64 {
    result.server_time.unwrap_or(result.finished.saturating_add(clock_offset))
}
