//! What a client and the server say to each other over a WebSocket; see `docs/protocol.md`.

use crate::{
    link::Code,
    play::{Millis, Name, Outcome, Seat},
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub const VERSION: u32 = 1;
/// The server says at least this much every [`BEAT_SECONDS`], so that a dead connection is noticed.
pub const BEAT: &str = r#"{"type":"beat"}"#;
pub const BEAT_SECONDS: u64 = 10;
/// Either end gives up after this long a silence.
pub const SILENT_SECONDS: u64 = 25;

/// A client's first message.
#[derive(Serialize, Deserialize)]
pub struct Hello {
    pub version: u32,
    #[serde(flatten)]
    pub purpose: Purpose,
}

/// The client makes up its token, so that a lost answer never costs it the seat.
#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Purpose {
    Host { game: String, wish: Value, name: Name, token: String },
    Join { code: Code, name: Name, token: String },
    Results(Query),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Query {
    pub game: Option<String>,
    /// The `next` of the page before.
    pub before: Option<String>,
    pub limit: Option<u32>,
}

/// Each of a seat's requests has the next number, from 1, so that one sent twice counts once.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    pub number: u64,
    /// The round that it is meant for; 0 before the first.
    pub round: u32,
    #[serde(flatten)]
    pub deed: Deed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Deed {
    Act {
        action: Value,
    },
    Resign,
    Rematch,
    /// Ends the room, and gives up a game that is on.
    Leave,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Reply {
    State(Box<State>),
    /// The request has used up its number and done nothing.
    Refused {
        number: u64,
        reason: String,
    },
    Results(Page),
    /// The connection ends after it.
    Fault {
        fault: Fault,
        retry: bool,
        message: String,
    },
    /// The beat, and whatever a later server adds.
    #[serde(other)]
    Other,
}

/// A room as one seat sees it, once that is safely stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    pub code: Code,
    pub game: String,
    /// The number of the seat's last request that has been dealt with.
    pub acked: u64,
    pub you: Player,
    pub rival: Option<Player>,
    pub draws: u32,
    pub ended: bool,
    pub round: Option<Round>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    pub name: Name,
    pub wins: u32,
    pub here: bool,
    pub rematch: bool,
}

/// One game in a room.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Round {
    pub number: u32,
    pub seat: Seat,
    pub elapsed: Millis,
    pub sight: Value,
    pub ending: Option<(Outcome, Cause)>,
    /// How long the rival, who is away, has left to come back.
    pub forfeit_in: Option<Millis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Played,
    Resigned,
    Abandoned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    #[error("this client is too old for the server")]
    TooOld,
    #[error("this client is newer than the server")]
    TooNew,
    #[error("there is no such room")]
    Unknown,
    #[error("the room is full")]
    Full,
    #[error("the room has ended")]
    Ended,
    #[error("the seat has been taken up by another connection")]
    Replaced,
    #[error("too many codes or new rooms have been tried from this address")]
    TooMany,
    #[error("requests are coming too fast")]
    TooFast,
    #[error("the server has as many rooms or connections as it takes")]
    Busy,
    #[error("the database cannot be reached")]
    Unavailable,
    #[error("the message is not understood")]
    #[serde(other)]
    Malformed,
}

impl Fault {
    pub fn reply(self) -> Reply {
        let retry = matches!(self, Self::TooFast | Self::Busy | Self::Unavailable);
        Reply::Fault { fault: self, retry, message: self.to_string() }
    }
}

/// Finished games, the newest first.
#[derive(Debug, Serialize, Deserialize)]
pub struct Page {
    pub results: Vec<Finished>,
    pub next: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    /// Ids sort as the games ended.
    pub id: String,
    pub game: String,
    /// By seat, as the outcomes are.
    pub players: [Name; 2],
    pub outcomes: [Outcome; 2],
    pub cause: Cause,
    /// In Unix milliseconds.
    pub started: i64,
    pub finished: i64,
    pub millis: Millis,
    pub details: Map<String, Value>,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub record: Value,
}
