//! How a server shows that it is the one that a device has met before.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// It takes an empty object, and gives an [`Introduction`].
pub const PATH: &str = "api/server";
/// It takes a [`Challenge`], and gives the [`hash`] of its text and the ticket's secret.
pub const PROOF_PATH: &str = "api/proof";

#[derive(Serialize, Deserialize)]
pub struct Introduction {
    pub id: String,
    /// It is new each time. Only this server can work out the secret from it.
    pub ticket: String,
    pub secret: String,
}

#[derive(Serialize, Deserialize)]
pub struct Challenge {
    pub ticket: String,
    /// The device makes it up.
    pub text: String,
}

/// The SHA-256 of a text, a space and a secret, in hexadecimal.
pub fn hash(text: &str, secret: &str) -> String {
    Sha256::digest(format!("{text} {secret}")).iter().map(|byte| format!("{byte:02x}")).collect()
}
