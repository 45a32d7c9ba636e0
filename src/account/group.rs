//! A player's groups. They need no account, but are synced with one.

use super::{
    Device, Error, Login, Result, find_login,
    outbox::{self, Message},
    servers::{Origin, Server},
};
use crate::{
    api::{
        Refusal,
        group::{Command, Purpose, Table},
    },
    link::Site,
    play::{self, Day, Name, Player},
    store::{notes::PlayerNote, tombstones},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Serialize, Deserialize)]
pub struct Membership {
    #[serde(flatten)]
    pub origin: Origin,
    pub title: Name,
    /// One from before this was kept has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub is_maker: Option<bool>,
    token: String,
}

/// By the group's id.
pub type Memberships = BTreeMap<String, Membership>;

pub fn parse_memberships(note: &str) -> Memberships {
    serde_json::from_str(note).unwrap_or_default()
}

/// A daily game that the player has finished.
#[derive(Clone, PartialEq)]
pub struct Played {
    pub day: Day,
    pub game: &'static str,
    /// The id of its result.
    pub id: String,
}

pub struct Standings {
    pub table: Table,
    /// The player's games that the server has not taken, by day and game. Its release may have other deals.
    pub refused: Vec<(Day, &'static str)>,
}

pub struct Groups<D> {
    pub device: D,
    pub player: Player,
    /// This week's.
    pub played: Vec<Played>,
}

impl<D: Device> Groups<D> {
    /// A member who joins again is known by their token, which serves for all groups on a server.
    pub async fn make_or_join(&self, site: Site, purpose: Purpose) -> Result<Standings> {
        // A group that they have left may still have their name.
        outbox::flush(&self.device).await.ok();
        let (known, server) = (self.memberships().await?, Server::meet(&self.device, &site).await?);
        let on_server = known.values().find(|other| server.has_given(&other.origin));
        let token = on_server.map_or_else(play::fresh_id, |other| other.token.clone());
        let table: Table = server.call_group(&self.device, self.login().await?, token.clone(), purpose).await?;
        match known.get(&table.group) {
            None => {
                let (origin, is_maker) = (server.origin(), Some(table.code.is_some()));
                self.set_membership(&table.group, Some(Membership { origin, title: table.title, is_maker, token }))
                    .await?
            }
            // They are a member already, under the token of another device of theirs.
            Some(earlier) if earlier.token != token => {
                let leave = Purpose::Member { group: table.group.clone(), command: Command::Leave };
                server.call_group::<()>(&self.device, self.login().await?, token, leave).await?;
            }
            Some(_) => {}
        }
        self.refresh(&table.group).await
    }

    /// Tells the group of a new name, and sends the games that it lacks.
    pub async fn refresh(&self, id: &str) -> Result<Standings> {
        let (mut table, mut refused) = (self.execute(id, Command::Look).await?, Vec::new());
        let is_outdated = |name: &Name| *name != self.player.name && self.player.has_been_called(name);
        if table.rows.iter().any(|row| row.is_caller && is_outdated(&row.name)) {
            match self.execute(id, Command::Rename { name: self.player.name.clone() }).await {
                Err(Error::Refused(Refusal::NameTaken)) => {}
                outcome => table = outcome?,
            }
        }
        for Played { day, game, id: result } in self.played.iter().cloned() {
            if table.entered.contains(&(day, game.into())) {
                continue;
            }
            let Some(record) = self.device.with_store(move |store| store.record(&result)).await? else { continue };
            match self.execute(id, Command::Enter { game: game.into(), day, record }).await {
                Err(Error::Refused(Refusal::BadRecord | Refusal::TooLarge)) => refused.push((day, game)),
                outcome => table = outcome?,
            }
        }
        Ok(Standings { table, refused })
    }

    pub async fn refresh_all(&self) -> Result<()> {
        let mut outcome = Ok(());
        for id in self.memberships().await?.keys() {
            outcome = outcome.and(self.refresh(id).await.map(drop));
        }
        outcome
    }

    /// Forgets a group that has ended, or that the player has been removed from.
    pub async fn execute(&self, id: &str, command: Command) -> Result<Table> {
        let Membership { origin, token, .. } = self.memberships().await?.remove(id).ok_or(Refusal::NotMember)?;
        let (server, purpose) =
            (Server::of(&self.device, &origin).await?, Purpose::Member { group: id.into(), command });
        let reply = server.call_group(&self.device, self.login().await?, token, purpose).await;
        if matches!(reply, Err(Error::Refused(Refusal::NotMember))) {
            self.set_membership(id, None).await?;
        }
        reply
    }

    /// The maker's leaving closes the group. Returns false if the server is still to be told.
    pub async fn leave(&self, id: &str) -> Result<bool> {
        let Some(Membership { origin, token, .. }) = self.memberships().await?.remove(id) else { return Ok(true) };
        let (player, login) = (self.player.id.clone(), self.login().await?);
        let message = Message::Leave { origin, group: id.into(), token, player, login };
        message.put(&self.device).await?;
        self.set_membership(id, None).await?;
        message.deliver(&self.device).await
    }

    async fn login(&self) -> Result<Option<Login>> {
        let player = self.player.id.clone();
        Ok(self.device.with_store(move |store| find_login(store, &player)).await?)
    }

    async fn memberships(&self) -> Result<Memberships> {
        let note = PlayerNote::Groups.key(&self.player.id);
        Ok(parse_memberships(&self.device.with_store(move |store| store.note(&note)).await?))
    }

    async fn set_membership(&self, id: &str, membership: Option<Membership>) -> Result<()> {
        let (note, id) = (PlayerNote::Groups.key(&self.player.id), id.to_owned());
        let edit = move |note: &str| {
            let mut all = parse_memberships(note);
            match membership {
                Some(membership) => all.insert(id, membership),
                None => all.remove(&id),
            };
            serde_json::json!(all).to_string()
        };
        Ok(self.device.with_store(move |store| tombstones::edit_note(store, &note, edit)).await?)
    }
}
