//! Adds a backup to the store.

use super::{
    Result, Store, atomically,
    backup::{BackupError, Imported, MAX_PLAYERS, Rest, id_for_name, read_each},
    merge::PlayerData,
    notes::{self, PlayerNote},
};
use crate::play::{Games, Name, PlayerId};
use std::{collections::BTreeMap, io::Read};

/// When each player's latest game in the backup was played.
type Latest = BTreeMap<PlayerId, i64>;

/// Adds all that is new in a backup or, if any result is invalid, nothing.
pub fn restore(file: impl Read, games: Games, store: &mut dyn Store) -> std::result::Result<Imported, BackupError> {
    let mut latest = Latest::new();
    let mut note_time = |player: &PlayerId, time: i64| {
        if let Some(known) = latest.get_mut(player) {
            *known = time.max(*known);
        } else if latest.len() < MAX_PLAYERS {
            latest.insert(player.clone(), time);
        }
    };
    let mut import = store.begin_import()?;
    let rest = read_each(file, games, &mut |item| {
        item.result.local_players().iter().for_each(|person| note_time(&person.id, item.result.finished));
        import.add(&item.result, item.record().as_deref())
    })?;
    rest.unfinished.iter().for_each(|saved| note_time(&saved.owner.id, saved.updated));
    let imported = import.commit()?;
    atomically(store, |store| add_rest(&rest, &latest, games, store))?;
    Ok(imported)
}

fn add_rest(rest: &Rest, latest: &Latest, games: Games, store: &mut dyn Store) -> Result<()> {
    let stand_in = find_stand_in(rest, games, store)?;
    // A backup from before ids knows its players only by name.
    let in_results = latest.keys().filter_map(PlayerId::as_name).filter(|name| *name != Name::guest());
    let mut names: Vec<_> =
        in_results.chain(rest.players.iter().filter(|_| rest.profiles.is_empty()).cloned()).collect();
    // In any other, a name that is left is a guest's, unless a tool has moved the profiles behind the results.
    names.retain(|name| rest.profiles.is_empty() || id_for_name(&rest.profiles, name).is_some());
    let players = notes::edit_players(store, |players| {
        for profile in &rest.profiles {
            players.admit(profile.player.clone());
        }
        if let Some((here, restored)) = &stand_in {
            players.merge(restored, here);
        }
        for name in &names {
            players.admit(players.claimant(name));
        }
    })?;
    for profile in rest.profiles.iter().filter(|profile| !profile.friends.is_empty()) {
        let key = PlayerNote::Friends.key(&players.of(&profile.player.person()).id);
        let friends = PlayerNote::Friends.join(&store.note(&key)?, &serde_json::json!(profile.friends).to_string());
        store.set_note(&key, &friends)?;
    }
    for saved in &rest.unfinished {
        if store.find_save(&saved.id)?.is_none_or(|stored| stored.updated < saved.updated) {
            store.save(saved)?;
        }
    }
    for player in players.all() {
        let Some(time) = player.ids().filter_map(|id| latest.get(id)).max() else { continue };
        let key = PlayerNote::Restored.key(&player.id);
        let earlier = store.note(&key)?.parse().unwrap_or(i64::MIN);
        store.set_note(&key, &earlier.max(*time).to_string())?;
    }
    Ok(())
}

/// The only player of a device, if they have given no name, is taken to be the backup's first: where they have not
/// played yet, or that one has given no name either. Returns the ids of both.
fn find_stand_in(rest: &Rest, games: Games, store: &mut dyn Store) -> Result<Option<(PlayerId, PlayerId)>> {
    let players = notes::read_players(store)?;
    let ([here], Some(first)) = (players.all(), rest.profiles.first()) else { return Ok(None) };
    let is_known = rest.profiles.iter().any(|profile| profile.player.ids().any(|id| here.has_id(id)));
    let is_same = !is_known
        && here.is_nameless()
        && (first.player.is_nameless() || PlayerData::new(store, games, &here.id)?.is_empty()?);
    Ok(is_same.then(|| (here.id.clone(), first.player.id.clone())))
}
