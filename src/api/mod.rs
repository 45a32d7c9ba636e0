//! The HTTP calls for accounts and groups; see `docs/protocol.md`.

pub mod account;
pub mod group;
pub mod server;

use serde::{Deserialize, Serialize};

/// Why the server has not done what a call asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[error("{}", tr!(format!("refusal-{}", serde_json::json!(self).as_str().unwrap_or_default())))]
pub enum Refusal {
    NameTaken,
    /// There is no such account, or its key is another.
    WrongKey,
    /// The key has just been replaced, which anyone at a device could have done.
    KeyTooNew,
    WrongCode,
    /// The token is not, or is no longer, that of a device.
    SignedOut,
    NotMember,
    NotMaker,
    /// The membership goes with an account, and the caller is not one of its devices.
    NeedsAccount,
    /// The record does not play out on that day's deal.
    BadRecord,
    AccountFull,
    GroupFull,
    ServerFull,
    TooLarge,
    TooMany,
    Unavailable,
    #[serde(other)]
    Malformed,
}

/// The body of a reply whose status is not 200.
#[derive(Serialize, Deserialize)]
pub struct Failure {
    pub fault: Refusal,
    pub error: String,
}
