//! The client's side of accounts and groups, for the app and the command line alike.

#[cfg(not(target_arch = "wasm32"))]
pub mod blocking;
mod device;
pub mod group;
mod sync;
#[cfg(all(test, feature = "server"))]
mod tests;

pub use device::{Device, Error, Post, Response, Result};
pub use sync::Synced;

use crate::{
    api::{
        Refusal,
        account::{self as api, Call, Proof, SignIn, SignedIn},
    },
    link::{PairingCode, Site},
    play::Name,
    store::{
        self,
        merge::{PlayerData, tombstones::login_note},
    },
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// What a device keeps for a player who is signed in.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Login {
    pub site: Site,
    /// The account's name.
    pub name: Name,
    /// The name that its results are played under.
    pub player: Name,
    token: String,
}

impl Login {
    pub fn parse(note: &str) -> Option<Self> {
        serde_json::from_str(note).ok()
    }

    /// The error for signing this login's player in to another account.
    fn occupied(&self) -> Error {
        Error::Occupied(self.player.to_string(), self.name.to_string())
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
    pub login: Login,
}

async fn find_login(device: &impl Device, player: &Name) -> Result<Option<Login>> {
    let note = login_note(player);
    Ok(Login::parse(&device.with_store(move |store| store.note(&note)).await?))
}

impl<D: Device> Account<D> {
    pub async fn of(device: D, player: &Name) -> Result<Self> {
        let login = find_login(&device, player).await?.ok_or(Error::NotSignedIn)?;
        Ok(Self { device, login })
    }

    /// Also returns the recovery key of a new account. The caller is to make the account's player the current one.
    pub async fn sign_in(device: D, site: Site, request: SignIn) -> Result<(Self, Option<String>)> {
        if let Proof::New { player, .. } = &request.proof
            && let Some(earlier) = find_login(&device, player).await?
        {
            return Err(earlier.occupied());
        }
        let SignedIn { name, player, token, key } =
            device::call(&device, &site, api::SIGN_IN_PATH, None, request).await?;
        let account = Self { device, login: Login { site, name, player, token } };
        let earlier = find_login(&account.device, &account.login.player).await?;
        if let Some(earlier) = &earlier
            && (earlier.name != account.login.name || earlier.site != account.login.site)
        {
            account.revoke_token().await;
            return Err(earlier.occupied());
        }
        let (note, text) = (login_note(&account.login.player), serde_json::json!(account.login).to_string());
        account.device.with_store(move |store| store.set_note(&note, &text)).await?;
        if let Some(earlier) = earlier {
            // The device is to be in the list only once.
            let call = Call::SignOut { device: None };
            device::call::<()>(&account.device, &earlier.site, api::PATH, Some(&earlier.token), call).await.ok();
        }
        Ok((account, key))
    }

    /// Gives the account's player what has been played here without a name, unless that has an account of its own.
    pub async fn adopt_nameless(&self) -> Result<()> {
        if find_login(&self.device, &Name::default()).await?.is_some() {
            return Ok(());
        }
        let (games, name) = (self.device.games(), self.login.player.clone());
        Ok(self
            .device
            .with_store(move |store| PlayerData { store, games, player: &Name::default() }.rename(&name))
            .await?)
    }

    /// A device that the server no longer knows is signed out here too, and keeps its data.
    async fn call<T: DeserializeOwned>(&self, call: Call) -> Result<T> {
        let reply = device::call(&self.device, &self.login.site, api::PATH, Some(&self.login.token), call).await;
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
        let (games, login) = (self.device.games(), self.login.clone());
        let checked = move |store: &mut dyn store::Store| {
            if Login::parse(&store.note(&login_note(&login.player))?).as_ref() != Some(&login) {
                return Ok(None);
            }
            work(&mut PlayerData { store, games, player: &login.player }).map(Some)
        };
        self.device.with_store(checked).await?.ok_or(Error::NotSignedIn)
    }

    /// Asks the server to take this device off the account's list, and ignores a failure.
    async fn revoke_token(&self) {
        self.call::<()>(Call::SignOut { device: None }).await.ok();
    }

    async fn forget_login(&self) -> Result<()> {
        match self.with_data(|data| data.store.set_note(&login_note(data.player), "")).await {
            Err(Error::NotSignedIn) => Ok(()),
            outcome => outcome,
        }
    }

    pub async fn devices(&self) -> Result<Vec<api::Device>> {
        self.call(Call::Devices).await
    }

    pub async fn sign_out_device(&self, id: String) -> Result<()> {
        self.call(Call::SignOut { device: Some(id) }).await
    }

    pub async fn pairing_code(&self) -> Result<PairingCode> {
        self.call(Call::Pair).await
    }

    pub async fn replace_key(&self) -> Result<String> {
        self.call(Call::ReplaceKey).await
    }

    /// Deletes all that the server has. The devices keep their data.
    pub async fn delete(&self) -> Result<()> {
        self.call::<()>(Call::Delete).await?;
        self.forget_login().await
    }

    /// See [`PlayerData::export`].
    pub async fn export(&self) -> Result<Vec<u8>> {
        self.sync().await?;
        let account = serde_json::json!({ "name": self.login.name, "devices": self.devices().await? });
        self.with_data(|data| data.export(account)).await
    }

    /// Leaves the data here. It works offline too, and the device then stays in the server's list.
    pub async fn sign_out(&self) -> Result<()> {
        if !matches!(self.sync().await, Err(Error::Unreachable(_))) {
            self.revoke_token().await;
        }
        self.forget_login().await
    }

    /// Takes off the device all that the server is known to have, except games against its `others`. Does nothing unless a
    /// sync succeeds first.
    pub async fn sign_out_and_erase(&self, others: Vec<Name>) -> Result<()> {
        self.sync().await?;
        let (own, difference) = self.compare().await?;
        let ids = own.into_iter().filter(|(id, stamp)| !difference.server_lacks(id, stamp)).map(|(id, _)| id).collect();
        self.with_data(move |data| {
            data.erase(&ids, &others)?;
            data.store.set_note(&login_note(data.player), "")
        })
        .await?;
        self.revoke_token().await;
        Ok(())
    }
}
