//! Merges an account's items into a player's data. Two versions of an entry are judged by what is in them, and the one
//! that stands gets a stamp that the server will keep.

use super::{
    Identity, PlayerData,
    entry::{Entry, generation_of},
    server_time,
};
use crate::{
    api::account::Item,
    play::{GameResult, Player, Saved, SessionKind},
    store::{
        Result,
        notes::{self, PlayerNote, members},
        tombstones::{self, Tombstone},
    },
};
use serde_json::Value;

#[derive(Default)]
pub struct Merged {
    /// How many entries have changed here.
    pub changed: usize,
    /// The ids of those whose version here has to replace the server's.
    pub to_send: Vec<String>,
}

/// New results are added together at the end, as a backup's are. Each has its record.
type Additions<'a> = Vec<(GameResult, Option<&'a str>)>;

impl PlayerData<'_> {
    /// Each step leaves something that the next merge can finish, if this one is cut short.
    pub fn merge(&mut self, items: &[Item], clock_offset: i64) -> Result<Merged> {
        let (mut merged, mut additions, mut new_tombstones) = (Merged::default(), Vec::new(), Vec::new());
        let restored = self.store.note(&PlayerNote::Restored.key(&self.player.id))?.parse().ok();
        for item in items {
            let Some(((theirs, record), generation)) = self.read(item).zip(generation_of(&item.stamp)) else {
                continue;
            };
            let tombstone = tombstones::find(self.store, &item.id, &self.player)?;
            let own = match self.entry(&item.id)? {
                Some(own) if self.is_own(&own) => Some(own),
                Some(other) => match self.claim_seat(other, &theirs)? {
                    None => continue,
                    claimed => claimed,
                },
                None => (tombstone.generation > 0).then(|| Entry::Deleted(tombstone.parts.clone())),
            };
            let had_record = matches!(own, Some(Entry::Result(_))) && self.record(&item.id)?.is_some();
            let before = own.as_ref().map(|own| own.stamp(0, had_record));
            let mut has_record = had_record;
            let kept = match (own, theirs) {
                (Some(Entry::Deleted(own)), Entry::Deleted(theirs)) => {
                    Entry::Deleted(own.into_iter().chain(theirs).reduce(tombstones::Parts::join))
                }
                (Some(Entry::Deleted(own)), theirs)
                    if tombstone.generation > generation && theirs.is_covered_by(&own) =>
                {
                    Entry::Deleted(own)
                }
                (Some(own), Entry::Deleted(theirs)) => {
                    if generation > tombstone.generation && own.is_covered_by(&theirs) && !is_restored(&own, restored) {
                        self.remove(own)?;
                        Entry::Deleted(theirs)
                    } else {
                        own
                    }
                }
                (Some(Entry::Result(own)), Entry::Result(theirs)) => {
                    if (own.finished, own.millis) == (theirs.finished, theirs.millis) {
                        if !had_record && record.is_some() {
                            has_record = true;
                            additions.push((own.clone(), record));
                        }
                        Entry::Result(own)
                    } else {
                        let first = self.keep_first(own, theirs, record, clock_offset)?;
                        has_record = self.record(&item.id)?.is_some();
                        Entry::Result(first)
                    }
                }
                (Some(own @ Entry::Result(_)), _) => own,
                (_, Entry::Result(result)) => {
                    has_record = record.is_some();
                    additions.push((result.clone(), record));
                    Entry::Result(result)
                }
                (Some(Entry::Save(own)), Entry::Save(theirs)) => {
                    Entry::Save(self.keep_saves(own, theirs, &mut merged)?)
                }
                (_, Entry::Save(saved)) => self.store.save(&saved).map(|_| Entry::Save(saved))?,
                (own, Entry::Member(list, key, mut value)) => {
                    let is_own_later =
                        own.as_ref().is_some_and(|own| own.stamp(tombstone.generation, false) > item.stamp);
                    if let Some(Entry::Member(.., own)) = own {
                        let (later, earlier) = if is_own_later { (own, value) } else { (value, own) };
                        value = list.join_member(&key, later, &earlier);
                    }
                    self.set_member(list, key.clone(), Some(value.clone()))?;
                    Entry::Member(list, key, value)
                }
                (_, Entry::Player(identity)) => match self.take_identity(identity)? {
                    Some(joined) => Entry::Player(joined),
                    None => continue,
                },
                (None, deleted) => deleted,
            };
            let mut generation = generation.max(tombstone.generation);
            if kept.stamp(generation, has_record) < item.stamp {
                generation = generation.saturating_add(1);
            }
            if kept.stamp(generation, has_record) > item.stamp {
                merged.to_send.push(item.id.clone());
            }
            merged.changed += usize::from(before != Some(kept.stamp(0, has_record)));
            let parts = if let Entry::Deleted(parts) = kept { parts } else { tombstone.parts.clone() };
            new_tombstones.extend(
                Some(Tombstone { generation, parts }).filter(|new| *new != tombstone).map(|new| (&item.id, new)),
            );
        }
        self.add_results(&additions)?;
        for (id, tombstone) in new_tombstones {
            tombstones::set(self.store, id, &self.player, tombstone)?;
        }
        self.drop_undone_restarts(&additions)?;
        Ok(merged)
    }

    /// A game for two may have come with the other player's account, in which this player was a stranger.
    fn claim_seat(&mut self, stored: Entry, theirs: &Entry) -> Result<Option<Entry>> {
        let (Entry::Result(mut stored), Entry::Result(theirs)) = (stored, theirs) else { return Ok(None) };
        let seat = theirs.players.iter().position(|person| person.id == self.player.id);
        match seat.and_then(|seat| stored.players.get_mut(seat)) {
            Some(person) if self.players.get(&person.id).is_none() => *person = self.player.person(),
            _ => return Ok(None),
        }
        self.store.replace_result(&stored, None)?;
        Ok(Some(Entry::Result(stored)))
    }

    /// Of a game that has ended on two devices, keeps the ending that came first by the server's clock.
    fn keep_first(
        &mut self,
        own: GameResult,
        theirs: GameResult,
        record: Option<&str>,
        clock_offset: i64,
    ) -> Result<GameResult> {
        let order = |result: &GameResult| (server_time(result, clock_offset), result.finished, result.millis);
        if order(&own) < order(&theirs) {
            let own = GameResult { server_time: Some(server_time(&own, clock_offset)), ..own };
            return self.store.replace_result(&own, None).map(|()| own);
        }
        if record.is_some() {
            self.store.replace_result(&theirs, record)?;
        } else {
            self.store.delete_results(std::slice::from_ref(&theirs.id))?;
            self.add_results(&vec![(theirs.clone(), None)])?;
        }
        Ok(theirs)
    }

    /// Keeps the longer of two saves. If the game has gone two ways, the other is kept too, as a game of its own; but a
    /// day has only one attempt.
    fn keep_saves(&mut self, own: Saved, theirs: Saved, merged: &mut Merged) -> Result<Saved> {
        let stamp = |saved: &Saved| Entry::Save(saved.clone()).stamp(0, false);
        let is_own_longer = stamp(&own) > stamp(&theirs);
        let (longer, shorter) = if is_own_longer { (own, theirs) } else { (theirs, own) };
        let parting = shorter.checkpoints().into_iter().zip(longer.checkpoints()).find(|(one, other)| one != other);
        if let Some((checkpoint, _)) = parting {
            if !matches!(shorter.kind(), Some(SessionKind::Daily(_))) {
                // Every device that sees both gives it the same id.
                let id = format!("{:08x}{checkpoint:08x}", crc32fast::hash(shorter.id.as_bytes()));
                merged.changed += usize::from(self.store.save(&Saved { id, ..shorter })?);
            }
            if !is_own_longer {
                self.store.delete_save(&longer.id)?;
            }
        }
        self.store.save(&longer).map(|_| longer)
    }

    /// Takes the ids of the player's other devices, and the latest name. `None` if one of the ids is that of someone
    /// who is signed in to another account here.
    fn take_identity(&mut self, theirs: Identity) -> Result<Option<Identity>> {
        let own = self.player.id.clone();
        for twin in theirs.ids.iter().filter_map(|id| self.players.get(id)).filter(|twin| twin.id != own) {
            if !self.store.note(&PlayerNote::Login.key(&twin.id))?.is_empty() {
                return Ok(None);
            }
        }
        self.players = notes::edit_players(self.store, |players| {
            theirs.ids.iter().for_each(|id| players.merge(id, &own));
            players.admit(Player { aliases: theirs.ids, ..players.of(&self.player.person()) });
            players.change(&own, |player| {
                if (theirs.renames, &theirs.name) > (player.renames, &player.name) {
                    player.take_name(&theirs.name, theirs.renames);
                }
            });
        })?;
        self.player = self.players.of(&self.player.person());
        Ok(Some(Identity::of(&self.player)))
    }

    fn add_results(&mut self, additions: &Additions) -> Result<()> {
        if additions.is_empty() {
            return Ok(());
        }
        let mut import = self.store.begin_import()?;
        additions.iter().try_for_each(|(result, record)| import.add(result, *record))?;
        import.commit()?;
        additions.iter().try_for_each(|(result, _)| self.store.delete_save(&result.id))
    }

    /// A restart is no loss if the game has been finished after all, on whichever device.
    fn drop_undone_restarts(&mut self, additions: &Additions) -> Result<()> {
        for (result, _) in additions {
            let game = result.restarted_game().unwrap_or(&result.id);
            let restart = GameResult::restart_id(game);
            if self.store.result(&restart)?.is_some() && self.store.result(game)?.is_some() {
                tombstones::delete_results(self.store, &[restart])?;
            }
        }
        Ok(())
    }

    pub(super) fn remove(&mut self, entry: Entry) -> Result<()> {
        match entry {
            // The result may be another account's too, which would bring it back unless it is told.
            Entry::Result(result) => tombstones::delete_results(self.store, &[result.id]),
            Entry::Save(saved) => self.store.delete_save(&saved.id),
            Entry::Member(list, key, _) => self.set_member(list, key, None),
            Entry::Player(_) | Entry::Deleted(_) => Ok(()),
        }
    }

    fn set_member(&mut self, list: PlayerNote, key: String, value: Option<Value>) -> Result<()> {
        let note = list.key(&self.player.id);
        let mut all = members(&self.store.note(&note)?);
        match value {
            Some(value) => all.insert(key, value),
            None => all.remove(&key),
        };
        self.store.set_note(&note, &Value::Object(all).to_string())
    }
}

/// Whether it may have come from a backup since the last sync. An earlier deletion is not to undo the restore.
fn is_restored(entry: &Entry, latest: Option<i64>) -> bool {
    match entry {
        Entry::Result(GameResult { finished: time, .. }) | Entry::Save(Saved { updated: time, .. }) => {
            latest.is_some_and(|latest| *time <= latest)
        }
        _ => latest.is_some(),
    }
}
