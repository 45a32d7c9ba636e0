//! The servers that this device has met. A token goes only to the server that gave it, and only that server can take it
//! away.

use super::{Device, Error, Login, Result, device};
use crate::{
    api::{
        Refusal,
        group::{self, Purpose},
        server::{self as api, Challenge, Introduction},
    },
    link::Site,
    play::{self, Day},
    store::{self, Store, notes},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use std::collections::BTreeMap;

pub const NOTE: &str = "servers";

/// Who gave a token.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    /// Where the server was then.
    pub site: Site,
    /// Its id. A token from before servers had ids has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    server: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Known {
    ticket: String,
    secret: String,
    /// Where it was last found on a local network. No other move is followed, since anyone could pass a public server's
    /// proofs on as their own.
    local_site: Option<Site>,
    /// The sites whose tokens without an id it has turned out to know.
    vouched: Vec<Site>,
}

/// By id.
type Servers = BTreeMap<String, Known>;

fn read(store: &mut dyn Store) -> store::Result<Servers> {
    notes::read(store, NOTE)
}

impl Origin {
    fn find<'a>(&self, servers: &'a Servers) -> Option<(&'a String, &'a Known)> {
        match &self.server {
            Some(id) => servers.get_key_value(id),
            None => servers.iter().find(|(_, known)| known.vouched.contains(&self.site)),
        }
    }

    fn site_among(&self, servers: &Servers) -> Site {
        let moved = self.find(servers).and_then(|(_, known)| known.local_site.as_ref());
        moved.filter(|_| self.site.is_local()).unwrap_or(&self.site).clone()
    }

    /// Where the server is now, by the text of [`NOTE`].
    #[cfg(feature = "gui")]
    pub fn site_now(&self, note: &str) -> Site {
        self.site_among(&serde_json::from_str(note).unwrap_or_default())
    }

    pub(super) fn is_same(&self, other: &Self) -> bool {
        match (&self.server, &other.server) {
            (Some(id), Some(other)) => id == other,
            _ => self.site == other.site,
        }
    }
}

/// A server that has just shown who it is.
pub(super) struct Server {
    id: String,
    site: Site,
    vouched: Vec<Site>,
    /// Whether it is only at the address of a token without an id, and may not be the one that gave it.
    is_guess: bool,
}

impl Known {
    async fn check(&self, device: &impl Device, id: &str, site: &Site) -> Result<Server> {
        let challenge = Challenge { ticket: self.ticket.clone(), text: play::fresh_id() };
        let proof = device::post(device, site, api::PROOF_PATH, None, json!(challenge)).await?;
        if device::parse_reply::<String>(&proof, site)? != api::hash(&challenge.text, &self.secret) {
            return Err(Error::OtherServer(site.clone()));
        }
        Ok(Server { id: id.into(), site: site.clone(), vouched: self.vouched.clone(), is_guess: false })
    }
}

impl Server {
    /// Whichever server is at `site`. One that has been met before must prove it.
    pub async fn meet(device: &impl Device, site: &Site) -> Result<Self> {
        let reply = device::post(device, site, api::PATH, None, json!({})).await?;
        let Introduction { id, ticket, secret } = device::parse_reply(&reply, site)?;
        let server = match device.with_store(read).await?.get(&id) {
            Some(known) => known.check(device, &id, site).await?,
            None => Self { id: id.clone(), site: site.clone(), vouched: Vec::new(), is_guess: false },
        };
        let local_site = site.is_local().then(|| site.clone());
        let remember = |servers: &mut Servers| {
            let known = servers.entry(id).or_insert(Known { ticket, secret, local_site: None, vouched: Vec::new() });
            known.local_site = local_site.or(known.local_site.take());
        };
        device.with_store(move |store| notes::edit(store, NOTE, remember)).await?;
        Ok(server)
    }

    /// The one that gave a token.
    pub async fn of(device: &impl Device, origin: &Origin) -> Result<Self> {
        let servers = device.with_store(read).await?;
        let Some((id, known)) = origin.find(&servers) else {
            let server = Self::meet(device, &origin.site).await?;
            return match &origin.server {
                Some(id) if *id != server.id => Err(Error::OtherServer(origin.site.clone())),
                id => Ok(Self { is_guess: id.is_none(), ..server }),
            };
        };
        let site = origin.site_among(&servers);
        match known.check(device, id, &site).await {
            // It may have moved back.
            Err(_) if site != origin.site => known.check(device, id, &origin.site).await,
            checked => checked,
        }
    }

    pub fn origin(&self) -> Origin {
        Origin { site: self.site.clone(), server: Some(self.id.clone()) }
    }

    pub fn has_given(&self, origin: &Origin) -> bool {
        let is_here = origin.site == self.site;
        let is_same =
            origin.server.as_ref().map_or(is_here || self.vouched.contains(&origin.site), |id| *id == self.id);
        is_same && (is_here || origin.site.is_local() && self.site.is_local())
    }

    pub async fn call<T: DeserializeOwned>(
        &self,
        device: &impl Device,
        path: &str,
        token: Option<&str>,
        call: Value,
    ) -> Result<T> {
        device::parse_reply(&self.post(device, path, token, call).await?, &self.site)
    }

    /// The account's token goes along if this server gave it, since the membership then goes with the account.
    pub async fn call_group<T: DeserializeOwned>(
        &self,
        device: &impl Device,
        login: Option<Login>,
        token: String,
        purpose: Purpose,
    ) -> Result<T> {
        let bearer = login.filter(|login| self.has_given(&login.origin)).map(|login| login.token);
        self.call(device, group::PATH, bearer.as_deref(), json!(group::Call { token, today: Day::today(), purpose }))
            .await
    }

    pub async fn post(&self, device: &impl Device, path: &str, token: Option<&str>, call: Value) -> Result<String> {
        let reply = device::post(device, &self.site, path, token, call).await;
        if self.is_guess && matches!(reply, Err(Error::Refused(Refusal::SignedOut | Refusal::NotMember))) {
            return Err(Error::OtherServer(self.site.clone()));
        } else if self.is_guess && reply.is_ok() {
            let (id, site) = (self.id.clone(), self.site.clone());
            let vouch = move |servers: &mut Servers| {
                if let Some(known) = servers.get_mut(&id).filter(|known| !known.vouched.contains(&site)) {
                    known.vouched.push(site);
                }
            };
            device.with_store(move |store| notes::edit(store, NOTE, vouch)).await?;
        }
        reply
    }
}

/// If a server that this device knows has moved to this local address, its tokens go there from now on.
#[cfg(any(feature = "gui", test))]
pub async fn look_at(device: &impl Device, site: &Site) -> Result<()> {
    Server::meet(device, site).await.map(drop)
}
