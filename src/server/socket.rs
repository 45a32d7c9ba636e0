//! Serves one WebSocket, from the client's hello until the connection closes.

use super::{
    Server,
    actor::{Connection, Event},
    limits::{self, Client},
    room::{ConnectionId, Room, TokenHash},
    room_store,
};
use crate::{
    link::Code,
    play::{self, Name},
    protocol::{self, Fault, HEARTBEAT, HEARTBEAT_SECONDS, Hello, IDLE_TIMEOUT_SECONDS, Purpose, Reply},
};
use axum::extract::ws::{Message, WebSocket};
use serde::Deserialize;
use std::{sync::Arc, time::Duration};
use tokio::{
    sync::mpsc,
    time::{self, Instant},
};

/// How long a client may take to send its hello, or to receive one message.
const TIMEOUT: Duration = Duration::from_secs(10);
/// The shortest time between heartbeats that a client can ask for.
const MIN_BEAT_MILLIS: u64 = 1000;
/// How many messages may wait for a client before it is dropped as too slow.
const MAX_QUEUED_MESSAGES: usize = 128;

/// The reply, if any, to send before closing. Functions here return it as their error to end the connection.
type FinalReply = Option<Reply>;

fn fault(fault: Fault) -> FinalReply {
    Some(fault.reply())
}

fn malformed(cause: impl std::fmt::Display) -> FinalReply {
    Some(Reply::Fault { fault: Fault::Malformed, retry: false, message: format!("{}: {cause}", Fault::Malformed) })
}

pub async fn serve(server: Arc<Server>, client: Client, mut socket: WebSocket) {
    let permit = server.limits.sockets.try_acquire(Some(client));
    let mut stopping = server.stopping.clone();
    let final_reply = match permit {
        None => fault(Fault::Busy),
        Some(_) => tokio::select! {
            Err(final_reply) = exchange_messages(&server, client, &mut socket) => final_reply,
            _ = stopping.changed() => None,
        },
    };
    let close = async {
        if let Some(reply) = final_reply {
            send(&mut socket, serde_json::json!(reply).to_string()).await.ok();
        }
        socket.send(Message::Close(None)).await.ok();
        // Closing with unread data would reset the connection, and the client would lose the final reply.
        while let Some(Ok(_)) = socket.recv().await {}
    };
    time::timeout(Duration::from_secs(2), close).await.ok();
}

async fn send(socket: &mut WebSocket, message: impl Into<Message>) -> Result<(), FinalReply> {
    time::timeout(TIMEOUT, socket.send(message.into())).await.ok().and_then(Result::ok).ok_or(None)
}

/// Returns the next message's text, or `None` for a ping or a pong.
async fn receive(socket: &mut WebSocket) -> Result<Option<String>, FinalReply> {
    match socket.recv().await.ok_or(None)?.map_err(malformed)? {
        Message::Text(text) => Ok(Some(text.to_string())),
        Message::Binary(_) => Err(malformed("it is not text")),
        Message::Close(_) => Err(None),
        Message::Ping(_) | Message::Pong(_) => Ok(None),
    }
}

pub fn read_hello(text: &str) -> Result<Hello, FinalReply> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    match serde_json::from_str::<Versioned>(text).map_err(malformed)?.version {
        protocol::VERSION => serde_json::from_str(text).map_err(malformed),
        version => Err(fault(if version < protocol::VERSION { Fault::TooOld } else { Fault::TooNew })),
    }
}

async fn exchange_messages(
    server: &Server,
    client: Client,
    socket: &mut WebSocket,
) -> Result<std::convert::Infallible, FinalReply> {
    let hello = time::timeout(TIMEOUT, receive(socket)).await.or(Err(None))??;
    let Hello { beat, purpose, .. } = read_hello(&hello.unwrap_or_default())?;
    let (code, token_hash, name) = handle_hello(server, client, purpose).await?;
    let beat = beat.map(|millis| millis.clamp(MIN_BEAT_MILLIS, HEARTBEAT_SECONDS * 1000));
    if let Some(beat) = beat {
        send(socket, serde_json::json!(Reply::Pace { beat }).to_string()).await?;
    }
    let id = rand::random();
    let (outbox, mut replies) = mpsc::channel(MAX_QUEUED_MESSAGES);
    let guard =
        DisconnectGuard { id, actor: server.registry.connect(code, Connection::new(id, token_hash, name, outbox)) };

    let rate = limits::message_rate();
    let mut last_received = Instant::now();
    let period = Duration::from_millis(beat.unwrap_or(HEARTBEAT_SECONDS * 1000));
    let mut heartbeats = time::interval_at(Instant::now() + period, period);
    loop {
        tokio::select! {
            reply = replies.recv() => send(socket, reply.ok_or(None)?).await?,
            text = receive(socket) => {
                rate.check().map_err(|_| fault(Fault::TooFast))?;
                last_received = Instant::now();
                if let Some(text) = text? {
                    guard.actor.send(Event::Request(id, serde_json::from_str(&text).map_err(malformed)?)).ok();
                }
            }
            _ = heartbeats.tick() => {
                send(socket, HEARTBEAT).await?;
                send(socket, Message::Ping(Default::default())).await?;
            }
            () = time::sleep_until(last_received + Duration::from_secs(IDLE_TIMEOUT_SECONDS)) => return Err(None),
        }
    }
}

/// Notifies the room's actor when the connection ends, for whatever reason.
struct DisconnectGuard {
    id: ConnectionId,
    actor: mpsc::UnboundedSender<Event>,
}

impl Drop for DisconnectGuard {
    fn drop(&mut self) {
        self.actor.send(Event::Disconnected(self.id)).ok();
    }
}

/// Creates or finds the room that the client asks for. A query for results is answered with a final reply instead.
async fn handle_hello(
    server: &Server,
    client: Client,
    purpose: Purpose,
) -> Result<(Code, TokenHash, Name), FinalReply> {
    let hash = |token: &str| TokenHash::of(token).ok_or_else(|| malformed("a token has 32 to 128 bytes"));
    match purpose {
        Purpose::Host { game, options, name, token } => {
            let token_hash = hash(&token)?;
            let hosted = server.rooms.games.by_id(&game).ok_or_else(|| fault(Fault::TooNew))?;
            let room = Room::new(hosted, options, name.clone(), token_hash.clone(), play::now()).map_err(malformed)?;
            server.limits.new_rooms.check_key(&client).map_err(|_| fault(Fault::TooMany))?;
            let code = server.rooms.create(room).await.map_err(fault)?;
            tracing::info!(game, "a room has been opened");
            Ok((code, token_hash, name))
        }
        Purpose::Join { code, name, token } => {
            let token_hash = hash(&token)?;
            let room = server.rooms.load(code).await.map_err(room_store::unavailable).map_err(fault)?;
            // A correct code counts against the limit just as a wrong one does, so that a client who is over the limit
            // cannot learn which rooms exist.
            if !room.as_ref().is_some_and(|(_, room)| room.is_seated(&token_hash)) {
                server.limits.code_guesses.check_key(&client).map_err(|_| fault(Fault::TooMany))?;
            }
            if room.is_none() {
                return Err(fault(Fault::Unknown));
            }
            Ok((code, token_hash, name))
        }
        Purpose::Results(query) => {
            server.rooms.validate_query(&query).map_err(malformed)?;
            let mut page = server.rooms.results(query).await.map_err(fault)?;
            for result in &mut page.results {
                result.record = serde_json::Value::Null;
            }
            Err(Some(Reply::Results(page)))
        }
    }
}
