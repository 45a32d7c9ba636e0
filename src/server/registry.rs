//! Tracks this server's room actors: starts one when a room gets its first connection, and stops it when it is idle.

use super::{
    actor::{Connection, Event, RoomActor},
    room_store::RoomStore,
};
use crate::link::Code;
use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

pub struct RoomRegistry {
    rooms: Arc<RoomStore>,
    /// Each running actor's inbox. The channels can be unbounded because each connection is rate-limited.
    actors: Mutex<HashMap<Code, UnboundedSender<Event>>>,
}

impl RoomRegistry {
    pub fn new(rooms: Arc<RoomStore>) -> Self {
        Self { rooms, actors: Mutex::default() }
    }

    fn actors(&self) -> MutexGuard<'_, HashMap<Code, UnboundedSender<Event>>> {
        self.actors.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Hands a connection to the room's actor, starting the actor if necessary. Returns a sender to its inbox.
    pub fn connect(self: &Arc<Self>, code: Code, connection: Connection) -> UnboundedSender<Event> {
        let mut actors = self.actors();
        let actor = match actors.get(&code) {
            Some(actor) if !actor.is_closed() => actor.clone(),
            _ => {
                let (actor, inbox) = mpsc::unbounded_channel();
                tokio::spawn(self.clone().run_actor(code, inbox));
                actor
            }
        };
        actor.send(Event::Connected(connection)).ok();
        actors.insert(code, actor.clone());
        actor
    }

    async fn run_actor(self: Arc<Self>, code: Code, mut inbox: UnboundedReceiver<Event>) {
        let mut actor = RoomActor::new(self.rooms.clone(), code);
        loop {
            actor.step(&mut inbox).await;
            if actor.is_idle() && self.try_unregister(code, &inbox) {
                return;
            }
        }
    }

    /// Unregisters an actor and returns true, unless an event has just arrived for it.
    fn try_unregister(&self, code: Code, inbox: &UnboundedReceiver<Event>) -> bool {
        // The lock is taken first, so that `connect` cannot send anything between the check and the removal.
        let mut actors = self.actors();
        if !inbox.is_empty() {
            return false;
        }
        actors.remove(&code);
        true
    }

    pub fn is_empty(&self) -> bool {
        self.actors().is_empty()
    }

    /// Tells a room's actor that another server has stored a version of it. `None` means that any room may have changed.
    pub fn on_change(&self, change: Option<(Code, i64)>) {
        let actors = self.actors();
        match change {
            Some((code, version)) => {
                if let Some(actor) = actors.get(&code) {
                    actor.send(Event::Changed(Some(version))).ok();
                }
            }
            None => {
                for actor in actors.values() {
                    actor.send(Event::Changed(None)).ok();
                }
            }
        }
    }
}
