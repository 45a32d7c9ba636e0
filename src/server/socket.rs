//! One WebSocket, from its hello to its end.

use super::{
    Server,
    hall::{self, Hall},
    keeper::{Event, Guest},
    limits::{self, Client},
    room::{Key, Link, Room},
};
use crate::{
    games,
    link::Code,
    play::{self, Name},
    protocol::{self, BEAT, BEAT_SECONDS, Fault, Hello, Purpose, Reply, SILENT_SECONDS},
};
use axum::extract::ws::{Message, WebSocket};
use serde::Deserialize;
use std::{sync::Arc, time::Duration};
use tokio::{
    sync::mpsc,
    time::{self, Instant},
};

/// How long a client may take over its hello, and over receiving one message.
const PATIENCE: Duration = Duration::from_secs(10);
/// How many messages may wait for a client before it is dropped as too slow.
const BACKLOG: usize = 128;

/// How a connection ends: with a last word, or with none.
type End = Option<Reply>;

fn fault(fault: Fault) -> End {
    Some(fault.reply())
}

fn malformed(cause: impl std::fmt::Display) -> End {
    Some(Reply::Fault { fault: Fault::Malformed, retry: false, message: format!("{}: {cause}", Fault::Malformed) })
}

pub async fn attend(server: Arc<Server>, client: Client, mut socket: WebSocket) {
    let (place, mut stopping) = (server.limits.sockets.take(Some(client)), server.stopping.clone());
    let end = match place {
        None => fault(Fault::Busy),
        Some(_) => tokio::select! {
            Err(end) = converse(&server, client, &mut socket) => end,
            _ = stopping.changed() => None,
        },
    };
    let part = async {
        if let Some(reply) = end {
            send(&mut socket, serde_json::json!(reply).to_string()).await.ok();
        }
        socket.send(Message::Close(None)).await.ok();
        // Closing with something unread would reset the connection, and lose the last word.
        while let Some(Ok(_)) = socket.recv().await {}
    };
    time::timeout(Duration::from_secs(2), part).await.ok();
}

async fn send(socket: &mut WebSocket, message: impl Into<Message>) -> Result<(), End> {
    time::timeout(PATIENCE, socket.send(message.into())).await.ok().and_then(Result::ok).ok_or(None)
}

/// The next message's text; none for a ping or its answer.
async fn receive(socket: &mut WebSocket) -> Result<Option<String>, End> {
    match socket.recv().await.ok_or(None)?.map_err(malformed)? {
        Message::Text(text) => Ok(Some(text.to_string())),
        Message::Binary(_) => Err(malformed("it is not text")),
        Message::Close(_) => Err(None),
        Message::Ping(_) | Message::Pong(_) => Ok(None),
    }
}

pub fn read_hello(text: &str) -> Result<Purpose, End> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    match serde_json::from_str::<Versioned>(text).map_err(malformed)?.version {
        protocol::VERSION => Ok(serde_json::from_str::<Hello>(text).map_err(malformed)?.purpose),
        version => Err(fault(if version < protocol::VERSION { Fault::TooOld } else { Fault::TooNew })),
    }
}

async fn converse(server: &Server, client: Client, socket: &mut WebSocket) -> Result<std::convert::Infallible, End> {
    let hello = time::timeout(PATIENCE, receive(socket)).await.or(Err(None))??;
    let (code, key, name) = find_room(server, client, read_hello(&hello.unwrap_or_default())?).await?;
    let (link, (outbox, mut replies)) = (rand::random(), mpsc::channel(BACKLOG));
    let visit = Visit { link, keeper: server.hall.enter(code, Event::Arrive(Guest::new(link, key, name, outbox))) };

    let (rate, mut heard, beat) = (limits::message_rate(), Instant::now(), Duration::from_secs(BEAT_SECONDS));
    let mut beats = time::interval_at(Instant::now() + beat, beat);
    loop {
        tokio::select! {
            reply = replies.recv() => send(socket, reply.ok_or(None)?).await?,
            text = receive(socket) => {
                rate.check().map_err(|_| fault(Fault::TooFast))?;
                heard = Instant::now();
                if let Some(text) = text? {
                    visit.keeper.send(Event::Ask(link, serde_json::from_str(&text).map_err(malformed)?)).ok();
                }
            }
            _ = beats.tick() => {
                send(socket, BEAT).await?;
                send(socket, Message::Ping(Default::default())).await?;
            }
            () = time::sleep_until(heard + Duration::from_secs(SILENT_SECONDS)) => return Err(None),
        }
    }
}

/// Tells the keeper when it ends, however it does.
struct Visit {
    link: Link,
    keeper: mpsc::UnboundedSender<Event>,
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.keeper.send(Event::Leave(self.link)).ok();
    }
}

async fn find_room(server: &Server, client: Client, purpose: Purpose) -> Result<(Code, Key, Name), End> {
    let key = |token: &str| Key::of(token).ok_or_else(|| malformed("a token has 32 to 128 bytes"));
    match purpose {
        Purpose::Host { game, wish, name, token } => {
            let (key, umpire) = (key(&token)?, games::umpire(&game).ok_or_else(|| fault(Fault::TooNew))?);
            let room = Room::new(umpire, wish, name.clone(), key.clone(), play::now()).map_err(malformed)?;
            server.limits.new_rooms.check_key(&client).map_err(|_| fault(Fault::TooMany))?;
            let code = server.hall.open(room).await.map_err(fault)?;
            tracing::info!(game, "a room has been opened");
            Ok((code, key, name))
        }
        Purpose::Join { code, name, token } => {
            let key = key(&token)?;
            let room = server.hall.load(code).await.map_err(hall::unavailable).map_err(fault)?;
            // A right guess is counted as a wrong one is, so that one who is over the limit learns nothing.
            if !room.as_ref().is_some_and(|(_, room)| room.is_seated(&key)) {
                server.limits.guesses.check_key(&client).map_err(|_| fault(Fault::TooMany))?;
            }
            room.map(|_| (code, key, name)).ok_or_else(|| fault(Fault::Unknown))
        }
        Purpose::Results(query) => {
            Hall::check(&query).map_err(malformed)?;
            let mut page = server.hall.results(query).await.map_err(fault)?;
            page.results.iter_mut().for_each(|result| drop(result.record.take()));
            Err(Some(Reply::Results(page)))
        }
    }
}
