//! The way into a room on a server: its short code, and the site that it is on.

use serde::{Deserialize, Serialize};
use std::fmt;

/// No two of these are easily taken for each other.
const SIGNS: &[u8] = b"ABCDEFGHJKMNPQRSTUVWXYZ23456789";
const LENGTH: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code([u8; LENGTH]);

impl Code {
    #[cfg(feature = "server")]
    pub fn random() -> Self {
        Self(std::array::from_fn(|_| SIGNS[rand::random_range(0..SIGNS.len())]))
    }

    /// In any case, and with any spaces or dashes.
    pub fn parse(typed: &str) -> Option<Self> {
        let signs = typed.chars().filter(|&c| !c.is_whitespace() && !"-–.".contains(c)).take(LENGTH + 1);
        let known = |c: char| SIGNS.iter().copied().find(|&sign| char::from(sign) == c.to_ascii_uppercase());
        signs.map(known).collect::<Option<Vec<_>>>()?.try_into().ok().map(Self)
    }
}

/// With `{:#}`, in two halves for reading aloud.
impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = [&self.0[..LENGTH / 2], &self.0[LENGTH / 2..]].map(String::from_utf8_lossy);
        write!(f, "{first}{}{second}", if f.alternate() { " " } else { "" })
    }
}

impl TryFrom<String> for Code {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("that is not a room's code")
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Invite {
    /// A code alone names none.
    pub site: Option<Site>,
    pub code: Code,
}

/// The address of a site's folder, which ends in a slash.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Site(String);

impl Site {
    /// From an address as it is typed, or as a page has it.
    pub fn new(address: &str) -> Self {
        let address = address.trim().split(['#', '?']).next().unwrap_or_default();
        let (scheme, rest) = address.split_once("://").unwrap_or(("https", address));
        let rest = rest.trim_end_matches("index.html").trim_end_matches('/');
        Self(format!("{}://{rest}/", if scheme.eq_ignore_ascii_case("http") { "http" } else { "https" }))
    }

    /// That of the link with which `words` end.
    pub(super) fn ending(words: &str) -> Option<Self> {
        let word = words.rsplit(char::is_whitespace).next()?;
        let start = ["http://", "https://"].iter().filter_map(|scheme| word.to_ascii_lowercase().rfind(scheme)).max();
        start.or(word.contains('.').then_some(0)).map(|start| Self::new(&word[start..]))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn socket(&self) -> String {
        format!("{}api/play", self.0.replacen("http", "ws", 1))
    }

    /// Whether no other device can reach it.
    pub fn is_loopback(&self) -> bool {
        ["://127.", "://localhost:", "://localhost/", "://[::1]"].iter().any(|host| self.0.contains(host))
    }
}
