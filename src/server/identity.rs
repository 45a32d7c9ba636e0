//! The server's id, and the key with which it proves to have it. Both belong to the database.

use super::documents::{Document, Documents, Result};
use crate::{
    api::{
        Refusal,
        server::{Challenge, Introduction, hash},
    },
    play,
};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Identity {
    id: String,
    key: String,
}

impl Document for Identity {
    const KIND: &'static str = "server";
}

impl Identity {
    /// Makes one if the database has none.
    pub async fn load(documents: &Documents) -> Result<Self> {
        const ID: &str = "identity";
        if let Some(known) = documents.get(ID).await? {
            return Ok(known);
        }
        // Of servers that start together, one stores its own, and all read that.
        documents.create(ID, &Self { id: play::fresh_id(), key: play::fresh_id() }).await?;
        documents.get(ID).await?.ok_or(Refusal::Unavailable)
    }

    pub fn introduce(&self) -> Introduction {
        let ticket = play::fresh_id();
        Introduction { id: self.id.clone(), secret: hash(&ticket, &self.key), ticket }
    }

    pub fn prove(&self, challenge: &Challenge) -> String {
        hash(&challenge.text, &hash(&challenge.ticket, &self.key))
    }
}
