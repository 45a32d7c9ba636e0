//! Whether the database takes writes, and when it has not.

use super::storage::Storage;
use crate::play;
use std::{
    ops::Range,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};
use tokio::time::{self, Instant};

const PROBE_INTERVAL: Duration = Duration::from_millis(500);
/// A longer time between two probes that succeed is an outage.
const MAX_GAP_MILLIS: i64 = 1500;
/// Longer than a room with players in it goes without a write.
const MEMORY_MILLIS: i64 = 60_000;
/// More than a move takes, so that a disk with no room for one fails the check.
const CHECK_BYTES: usize = 64 << 10;

pub struct Health {
    storage: Arc<dyn Storage>,
    outages: Mutex<Outages>,
    /// When the last check ended, and its answer.
    checked: tokio::sync::Mutex<Option<(Instant, bool)>>,
}

/// In Unix milliseconds.
#[derive(Default)]
struct Outages {
    ended: Vec<Range<i64>>,
    /// `None` if the database is not being probed.
    last_success: Option<i64>,
}

impl Outages {
    /// The outage that is going on at `now`, if one is.
    fn open(&self, now: i64) -> Option<Range<i64>> {
        self.last_success.filter(|last| now - last > MAX_GAP_MILLIS).map(|last| last..now)
    }

    fn record_success(&mut self, now: i64) {
        self.ended.extend(self.open(now));
        self.ended.retain(|outage| now - outage.end < MEMORY_MILLIS);
        self.last_success = Some(now);
    }

    fn millis_within(&self, span: Range<i64>, now: i64) -> i64 {
        let overlap = |outage: Range<i64>| (outage.end.min(span.end) - outage.start.max(span.start)).max(0);
        self.ended.iter().cloned().chain(self.open(now)).map(overlap).sum()
    }
}

impl Health {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self { storage, outages: Mutex::default(), checked: Default::default() }
    }

    fn outages(&self) -> MutexGuard<'_, Outages> {
        self.outages.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Keeps probing a database that servers share. A server whose own players made no move during a failover would
    /// otherwise not know of it, and would take its length off their clocks. Never returns.
    pub async fn watch(&self) {
        if !self.storage.is_shared() {
            return std::future::pending().await;
        }
        loop {
            if self.storage.probe(0).await.is_ok() {
                self.outages().record_success(play::now());
            }
            time::sleep(PROBE_INTERVAL).await;
        }
    }

    /// For how many milliseconds of this span the database is known to have taken no writes.
    pub fn downtime(&self, span: Range<i64>) -> i64 {
        self.outages().millis_within(span, play::now())
    }

    /// Makes a durable write, unless one has just been tried.
    pub async fn is_writable(&self) -> bool {
        let mut checked = self.checked.lock().await;
        if let Some((_, answer)) = checked.filter(|(when, _)| when.elapsed() < Duration::from_millis(100)) {
            return answer;
        }
        let answer = self.storage.probe(CHECK_BYTES).await.is_ok();
        *checked = Some((Instant::now(), answer));
        answer
    }
}

#[test]
fn an_outage_counts_from_the_last_success_also_before_it_has_ended() {
    let mut outages = Outages::default();
    assert_eq!(outages.millis_within(0..9000, 9000), 0);
    for now in [0, 500, 1000] {
        outages.record_success(now);
    }
    assert_eq!([outages.millis_within(0..2000, 2000), outages.millis_within(0..11_000, 11_000)], [0, 10_000]);
    outages.record_success(11_000);
    assert_eq!([outages.millis_within(0..11_400, 11_400), outages.millis_within(9000..11_400, 11_400)], [10_000, 2000]);
}
