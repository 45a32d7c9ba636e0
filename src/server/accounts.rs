//! Accounts: signing in, devices, and the items that they sync.

use super::{
    client::Client,
    compare::Items,
    documents::{Document, Documents, Result, unavailable},
    limits::Limits,
    secret::TokenHash,
};
use crate::{
    api::{
        Refusal,
        account::{self, Call, Item, Proof, SignIn, SignedIn},
    },
    link::PairingCode,
    play::{self, Name},
};
use axum::body::Body;
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};
use serde_json::json;

/// Beyond this, the device that has been away longest is signed out.
const MAX_DEVICES: usize = 30;
const MAX_ACCOUNT_BYTES: i64 = 256 << 20;
/// What an item counts for besides its body, so that the limit on bytes also limits the number of items.
const ITEM_OVERHEAD: i64 = 1024;
const MAX_ID_BYTES: usize = 100;
const FETCH_BYTES: usize = 1 << 20;
/// What accounts leave free on the disk, so that games go on.
const RESERVED_BYTES: u64 = 500_000_000;
const HOUR: i64 = 3_600_000;
/// How long a key that a device has replaced cannot delete the account. The owner has that long to notice.
const NEW_KEY_WAIT: i64 = 7 * 24 * HOUR;

/// Stored under its name in lower case.
#[derive(Serialize, Deserialize)]
struct Account {
    /// Its items are stored under this, so a later account of the same name gets none of them.
    owner: String,
    name: Name,
    player: Name,
    key_hash: TokenHash,
    /// When the key was last replaced, or 0.
    #[serde(default)]
    key_replaced: i64,
    /// The hash of the attempt that has made it, until it is first changed by a device.
    #[serde(default)]
    attempt: Option<TokenHash>,
    devices: Vec<Device>,
    /// The hash of the one pairing code that works, when it stops, and the token of the device that has made it.
    pairing: Option<(TokenHash, i64, TokenHash)>,
    /// The items' size at the last comparison, plus all that has been put since.
    bytes: i64,
}

#[derive(Serialize, Deserialize)]
struct Device {
    id: String,
    name: Name,
    token_hash: TokenHash,
    seen: i64,
}

/// Leads from the hash of a pairing code to its account.
#[derive(Serialize, Deserialize)]
struct Pairing {
    account: String,
    expires: i64,
}

/// Stored under an account's `owner` once a membership goes with the account, and deleted with it.
#[derive(Serialize, Deserialize)]
pub struct Owner {}

impl Document for Owner {
    const KIND: &'static str = "owner";
}

impl Document for Account {
    const KIND: &'static str = "account";
}

impl Document for Pairing {
    const KIND: &'static str = "pairing";

    fn expires(&self) -> i64 {
        self.expires
    }
}

fn id_of(name: &Name) -> String {
    name.as_str().to_lowercase()
}

/// 128 bits, in groups of four hexadecimal digits.
fn new_key() -> String {
    rand::random::<[u16; 8]>().map(|group| format!("{group:04x}")).join("-")
}

/// Letter case, spaces and dashes do not count.
fn hash_key(typed: &str) -> TokenHash {
    TokenHash::new(&typed.replace(|c: char| !c.is_alphanumeric(), "").to_lowercase())
}

impl Account {
    /// A token is the account's id, a dot and a secret.
    fn add_device(&mut self, name: &Name) -> SignedIn {
        let token = format!("{}.{}", BASE64_URL_SAFE_NO_PAD.encode(id_of(&self.name)), play::fresh_id());
        self.devices.sort_by_key(|device| std::cmp::Reverse(device.seen));
        self.devices.truncate(MAX_DEVICES - 1);
        let token_hash = TokenHash::new(&token);
        self.devices.push(Device { id: play::fresh_id(), name: name.clone(), token_hash, seen: play::now() });
        SignedIn { name: self.name.clone(), player: self.player.clone(), token, key: None }
    }

    fn device(&mut self, token_hash: &TokenHash) -> Result<&mut Device> {
        self.devices.iter_mut().find(|device| device.token_hash == *token_hash).ok_or(Refusal::SignedOut)
    }

    /// A device that has been signed out cannot come back by a code of its own.
    fn accepts(&self, code_hash: &TokenHash) -> bool {
        let Some((hash, expires, maker)) = &self.pairing else { return false };
        hash == code_hash && play::now() < *expires && self.devices.iter().any(|device| device.token_hash == *maker)
    }
}

pub async fn sign_in(documents: &Documents, limits: &Limits, client: Client, request: SignIn) -> Result<SignedIn> {
    let device = &request.device;
    let is_allowed = |is_right| limits.allows_guess(&limits.key_guesses, client, is_right);
    match request.proof {
        Proof::New { name, player, attempt } => {
            if !limits.allows_creating(client) {
                return Err(Refusal::TooMany);
            }
            let attempt = attempt.as_deref().and_then(TokenHash::of);
            match repeat_creation(documents, &name, attempt.as_ref(), device).await {
                Err(Refusal::NameTaken) => documents.check_capacity::<Account>(limits.options.max_accounts).await?,
                repeated => return repeated,
            }
            create(documents, name, player, attempt, device).await
        }
        Proof::Key { name, key } => {
            let (id, key_hash) = (id_of(&name), hash_key(&key));
            let is_right = documents.get::<Account>(&id).await?.is_some_and(|account| account.key_hash == key_hash);
            if !is_allowed(is_right) {
                return Err(Refusal::TooMany);
            }
            let admit = |account: &mut Account| {
                if account.key_hash == key_hash { Ok(account.add_device(device)) } else { Err(Refusal::WrongKey) }
            };
            documents.update(&id, Refusal::WrongKey, admit).await
        }
        Proof::Code { code } => {
            let code_hash = TokenHash::new(&code.to_string());
            let pairing = documents.get::<Pairing>(code_hash.as_str()).await?;
            if !is_allowed(pairing.is_some()) {
                return Err(Refusal::TooMany);
            }
            let admit = |account: &mut Account| {
                if !account.accepts(&code_hash) {
                    return Err(Refusal::WrongCode);
                }
                account.pairing = None;
                Ok(account.add_device(device))
            };
            let signed_in =
                documents.update(&pairing.ok_or(Refusal::WrongCode)?.account, Refusal::WrongCode, admit).await?;
            documents.delete::<Pairing>(code_hash.as_str()).await.ok();
            Ok(signed_in)
        }
    }
}

/// Gives an account whose first reply was lost a new key and token. Otherwise fails with `NameTaken`.
async fn repeat_creation(
    documents: &Documents,
    name: &Name,
    attempt: Option<&TokenHash>,
    device: &Name,
) -> Result<SignedIn> {
    let key = new_key();
    let renew = |account: &mut Account| {
        if attempt.is_none() || account.attempt.as_ref() != attempt {
            return Err(Refusal::NameTaken);
        }
        (account.key_hash, account.devices) = (hash_key(&key), Vec::new());
        Ok(SignedIn { key: Some(key.clone()), ..account.add_device(device) })
    };
    documents.update(&id_of(name), Refusal::NameTaken, renew).await
}

async fn create(
    documents: &Documents,
    name: Name,
    player: Name,
    attempt: Option<TokenHash>,
    device: &Name,
) -> Result<SignedIn> {
    let (id, key) = (id_of(&name), new_key());
    let (owner, key_hash) = (play::fresh_id(), hash_key(&key));
    let mut account = Account {
        owner,
        name,
        player,
        key_hash,
        key_replaced: 0,
        attempt,
        devices: Vec::new(),
        pairing: None,
        bytes: 0,
    };
    let signed_in = account.add_device(device);
    if !documents.create(&id, &account).await? {
        return Err(Refusal::NameTaken);
    }
    tracing::info!("an account has been made");
    Ok(SignedIn { key: Some(key), ..signed_in })
}

/// A signed-in device, with its account as it was when the token was checked.
pub struct Caller<'a> {
    documents: &'a Documents,
    id: String,
    token_hash: TokenHash,
    account: Account,
}

impl<'a> Caller<'a> {
    pub async fn of(documents: &'a Documents, token: &str) -> Result<Self> {
        let id =
            token.split_once('.').and_then(|(id, _)| String::from_utf8(BASE64_URL_SAFE_NO_PAD.decode(id).ok()?).ok());
        let (id, token_hash) = (id.ok_or(Refusal::SignedOut)?, TokenHash::new(token));
        let mut account: Account = documents.get(&id).await?.ok_or(Refusal::SignedOut)?;
        account.device(&token_hash)?;
        Ok(Self { documents, id, token_hash, account })
    }

    pub fn into_owner(self) -> String {
        self.account.owner
    }

    /// Returns JSON.
    pub async fn execute(self, call: Call, limits: &Limits, client: Client) -> Result<Body> {
        let reply = match call {
            Call::Devices => json!(self.devices()),
            Call::SignOut { device } => json!(self.sign_out(device).await?),
            Call::Pair => json!(self.pair().await?),
            Call::ReplaceKey => json!(self.replace_key().await?),
            Call::Delete { key } => json!(self.delete(&key).await?),
            Call::Compare { digests } => return self.compare(digests).await,
            Call::Fetch { ids } => json!(self.fetch(ids).await?),
            Call::Put { items } => json!(self.put(items, limits, client).await?),
        };
        Ok(reply.to_string().into())
    }

    /// Checks the token again, on the version that it changes.
    async fn update(&self, mut change: impl FnMut(&mut Account) -> Result<()>) -> Result<()> {
        let checked = |account: &mut Account| {
            account.device(&self.token_hash)?.seen = play::now();
            account.attempt = None;
            change(account)
        };
        self.documents.update(&self.id, Refusal::SignedOut, checked).await
    }

    fn devices(&self) -> Vec<account::Device> {
        let describe = |device: &Device| account::Device {
            id: device.id.clone(),
            name: device.name.clone(),
            seen: device.seen,
            is_caller: device.token_hash == self.token_hash,
        };
        self.account.devices.iter().map(describe).collect()
    }

    async fn sign_out(&self, id: Option<String>) -> Result<()> {
        self.update(|account| {
            account.devices.retain(|device| match &id {
                Some(id) => device.id != *id,
                None => device.token_hash != self.token_hash,
            });
            Ok(())
        })
        .await
    }

    async fn pair(&self) -> Result<PairingCode> {
        let (code, expires) = (PairingCode::random(), play::now() + account::PAIRING_MINUTES * 60_000);
        let code_hash = TokenHash::new(&code.to_string());
        if !self.documents.create(code_hash.as_str(), &Pairing { account: self.id.clone(), expires }).await? {
            return Err(Refusal::Unavailable);
        }
        self.update(|account| {
            account.pairing = Some((code_hash.clone(), expires, self.token_hash.clone()));
            Ok(())
        })
        .await?;
        self.delete_pairing().await?;
        Ok(code)
    }

    /// Deletes what leads from the code that the account had, since that has its name.
    async fn delete_pairing(&self) -> Result<()> {
        let Some((code_hash, ..)) = &self.account.pairing else { return Ok(()) };
        self.documents.delete::<Pairing>(code_hash.as_str()).await
    }

    async fn replace_key(&self) -> Result<String> {
        let key = new_key();
        self.update(|account| {
            (account.key_hash, account.key_replaced) = (hash_key(&key), play::now());
            Ok(())
        })
        .await?;
        Ok(key)
    }

    /// The items go first, so that a crash leaves an account that can be deleted again. The second pass deletes any that
    /// another device was putting meanwhile.
    async fn delete(&self, key: &str) -> Result<()> {
        if hash_key(key) != self.account.key_hash {
            return Err(Refusal::WrongKey);
        } else if play::now() < self.account.key_replaced + NEW_KEY_WAIT {
            return Err(Refusal::KeyTooNew);
        }
        let storage = &self.documents.storage;
        storage.delete_items(self.account.owner.clone()).await.map_err(unavailable)?;
        self.delete_pairing().await?;
        self.documents.delete::<Owner>(&self.account.owner).await?;
        self.documents.delete::<Account>(&self.id).await?;
        tracing::info!("an account has been deleted");
        storage.delete_items(self.account.owner.clone()).await.map_err(unavailable)?;
        storage.erase_traces().await.map_err(unavailable)
    }

    async fn compare(mut self, digests: Vec<u64>) -> Result<Body> {
        if digests.len() != account::BUCKETS {
            return Err(Refusal::Malformed);
        }
        let items = Items { storage: self.documents.storage.clone(), owner: self.account.owner.clone() };
        let own = items.clone().totals().await.map_err(unavailable)?;
        let bytes = own.bytes + own.count * ITEM_OVERHEAD;
        if bytes != self.account.bytes || play::now() - self.account.device(&self.token_hash)?.seen > HOUR {
            self.update(|account| {
                account.bytes = bytes;
                Ok(())
            })
            .await?;
        }
        let buckets = (0..digests.len()).filter(|&bucket| own.digests[bucket] != digests[bucket]).collect();
        Ok(Body::from_stream(items.difference(buckets)))
    }

    async fn fetch(&self, ids: Vec<String>) -> Result<Vec<Item>> {
        if ids.len() > account::MAX_BATCH_ITEMS {
            return Err(Refusal::TooLarge);
        }
        self.documents.storage.items(self.account.owner.clone(), ids, FETCH_BYTES).await.map_err(unavailable)
    }

    async fn put(&self, items: Vec<Item>, limits: &Limits, client: Client) -> Result<()> {
        let is_plain =
            |text: &str| (1..=MAX_ID_BYTES).contains(&text.len()) && text.bytes().all(|c| c.is_ascii_graphic());
        if items.is_empty() || !items.iter().all(|item| is_plain(&item.id) && is_plain(&item.stamp)) {
            return Err(Refusal::Malformed);
        }
        if items.len() > account::MAX_BATCH_ITEMS || items.iter().any(|item| item.body.len() > account::MAX_ITEM_BYTES)
        {
            return Err(Refusal::TooLarge);
        }
        let added: i64 = items.iter().map(|item| item.body.len() as i64 + ITEM_OVERHEAD).sum();
        // Deletions free space, so they may exceed the limits.
        let slack: u8 = if items.iter().all(Item::is_tiny) { 2 } else { 1 };
        let space = self.documents.storage.space().await.map_err(unavailable)?;
        let is_large = space.used / u64::from(slack) > u64::from(limits.options.max_megabytes) * 1_000_000;
        if is_large || space.free < RESERVED_BYTES / u64::from(slack) {
            limits.log_refusal(if is_large { "--max-megabytes" } else { "room on the disk" });
            return Err(Refusal::ServerFull);
        } else if !limits.allows_upload(client, added.unsigned_abs()) {
            return Err(Refusal::TooMany);
        }
        let most = i64::from(slack) * MAX_ACCOUNT_BYTES;
        self.update(|account| {
            account.bytes += added;
            if account.bytes <= most { Ok(()) } else { Err(Refusal::AccountFull) }
        })
        .await?;
        self.documents.storage.put_items(self.account.owner.clone(), items).await.map_err(unavailable)
    }
}
