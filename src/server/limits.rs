//! Rate and connection limits, per client and in total. `docs/hosting.md` states these figures.

use super::{
    client::{Address, Client},
    lock,
    turns::Turns,
};
use crate::server_options::ServerOptions;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use std::{
    collections::HashMap,
    num::NonZeroU32,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

pub const MAX_MESSAGE_BYTES: usize = 4096;
/// A client may use this many minutes' allowance at once.
const BURST_MINUTES: NonZeroU32 = NonZeroU32::new(5).unwrap();
/// How many clients' wrong guesses are allowed from an address that says that it forwards them.
const CLAIMED_GUESSERS: u32 = 10;
/// Open files that are left for the database and for the site's files.
const SPARE_FILES: usize = 100;
/// Connections that players never take, so that the server can still answer that it is full.
const SPARE_CONNECTIONS: usize = 50;
/// How often one kind of refusal is logged.
const LOG_INTERVAL: Duration = Duration::from_secs(10);

/// Creates the rate limiter for one WebSocket's incoming messages.
pub fn message_rate() -> DefaultDirectRateLimiter {
    let [per_second, burst] = [30, 100].map(|count| NonZeroU32::new(count).expect("neither is zero"));
    RateLimiter::direct(Quota::per_second(per_second).allow_burst(burst))
}

pub struct Limits {
    pub options: ServerOptions,
    requests: DefaultKeyedRateLimiter<Address>,
    creations: DefaultKeyedRateLimiter<Address>,
    /// In kilobytes.
    uploads: DefaultKeyedRateLimiter<Address>,
    pub turns: Turns,
    /// The codes of rooms and groups.
    pub code_guesses: Guesses,
    /// Recovery keys and pairing codes.
    pub key_guesses: Guesses,
    http: Arc<ConnectionCounter>,
    sockets: Arc<ConnectionCounter>,
    /// How many connections of both kinds the limit on open files leaves room for.
    file_budget: usize,
    /// For each limit, when a refusal was last logged and how many there have been since.
    refusals: Mutex<HashMap<&'static str, (Option<Instant>, u64)>>,
}

/// For each client, when its wrong guesses will have been forgotten. A governor limiter would not do, since
/// checking one always uses up some of its allowance. All that an address claims to forward also count together, under
/// a claim of itself.
#[derive(Default)]
pub struct Guesses(Mutex<HashMap<Client, Instant>>);

impl Limits {
    /// Also raises the process's limit on open files, as far as it may.
    pub fn new(options: ServerOptions) -> Self {
        let keyed = |rate| RateLimiter::keyed(Quota::per_minute(rate).allow_burst(rate.saturating_mul(BURST_MINUTES)));
        // Each download may also have a file open.
        let wanted = options.max_connections.saturating_mul(3).saturating_add(SPARE_FILES + SPARE_CONNECTIONS) as u64;
        let open_files = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted).min(wanted) as usize;
        let kilobytes = options.address_megabytes.saturating_mul(NonZeroU32::new(1000).expect("it is not zero"));
        let daily = Quota::with_period(Duration::from_secs(86_400) / kilobytes.get()).expect("it takes microseconds");
        Self {
            uploads: RateLimiter::keyed(daily.allow_burst(kilobytes)),
            turns: Turns::default(),
            requests: keyed(options.address_requests),
            creations: keyed(options.address_rooms),
            code_guesses: Guesses::default(),
            key_guesses: Guesses::default(),
            http: Arc::default(),
            sockets: Arc::default(),
            file_budget: open_files.saturating_sub(SPARE_FILES),
            refusals: Mutex::default(),
            options,
        }
    }

    /// How many players there is room for. It is less than the host has asked for if open files are short.
    pub fn max_players(&self) -> usize {
        self.options.max_connections.min(self.file_budget.saturating_sub(SPARE_CONNECTIONS))
    }

    pub fn allows_request(&self, client: Client) -> bool {
        self.check("--address-requests", self.requests.check_key(&client.address).is_ok())
    }

    /// Whether the client may make a room, an account or a group.
    pub fn allows_creating(&self, client: Client) -> bool {
        self.check("--address-rooms", self.creations.check_key(&client.address).is_ok())
    }

    pub fn allows_upload(&self, client: Client, bytes: u64) -> bool {
        let kilobytes = NonZeroU32::MIN.saturating_add((bytes / 1000).try_into().unwrap_or(u32::MAX));
        self.check("--address-megabytes", matches!(self.uploads.check_key_n(&client.address, kilobytes), Ok(Ok(()))))
    }

    /// Only a wrong guess uses up the allowance. Once that is gone a right one is refused too, or the refusals would
    /// tell the two apart.
    pub fn allows_guess(&self, guesses: &Guesses, client: Client, is_right: bool) -> bool {
        let (now, minute) = (Instant::now(), Duration::from_secs(60));
        let mut clients = lock(&guesses.0);
        let cost = minute / self.options.address_guesses.get();
        let together = client.claimed.map(|_| Client { claimed: Some(client.address), ..client });
        let counts = together.map(|all| (all, cost / CLAIMED_GUESSERS)).into_iter().chain([(client, cost)]);
        let forgotten = |(client, cost)| (client, clients.get(&client).map_or(now, |&when| when.max(now)) + cost);
        let after: Vec<_> = counts.map(forgotten).collect();
        let is_allowed = after.iter().all(|(_, when)| *when - now <= minute * BURST_MINUTES.get());
        if is_allowed && !is_right {
            clients.extend(after);
        }
        self.check("--address-guesses", is_allowed)
    }

    /// Pass no client for a proxy's connection, which counts only towards the total.
    pub fn admit_http(&self, client: Option<Address>) -> Option<ConnectionPermit> {
        self.admit(&self.http, client, self.file_budget.saturating_sub(self.sockets.total()))
    }

    pub fn admit_socket(&self, client: Client) -> Option<ConnectionPermit> {
        self.admit(&self.sockets, Some(client.address), self.file_budget.saturating_sub(SPARE_CONNECTIONS))
    }

    fn admit(
        &self,
        counter: &Arc<ConnectionCounter>,
        client: Option<Address>,
        max_files: usize,
    ) -> Option<ConnectionPermit> {
        let Counts { total, by_client } = &mut *lock(&counter.0);
        let own = if client.is_some() { by_client.get(&client).copied().unwrap_or(0) } else { 0 };
        let is_allowed = self.check("--max-connections", *total < self.options.max_connections)
            && self.check("open files", *total < max_files)
            && self.check("--address-connections", own < self.options.address_connections);
        if !is_allowed {
            return None;
        }
        *total += 1;
        *by_client.entry(client).or_default() += 1;
        Some(ConnectionPermit { counter: counter.clone(), client })
    }

    pub fn has_connections(&self) -> bool {
        self.http.total() + self.sockets.total() > 0
    }

    fn check(&self, limit: &'static str, is_allowed: bool) -> bool {
        if !is_allowed {
            self.log_refusal(limit);
        }
        is_allowed
    }

    /// `limit` is the option that a host would change.
    pub fn log_refusal(&self, limit: &'static str) {
        let mut refusals = lock(&self.refusals);
        let (logged, count) = refusals.entry(limit).or_default();
        *count += 1;
        if logged.is_none_or(|when| when.elapsed() >= LOG_INTERVAL) {
            tracing::warn!(limit, count = std::mem::take(count), "refused");
            *logged = Some(Instant::now());
        }
    }

    /// Frees the entries of clients that have been idle.
    pub fn prune(&self) {
        self.turns.prune();
        for limiter in [&self.requests, &self.creations, &self.uploads] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
        for guesses in [&self.code_guesses, &self.key_guesses] {
            lock(&guesses.0).retain(|_, forgotten| *forgotten > Instant::now());
        }
    }
}

/// Counts open connections.
#[derive(Default)]
struct ConnectionCounter(Mutex<Counts>);

#[derive(Default)]
struct Counts {
    total: usize,
    by_client: HashMap<Option<Address>, usize>,
}

/// Counts as one open connection until it is dropped.
pub struct ConnectionPermit {
    counter: Arc<ConnectionCounter>,
    client: Option<Address>,
}

impl ConnectionCounter {
    fn total(&self) -> usize {
        lock(&self.0).total
    }
}

impl Drop for ConnectionPermit {
    fn drop(&mut self) {
        let Counts { total, by_client } = &mut *lock(&self.counter.0);
        *total -= 1;
        if let Some(count) = by_client.remove(&self.client)
            && count > 1
        {
            by_client.insert(self.client, count - 1);
        }
    }
}
