//! Accounts. To the server an account's data is a set of items, of which it keeps the version with the greatest stamp.

use crate::{link::PairingCode, play::Name};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;

pub const SIGN_IN_PATH: &str = "api/sign-in";
pub const PATH: &str = "api/account";
pub const MAX_ITEM_BYTES: usize = 512 << 10;
/// How many items one call may send or ask for.
pub const MAX_BATCH_ITEMS: usize = 500;
pub const PAIRING_MINUTES: i64 = 5;
/// Items are compared in this many buckets, so that only the stamps of those that differ have to be sent.
pub const BUCKETS: usize = 256;

#[derive(Serialize, Deserialize)]
pub struct SignIn {
    /// What the list of devices calls this one.
    pub device: Name,
    #[serde(flatten)]
    pub proof: Proof,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Proof {
    /// Makes the account. `player` is its player's name.
    New {
        name: Name,
        player: Name,
        /// A secret of the device's. A call that repeats it is answered again, in case the first reply was lost.
        #[serde(default)]
        attempt: Option<String>,
    },
    Key {
        name: Name,
        key: String,
    },
    Code {
        code: PairingCode,
    },
}

#[derive(Serialize, Deserialize)]
pub struct SignedIn {
    pub name: Name,
    pub player: Name,
    pub token: String,
    /// The recovery key of a new account.
    pub key: Option<String>,
}

/// A call of a device that is signed in. Each variant names its reply.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Call {
    /// A list of [`Device`]s.
    Devices,
    /// Null. With no `device`, the caller is signed out.
    SignOut { device: Option<String> },
    /// A [`PairingCode`], which takes the place of the last.
    Pair,
    /// The new recovery key.
    ReplaceKey,
    /// Null.
    Delete {
        #[serde(default)]
        key: String,
    },
    /// A [`Difference`].
    Compare { digests: Vec<u64> },
    /// A list of [`Item`]s, which may be only some of them if they are large.
    Fetch { ids: Vec<String> },
    /// Null, once they are on disk.
    Put { items: Vec<Item> },
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Device {
    pub id: String,
    pub name: Name,
    /// When it last synced, to the hour, in Unix milliseconds.
    pub seen: i64,
    pub is_caller: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub id: String,
    /// Stamps are compared as text.
    pub stamp: String,
    pub body: String,
}

impl Item {
    /// Whether it is too small to be more than the deletion of a result. An account that is full still takes those.
    pub fn is_tiny(&self) -> bool {
        self.body.len() <= 32
    }
}

/// Each item's stamp, by its id.
pub type Stamps = BTreeMap<String, String>;

#[derive(Serialize, Deserialize)]
pub struct Difference {
    /// The buckets whose digests differ.
    pub buckets: Vec<usize>,
    /// The server's items in those.
    pub stamps: Stamps,
    /// The server's time, in Unix milliseconds.
    pub now: i64,
}

impl Difference {
    /// Whether the server has no version of one of the caller's items, or only an older one.
    pub fn server_lacks(&self, id: &str, stamp: &str) -> bool {
        self.buckets.contains(&bucket(id)) && self.stamps.get(id).is_none_or(|stored| stored.as_str() < stamp)
    }
}

pub fn bucket(id: &str) -> usize {
    crc32fast::hash(id.as_bytes()) as usize % BUCKETS
}

/// An item's hash. It has 48 bits, so that any JSON reader keeps it exact.
pub fn digest(id: &str, stamp: &str) -> u64 {
    let hash = Sha256::new().chain_update(id).chain_update(" ").chain_update(stamp).finalize();
    hash[..6].iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// For each bucket, the XOR of its items' hashes.
pub fn digests(stamps: &Stamps) -> Vec<u64> {
    let mut digests = vec![0; BUCKETS];
    for (id, stamp) in stamps {
        digests[bucket(id)] ^= digest(id, stamp);
    }
    digests
}
