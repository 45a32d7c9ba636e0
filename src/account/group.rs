//! A player's groups. They need no account, but are synced with one.

use super::{Device, Error, Result, device};
use crate::{
    api::{
        Refusal,
        group::{self as api, Call, Command, Purpose, Table},
    },
    link::Site,
    play::{self, Day, Name, Player},
    store::{notes::PlayerNote, tombstones},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Serialize, Deserialize)]
pub struct Membership {
    pub site: Site,
    pub title: Name,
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
        let known = self.memberships().await?;
        let token =
            known.values().find(|other| other.site == site).map_or_else(play::fresh_id, |other| other.token.clone());
        let call = Call { token: token.clone(), today: Day::today(), purpose };
        let table: Table = device::call(&self.device, &site, api::PATH, None, call).await?;
        match known.get(&table.group) {
            None => self.set_membership(&table.group, Some(Membership { site, title: table.title, token })).await?,
            // They are a member already, under the token of another device of theirs.
            Some(earlier) if earlier.token != token => {
                let purpose = Purpose::Member { group: table.group.clone(), command: Command::Leave };
                let leave = Call { token, today: Day::today(), purpose };
                device::call::<()>(&self.device, &site, api::PATH, None, leave).await?;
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

    pub async fn execute(&self, id: &str, command: Command) -> Result<Table> {
        self.call(id, command).await?.ok_or(Refusal::NotMember.into())
    }

    /// It works offline too, so that a group on a server that is gone can be left. Returns whether the server was
    /// told; if not, the name stays in the table.
    pub async fn leave(&self, id: &str) -> Result<bool> {
        let reply = self.call(id, Command::Leave).await;
        self.set_membership(id, None).await?;
        Ok(matches!(reply, Ok(_) | Err(Error::Refused(Refusal::NotMember))))
    }

    /// Forgets a group that has ended, or that the player has been removed from.
    async fn call(&self, id: &str, command: Command) -> Result<Option<Table>> {
        let Membership { site, token, .. } = self.memberships().await?.remove(id).ok_or(Refusal::NotMember)?;
        let call = Call { token, today: Day::today(), purpose: Purpose::Member { group: id.into(), command } };
        let reply = device::call(&self.device, &site, api::PATH, None, call).await;
        if matches!(reply, Err(Error::Refused(Refusal::NotMember))) {
            self.set_membership(id, None).await?;
        }
        reply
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
