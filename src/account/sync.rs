//! Brings a device and its account to the same data. Both ends compare all their stamps, so a sync that is cut
//! short, or a server that has been restored from a backup, needs no repair.

use super::{Account, Device, Result};
use crate::{
    api::account::{self as api, Call, Difference, Item, Stamps},
    play,
    store::{merge, notes::PlayerNote},
};
use std::fmt;

/// A batch is closed at this size, which with one further item stays under nginx's default limit for a request.
const BATCH_BYTES: usize = 300 << 10;
/// Merging can make new entries, which the next round sends.
const MAX_ROUNDS: usize = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Synced {
    pub sent: usize,
    pub received: usize,
    /// Entries that stay on this device alone.
    pub too_large: usize,
}

impl fmt::Display for Synced {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!("account-synced-counts", sent = self.sent, received = self.received))?;
        if self.too_large > 0 { write!(f, " {}", tr!("account-too-large", count = self.too_large)) } else { Ok(()) }
    }
}

impl<D: Device> Account<D> {
    pub async fn sync(&self) -> Result<Synced> {
        let mut synced = Synced::default();
        for _ in 0..MAX_ROUNDS {
            let (own, difference) = self.compare().await?;
            let clock_offset = difference.now - play::now();
            let is_new =
                |id: &&String| difference.buckets.contains(&api::bucket(id)) && !difference.stamps.contains_key(*id);
            let mut to_send: Vec<_> = own.keys().filter(is_new).cloned().collect();
            // No version on the server is replaced unseen, whatever its stamp.
            let differing = difference.stamps.into_iter().filter(|(id, stamp)| own.get(id) != Some(stamp));
            let to_fetch: Vec<_> = differing.map(|(id, _)| id).collect();
            // Each half is tried even if the other fails, since deleting on one side may be what makes room on the other.
            let received = self.receive(&to_fetch, clock_offset, &mut to_send).await;
            // Deletions go first, since an account that is full takes only those.
            to_send.sort_by_key(|id| !own.get(id).is_some_and(|stamp| merge::is_deletion(stamp)));
            self.send(&to_send, clock_offset, &mut synced).await?;
            match received? {
                0 => break,
                count => synced.received += count,
            }
        }
        self.with_data(|data| data.store.set_note(&PlayerNote::Restored.key(&data.player.id), "")).await?;
        Ok(synced)
    }

    pub(super) async fn compare(&self) -> Result<(Stamps, Difference)> {
        let (digests, own) = self.with_data(|data| data.stamps().map(|own| (api::digests(&own), own))).await?;
        Ok((own, self.call(Call::Compare { digests }).await?))
    }

    /// Returns how many entries have changed here, and adds to `to_send` those that have to change on the server.
    async fn receive(&self, ids: &[String], clock_offset: i64, to_send: &mut Vec<String>) -> Result<usize> {
        let mut changed = 0;
        for batch in ids.chunks(api::MAX_BATCH_ITEMS) {
            let mut wanted = batch.to_vec();
            while !wanted.is_empty() {
                let items: Vec<Item> = self.call(Call::Fetch { ids: wanted.clone() }).await?;
                let before = wanted.len();
                wanted.retain(|id| items.iter().all(|item| item.id != *id));
                if wanted.len() == before {
                    break;
                }
                let merged =
                    self.with_data(move |data| data.atomically(|data| data.merge(&items, clock_offset))).await?;
                changed += merged.changed;
                to_send.extend(merged.to_send);
            }
        }
        Ok(changed)
    }

    async fn send(&self, mut ids: &[String], clock_offset: i64, synced: &mut Synced) -> Result<()> {
        synced.too_large = 0;
        while !ids.is_empty() {
            let batch = ids[..ids.len().min(api::MAX_BATCH_ITEMS)].to_vec();
            let items = self
                .with_data(move |data| {
                    let (mut items, mut bytes) = (Vec::new(), 0);
                    for id in &batch {
                        let item = data.item(id, clock_offset)?;
                        bytes += item.as_ref().map_or(0, |item| item.body.len());
                        items.push(item);
                        if bytes >= BATCH_BYTES {
                            break;
                        }
                    }
                    Ok(items)
                })
                .await?;
            ids = &ids[items.len()..];
            let mut items: Vec<_> = items.into_iter().flatten().collect();
            synced.too_large += items.extract_if(.., |item| item.body.len() > api::MAX_ITEM_BYTES).count();
            let deletions: Vec<_> = items.extract_if(.., |item| item.is_tiny()).collect();
            for items in [deletions, items].into_iter().filter(|items| !items.is_empty()) {
                let count = items.len();
                self.call::<()>(Call::Put { items }).await?;
                synced.sent += count;
            }
        }
        Ok(())
    }
}
