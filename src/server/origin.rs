//! Which pages may use the server. A browser lets any page open a WebSocket, and only tells the server whose it is.

use crate::server_options::ServerOptions;
use axum::http::HeaderMap;

/// The host and port of an origin or a URL.
fn authority(url: &str) -> &str {
    let rest = url.split_once("://").map_or(url, |(_, rest)| rest);
    rest.split('/').next().unwrap_or_default().trim_end_matches(":443").trim_end_matches(":80")
}

/// A request with no `Origin` is not a page's. The error is for the page's user to take to the host.
pub fn check(headers: &HeaderMap, options: &ServerOptions) -> Result<(), &'static str> {
    let header = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let Some(origin) = header("origin") else { return Ok(()) };
    let host = header("x-forwarded-host").or(header("host")).unwrap_or_default();
    let mut allowed = options.origins.iter().map(String::as_str).chain([host]);
    if allowed.any(|known| authority(known).eq_ignore_ascii_case(authority(origin))) {
        Ok(())
    } else if ["127.", "localhost", "[::1]"].iter().any(|loopback| host.starts_with(loopback)) {
        // nginx puts the server's own address in place of the site's unless told otherwise.
        Err(
            "pages of that origin may not use this server; if a proxy stands in front, have it pass on the Host header \
             (in nginx, `proxy_set_header Host $http_host;`), or name the site with --origin",
        )
    } else {
        Err("pages of that origin may not use this server; its host can allow them with --origin")
    }
}

#[test]
fn only_the_sites_own_pages_and_those_that_the_host_names_are_allowed() {
    let allows = |origin: &str, host: &str, proxies, origins: &[&str]| {
        let headers = [("origin", origin), ("host", host), ("x-forwarded-for", "192.0.2.1")];
        let headers = headers.iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect();
        let origins = origins.iter().map(|&origin| origin.into()).collect();
        check(&headers, &ServerOptions { proxies, origins, ..ServerOptions::default() }).is_ok()
    };
    assert!(allows("http://127.0.0.1:8080", "127.0.0.1:8080", 0, &[]));
    assert!(allows("https://Games.example", "games.example:443", 1, &[]));
    for other in ["null", "http://127.0.0.1:8081", "https://other.example"] {
        assert!(!allows(other, "127.0.0.1:8080", 0, &[]) && !allows(other, "games.example", 1, &[]));
        assert!(!allows(other, "127.0.0.1:8080", 1, &["https://games.example"]));
    }
    assert!(!allows("https://games.example", "127.0.0.1:8080", 1, &[]));
    assert!(allows("https://games.example", "127.0.0.1:8080", 0, &["https://games.example/parlour/"]));
}
