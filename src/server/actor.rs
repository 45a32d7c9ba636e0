//! The actor that owns one room while any of its players is connected to this server. Clients are sent a change only
//! after it has been stored. If another server has stored a change first, the actor reloads the room and applies its
//! own change again.

use super::{
    room::{Applicant, ConnectionId, LEASE_RENEWAL_MILLIS, Room},
    room_store::RoomStore,
    storage::{self, Write},
};
use crate::{
    link::Code,
    play,
    protocol::{Fault, Reply, Request},
};
use serde::Serialize;
use std::{sync::Arc, time::Duration};
use tokio::{sync::mpsc, time};

/// On one server.
const MAX_WATCHERS: usize = 100;
const MAX_WRITE_ATTEMPTS: u64 = 12;
/// How long to wait before retrying after a database failure.
const RETRY_MILLIS: i64 = 1000;

pub enum Event {
    Connected(Connection),
    Request(ConnectionId, Request),
    Disconnected(ConnectionId),
    /// Another server has stored this version of the room. `None` means that notifications may have been missed.
    Changed(Option<i64>),
}

/// The actor's end of one client's WebSocket.
pub struct Connection {
    id: ConnectionId,
    /// `None` for a watcher.
    player: Option<Applicant>,
    /// Messages for the client. Dropping this sender closes the WebSocket.
    outbox: mpsc::Sender<String>,
    /// The room revision that the client was last sent, or 0 if the client has not been seated yet.
    sent_revision: u64,
}

impl Connection {
    pub fn new(id: ConnectionId, player: Option<Applicant>, outbox: mpsc::Sender<String>) -> Self {
        Self { id, player, outbox, sent_revision: 0 }
    }

    /// Queues a reply. Returns false if the client's queue is full or closed.
    fn send(&self, reply: &Reply<impl Serialize>) -> bool {
        self.outbox.try_send(serde_json::to_string(reply).expect("a reply is plain data")).is_ok()
    }
}

pub struct RoomActor {
    rooms: Arc<RoomStore>,
    code: Code,
    /// The stored version number and room. `None` if the room must be loaded from the database.
    room: Option<(i64, Room)>,
    connections: Vec<Connection>,
    /// Connections that have closed, but that the stored room still lists as present.
    closed: Vec<ConnectionId>,
    /// When this actor last stored the room, or `None` before its first write.
    last_write: Option<i64>,
    /// When the current run of database failures began.
    failing_since: Option<i64>,
}

impl RoomActor {
    pub fn new(rooms: Arc<RoomStore>, code: Code) -> Self {
        Self {
            rooms,
            code,
            room: None,
            connections: Vec::new(),
            closed: Vec::new(),
            last_write: None,
            failing_since: None,
        }
    }

    /// Waits until events arrive or a write is due, and then handles one batch of events.
    pub async fn step(&mut self, inbox: &mut mpsc::UnboundedReceiver<Event>) {
        let mut events = Vec::new();
        let wait = Duration::from_millis((self.next_write() - play::now()).max(0) as u64);
        time::timeout(wait, inbox.recv_many(&mut events, 64)).await.ok();
        self.handle(events).await;
    }

    /// Whether nobody is connected and no disconnection remains to be stored.
    pub fn is_idle(&self) -> bool {
        self.connections.is_empty() && self.closed.is_empty()
    }

    fn watchers(&self) -> usize {
        self.connections.iter().filter(|connection| connection.player.is_none()).count()
    }

    /// For how long the database has taken no writes since the room was last advanced.
    fn downtime(&self, room: &Room, now: i64) -> i64 {
        let failing_since = self.failing_since.unwrap_or(now).max(room.updated());
        self.rooms.health.downtime(room.updated()..failing_since) + (now - failing_since).max(0)
    }

    /// When the room must next be stored even if no event arrives, in Unix milliseconds. 0 means immediately.
    fn next_write(&self) -> i64 {
        let event = self.room.as_ref().and_then(|(_, room)| room.next_event(self.rooms.away_timeout));
        match (self.failing_since, self.last_write) {
            (Some(_), _) => play::now() + RETRY_MILLIS,
            (None, Some(last_write)) if self.closed.is_empty() => {
                event.unwrap_or(i64::MAX).min(last_write + LEASE_RENEWAL_MILLIS)
            }
            _ => 0,
        }
    }

    async fn handle(&mut self, events: Vec<Event>) {
        let began = play::now();
        let mut requests = Vec::new();
        for event in events {
            match event {
                Event::Connected(connection) if connection.player.is_none() && self.watchers() >= MAX_WATCHERS => {
                    connection.send(&Fault::Full.reply());
                }
                Event::Connected(connection) => self.connections.push(connection),
                Event::Request(id, request) => requests.push((id, request)),
                Event::Disconnected(id) => self.disconnect_where(|connection| connection.id == id),
                Event::Changed(version) => {
                    if let Some((cached, _)) = self.room
                        && version.is_none_or(|stored| stored > cached)
                    {
                        self.room = None;
                    }
                }
            }
        }
        match self.sync(&requests).await {
            Ok(()) => self.failing_since = None,
            Err(cause) => {
                if self.failing_since.is_none() {
                    tracing::warn!(%cause, "a room could not be read or stored");
                }
                self.room = None;
                let failing_since = *self.failing_since.get_or_insert(began);
                self.disconnect_all(Fault::Unavailable);
                // After this long every lease has expired, so the players count as away without a write.
                if began - failing_since >= 4 * LEASE_RENEWAL_MILLIS {
                    self.closed.clear();
                }
            }
        }
    }

    /// Loads the room if necessary, applies the requests, stores the result and sends it to the clients. Starts over if
    /// another server has stored a version first.
    async fn sync(&mut self, requests: &[(ConnectionId, Request)]) -> storage::Result<()> {
        for attempt in 1..=MAX_WRITE_ATTEMPTS {
            if self.room.is_none() {
                self.room = self.rooms.load(self.code).await?;
            }
            let is_due = self.next_write() <= play::now() || self.failing_since.is_some();
            let must_write = is_due
                || !requests.is_empty()
                || self.connections.iter().any(|connection| connection.sent_revision == 0);
            let Some((version, mut room)) = self.room.take() else {
                self.disconnect_all(Fault::Unknown);
                self.closed.clear();
                return Ok(());
            };
            if !must_write {
                self.broadcast(version, room, Vec::new());
                return Ok(());
            }
            let replies = self.apply(&mut room, requests)?;
            let finished = std::mem::take(&mut room.finished);
            let endings: Vec<_> = finished.iter().map(|game| (game.game.clone(), game.cause)).collect();
            let write =
                Write { code: self.code, version: version + 1, expires: room.expires(), room: room.write(), finished };
            if self.rooms.storage.save(write).await? {
                for (game, cause) in &endings {
                    tracing::info!(game, ?cause, "a game has ended");
                }
                self.last_write = Some(play::now());
                self.closed.clear();
                self.broadcast(version + 1, room, replies);
                return Ok(());
            }
            time::sleep(Duration::from_millis(rand::random_range(0..4 * attempt))).await;
        }
        Err("other servers keep changing the room".into())
    }

    /// Applies elapsed time, connections, requests and disconnections to the room. Returns the replies to send once the
    /// room has been stored.
    fn apply(
        &self,
        room: &mut Room,
        requests: &[(ConnectionId, Request)],
    ) -> storage::Result<Vec<(ConnectionId, Reply)>> {
        // If no other server shares the database, nobody can be connected to a room that this actor has not written
        // yet. Any connections that the room lists date from before the server was stopped.
        if self.last_write.is_none() && !self.rooms.storage.is_shared() {
            room.mark_away(|_| true);
        }
        let now = play::now();
        room.advance(now, self.downtime(room, now));
        let mut replies = Vec::new();
        for connection in &self.connections {
            let is_new = connection.sent_revision == 0;
            if let Some(player) = &connection.player
                && let Err(fault) = room.admit(player, connection.id, is_new)
            {
                replies.push((connection.id, fault.reply()));
            }
        }
        for (id, request) in requests {
            if let Err(reason) = room.execute(*id, request) {
                replies.push((*id, Reply::Refused { number: request.number, reason }));
            }
        }
        // A guest who has given up the seat would be seated again if the connection stayed.
        for connection in &self.connections {
            if connection.player.as_ref().is_some_and(|player| !room.is_seated(&player.token_hash)) {
                replies.push((connection.id, Fault::Ended.reply()));
            }
        }
        room.mark_away(|id| self.closed.contains(&id));
        room.settle(self.rooms.away_timeout)?;
        Ok(replies)
    }

    /// Sends each client its replies and, if the room has changed, its new state. Then caches the room. Disconnects the
    /// clients that are sent a fault or that read too slowly.
    fn broadcast(&mut self, version: i64, room: Room, replies: Vec<(ConnectionId, Reply)>) {
        let (code, away_timeout) = (self.code, self.rooms.away_timeout);
        // A write that has waited out a failover must not show that time on the clocks.
        let now = play::now() - self.rooms.health.downtime(room.updated()..play::now());
        self.disconnect_where(|connection| {
            for (_, reply) in replies.iter().filter(|(id, _)| *id == connection.id) {
                let is_sent = connection.send(reply);
                if !is_sent || matches!(reply, Reply::Fault { .. }) {
                    return true;
                }
            }
            if connection.sent_revision == room.revision() {
                return false;
            }
            connection.sent_revision = room.revision();
            let Some(player) = &connection.player else {
                return !connection.send(&Reply::State(Box::new(room.watcher_state(code, now, away_timeout))));
            };
            match room.state(code, connection.id, now, away_timeout) {
                Some(state) => !connection.send(&Reply::State(Box::new(state))),
                None => {
                    // If no other connection has the seat, the lease has merely expired, so the client gets a fault
                    // after which it reconnects.
                    let fault = if room.is_present(&player.token_hash) { Fault::Replaced } else { Fault::Unavailable };
                    connection.send(&fault.reply());
                    true
                }
            }
        });
        self.room = Some((version, room));
    }

    fn disconnect_all(&mut self, fault: Fault) {
        for connection in &self.connections {
            connection.send(&fault.reply());
        }
        self.disconnect_where(|_| true);
    }

    fn disconnect_where(&mut self, is_leaving: impl FnMut(&mut Connection) -> bool) {
        self.closed.extend(self.connections.extract_if(.., is_leaving).map(|connection| connection.id));
    }
}
