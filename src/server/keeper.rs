//! The task that looks after one room while anyone on this server is in it. It tells nobody of a change before
//! that is stored, and when another server has stored one first, it reads the room again and starts over.

use super::{
    hall::Hall,
    room::{Key, Link, Room, VOUCH},
    storage::{self, Write},
};
use crate::{
    link::Code,
    play::{self, Name},
    protocol::{Fault, Reply, Request},
};
use std::{sync::Arc, time::Duration};
use tokio::{sync::mpsc, time};

const ATTEMPTS: u64 = 12;
/// How soon a database that has failed is tried again, in milliseconds.
const RETRY: i64 = 1000;

pub enum Event {
    Arrive(Guest),
    Ask(Link, Request),
    Leave(Link),
    /// Another server has stored this version, or perhaps any.
    Changed(Option<i64>),
}

pub struct Guest {
    link: Link,
    key: Key,
    name: Name,
    /// Its connection ends when this is dropped.
    outbox: mpsc::Sender<String>,
    /// The room's news that it was last sent; 0 until it has been seated.
    told: u64,
}

impl Guest {
    pub fn new(link: Link, key: Key, name: Name, outbox: mpsc::Sender<String>) -> Self {
        Self { link, key, name, outbox, told: 0 }
    }

    /// Says whether it is keeping up.
    fn send(&self, reply: &Reply) -> bool {
        self.outbox.try_send(serde_json::to_string(reply).expect("a reply is plain data")).is_ok()
    }
}

pub struct Keeper {
    hall: Arc<Hall>,
    code: Code,
    /// The room as it is stored, with its version.
    room: Option<(i64, Room)>,
    guests: Vec<Guest>,
    /// Connections that have ended, until the stored room says so.
    gone: Vec<Link>,
    /// When it last wrote; none before it first has.
    wrote: Option<i64>,
    /// Since when the database has been failing.
    stalled: Option<i64>,
}

impl Keeper {
    pub async fn run(hall: Arc<Hall>, code: Code, mut inbox: mpsc::UnboundedReceiver<Event>) {
        let mut keeper =
            Self { hall, code, room: None, guests: Vec::new(), gone: Vec::new(), wrote: None, stalled: None };
        loop {
            let mut events = Vec::new();
            let wait = Duration::from_millis((keeper.next_write() - play::now()).max(0) as u64);
            time::timeout(wait, inbox.recv_many(&mut events, 64)).await.ok();
            keeper.handle(events).await;
            if keeper.guests.is_empty() && keeper.gone.is_empty() && keeper.hall.retire(code, &inbox) {
                return;
            }
        }
    }

    fn next_write(&self) -> i64 {
        let event = self.room.as_ref().and_then(|(_, room)| room.next_event(self.hall.patience));
        match (self.stalled, self.wrote) {
            (Some(_), _) => play::now() + RETRY,
            (None, Some(wrote)) if self.gone.is_empty() => event.unwrap_or(i64::MAX).min(wrote + VOUCH),
            _ => 0,
        }
    }

    async fn handle(&mut self, events: Vec<Event>) {
        let (began, mut requests) = (play::now(), Vec::new());
        for event in events {
            match event {
                Event::Arrive(guest) => self.guests.push(guest),
                Event::Ask(link, request) => requests.push((link, request)),
                Event::Leave(link) => self.part(|guest| guest.link == link),
                Event::Changed(version) => drop(self.room.take_if(|(known, _)| version.is_none_or(|new| new > *known))),
            }
        }
        match self.catch_up(&requests).await {
            Ok(()) => self.stalled = None,
            Err(cause) => {
                if self.stalled.is_none() {
                    tracing::warn!(%cause, "a room could not be read or stored");
                }
                (self.room, self.stalled) = (None, self.stalled.or(Some(began)));
                self.turn_away(Fault::Unavailable);
                // By now every lease has run out, and the stored room will say that they are away.
                self.gone.retain(|_| self.stalled.is_some_and(|since| began - since < 4 * VOUCH));
            }
        }
    }

    async fn catch_up(&mut self, requests: &[(Link, Request)]) -> storage::Result<()> {
        for attempt in 1..=ATTEMPTS {
            if self.room.is_none() {
                self.room = self.hall.load(self.code).await?;
            }
            let is_due = self.next_write() <= play::now() || self.stalled.is_some();
            let must_write = is_due || !requests.is_empty() || self.guests.iter().any(|guest| guest.told == 0);
            let Some((version, mut room)) = self.room.take() else {
                self.turn_away(Fault::Unknown);
                self.gone.clear();
                return Ok(());
            };
            if !must_write {
                self.tell(version, room, Vec::new());
                return Ok(());
            }
            let replies = self.change(&mut room, requests)?;
            let finished = std::mem::take(&mut room.finished);
            let endings: Vec<_> = finished.iter().map(|game| (game.game.clone(), game.cause)).collect();
            let write =
                Write { code: self.code, version: version + 1, expires: room.expires(), room: room.write(), finished };
            if self.hall.storage.save(write).await? {
                endings.iter().for_each(|(game, cause)| tracing::info!(game, ?cause, "a game has ended"));
                self.wrote = Some(play::now());
                self.gone.clear();
                self.tell(version + 1, room, replies);
                return Ok(());
            }
            time::sleep(Duration::from_millis(rand::random_range(0..4 * attempt))).await;
        }
        Err("other servers keep changing the room".into())
    }

    /// Returns what must be said to whom, if the change is stored.
    fn change(&self, room: &mut Room, requests: &[(Link, Request)]) -> storage::Result<Vec<(Link, Reply)>> {
        // A lone server that takes up a room knows that nobody is in it, whatever it was when it was stopped.
        if self.wrote.is_none() && !self.hall.storage.is_shared() {
            room.dismiss(|_| true);
        }
        room.advance(play::now(), self.stalled);
        let mut replies = Vec::new();
        for guest in &self.guests {
            let admitted = room.admit(&guest.key, &guest.name, guest.link, guest.told == 0);
            replies.extend(admitted.err().map(|fault| (guest.link, fault.reply())));
        }
        for (link, request) in requests {
            let refusal = room.obey(*link, request).err();
            replies.extend(refusal.map(|reason| (*link, Reply::Refused { number: request.number, reason })));
        }
        room.dismiss(|link| self.gone.contains(&link));
        room.settle(self.hall.patience)?;
        Ok(replies)
    }

    fn tell(&mut self, version: i64, room: Room, replies: Vec<(Link, Reply)>) {
        let (code, patience) = (self.code, self.hall.patience);
        self.part(|guest| {
            let mut own = replies.iter().filter(|(link, _)| *link == guest.link);
            if own.any(|(_, reply)| !guest.send(reply) || matches!(reply, Reply::Fault { .. })) {
                return true;
            } else if std::mem::replace(&mut guest.told, room.news()) == room.news() {
                return false;
            }
            match room.state(code, guest.link, play::now(), patience) {
                Some(state) => !guest.send(&Reply::State(Box::new(state))),
                None => {
                    // Its lease may only have run out, and then it can come back by itself.
                    let fault = if room.is_present(&guest.key) { Fault::Replaced } else { Fault::Unavailable };
                    guest.send(&fault.reply());
                    true
                }
            }
        });
        self.room = Some((version, room));
    }

    fn turn_away(&mut self, fault: Fault) {
        self.guests.iter().for_each(|guest| _ = guest.send(&fault.reply()));
        self.part(|_| true);
    }

    fn part(&mut self, is_leaving: impl FnMut(&mut Guest) -> bool) {
        self.gone.extend(self.guests.extract_if(.., is_leaving).map(|guest| guest.link));
    }
}
