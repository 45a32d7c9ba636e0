//! A [`Device`] that waits for each answer.

use super::{Device, Post, Response};
use crate::{
    play::Games,
    store::{self, Store},
};
use std::{
    cell::RefCell,
    task::{Context, Poll, Waker},
    time::Duration,
};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// Enough for one batch on a very slow line.
pub const CALL_TIMEOUT: Duration = Duration::from_secs(120);
/// Enough for the stamps of a full account.
const MAX_RESPONSE_BYTES: u64 = 64 << 20;

pub fn post(Post { url, token, json }: Post, timeout: Duration) -> Response {
    // Like the WebSocket it uses no proxy, and it follows no redirect with a token or a key.
    let config = ureq::Agent::config_builder().proxy(None).max_redirects(0).http_status_as_error(false);
    let agent = config.timeout_connect(Some(CONNECT_TIMEOUT)).timeout_global(Some(timeout)).build().new_agent();
    let mut request = agent.post(url).content_type("application/json");
    if let Some(token) = token {
        request = request.header("authorization", format!("Bearer {token}"));
    }
    let mut response = request.send(json).ok()?;
    let body = response.body_mut().with_config().limit(MAX_RESPONSE_BYTES).read_to_string().ok()?;
    Some((response.status().as_u16(), body))
}

pub struct BlockingDevice<S> {
    pub games: Games,
    pub store: RefCell<S>,
    /// For one call.
    pub timeout: Duration,
}

impl<S: Store> BlockingDevice<S> {
    pub fn new(games: Games, store: S) -> Self {
        Self { games, store: RefCell::new(store), timeout: CALL_TIMEOUT }
    }
}

impl<S: Store> Device for BlockingDevice<S> {
    fn games(&self) -> Games {
        self.games
    }

    async fn post(&self, request: Post) -> Response {
        post(request, self.timeout)
    }

    async fn with_store<T>(&self, work: impl FnOnce(&mut dyn Store) -> store::Result<T>) -> store::Result<T> {
        work(&mut *self.store.borrow_mut())
    }
}

/// Runs work on a device that blocks, and so is never pending.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    match std::pin::pin!(work).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(output) => output,
        Poll::Pending => unreachable!("a blocking device has its answer when it returns"),
    }
}
