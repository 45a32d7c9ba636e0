//! An invitation to a room, a group or an account: a short code, and the site of its server.

use serde::{Deserialize, Serialize};
use std::fmt;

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

impl Site {
    /// Normalises an address that a player has typed, or a page's own URL.
    pub fn new(address: &str) -> Self {
        let address = address.trim().split(['#', '?']).next().unwrap_or_default();
        let (scheme, rest) = address.split_once("://").unwrap_or(("https", address));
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

    /// Whether the site is on a loopback address, which no other device can reach.
    pub fn is_loopback(&self) -> bool {
        ["://127.", "://localhost:", "://localhost/", "://[::1]"].iter().any(|host| self.0.contains(host))
    }
}
