//! One player's data as an account's items, and merging items into it. The outcome is the same in any order.

mod entry;
mod ownership;
pub mod tombstones;

pub use entry::{List, is_deletion};

use super::{Result, Store};
use crate::{
    api::account::{Item, Stamps},
    play::{GameResult, Games, Name, Saved, Slot},
};
use entry::{Entry, generation_of, members, stamp};
use serde_json::Value;

pub struct PlayerData<'a> {
    pub store: &'a mut dyn Store,
    pub games: Games,
    pub player: &'a Name,
}

impl PlayerData<'_> {
    fn saves(&mut self) -> Result<Vec<Saved>> {
        let mut saves = Vec::new();
        for game in self.games {
            for slot in Slot::OF_PLAYER {
                saves.extend(self.store.saves(&slot.key(game), self.player)?);
            }
        }
        Ok(saves)
    }

    fn list_members(&mut self) -> Result<Vec<Entry>> {
        let mut entries = Vec::new();
        for list in List::ALL {
            let note = self.store.note(&list.note(self.player))?;
            entries.extend(members(&note).into_iter().map(|(key, value)| Entry::Member(list, key, value)));
        }
        Ok(entries)
    }

    /// The stamps of all that the player has, and all that they have deleted.
    pub fn stamps(&mut self) -> Result<Stamps> {
        let (generations, player) = (tombstones::generations(self.store, self.player)?, self.player);
        let mut stamps: Stamps = generations.iter().map(|(id, &count)| (id.clone(), stamp(count, None))).collect();
        let mut add = |entry: Entry| {
            if entry.belongs_to(player) {
                let id = entry.id();
                let generation = generations.get(&id).copied().unwrap_or(0);
                stamps.insert(id, stamp(generation, Some(&entry)));
            }
        };
        self.saves()?.into_iter().map(Entry::Save).chain(self.list_members()?).for_each(&mut add);
        self.store.each_result(&self.games.result_ids(), &mut |result| add(Entry::Result(result)))?;
        Ok(stamps)
    }

    /// What the store has under an id. It may be another player's.
    fn entry(&mut self, id: &str) -> Result<Option<Entry>> {
        if id.contains('.') {
            return Ok(self.list_members()?.into_iter().find(|member| member.id() == id));
        }
        match self.store.result(id)? {
            Some(result) => Ok(Some(Entry::Result(result))),
            None => Ok(self.store.find_save(id)?.map(Entry::Save)),
        }
    }

    /// The entry as it is now, which may be newer than its stamp was.
    pub fn item(&mut self, id: &str) -> Result<Item> {
        let entry = self.entry(id)?.filter(|entry| entry.belongs_to(self.player));
        let generation = tombstones::generation(self.store, id, self.player)?;
        // A result whose record cannot be read is sent without it.
        let record = if matches!(entry, Some(Entry::Result(_))) { self.store.record(id).ok().flatten() } else { None };
        let body = entry.as_ref().map(|entry| entry.write(record.as_deref())).unwrap_or_default();
        Ok(Item { id: id.into(), stamp: stamp(generation, entry.as_ref()), body })
    }

    /// Takes those of the items that are newer than what is here, and returns how many that is. Each step leaves a
    /// stamp no greater than the item's, so a merge that is cut short is finished by the next.
    pub fn merge(&mut self, items: &[Item]) -> Result<usize> {
        let (mut new_results, mut generations) = (Vec::new(), Vec::new());
        for item in items {
            let Some(generation) = generation_of(&item.stamp) else { continue };
            let theirs = Entry::read(&item.body, self.games).filter(|(entry, _)| entry.id() == item.id);
            let (own, own_generation) =
                (self.entry(&item.id)?, tombstones::generation(self.store, &item.id, self.player)?);
            let is_unreadable = theirs.is_none() && !item.body.is_empty();
            let is_foreign = own.as_ref().is_some_and(|entry| !entry.belongs_to(self.player))
                || theirs.as_ref().is_some_and(|(entry, _)| !entry.belongs_to(self.player));
            if is_unreadable || is_foreign || item.stamp <= stamp(own_generation, own.as_ref()) {
                continue;
            }
            match (theirs, own) {
                (Some((Entry::Result(result), record)), Some(Entry::Result(_))) => {
                    self.store.replace_result(&result, record)?
                }
                (Some((Entry::Result(result), record)), own) => new_results.push((result, record, own.is_some())),
                (Some((Entry::Save(saved), _)), own) => self.take_save(&saved, own)?,
                (Some((Entry::Member(list, key, mut value), _)), own) => {
                    if generation == own_generation
                        && let Some(Entry::Member(.., own)) = own
                    {
                        add_missing(&mut value, own);
                    }
                    self.set_member(list, key, Some(value))?;
                }
                (None, Some(own)) => self.remove(own)?,
                (None, None) => {}
            }
            generations.push((&item.id, generation, own_generation));
        }
        self.add_results(&new_results)?;
        for &(id, generation, _) in generations.iter().filter(|(_, new, old)| new != old) {
            tombstones::set_generation(self.store, id, self.player, generation)?;
        }
        Ok(generations.len())
    }

    /// Adds results as a backup's are added. Each has its record, and whether it ends a game that is saved here.
    fn add_results(&mut self, results: &[(GameResult, Option<&str>, bool)]) -> Result<()> {
        if results.is_empty() {
            return Ok(());
        }
        let mut import = self.store.begin_import()?;
        results.iter().try_for_each(|(result, record, _)| import.add(result, *record))?;
        import.commit()?;
        for (result, _, was_saved) in results {
            if *was_saved {
                self.store.delete_save(&result.id)?;
            }
        }
        Ok(())
    }

    /// A game that has gone another way on this device is kept too, as a game of its own.
    fn take_save(&mut self, saved: &Saved, own: Option<Entry>) -> Result<()> {
        match own {
            Some(Entry::Save(own)) if saved.continues(&own.record) => {}
            Some(Entry::Save(own)) => {
                if !own.continues(&saved.record) {
                    let [id, record] = [&own.id, &own.record].map(|text| crc32fast::hash(text.as_bytes()));
                    self.store.save(&Saved { id: format!("{id:08x}{record:08x}"), ..own })?;
                }
                self.store.delete_save(&saved.id)?;
            }
            Some(ended) => self.remove(ended)?,
            None => {}
        }
        self.store.save(saved)
    }

    fn remove(&mut self, entry: Entry) -> Result<()> {
        match entry {
            Entry::Result(result) => {
                self.store.delete_save(&result.id)?;
                // The result may be another account's too, which would bring it back unless it is told.
                tombstones::delete_results(self.store, &[result.id])
            }
            Entry::Save(saved) => self.store.delete_save(&saved.id),
            Entry::Member(list, key, _) => self.set_member(list, key, None),
        }
    }

    fn set_member(&mut self, list: List, key: String, value: Option<Value>) -> Result<()> {
        let note = list.note(self.player);
        let mut all = members(&self.store.note(&note)?);
        match value {
            Some(value) => all.insert(key, value),
            None => all.remove(&key),
        };
        self.store.set_note(&note, &Value::Object(all).to_string())
    }
}

/// Adds what `value` lacks of a friend's days, and of the games of each day. The marks themselves are left whole.
fn add_missing(value: &mut Value, own: Value) {
    let (Value::Object(days), Value::Object(own_days)) = (value, own) else { return };
    for (day, own_games) in own_days {
        if let (Value::Object(games), Value::Object(own_games)) =
            (days.entry(day).or_insert(own_games.clone()), own_games)
        {
            for (game, mark) in own_games {
                games.entry(game).or_insert(mark);
            }
        }
    }
}
