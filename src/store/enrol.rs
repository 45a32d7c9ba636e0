//! Gives ids to the players whom the settings know only by name: a newcomer, one who has been typed into the file, and
//! those from before there were ids.

use super::{Result, Store, notes, notes::PlayerNote, snapshot::Snapshot};
use crate::{
    play::{Name, Player, PlayerId},
    settings::Settings,
};

/// Before there were ids, this had the name under which the nameless player played online.
const ROOM_NAME: &str = "online/name";

/// The players to admit.
pub(super) fn newcomers(settings: &Settings, stored: &Snapshot) -> Vec<Player> {
    let (mut players, current) = (stored.players.clone(), &settings.player);
    let is_first_time = players.all().is_empty();
    // With no player named, the first in the list will do.
    let is_named = *current != Default::default() || players.listed().next().is_none();
    for name in settings.named_players().iter().cloned().chain(current.id.as_name().filter(|_| is_named)) {
        let mut player = players.claimant(&name);
        player.has_synced |= !stored.note(&PlayerNote::Login.key(&(&name).into())).is_empty();
        players.admit(player);
    }
    if current.id.is_random() && players.get(&current.id).is_none() || players.listed().next().is_none() {
        let id = if players.get(&current.id).is_none() { current.id.clone() } else { PlayerId::random() };
        players.admit(Player::new(id, Name::default()));
    }
    if is_first_time
        && let Ok(name) = Name::new(stored.note(ROOM_NAME))
        && players.get(&(&name).into()).is_none()
    {
        players.change(&(&Name::default()).into(), |nameless| {
            nameless.aliases.push((&name).into());
            nameless.rename(&name);
        });
    }
    players.all().iter().filter(|player| !stored.players.all().contains(player)).cloned().collect()
}

/// Admits the newcomers at once, and has the settings refer to the players.
pub fn enrol(store: &mut dyn Store, settings: &mut Settings) -> Result<()> {
    let stored = Snapshot::read(store)?;
    let (newcomers, mut players) = (newcomers(settings, &stored), stored.players);
    if !newcomers.is_empty() {
        players = notes::edit_players(store, |players| newcomers.into_iter().for_each(|player| players.admit(player)))?;
    }
    settings.identify(&players);
    Ok(())
}
