//! An invitation to a room, a group or an account: a short code, and the site of its server.

use serde::{Deserialize, Serialize};
use std::{
    fmt,
    net::{Ipv4Addr, Ipv6Addr},
};

/// The characters of a code. Those that are easily confused with each other are left out.
const ALPHABET: &[u8] = b"ABCDEFGHJKMNPQRSTUVWXYZ23456789";

/// A code to type or to read aloud. Its length tells what it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct CodeOf<const LENGTH: usize>([u8; LENGTH]);

/// A room's code.
pub type Code = CodeOf<6>;
pub type GroupCode = CodeOf<8>;
/// Signs one further device in to an account.
pub type PairingCode = CodeOf<10>;

impl<const LENGTH: usize> CodeOf<LENGTH> {
    #[cfg(feature = "server")]
    pub fn random() -> Self {
        Self(std::array::from_fn(|_| ALPHABET[rand::random_range(0..ALPHABET.len())]))
    }

    /// Parses a code, ignoring letter case, whitespace, dashes and full stops.
    pub fn parse(typed: &str) -> Option<Self> {
        let characters = typed.chars().filter(|&c| !c.is_whitespace() && !"-–.".contains(c)).take(LENGTH + 1);
        let known = |c: char| ALPHABET.iter().copied().find(|&symbol| char::from(symbol) == c.to_ascii_uppercase());
        characters.map(known).collect::<Option<Vec<_>>>()?.try_into().ok().map(Self)
    }
}

/// `{:#}` writes the code in two halves, for reading aloud.
impl<const LENGTH: usize> fmt::Display for CodeOf<LENGTH> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = [&self.0[..LENGTH / 2], &self.0[LENGTH / 2..]].map(String::from_utf8_lossy);
        write!(f, "{first}{}{second}", if f.alternate() { " " } else { "" })
    }
}

impl<const LENGTH: usize> TryFrom<String> for CodeOf<LENGTH> {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("that is not a code")
    }
}

impl<const LENGTH: usize> From<CodeOf<LENGTH>> for String {
    fn from(code: CodeOf<LENGTH>) -> Self {
        code.to_string()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Invite<C = Code> {
    /// `None` if the invitation is a bare code.
    pub site: Option<Site>,
    pub code: C,
}

impl<const LENGTH: usize> Invite<CodeOf<LENGTH>> {
    pub(super) fn of_code(typed: &str) -> Option<Self> {
        CodeOf::parse(typed).map(|code| Self { site: None, code })
    }
}

/// The address of a site's folder, which ends in a slash.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Site(String);

/// Whether the host at the start of a URL with no scheme is on this machine, a private network or a VPN.
fn is_local(address: &str) -> bool {
    // A browser takes a backslash for a slash, and what comes before an at sign for a user's name.
    let authority = address.split(['/', '\\']).next().unwrap_or_default().to_ascii_lowercase();
    let host = authority.split(':').next().unwrap_or_default().trim_end_matches('.');
    if authority.contains('@') {
        false
    } else if let Some(rest) = authority.strip_prefix('[') {
        let address = rest.split(']').next().unwrap_or_default().parse::<Ipv6Addr>();
        address
            .is_ok_and(|address| address.is_loopback() || address.is_unique_local() || address.is_unicast_link_local())
    } else if let Ok(address) = host.parse::<Ipv4Addr>() {
        let is_shared = matches!(address.octets(), [100, 64..128, ..]);
        address.is_loopback() || address.is_private() || address.is_link_local() || is_shared
    } else {
        // A name with no dot is found only on one's own network. One that begins with a digit may be an address.
        let is_bare = host.starts_with(|c: char| c.is_ascii_alphabetic())
            && host.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        is_bare || [".local", ".localhost", ".lan", ".internal", ".home.arpa"].iter().any(|end| host.ends_with(end))
    }
}

impl Site {
    /// Normalises an address that a player has typed, or a page's own URL. With no scheme, a local one is plain HTTP.
    pub fn new(address: &str) -> Self {
        let address = address.trim().split(['#', '?']).next().unwrap_or_default();
        let (scheme, rest) =
            address.split_once("://").unwrap_or((if is_local(address) { "http" } else { "https" }, address));
        let rest = rest.trim_end_matches("index.html").trim_end_matches('/');
        Self(format!("{}://{rest}/", if scheme.eq_ignore_ascii_case("http") { "http" } else { "https" }))
    }

    /// The site of the URL at the end of `words`, if there is one.
    pub(super) fn from_end_of(words: &str) -> Option<Self> {
        let word = words.rsplit(char::is_whitespace).next()?;
        let start = ["http://", "https://"].iter().filter_map(|scheme| word.to_ascii_lowercase().rfind(scheme)).max();
        match start {
            Some(start) => Some(Self::new(&word[start..])),
            None if word.contains('.') => Some(Self::new(word)),
            None => None,
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The URL of the server's WebSocket.
    pub fn socket_url(&self) -> String {
        format!("{}api/play", self.0.replacen("http", "ws", 1))
    }

    pub fn is_local(&self) -> bool {
        self.0.split_once("://").is_some_and(|(_, address)| is_local(address))
    }

    /// Whether a key or a token may be sent to it.
    pub fn is_safe(&self) -> bool {
        self.0.starts_with("https") || self.is_local()
    }

    /// Whether the site is on a loopback address, which no other device can reach.
    pub fn is_loopback(&self) -> bool {
        ["://127.", "://localhost:", "://localhost/", "://[::1]"].iter().any(|host| self.0.contains(host))
    }
}

#[test]
fn plain_http_is_for_the_local_network_alone() {
    for local in ["192.168.1.5:8080", "10.0.0.2", "localhost:8080/games", "[::1]:80", "[fd00::7]", "Attic", "pi.local"]
    {
        let site = Site::new(local);
        assert!(site.as_str() == format!("http://{local}/") && site.is_safe(), "{local}");
    }
    let disguised = ["192.168.1.5.example.org", "192.168.1.5:80@example.org", "example.org\\.local", "3221225985"];
    for far in ["example.org", "192.0.2.1:8080", "[2001:db8::1]", "example.org/a.local"].into_iter().chain(disguised) {
        assert!(
            Site::new(far).as_str().starts_with("https") && !Site::new(&format!("http://{far}")).is_safe(),
            "{far}"
        );
    }
}
