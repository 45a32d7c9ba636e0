//! What the account dialog can ask for, and what comes of each.

use super::task::AppDevice;
use crate::{
    account::{Account, Login, Result},
    api::account::{Device, SignIn},
    files::Place,
    link::{PairingCode, Site},
    play::Name,
};

pub enum Action {
    /// `adopts` gives the account what has been played here without a name.
    SignIn {
        site: Site,
        request: SignIn,
        adopts: bool,
    },
    Pair,
    ListDevices,
    SignOutDevice(String),
    ReplaceKey,
    Export(Place),
    Delete,
    SignOut,
    /// With the device's other players.
    SignOutAndErase(Vec<Name>),
}

pub enum Outcome {
    /// With the key of a new account.
    SignedIn(Login, Option<String>),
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
    pub async fn run(self, device: AppDevice, player: Name) -> Result<Outcome> {
        let account = || Account::of(device.clone(), &player);
        Ok(match self {
            Self::SignIn { site, request, adopts } => {
                let (account, key) = Account::sign_in(device.clone(), site, request).await?;
                // A new key must be shown even if this fails.
                if adopts {
                    account.adopt_nameless().await.ok();
                }
                Outcome::SignedIn(account.login, key)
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
            Self::Delete => account().await?.delete().await.map(|()| Outcome::SignedOut("account-deleted"))?,
            Self::SignOut => account().await?.sign_out().await.map(|()| Outcome::SignedOut("account-signed-out"))?,
            Self::SignOutAndErase(others) => {
                account().await?.sign_out_and_erase(others).await.map(|()| Outcome::Erased)?
            }
        })
    }
}
