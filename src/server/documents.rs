//! Typed access to the stored documents. A change is stored on condition that the version is still the one that was
//! read, so servers that share a database need no lock between them.

use super::storage::{DocumentWrite, Storage};
use crate::api::Refusal;
use serde::{Serialize, de::DeserializeOwned};
use std::{sync::Arc, time::Duration};
use tokio::{sync::Mutex, time};

const MAX_WRITE_ATTEMPTS: u64 = 20;

pub type Result<T> = std::result::Result<T, Refusal>;

pub trait Document: Serialize + DeserializeOwned {
    /// What its keys begin with.
    const KIND: &'static str;

    /// In Unix milliseconds.
    fn expires(&self) -> i64 {
        i64::MAX
    }
}

pub struct Documents {
    pub storage: Arc<dyn Storage>,
    /// This server's changes to one document take turns, or a class that finishes together would keep conflicting.
    locks: [Mutex<()>; 64],
}

/// Logs a database failure.
pub fn unavailable(cause: impl ToString) -> Refusal {
    super::storage::log_failure(&cause.to_string());
    Refusal::Unavailable
}

fn key<D: Document>(id: &str) -> String {
    format!("{}/{id}", D::KIND)
}

impl Documents {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self { storage, locks: std::array::from_fn(|_| Mutex::default()) }
    }

    pub async fn get<D: Document>(&self, id: &str) -> Result<Option<D>> {
        Ok(self.load(id).await?.map(|(_, document)| document))
    }

    /// Returns false if the id is taken.
    pub async fn create<D: Document>(&self, id: &str, document: &D) -> Result<bool> {
        self.store(id, None, document).await
    }

    /// Stores what `change` makes of a document, unless it fails. It may be called more than once.
    pub async fn update<D: Document, T>(
        &self,
        id: &str,
        if_missing: Refusal,
        mut change: impl FnMut(&mut D) -> Result<T>,
    ) -> Result<T> {
        let _turn = self.locks[crc32fast::hash(id.as_bytes()) as usize % self.locks.len()].lock().await;
        for attempt in 1..=MAX_WRITE_ATTEMPTS {
            let (version, mut document) = self.load(id).await?.ok_or(if_missing)?;
            let answer = change(&mut document)?;
            if self.store(id, Some(version), &document).await? {
                return Ok(answer);
            }
            time::sleep(Duration::from_millis(rand::random_range(0..8 * attempt))).await;
        }
        Err(unavailable("other servers keep changing a document"))
    }

    pub async fn delete<D: Document>(&self, id: &str) -> Result<()> {
        self.storage.delete_document(key::<D>(id)).await.map_err(unavailable)
    }

    /// Fails if there are `most` documents of this kind already.
    pub async fn check_capacity<D: Document>(&self, most: u64) -> Result<()> {
        let count = self.storage.count_documents(D::KIND).await.map_err(unavailable)?;
        if count < most { Ok(()) } else { Err(Refusal::ServerFull) }
    }

    async fn load<D: Document>(&self, id: &str) -> Result<Option<(i64, D)>> {
        let Some((version, json)) = self.storage.document(key::<D>(id)).await.map_err(unavailable)? else {
            return Ok(None);
        };
        let document =
            serde_json::from_str(&json).map_err(|_| unavailable(format!("a stored {} is damaged", D::KIND)))?;
        Ok(Some((version, document)))
    }

    async fn store<D: Document>(&self, id: &str, replaces: Option<i64>, document: &D) -> Result<bool> {
        let json = serde_json::to_string(document).expect("a document is plain data");
        let write = DocumentWrite { key: key::<D>(id), replaces, expires: document.expires(), json };
        self.storage.put_document(write).await.map_err(unavailable)
    }
}
