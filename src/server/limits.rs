//! Rate and connection limits, per client and in total. `docs/hosting.md` states these figures.

use axum::http::HeaderMap;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr, SocketAddr},
    num::NonZeroU32,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

pub const MAX_MESSAGE_BYTES: usize = 4096;
const MAX_CONNECTIONS_PER_CLIENT: usize = 200;

fn quota(per_minute: u32, burst: u32) -> Quota {
    let quota = Quota::with_period(Duration::from_secs(60) / per_minute).expect("the period is not zero");
    quota.allow_burst(NonZeroU32::new(burst).expect("the burst is not zero"))
}

/// Creates the rate limiter for one WebSocket's incoming messages.
pub fn message_rate() -> DefaultDirectRateLimiter {
    RateLimiter::direct(quota(30 * 60, 100))
}

/// The unit that limits apply to: an IPv4 address, or an IPv6 /64 (the range that one subscriber gets).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

impl Client {
    /// Identifies the client behind `proxies` trusted proxies. Each proxy appends the address that it saw to
    /// `X-Forwarded-For`. Earlier entries come from the client and are ignored.
    pub fn of(peer: IpAddr, headers: &HeaderMap, proxies: usize) -> Self {
        let lines = headers.get_all("x-forwarded-for").into_iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        let hop = proxies.checked_sub(1).and_then(|back| str::from_utf8(hops.nth(back)?).ok()).map(str::trim);
        let forwarded = hop.and_then(|hop| hop.parse().or(hop.parse().map(|socket: SocketAddr| socket.ip())).ok());
        Self(match forwarded.unwrap_or(peer).to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

pub struct Limits {
    pub requests: DefaultKeyedRateLimiter<Client>,
    /// Attempts to join a room in which the client has no seat.
    pub code_guesses: DefaultKeyedRateLimiter<Client>,
    pub new_rooms: DefaultKeyedRateLimiter<Client>,
    pub http: Arc<ConnectionCounter>,
    pub sockets: Arc<ConnectionCounter>,
}

impl Limits {
    pub fn new(max_connections: usize) -> Self {
        let counter = || Arc::new(ConnectionCounter { max: max_connections, counts: Mutex::default() });
        Self {
            requests: RateLimiter::keyed(quota(50 * 60, 1000)),
            code_guesses: RateLimiter::keyed(quota(6, 30)),
            new_rooms: RateLimiter::keyed(quota(1, 40)),
            http: counter(),
            sockets: counter(),
        }
    }

    /// Frees the rate limiters' entries for clients that have been idle.
    pub fn prune(&self) {
        for limiter in [&self.requests, &self.code_guesses, &self.new_rooms] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

/// Counts open connections: in all, and by client.
pub struct ConnectionCounter {
    max: usize,
    counts: Mutex<(usize, HashMap<Option<Client>, usize>)>,
}

/// Counts as one open connection until it is dropped.
pub struct ConnectionPermit(Arc<ConnectionCounter>, Option<Client>);

impl ConnectionCounter {
    /// Returns `None` if a limit has been reached. Pass no client for a proxy's connection, which counts only towards
    /// the total.
    pub fn try_acquire(self: &Arc<Self>, client: Option<Client>) -> Option<ConnectionPermit> {
        let (total, by_client) = &mut *self.counts.lock().unwrap_or_else(PoisonError::into_inner);
        if *total >= self.max || (client.is_some() && by_client.get(&client) >= Some(&MAX_CONNECTIONS_PER_CLIENT)) {
            return None;
        }
        *total += 1;
        *by_client.entry(client).or_default() += 1;
        Some(ConnectionPermit(self.clone(), client))
    }

    pub fn is_empty(&self) -> bool {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner).0 == 0
    }
}

impl Drop for ConnectionPermit {
    fn drop(&mut self) {
        let (total, by_client) = &mut *self.0.counts.lock().unwrap_or_else(PoisonError::into_inner);
        *total -= 1;
        if let Some(others) = by_client.remove(&self.1).map(|count| count - 1).filter(|&others| others > 0) {
            by_client.insert(self.1, others);
        }
    }
}

#[test]
fn only_addresses_added_by_our_own_proxies_are_trusted() {
    let client = |claims: &[&str], proxies| {
        let headers = claims.iter().map(|claim| ("x-forwarded-for".parse().unwrap(), claim.parse().unwrap())).collect();
        Client::of([127, 0, 0, 1].into(), &headers, proxies).0.to_string()
    };
    assert_eq!(client(&["192.0.2.1"], 0), "127.0.0.1");
    assert_eq!(client(&["192.0.2.9, 192.0.2.1"], 1), "192.0.2.1");
    assert_eq!(client(&["192.0.2.9, 192.0.2.1:555", "192.0.2.2"], 2), "192.0.2.1");
    assert_eq!(client(&["2001:db8::7"], 1), "2001:db8::");
    assert_eq!(client(&["::ffff:192.0.2.1"], 1), "192.0.2.1");
    assert_eq!(client(&["nonsense"], 1), "127.0.0.1");
}
