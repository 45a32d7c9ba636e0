//! Finding out whose an account is, and exporting and erasing a player's data.

use super::{Entry, Identity, PlayerData};
use crate::{
    api::account::{Item, Stamps},
    play::{Games, Name, Player, PlayerId},
    store::{
        Result, Store, StoreError, backup, is_json,
        notes::{self, PlayerNote, members},
        tombstones,
    },
};
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// What an account has, as far as it tells who its player is.
pub struct AccountContents {
    pub identity: Identity,
    stamps: Stamps,
}

impl AccountContents {
    /// `name` is the player's, unless the account has an `identity` item.
    pub fn new(name: Name, identity: Option<&Item>, stamps: Stamps, games: Games) -> Self {
        let identity = match identity.and_then(|item| Entry::read(&item.body, games)) {
            Some((Entry::Player(identity), _)) => identity,
            _ => Identity { name, renames: 0, ids: Vec::new() },
        };
        Self { identity, stamps }
    }

    /// The player here who is known to be the account's: by an id, or else by a game of theirs that it has.
    pub fn find_player(&self, store: &mut dyn Store, games: Games) -> Result<Option<PlayerId>> {
        let players = notes::read_players(store)?;
        let mut found = self.identity.ids.iter().find_map(|id| players.get(id));
        let mut look = |id: &str, owner: &PlayerId| {
            // Only a random id is certain not to have been made on two devices.
            if found.is_none() && id.bytes().all(|digit| digit.is_ascii_hexdigit()) && self.stamps.contains_key(id) {
                found = players.get(owner);
            }
        };
        store.saves()?.iter().for_each(|saved| look(&saved.id, &saved.owner.id));
        store.each_result(&games.result_ids(), &mut |result| {
            if let [owner] = result.local_players() {
                look(&result.id, &owner.id);
            }
        })?;
        Ok(found.map(|player| player.id.clone()))
    }
}

/// Makes one player out of the `same` ones, or adds one if there are none, and gives them the account's name.
pub fn choose_player(
    store: &mut dyn Store,
    same: &[PlayerId],
    identity: &Identity,
    fresh: PlayerId,
) -> Result<PlayerId> {
    let id = same.first().or(identity.ids.first()).cloned().unwrap_or(fresh);
    notes::edit_players(store, |players| {
        players.admit(Player::new(id.clone(), Name::default()));
        same.iter().for_each(|other| players.merge(other, &id));
        players.change(&id, |player| {
            // Someone whom the account knows may have taken a new name since they signed out.
            let is_known = identity.ids.iter().any(|id| player.has_id(id));
            if identity.name != Name::default() && (!is_known || player.is_nameless()) {
                player.take_name(&identity.name, identity.renames);
            }
            player.has_synced = true;
        });
    })?;
    Ok(id)
}

impl PlayerData<'_> {
    /// Whether the player has no games, friends, groups or account.
    pub fn is_empty(&mut self) -> Result<bool> {
        let mut has_results = false;
        self.each_result(|_| has_results = true)?;
        let is_signed_in = !self.store.note(&PlayerNote::Login.key(&self.player.id))?.is_empty();
        Ok(!has_results && !is_signed_in && self.saves()?.is_empty() && self.list_members()?.is_empty())
    }

    /// A backup of the player's data, which also has what is known of their `account`. The groups are only named, since
    /// the rest of a membership is its token.
    pub fn export(&mut self, account: Value) -> Result<Vec<u8>> {
        const IN_MEMORY: &str = "writing to memory does not fail";
        let (mut file, mut results) = (Vec::new(), Vec::new());
        self.each_result(|result| results.push(result))?;
        let [friends, groups] = PlayerNote::LISTS.map(|list| self.store.note(&list.key(&self.player.id)));
        let (profile, groups) = (backup::Profile::new(&self.player, &friends?), members(&groups?));
        let titles: Vec<_> = groups.values().map(|group| &group["title"]).collect();
        let more = [("account", account), ("friends", json!(profile.friends)), ("groups", json!(titles))];
        let mut writer = backup::Writer::new(&mut file, vec![profile], &[]).expect(IN_MEMORY);
        for result in results {
            // An export that lacks the older replays is not to pass for a whole one.
            let record = match self.store.record(&result.id) {
                Err(StoreError::Corrupt) => None,
                read => read?.filter(|record| is_json(record)),
            };
            writer.add(result, record.as_deref()).expect(IN_MEMORY);
        }
        writer.finish(&self.saves()?, &more).expect(IN_MEMORY);
        Ok(file)
    }

    /// Takes the entries with these ids off the device, and the player with them. It leaves no tombstones. A game against
    /// another player of the device stays, since it is theirs too.
    pub fn erase(&mut self, ids: &BTreeSet<String>) -> Result<()> {
        let others: Vec<_> =
            self.players.listed().map(Player::person).filter(|other| other.id != self.player.id).collect();
        let mut erased = Vec::new();
        self.each_result(|result| {
            if ids.contains(&result.id) && !result.local_players().iter().any(|person| others.contains(person)) {
                erased.push(result.id);
            }
        })?;
        self.store.delete_results(&erased)?;
        for entry in self.saves()?.into_iter().map(Entry::Save).chain(self.list_members()?) {
            if entry.id().is_some_and(|id| ids.contains(&id)) {
                self.remove(entry)?;
            }
        }
        tombstones::clear(self.store, &self.player)?;
        for note in [PlayerNote::Login, PlayerNote::UnkeptKey, PlayerNote::Restored] {
            self.store.set_note(&note.key(&self.player.id), "")?;
        }
        // Whatever the server has not taken stays theirs, and is found again by their name or by signing in.
        let is_empty = self.is_empty()?;
        notes::edit_players(self.store, |players| match is_empty {
            true => players.forget(&self.player.id),
            false => players.change(&self.player.id, |player| player.is_removed = true),
        })?;
        Ok(())
    }
}
