//! How much one client, and all of them, may ask for. `docs/hosting.md` states these figures.

use axum::http::HeaderMap;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr, SocketAddr},
    num::NonZeroU32,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

pub const MESSAGE_BYTES: usize = 4096;
const CONNECTIONS_OF_ONE: usize = 200;

fn quota(a_minute: u32, burst: u32) -> Quota {
    let quota = Quota::with_period(Duration::from_secs(60) / a_minute).expect("the period is not zero");
    quota.allow_burst(NonZeroU32::new(burst).expect("the burst is not zero"))
}

/// For one connection's messages.
pub fn message_rate() -> DefaultDirectRateLimiter {
    RateLimiter::direct(quota(30 * 60, 100))
}

/// Who is counted: an IPv4 address, or the /64 that one IPv6 subscriber has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

impl Client {
    /// Each proxy in front has added the address that it saw, so what a client claims before those is not believed.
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
    /// Tries at a room in which the client has no seat.
    pub guesses: DefaultKeyedRateLimiter<Client>,
    pub new_rooms: DefaultKeyedRateLimiter<Client>,
    pub pages: Arc<Tally>,
    pub sockets: Arc<Tally>,
}

impl Limits {
    pub fn new(most_connections: usize) -> Self {
        let tally = || Arc::new(Tally { most: most_connections, counts: Mutex::default() });
        Self {
            requests: RateLimiter::keyed(quota(50 * 60, 1000)),
            guesses: RateLimiter::keyed(quota(6, 30)),
            new_rooms: RateLimiter::keyed(quota(1, 40)),
            pages: tally(),
            sockets: tally(),
        }
    }

    /// Forgets the clients that have been quiet.
    pub fn tidy(&self) {
        for limiter in [&self.requests, &self.guesses, &self.new_rooms] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

/// Counts open connections: in all, and by client.
pub struct Tally {
    most: usize,
    counts: Mutex<(usize, HashMap<Option<Client>, usize>)>,
}

/// One of them, until it is dropped.
pub struct Place(Arc<Tally>, Option<Client>);

impl Tally {
    /// A proxy's own connections are no one client's.
    pub fn take(self: &Arc<Self>, client: Option<Client>) -> Option<Place> {
        let (all, each) = &mut *self.counts.lock().unwrap_or_else(PoisonError::into_inner);
        if *all >= self.most || (client.is_some() && each.get(&client) >= Some(&CONNECTIONS_OF_ONE)) {
            return None;
        }
        *all += 1;
        *each.entry(client).or_default() += 1;
        Some(Place(self.clone(), client))
    }

    pub fn is_empty(&self) -> bool {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner).0 == 0
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let (all, each) = &mut *self.0.counts.lock().unwrap_or_else(PoisonError::into_inner);
        *all -= 1;
        if let Some(others) = each.remove(&self.1).map(|count| count - 1).filter(|&others| others > 0) {
            each.insert(self.1, others);
        }
    }
}

#[test]
fn only_what_our_own_proxies_say_is_believed() {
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
