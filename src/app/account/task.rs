//! Runs the work of [`crate::account`] a step at a time, so that no frame waits for the store or the network.

use crate::{
    account::{Device, Post, Response},
    app::platform::HttpCall,
    play::Games,
    store::{self, CachedStore, Store},
};
use std::{
    future::poll_fn,
    pin::Pin,
    sync::mpsc,
    task::{Context, Poll, Waker},
};

type StoreJob = Box<dyn FnOnce(&mut dyn Store) + Send>;

#[derive(Clone)]
pub struct AppDevice {
    games: Games,
    jobs: mpsc::Sender<StoreJob>,
}

/// Polls `take` until it has a value. It registers no waker, so the value's source must wake the app.
async fn until<T>(mut take: impl FnMut() -> Option<T>) -> T {
    poll_fn(move |_| take().map_or(Poll::Pending, Poll::Ready)).await
}

impl Device for AppDevice {
    fn games(&self) -> Games {
        self.games
    }

    async fn post(&self, post: Post) -> Response {
        let mut call = HttpCall::start(post);
        until(move || call.poll()).await
    }

    async fn with_store<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut dyn Store) -> store::Result<T> + Send + 'static,
    ) -> store::Result<T> {
        let (sender, answer) = mpsc::channel();
        self.jobs.send(Box::new(move |store| drop(sender.send(work(store))))).ok();
        until(move || answer.try_recv().ok()).await
    }
}

pub struct Task<T> {
    work: Pin<Box<dyn Future<Output = T> + Send>>,
    jobs: mpsc::Receiver<StoreJob>,
}

impl<T> Task<T> {
    pub fn new<F: Future<Output = T> + Send + 'static>(games: Games, work: impl FnOnce(AppDevice) -> F) -> Self {
        let (sender, jobs) = mpsc::channel();
        Self { work: Box::pin(work(AppDevice { games, jobs: sender })), jobs }
    }

    /// Takes the task in `slot` a step further. Once it has ended, empties the slot and returns its outcome.
    pub fn poll(slot: &mut Option<Self>, store: &mut CachedStore, ctx: &bevy_egui::egui::Context) -> Option<T> {
        let task = slot.as_mut()?;
        if let Poll::Ready(outcome) = task.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            *slot = None;
            ctx.request_repaint();
            return Some(outcome);
        }
        for job in task.jobs.try_iter() {
            store.spawn_task(move |reader| job(reader.store()));
            // A store with no thread has the answer already.
            ctx.request_repaint();
        }
        None
    }
}
