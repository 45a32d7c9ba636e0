//! Tokens and keys, of which the server keeps only hashes.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// A SHA-256 hash. The secrets are long and random, so a slow hash would add nothing.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TokenHash(String);

impl TokenHash {
    pub fn new(secret: &str) -> Self {
        Self(Sha256::digest(secret).iter().map(|byte| format!("{byte:02x}")).collect())
    }

    /// For a token that a client has made up. Returns `None` unless it has 32 to 128 bytes.
    pub fn of(token: &str) -> Option<Self> {
        (32..=128).contains(&token.len()).then(|| Self::new(token))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
