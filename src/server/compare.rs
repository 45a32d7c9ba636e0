//! Compares an account's items with a device's, a page at a time, so that a large account takes no more memory than a
//! small one.

use super::storage::{ItemHead, Result, Storage};
use crate::{
    api::account::{self, BUCKETS},
    play,
};
use futures_util::{Stream, StreamExt, TryStreamExt, future, stream};
use serde_json::json;
use std::sync::Arc;

const PAGE: u32 = 500;

#[derive(Clone)]
pub struct Items {
    pub storage: Arc<dyn Storage>,
    pub owner: String,
}

pub struct Totals {
    pub digests: Vec<u64>,
    pub count: i64,
    /// Of the bodies.
    pub bytes: i64,
}

impl Items {
    fn pages(self) -> impl Stream<Item = Result<Vec<ItemHead>>> {
        stream::try_unfold((self, Some(String::new())), async |(items, after)| {
            let Some(after) = after else { return Ok(None) };
            let page = items.storage.item_heads(items.owner.clone(), after, PAGE).await?;
            let last = page.get(PAGE as usize - 1).map(|(id, ..)| id.clone());
            Ok(Some((page, (items, last))))
        })
    }

    pub async fn totals(self) -> Result<Totals> {
        let add = |mut totals: Totals, page: Vec<ItemHead>| {
            for (id, stamp, bytes) in page {
                totals.digests[account::bucket(&id)] ^= account::digest(&id, &stamp);
                totals.count += 1;
                totals.bytes += bytes;
            }
            future::ok(totals)
        };
        self.pages().try_fold(Totals { digests: vec![0; BUCKETS], count: 0, bytes: 0 }, add).await
    }

    /// The JSON of an [`account::Difference`] in these buckets, which are in order, in pieces.
    pub fn difference(self, buckets: Vec<usize>) -> impl Stream<Item = Result<String>> {
        let start = format!(r#"{{"buckets":{},"stamps":{{"#, json!(buckets));
        let (pages, mut separator) = (if buckets.is_empty() { 0 } else { usize::MAX }, "");
        let stamps = self.pages().take(pages).map_ok(move |page| {
            let differing = page.into_iter().filter(|(id, ..)| buckets.binary_search(&account::bucket(id)).is_ok());
            let member =
                |(id, stamp, _)| format!("{}{}:{}", std::mem::replace(&mut separator, ","), json!(id), json!(stamp));
            differing.map(member).collect()
        });
        // The time is read last, since the device takes it for the time at which the reply has come.
        let end = stream::once(async { Ok(format!(r#"}},"now":{}}}"#, play::now())) });
        stream::once(future::ok(start)).chain(stamps).chain(end)
    }
}
