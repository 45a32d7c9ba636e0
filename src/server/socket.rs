//! Serves one WebSocket, from the client's hello until the connection closes.

use super::{
    Server,
    actor::{Connection, Event},
    client::Client,
    limits,
    room::{Applicant, ConnectionId, Room},
    room_store,
    secret::TokenHash,
};
use crate::{
    link::Code,
    play,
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
const IDLE_TIMEOUT: Duration = Duration::from_secs(IDLE_TIMEOUT_SECONDS);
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
    let permit = server.limits.admit_socket(client);
    let final_reply = match permit {
        None => fault(Fault::Busy),
        Some(_) => tokio::select! {
            Err(final_reply) = exchange_messages(&server, client, &mut socket) => final_reply,
            () = server.stopped() => None,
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

/// Like [`receive`], but waits on past pings and pongs.
async fn receive_text(socket: &mut WebSocket) -> Result<String, FinalReply> {
    loop {
        if let Some(text) = receive(socket).await? {
            return Ok(text);
        }
    }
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
    let hello = time::timeout(TIMEOUT, receive_text(socket)).await.or(Err(None))??;
    let Hello { beat, switches, purpose, .. } = read_hello(&hello)?;
    let (code, player) = handle_hello(server, client, purpose, switches).await?;
    let beat = beat.map(|millis| millis.clamp(MIN_BEAT_MILLIS, HEARTBEAT_SECONDS * 1000));
    if let Some(beat) = beat {
        let pace: Reply = Reply::Pace { beat };
        send(socket, serde_json::json!(pace).to_string()).await?;
    }
    let (id, is_watcher) = (rand::random(), player.is_none());
    let (outbox, mut replies) = mpsc::channel(MAX_QUEUED_MESSAGES);
    let guard = DisconnectGuard { id, actor: server.registry.connect(code, Connection::new(id, player, outbox)) };

    let rate = limits::message_rate();
    let mut last_received = Instant::now();
    let period = Duration::from_millis(beat.unwrap_or(HEARTBEAT_SECONDS * 1000));
    let mut heartbeats = time::interval_at(Instant::now() + period, period);
    // It is set again only when it runs out, and not for each message.
    let mut idle = std::pin::pin!(time::sleep(IDLE_TIMEOUT));
    loop {
        tokio::select! {
            reply = replies.recv() => send(socket, reply.ok_or(None)?).await?,
            text = receive(socket) => {
                rate.check().map_err(|_| fault(Fault::TooFast))?;
                last_received = Instant::now();
                if let Some(text) = text? {
                    if is_watcher {
                        return Err(malformed("a watcher makes no requests"));
                    }
                    guard.actor.send(Event::Request(id, serde_json::from_str(&text).map_err(malformed)?)).ok();
                }
            }
            _ = heartbeats.tick() => {
                send(socket, HEARTBEAT).await?;
                send(socket, Message::Ping(Default::default())).await?;
            }
            () = idle.as_mut() => {
                if last_received.elapsed() >= IDLE_TIMEOUT {
                    return Err(None);
                }
                idle.as_mut().reset(last_received + IDLE_TIMEOUT);
            }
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

/// Creates or finds the room that the client asks for, and says who is to sit in it, unless the client only watches.
/// A query for results is answered with a final reply instead.
async fn handle_hello(
    server: &Server,
    client: Client,
    purpose: Purpose,
    switches: bool,
) -> Result<(Code, Option<Applicant>), FinalReply> {
    let applicant = |name, token: &str| match TokenHash::of(token) {
        Some(token_hash) => Ok(Applicant { name, token_hash, switches }),
        None => Err(malformed("a token has 32 to 128 bytes")),
    };
    match purpose {
        Purpose::Host { game, options, name, token } => {
            let host = applicant(name, &token)?;
            let room = Room::new(server.rooms.games, &game, options, &host, play::now()).map_err(malformed)?;
            if !server.limits.allows_creating(client) {
                return Err(fault(Fault::TooMany));
            }
            let created = server.rooms.create(room).await;
            if created == Err(Fault::Busy) {
                server.limits.log_refusal("--max-rooms");
            }
            let code = created.map_err(fault)?;
            tracing::info!(game, "a room has been opened");
            Ok((code, Some(host)))
        }
        Purpose::Join { code, name, token } => {
            let guest = applicant(name, &token)?;
            check_code(server, client, code, Some(&guest.token_hash)).await.map_err(fault)?;
            Ok((code, Some(guest)))
        }
        Purpose::Watch { code } => {
            check_code(server, client, code, None).await.map_err(fault)?;
            Ok((code, None))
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

/// A player who has a seat in the room is never kept out by the guesses of others at the same address.
async fn check_code(server: &Server, client: Client, code: Code, token_hash: Option<&TokenHash>) -> Result<(), Fault> {
    let room = server.rooms.load(code).await.map_err(room_store::unavailable)?;
    let is_seated = room.as_ref().zip(token_hash).is_some_and(|((_, room), hash)| room.is_seated(hash));
    if !is_seated && !server.limits.allows_guess(&server.limits.code_guesses, client, room.is_some()) {
        return Err(Fault::TooMany);
    }
    room.map(drop).ok_or(Fault::Unknown)
}
