//! The results of online games, for clients a page at a time, and for the host as a whole.

use super::storage::{self, Result, Storage, User};
use crate::protocol::{Cause, Finished, Page};
use std::{path::Path, sync::Arc};
use tokio::runtime::Runtime;

/// A server's results, as its host reaches them from the command line. The server may be running.
pub struct Archive {
    storage: Arc<dyn Storage>,
    runtime: Runtime,
}

impl Archive {
    pub fn open(database: &Path) -> Result<Self> {
        let runtime = Runtime::new().map_err(|cause| cause.to_string())?;
        Ok(Self { storage: runtime.block_on(storage::open(database, User::Command))?, runtime })
    }

    pub fn page(&self, before: Option<String>) -> Result<Page> {
        self.runtime.block_on(page(&*self.storage, None, before, 500))
    }

    /// Returns how many there were.
    pub fn delete_all(&self) -> Result<u64> {
        let deleted = self.runtime.block_on(self.storage.delete_results())?;
        self.runtime.block_on(self.storage.erase_traces()).map(|()| deleted)
    }
}

/// A result that cannot be read is left out of its page.
pub(super) async fn page(
    storage: &dyn Storage,
    game: Option<String>,
    before: Option<String>,
    limit: u32,
) -> Result<Page> {
    let mut rows = storage.results(game, before, limit + 1).await?;
    let has_more = rows.len() > limit as usize;
    rows.truncate(limit as usize);
    let next = if has_more { rows.last().map(|(id, _)| id.clone()) } else { None };
    Ok(Page { next, results: rows.iter().filter_map(|(id, json)| read_result(id, json)).collect() })
}

fn read_result(id: &str, json: &str) -> Option<Finished> {
    let Ok(mut result) = serde_json::from_str::<Finished>(json) else {
        tracing::warn!(id, "a stored result is damaged");
        return None;
    };
    // To the rules, a player who has not come back has resigned.
    if result.cause == Cause::Abandoned
        && let Some(reason) = result.details.get_mut("reason")
    {
        *reason = "abandonment".into();
    }
    Some(result)
}
