//! The messages that a client and the server exchange over a WebSocket; see `docs/protocol.md`.

use crate::{
    link::Code,
    play::{Millis, Name, Outcome, Seat},
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub const VERSION: u32 = 1;
/// The heartbeat, which the server sends every [`HEARTBEAT_SECONDS`] so that a dead connection is noticed.
pub const HEARTBEAT: &str = r#"{"type":"beat"}"#;
pub const HEARTBEAT_SECONDS: u64 = 10;
/// Either end closes the connection after receiving nothing for this long.
pub const IDLE_TIMEOUT_SECONDS: u64 = 25;

/// A client's first message.
#[derive(Serialize, Deserialize)]
pub struct Hello {
    pub version: u32,
    /// Asks for a heartbeat this often, to notice a dead connection sooner.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub beat: Option<Millis>,
    /// Whether the client can follow a room to another game.
    #[serde(default)]
    pub switches: bool,
    #[serde(flatten)]
    pub purpose: Purpose,
}

/// What the client connects for. The client generates its own token, so that it keeps its seat even if the server's
/// reply is lost.
#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Purpose {
    Host {
        game: String,
        #[serde(rename = "wish")]
        options: Value,
        name: Name,
        token: String,
    },
    Join {
        code: Code,
        name: Name,
        token: String,
    },
    /// Takes no seat, and sees only what both seats can.
    Watch {
        code: Code,
    },
    Results(Query),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Query {
    pub game: Option<String>,
    /// The `next` value of the previous page.
    pub before: Option<String>,
    pub limit: Option<u32>,
}

/// A command from a player. Each player numbers their requests from 1, so that a request that is sent twice is executed
/// once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub number: u64,
    /// The round that the request is meant for, or 0 before the first round.
    pub round: u32,
    #[serde(flatten)]
    pub command: Command,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Command {
    Act {
        action: Value,
    },
    Resign,
    Rematch,
    /// Asks for a rematch in this game, which the rival's own request for a rematch accepts.
    Switch {
        game: String,
        #[serde(rename = "wish")]
        options: Value,
    },
    /// Ends the room. A running game is resigned, or aborted if the player has had no chance to play it. Before the first
    /// round, a guest only gives up the seat.
    Leave,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Reply<View = Value> {
    State(Box<State<View>>),
    /// The request had no effect, but its number is acknowledged and cannot be used again.
    Refused {
        number: u64,
        reason: String,
    },
    Results(Page),
    /// Answers [`Hello::beat`] with the time between heartbeats.
    Pace {
        beat: Millis,
    },
    /// The server closes the connection after sending a fault.
    Fault {
        fault: Fault,
        retry: bool,
        message: String,
    },
    /// The heartbeat, or a kind of message that a newer server has added.
    #[serde(other)]
    Other,
}

/// A room as one player sees it. The server sends it only after the room has been stored durably.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State<View = Value> {
    pub code: Code,
    pub game: String,
    /// The number of this player's last request that the server has handled.
    pub acked: u64,
    pub you: Player,
    pub rival: Option<Player>,
    pub draws: u32,
    pub ended: bool,
    pub round: Option<Round<View>>,
    /// Whether this is a watcher's state. `you` is then the player in the first seat.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub watching: bool,
    /// Whether both players' clients can follow the room to another game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub may_switch: bool,
    /// The game that a player has asked to switch to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub next_game: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    pub name: Name,
    pub wins: u32,
    pub here: bool,
    pub rematch: bool,
}

/// One game in a room. The server has its view as JSON text, which is much quicker to make than a `Value`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Round<View = Value> {
    pub number: u32,
    pub seat: Seat,
    pub elapsed: Millis,
    /// The game's [`crate::play::OnlineRules::PlayerView`] for this seat.
    #[serde(rename = "sight")]
    pub view: View,
    pub ending: Option<(Outcome, Cause)>,
    /// While the rival is away, how long they have left to reconnect.
    pub forfeit_in: Option<Millis>,
    /// Whether leaving would abort the game, with no result.
    #[serde(default)]
    pub may_abort: bool,
    /// The game as this seat played it, once it has ended.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replay: Option<Replay>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    /// The same in every state, and unique to the round and the seat.
    pub id: String,
    pub record: Value,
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
    #[error("the host keeps the results private")]
    Private,
    /// No server sends it. The client does not connect.
    #[error("plain HTTP is only for a local network")]
    Unsafe,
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
    /// Ids sort in the order in which the games ended.
    pub id: String,
    pub game: String,
    /// In seat order, like `outcomes`.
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

impl Finished {
    /// In seat order.
    pub fn points(&self) -> [&'static str; 2] {
        self.outcomes.map(|outcome| ["1", "½", "0"][outcome as usize])
    }
}
