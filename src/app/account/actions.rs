//! What the account dialog can ask for, and what comes of each.

use super::task::AppDevice;
use crate::{
    account::{Account, Device as _, Login, Result, Whose},
    api::account::{Device, SignIn},
    files::Place,
    link::{PairingCode, Site},
    play::PlayerId,
    store::notes,
};

pub enum Action {
    /// For `is_current`, see [`Whose`].
    SignIn {
        site: Site,
        request: SignIn,
        is_current: bool,
    },
    Pair,
    ListDevices,
    SignOutDevice(String),
    ReplaceKey,
    Export(Place),
    /// With the recovery key.
    Delete(String),
    SignOut,
    SignOutAndErase,
}

pub enum Outcome {
    SignedIn {
        login: Login,
        player: PlayerId,
        /// Whether the player has been added to the device for it.
        is_newcomer: bool,
        /// That of a new account.
        key: Option<String>,
    },
    /// With the devices that were signed in before it was made.
    Code(PairingCode, Vec<Device>),
    Devices(Vec<Device>),
    Key(String),
    Exported(Place, Vec<u8>),
    /// With the message that says so.
    SignedOut(&'static str),
    Erased,
}

impl Action {
    pub async fn run(self, device: AppDevice, player: PlayerId) -> Result<Outcome> {
        let account = || Account::of(device.clone(), &player);
        Ok(match self {
            Self::SignIn { site, request, is_current } => {
                let known = device.with_store(notes::read_players).await?;
                let whose = Whose { current: player.clone(), is_current };
                let (Account { login, player, .. }, key) =
                    Account::sign_in(device.clone(), site, request, whose).await?;
                Outcome::SignedIn { login, is_newcomer: known.get(&player).is_none(), player, key }
            }
            Self::Pair => {
                let account = account().await?;
                let devices = account.devices().await?;
                Outcome::Code(account.pairing_code().await?, devices)
            }
            Self::ListDevices => Outcome::Devices(account().await?.devices().await?),
            Self::SignOutDevice(id) => {
                let account = account().await?;
                account.sign_out_device(id).await?;
                Outcome::Devices(account.devices().await?)
            }
            Self::ReplaceKey => Outcome::Key(account().await?.replace_key().await?),
            Self::Export(place) => Outcome::Exported(place, account().await?.export().await?),
            Self::Delete(key) => account().await?.delete(key).await.map(|()| Outcome::SignedOut("account-deleted"))?,
            Self::SignOut => {
                let is_server_told = account().await?.sign_out().await?;
                Outcome::SignedOut(if is_server_told { "account-signed-out" } else { "account-sign-out-waits" })
            }
            Self::SignOutAndErase => account().await?.sign_out_and_erase().await.map(|()| Outcome::Erased)?,
        })
    }
}
