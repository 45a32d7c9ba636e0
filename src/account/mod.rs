//! The client's side of accounts and groups, for the app and the command line alike.

#[cfg(not(target_arch = "wasm32"))]
pub mod blocking;
mod device;
pub mod group;
pub mod outbox;
pub mod servers;
mod sign_in;
mod sync;
#[cfg(all(test, feature = "server"))]
mod tests;

pub use device::{Device, Error, Post, Response, Result};
pub use sign_in::Whose;
pub use sync::Synced;

use crate::{
    api::{
        Refusal,
        account::{self as api, Call},
    },
    link::PairingCode,
    play::{Name, PlayerId},
    store::{self, merge::PlayerData, notes::PlayerNote},
};
use outbox::Message;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use servers::{Origin, Server};
use std::sync::OnceLock;

/// What a device keeps for a player who is signed in.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Login {
    #[serde(flatten)]
    pub origin: Origin,
    /// The account's name.
    pub name: Name,
    /// The name that its player had when it was made.
    player: Name,
    token: String,
}

impl Login {
    pub fn parse(note: &str) -> Option<Self> {
        serde_json::from_str(note).ok()
    }

    /// Has the server take this device off the account's list. Returns false if that has to wait.
    async fn revoke(&self, device: &impl Device) -> Result<bool> {
        let message = Message::SignOut(self.clone());
        message.put(device).await?;
        message.deliver(device).await
    }
}

/// What the list of devices calls one, such as `Firefox, Android`.
pub fn device_name(program: &str, system: &str) -> Name {
    let system = match system {
        "linux" => "Linux",
        "macos" => "macOS",
        "windows" => "Windows",
        other => other,
    };
    Name::new(format!("{program}, {system}").trim_end_matches([',', ' '])).unwrap_or_default()
}

pub struct Account<D> {
    pub device: D,
    pub player: PlayerId,
    pub login: Login,
    /// Once it has shown that it gave the token.
    server: OnceLock<Server>,
}

fn find_login(store: &mut dyn store::Store, player: &PlayerId) -> store::Result<Option<Login>> {
    Ok(Login::parse(&store.note(&PlayerNote::Login.key(player))?))
}

impl<D: Device> Account<D> {
    pub async fn of(device: D, player: &PlayerId) -> Result<Self> {
        let (player, id) = (player.clone(), player.clone());
        let login = device.with_store(move |store| find_login(store, &id)).await?.ok_or(Error::NotSignedIn)?;
        Ok(Self { device, player, login, server: OnceLock::new() })
    }

    async fn call<T: DeserializeOwned>(&self, call: Call) -> Result<T> {
        device::parse_reply(&self.post(call).await?, &self.login.origin.site)
    }

    /// A device that its own server no longer knows is signed out here too, and keeps its data.
    async fn post(&self, call: Call) -> Result<String> {
        let server = match self.server.get() {
            Some(server) => server,
            None => {
                Server::of(&self.device, &self.login.origin).await.map(|found| self.server.get_or_init(|| found))?
            }
        };
        let reply = server.post(&self.device, api::PATH, Some(&self.login.token), serde_json::json!(call)).await;
        if matches!(reply, Err(Error::Refused(Refusal::SignedOut))) {
            self.forget_login().await?;
        }
        reply
    }

    /// Runs `work` unless the player has been signed out meanwhile, as in another window.
    async fn with_data<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut PlayerData) -> store::Result<T> + Send + 'static,
    ) -> Result<T> {
        let (games, player, login) = (self.device.games(), self.player.clone(), self.login.clone());
        let checked = move |store: &mut dyn store::Store| {
            if find_login(store, &player)?.as_ref() != Some(&login) {
                return Ok(None);
            }
            let mut data = PlayerData::new(store, games, &player)?;
            data.name_in_old_items = login.player;
            work(&mut data).map(Some)
        };
        self.device.with_store(checked).await?.ok_or(Error::NotSignedIn)
    }

    async fn forget_login(&self) -> Result<()> {
        match self.with_data(|data| data.store.set_note(&PlayerNote::Login.key(&data.player.id), "")).await {
            Err(Error::NotSignedIn) => Ok(()),
            outcome => outcome,
        }
    }

    pub async fn devices(&self) -> Result<Vec<api::Device>> {
        self.call(Call::Devices).await
    }

    /// The groups are called first, which ties them to the account, so that the device loses those too.
    pub async fn sign_out_device(&self, id: String) -> Result<()>
    where
        D: Clone,
    {
        let player = self.with_data(|data| Ok(data.player.clone())).await?;
        group::Groups { device: self.device.clone(), player, played: Vec::new() }.refresh_all().await.ok();
        self.call(Call::SignOut { device: Some(id) }).await
    }

    pub async fn pairing_code(&self) -> Result<PairingCode> {
        self.call(Call::Pair).await
    }

    pub async fn replace_key(&self) -> Result<String> {
        self.call(Call::ReplaceKey).await
    }

    /// Deletes all that the server has. The devices keep their data.
    pub async fn delete(&self, key: String) -> Result<()> {
        self.call::<()>(Call::Delete { key }).await?;
        self.forget_login().await
    }

    /// See [`PlayerData::export`].
    pub async fn export(&self) -> Result<Vec<u8>> {
        self.sync().await?;
        let account = serde_json::json!({ "name": self.login.name, "devices": self.devices().await? });
        self.with_data(|data| data.export(account)).await
    }

    /// Leaves the data here. Returns false if the server is still to be told, and the token works until then.
    pub async fn sign_out(&self) -> Result<bool> {
        self.sync().await.ok();
        let message = Message::SignOut(self.login.clone());
        message.put(&self.device).await?;
        self.forget_login().await?;
        message.deliver(&self.device).await
    }

    /// Takes off the device all that the server is known to have. Does nothing unless a sync succeeds first.
    pub async fn sign_out_and_erase(&self) -> Result<()> {
        self.sync().await?;
        let (own, difference) = self.compare().await?;
        let ids = own.into_iter().filter(|(id, stamp)| !difference.server_lacks(id, stamp)).map(|(id, _)| id).collect();
        self.with_data(move |data| data.atomically(|data| data.erase(&ids))).await?;
        self.login.revoke(&self.device).await.map(drop)
    }
}
