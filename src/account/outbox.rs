//! Signing out and leaving a group are done on the device at once, and wait here until their server has been told.

use super::{
    Device, Error, Login, Result, find_login,
    servers::{Origin, Server},
};
use crate::{
    api::{
        Refusal,
        account::{self, Call},
        group::{Command, Purpose},
    },
    play::{self, PlayerId},
    store::{self, Store, notes},
};
use serde::{Deserialize, Serialize};
use serde_json::json;

/// It is a list, the oldest first.
pub const NOTE: &str = "outbox";
/// A server that stays away for this long is taken to be gone.
const PATIENCE_MILLIS: i64 = 180 * 86_400_000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Message {
    SignOut(Login),
    /// `login` is the player's at the time, in case they sign out before this has been sent.
    Leave {
        origin: Origin,
        group: String,
        token: String,
        player: PlayerId,
        login: Option<Login>,
    },
}

/// Each with its time.
type Outbox = Vec<(Message, i64)>;

fn read(store: &mut dyn Store) -> store::Result<Outbox> {
    notes::read(store, NOTE)
}

impl Message {
    pub async fn put(&self, device: &impl Device) -> Result<()> {
        let waiting = (self.clone(), play::now());
        Ok(device.with_store(|store| notes::edit(store, NOTE, |outbox: &mut Outbox| outbox.push(waiting))).await?)
    }

    /// Sends all that waits, and returns whether this was among what got through.
    pub async fn deliver(&self, device: &impl Device) -> Result<bool> {
        flush(device).await.ok();
        Ok(device.with_store(read).await?.iter().all(|(message, _)| message != self))
    }

    async fn send(&self, device: &impl Device) -> Result<()> {
        match self {
            Self::SignOut(Login { origin, token, .. }) => {
                let server = Server::of(device, origin).await?;
                server.call(device, account::PATH, Some(token), json!(Call::SignOut { device: None })).await
            }
            Self::Leave { origin, group, token, player, login } => {
                let (server, player) = (Server::of(device, origin).await?, player.clone());
                let login = device.with_store(move |store| find_login(store, &player)).await?.or(login.clone());
                let purpose = Purpose::Member { group: group.clone(), command: Command::Leave };
                server.call_group(device, login, token.clone(), purpose).await
            }
        }
    }
}

/// Returns whether anything was waiting. Fails if something still is.
pub async fn flush(device: &impl Device) -> Result<bool> {
    let outbox = device.with_store(read).await?;
    let mut outcome = Ok(!outbox.is_empty());
    for (message, since) in outbox {
        match message.send(device).await {
            Ok(()) | Err(Error::Refused(Refusal::SignedOut | Refusal::NotMember)) => {}
            Err(fault) if play::now() - since < PATIENCE_MILLIS => {
                outcome = Err(fault);
                continue;
            }
            Err(_) => {}
        }
        let remove = move |outbox: &mut Outbox| outbox.retain(|(other, _)| *other != message);
        device.with_store(move |store| notes::edit(store, NOTE, remove)).await?;
    }
    outcome
}
