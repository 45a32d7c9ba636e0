//! Renaming, exporting and erasing a player's data.

use super::{Entry, List, PlayerData, members, tombstones};
use crate::{
    play::{GameResult, Name, Saved},
    store::{Result, StoreError, backup, is_json},
};
use serde_json::{Value, json};
use std::collections::BTreeSet;

impl PlayerData<'_> {
    fn results(&mut self) -> Result<Vec<GameResult>> {
        let (mut results, player) = (Vec::new(), self.player);
        self.store.each_result(&self.games.result_ids(), &mut |result| {
            if result.local_players().contains(player) {
                results.push(result);
            }
        })?;
        Ok(results)
    }

    /// Puts all of it under another name.
    pub fn rename(&mut self, name: &Name) -> Result<()> {
        let player = self.player;
        let rename_all =
            |names: &mut [Name]| names.iter_mut().filter(|old| *old == player).for_each(|old| *old = name.clone());
        let rename_record = |record: &str| {
            let mut record: Value = serde_json::from_str(record).ok()?;
            let mut names: Vec<Name> = serde_json::from_value(record.get("players")?.clone()).ok()?;
            rename_all(&mut names);
            record["players"] = json!(names);
            Some(record.to_string())
        };
        for mut result in self.results()? {
            let seats = result.local_players().len();
            rename_all(&mut result.players[..seats]);
            let record = self.store.record(&result.id).ok().flatten().as_deref().and_then(rename_record);
            self.store.replace_result(&result, record.as_deref())?;
        }
        for saved in self.saves()? {
            let record = rename_record(&saved.record).unwrap_or(saved.record);
            self.store.save(&Saved { owner: name.clone(), record, ..saved })?;
        }
        for list in List::ALL {
            let mut all = members(&self.store.note(&list.note(player))?);
            all.extend(members(&self.store.note(&list.note(name))?));
            self.store.set_note(&list.note(name), &Value::Object(all).to_string())?;
            self.store.set_note(&list.note(player), "")?;
        }
        Ok(())
    }

    /// A backup of the player's results, which also has the rest of their data and what is known of their `account`.
    /// The groups are only named, since the rest of a membership is its token.
    pub fn export(&mut self, account: Value) -> Result<Vec<u8>> {
        const IN_MEMORY: &str = "writing to memory does not fail";
        let mut file = Vec::new();
        let mut writer = backup::Writer::new(&mut file).expect(IN_MEMORY);
        for result in self.results()? {
            // As in any backup, a result whose record is damaged goes without it.
            let record = match self.store.record(&result.id) {
                Ok(record) => record.filter(|record| is_json(record)),
                Err(StoreError::Corrupt) => None,
                Err(fault) => return Err(fault),
            };
            writer.add(&result, record.as_deref()).expect(IN_MEMORY);
        }
        let [friends, groups] = [List::Friends, List::Groups].map(|list| self.store.note(&list.note(self.player)));
        let titles: Vec<_> = members(&groups?).values().map(|group| group["title"].clone()).collect();
        let rest = [
            ("account", account),
            ("unfinished", json!(self.saves()?)),
            ("friends", Value::Object(members(&friends?))),
            ("groups", titles.into()),
        ];
        writer.finish_with(std::slice::from_ref(self.player), &rest).expect(IN_MEMORY);
        Ok(file)
    }

    /// Takes the entries with these ids off the device, and leaves no tombstones. A game against one of the device's
    /// `others` stays, since it is theirs too.
    pub fn erase(&mut self, ids: &BTreeSet<String>, others: &[Name]) -> Result<()> {
        let is_shared = |result: &GameResult| result.local_players().iter().any(|name| others.contains(name));
        let results = self.results()?.into_iter().filter(|result| ids.contains(&result.id) && !is_shared(result));
        self.store.delete_results(&results.map(|result| result.id).collect::<Vec<_>>())?;
        for entry in self.saves()?.into_iter().map(Entry::Save).chain(self.list_members()?) {
            if ids.contains(&entry.id()) {
                self.remove(entry)?;
            }
        }
        for id in tombstones::generations(self.store, self.player)?.keys() {
            tombstones::set_generation(self.store, id, self.player, 0)?;
        }
        Ok(())
    }
}
