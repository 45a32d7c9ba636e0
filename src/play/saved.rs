//! An unfinished game, as it is stored.

use super::{Game, Millis, Name, Person, SessionKind};
use serde::{Deserialize, Serialize};
use serde_json::Value;

const DRAFT: &str = "/draft";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    /// The game keeps this id in every window, and its result gets it too.
    pub id: String,
    /// The key of its [`Slot`].
    #[serde(rename = "game")]
    pub slot: String,
    /// The player who was using the device, and who is offered the game again.
    pub owner: Person,
    /// One for each seat, once [`super::Players::identify_save`] has seen it. The record has only their names.
    #[serde(default, rename = "player_ids")]
    pub players: Vec<Person>,
    /// In Unix milliseconds.
    pub updated: i64,
    /// The record, as JSON.
    pub record: String,
}

/// One of the lists that a game's saves are kept in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The player's own games, and shared and practice games.
    Unfinished,
    Daily,
    /// Games that a restart has put aside without asking.
    Restarted,
    /// Work that is no game, such as chess's analysis.
    Draft,
    /// A copy of the file that a draft belongs to.
    DraftFile,
}

impl Slot {
    /// Those that hold a player's games. Drafts belong to the device.
    pub const OF_PLAYER: [Self; 3] = [Self::Unfinished, Self::Daily, Self::Restarted];

    pub fn key(self, game: &Game) -> String {
        let suffix = match self {
            Self::Unfinished => "",
            Self::Daily => "/daily",
            Self::Restarted => "/restarted",
            Self::Draft => DRAFT,
            Self::DraftFile => "/draft/file",
        };
        format!("{}{suffix}", game.id)
    }
}

/// What every game's record has in common.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Header {
    #[serde(rename = "occasion")]
    kind: Option<SessionKind>,
    elapsed: Millis,
    players: Vec<Name>,
}

/// A record's actions, or none if it cannot be read.
fn actions(record: &str) -> Vec<Value> {
    #[derive(Deserialize)]
    struct Log {
        actions: Vec<Value>,
    }
    serde_json::from_str::<Log>(record).map(|log| log.actions).unwrap_or_default()
}

impl Saved {
    /// `None` for a game of the player's own.
    pub fn kind(&self) -> Option<SessionKind> {
        self.header().kind
    }

    pub fn elapsed(&self) -> Millis {
        self.header().elapsed
    }

    /// The names in the record, with the stored ids.
    pub fn seats(&self) -> Vec<Person> {
        Person::seated(self.header().players, self.players.iter().map(|person| person.id.clone()))
    }

    /// Whether it is a game of a player's, and no draft.
    pub fn is_game(&self) -> bool {
        !self.slot.contains(DRAFT)
    }

    /// A checksum for each point that the game has passed through, from before its first action to after its last.
    pub fn checkpoints(&self) -> Vec<u32> {
        let mut checksum = crc32fast::Hasher::new();
        let after = actions(&self.record).into_iter().map(move |mut action| {
            action.sort_all_objects();
            checksum.update(action.to_string().as_bytes());
            checksum.clone().finalize()
        });
        [0].into_iter().chain(after).collect()
    }

    fn header(&self) -> Header {
        serde_json::from_str(&self.record).unwrap_or_default()
    }

    /// Whether this has every action of the `other` record. Actions are only ever added, even to take a move back, so
    /// they serve as the game's revision: a save that lacks one is based on an old state.
    pub fn continues(&self, other: &str) -> bool {
        actions(&self.record).starts_with(&actions(other))
    }
}
