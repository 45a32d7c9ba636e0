//! Calls take turns, so that one address can use only so much memory and one core, however much it asks.

use super::{client::Address, lock};
use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    task,
};

const CALLS_PER_ADDRESS: usize = 8;
/// With two, an address that keeps one busy holds up nobody.
const COMPUTATIONS: usize = 2;

pub struct Turns {
    calls: Queues,
    computations: Queues,
    cores: Arc<Semaphore>,
}

#[derive(Default)]
struct Queues(Mutex<HashMap<Address, Arc<Semaphore>>>);

async fn acquire(semaphore: Arc<Semaphore>) -> OwnedSemaphorePermit {
    semaphore.acquire_owned().await.expect("it is never closed")
}

impl Queues {
    async fn wait(&self, address: Address, at_once: usize) -> OwnedSemaphorePermit {
        let queue = lock(&self.0).entry(address).or_insert_with(|| Semaphore::new(at_once).into()).clone();
        acquire(queue).await
    }
}

impl Default for Turns {
    fn default() -> Self {
        Self { calls: Queues::default(), computations: Queues::default(), cores: Semaphore::new(COMPUTATIONS).into() }
    }
}

impl Turns {
    /// The permit is to be held from before a call's body is read until its reply has been sent.
    pub async fn call(&self, address: Address) -> OwnedSemaphorePermit {
        self.calls.wait(address, CALLS_PER_ADDRESS).await
    }

    /// Runs work that would hold up the rooms on another thread. Returns `None` if it panics.
    pub async fn compute<T: Send + 'static>(
        &self,
        address: Address,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let permits = (self.computations.wait(address, 1).await, acquire(self.cores.clone()).await);
        // The work goes on even if its caller hangs up, and so it takes the permits along.
        task::spawn_blocking(move || (work(), permits).0).await.ok()
    }

    /// Forgets the addresses that have nothing under way.
    pub fn prune(&self) {
        for queues in [&self.calls, &self.computations] {
            lock(&queues.0).retain(|_, queue| Arc::strong_count(queue) > 1);
        }
    }
}

#[tokio::test]
async fn an_address_that_computes_without_end_holds_up_only_itself() {
    use futures_util::FutureExt;
    let (turns, [stranger, pupil]) = (Turns::default(), [1, 2].map(|last| Address::of([192, 0, 2, last].into())));
    let (release, released) = std::sync::mpsc::channel::<()>();
    assert!(turns.compute(stranger, move || released.recv()).now_or_never().is_none());
    let mut second = std::pin::pin!(turns.compute(stranger, || 2));
    assert!(second.as_mut().now_or_never().is_none());
    assert_eq!(turns.compute(pupil, || 1).await, Some(1));
    assert!(second.as_mut().now_or_never().is_none());
    drop(release);
    assert_eq!(second.await, Some(2));
}
