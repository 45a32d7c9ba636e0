//! Who has a seat in a game.

use super::Name;
use rand::RngExt;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::{
    cmp::Ordering,
    fmt,
    hash::{Hash, Hasher},
};

const RANDOM_PREFIX: &str = "p-";
const STRANGER_PREFIX: &str = "stranger/";

/// A player's id is random. Where there is none, as for a guest or in data from before ids, a name stands in for it,
/// and a player can have that as an alias.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PlayerId(String);

/// What friends know a player by. The id cannot be worked out from it.
pub type PublicId = u32;

impl PlayerId {
    pub fn random() -> Self {
        Self(format!("{RANDOM_PREFIX}{:016x}", super::chance().random::<u64>()))
    }

    /// For someone elsewhere, who is not to be taken for a player of the same name here.
    pub fn stranger(name: &Name) -> Self {
        Self(format!("{STRANGER_PREFIX}{name}"))
    }

    /// Whether it means the same person on every device.
    pub fn is_random(&self) -> bool {
        let digits = self.0.strip_prefix(RANDOM_PREFIX);
        digits.is_some_and(|digits| digits.len() == 16 && digits.bytes().all(|digit| digit.is_ascii_hexdigit()))
    }

    /// The name that it consists of, if it does.
    pub fn as_name(&self) -> Option<Name> {
        if self.is_random() || self.0.starts_with(STRANGER_PREFIX) { None } else { Name::new(&self.0).ok() }
    }

    pub fn public(&self) -> PublicId {
        let hash = Sha256::digest(&self.0);
        PublicId::from_le_bytes([hash[0], hash[1], hash[2], hash[3]])
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for PlayerId {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl From<&Name> for PlayerId {
    fn from(name: &Name) -> Self {
        name.as_str().into()
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// An id, with the name to show for it. Only the id is compared, and only the id is serialized.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "PlayerId", into = "PlayerId")]
pub struct Person {
    pub id: PlayerId,
    pub name: Name,
}

impl Person {
    pub fn stranger(name: Name) -> Self {
        Self { id: PlayerId::stranger(&name), name }
    }

    /// Pairs the names in a stored game with its ids, of which there may be none.
    pub fn seated(names: Vec<Name>, ids: impl IntoIterator<Item = PlayerId>) -> Vec<Self> {
        let mut ids = ids.into_iter();
        names.into_iter().map(|name| Self { id: ids.next().unwrap_or_else(|| (&name).into()), name }).collect()
    }

    pub fn is_nameless(&self) -> bool {
        self.name == Name::default()
    }
}

impl Default for Person {
    fn default() -> Self {
        Name::default().into()
    }
}

impl From<Name> for Person {
    fn from(name: Name) -> Self {
        Self { id: (&name).into(), name }
    }
}

/// A player's name is filled in by [`super::Players::identify`].
impl From<PlayerId> for Person {
    fn from(id: PlayerId) -> Self {
        match id.as_name() {
            Some(name) => name.into(),
            None => {
                let name = id.0.strip_prefix(STRANGER_PREFIX).and_then(|name| Name::new(name).ok());
                Self { id, name: name.unwrap_or_default() }
            }
        }
    }
}

impl From<Person> for PlayerId {
    fn from(person: Person) -> Self {
        person.id
    }
}

impl PartialEq for Person {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Person {}

impl Ord for Person {
    fn cmp(&self, other: &Self) -> Ordering {
        self.id.cmp(&other.id)
    }
}

impl PartialOrd for Person {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Person {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl fmt::Display for Person {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}
