//! What an account needs of the device: its store, and a way to call a server.

use crate::{
    api::{Failure, Refusal},
    link::Site,
    play::Games,
    store::{self, Store, StoreError},
};
use serde::de::DeserializeOwned;
use serde_json::Value;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("{}", tr!("online-unreachable", site = .0.as_str()))]
    Unreachable(Site),
    #[error("{}", tr!("account-unsupported", site = .0.as_str()))]
    Unsupported(Site),
    #[error("{}", tr!("online-fault-unsafe"))]
    Unsafe,
    #[error("{}", tr!("account-other-server", site = .0.as_str()))]
    OtherServer(Site),
    #[error("{}", tr!("account-store-fault", fault = .0.to_string()))]
    Store(#[from] StoreError),
    #[error("{}", tr!("account-not-signed-in"))]
    NotSignedIn,
    /// The player's name, and that of the account that they have.
    #[error("{}", tr!("account-occupied", player = .0.as_str(), name = .1.as_str()))]
    Occupied(String, String),
}

pub type Result<T> = std::result::Result<T, Error>;

pub struct Post {
    pub url: String,
    /// Sent as a bearer token.
    pub token: Option<String>,
    pub json: String,
}

/// The status and the body, or `None` if no answer came.
pub type Response = Option<(u16, String)>;

/// The command line blocks in these, and the app polls them in each frame.
pub trait Device {
    fn games(&self) -> Games;

    async fn post(&self, post: Post) -> Response;

    async fn with_store<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut dyn Store) -> store::Result<T> + Send + 'static,
    ) -> store::Result<T>;
}

/// Returns the reply's body.
pub(super) async fn post(
    device: &impl Device,
    site: &Site,
    path: &str,
    token: Option<&str>,
    call: Value,
) -> Result<String> {
    if !site.is_safe() {
        return Err(Error::Unsafe);
    }
    let post = Post { url: format!("{}{path}", site.as_str()), token: token.map(Into::into), json: call.to_string() };
    successful_body(device.post(post).await, site)
}

pub(super) fn parse_reply<T: DeserializeOwned>(body: &str, site: &Site) -> Result<T> {
    serde_json::from_str(body).map_err(|_| Error::Unsupported(site.clone()))
}

fn successful_body(response: Response, site: &Site) -> Result<String> {
    let (status, body) = response.ok_or_else(|| Error::Unreachable(site.clone()))?;
    if status == 200 {
        return Ok(body);
    }
    Err(match (serde_json::from_str::<Failure>(&body), status) {
        (Ok(failure), _) => failure.fault.into(),
        (_, 413) => Refusal::TooLarge.into(),
        (_, 429) => Refusal::TooMany.into(),
        // A proxy answers so for a server that is down.
        (_, 502..=504) => Error::Unreachable(site.clone()),
        _ => Error::Unsupported(site.clone()),
    })
}
