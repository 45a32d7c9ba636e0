//! Who a request comes from, as far as the limits are concerned.

use axum::http::HeaderMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};

/// The unit that limits apply to: an IPv4 address, or an IPv6 /64 (the range that one subscriber gets).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl Address {
    pub fn of(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Client {
    pub address: Address,
    /// Whom a nearby peer says that it forwards, if the host has named no proxy. It may be a lie.
    pub claimed: Option<Address>,
}

impl Client {
    /// Identifies the client behind `proxies` trusted proxies. Each proxy appends the address that it saw to
    /// `X-Forwarded-For`. Earlier entries come from the client and are ignored.
    pub fn of(peer: IpAddr, headers: &HeaderMap, proxies: usize) -> Self {
        let lines = headers.get_all("x-forwarded-for").into_iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        let hop = hops.nth(proxies.saturating_sub(1)).and_then(|hop| str::from_utf8(hop).ok()).map(str::trim);
        let forwarded = hop.and_then(|hop| hop.parse().or(hop.parse().map(|socket: SocketAddr| socket.ip())).ok());
        match proxies {
            0 => Self { address: Address::of(peer), claimed: forwarded.filter(|_| is_nearby(peer)).map(Address::of) },
            _ => Self { address: Address::of(forwarded.unwrap_or(peer)), claimed: None },
        }
    }
}

fn is_nearby(peer: IpAddr) -> bool {
    match peer.to_canonical() {
        IpAddr::V4(peer) => peer.is_loopback() || peer.is_private(),
        IpAddr::V6(peer) => peer.is_loopback() || peer.is_unique_local(),
    }
}

#[test]
fn only_addresses_added_by_our_own_proxies_are_trusted() {
    let client = |claims: &[&str], proxies| {
        let headers = claims.iter().map(|claim| ("x-forwarded-for".parse().unwrap(), claim.parse().unwrap())).collect();
        Client::of([127, 0, 0, 1].into(), &headers, proxies).address.0.to_string()
    };
    assert_eq!(client(&["192.0.2.1"], 0), "127.0.0.1");
    assert_eq!(client(&["192.0.2.9, 192.0.2.1"], 1), "192.0.2.1");
    assert_eq!(client(&["192.0.2.9, 192.0.2.1:555", "192.0.2.2"], 2), "192.0.2.1");
    assert_eq!(client(&["2001:db8::7"], 1), "2001:db8::");
    assert_eq!(client(&["::ffff:192.0.2.1"], 1), "192.0.2.1");
    assert_eq!(client(&["nonsense"], 1), "127.0.0.1");
}
