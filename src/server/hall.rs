//! All the rooms: opening new ones, finding each its keeper, and clearing old ones away.

use super::{
    keeper::{Event, Keeper},
    room::Room,
    storage::{self, Storage, Write},
};
use crate::{
    games,
    link::Code,
    play,
    protocol::{Fault, Page, Query},
};
use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
};
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

const PAGE: u32 = 20;
const LONGEST_PAGE: u32 = 100;

pub struct Hall {
    pub storage: Box<dyn Storage>,
    /// How long a player may be away from a game, in milliseconds.
    pub patience: i64,
    most_rooms: u64,
    /// Those in the database at the last sweep, and those opened here since.
    rooms: AtomicU64,
    /// What is sent to a keeper is bounded by each connection's rate.
    keepers: Mutex<HashMap<Code, UnboundedSender<Event>>>,
}

pub fn unavailable(cause: String) -> Fault {
    tracing::warn!(%cause, "the database has failed");
    Fault::Unavailable
}

impl Hall {
    pub fn new(storage: Box<dyn Storage>, patience: i64, most_rooms: u64) -> Self {
        Self { storage, patience, most_rooms, rooms: AtomicU64::new(0), keepers: Mutex::default() }
    }

    fn keepers(&self) -> MutexGuard<'_, HashMap<Code, UnboundedSender<Event>>> {
        self.keepers.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub async fn open(&self, mut room: Room) -> Result<Code, Fault> {
        if self.rooms.load(Ordering::Relaxed) >= self.most_rooms {
            return Err(Fault::Busy);
        }
        loop {
            let code = Code::random();
            let write = Write { code, version: 1, expires: room.expires(), room: room.write(), finished: Vec::new() };
            if self.storage.save(write).await.map_err(unavailable)? {
                self.rooms.fetch_add(1, Ordering::Relaxed);
                return Ok(code);
            }
        }
    }

    /// With its version.
    pub async fn load(&self, code: Code) -> storage::Result<Option<(i64, Room)>> {
        self.storage.load(code).await?.map(|(version, json)| Ok((version, Room::read(&json)?))).transpose()
    }

    /// Hands an arrival to the room's keeper, and returns the way to it.
    pub fn enter(self: &Arc<Self>, code: Code, arrival: Event) -> UnboundedSender<Event> {
        let mut keepers = self.keepers();
        let keeper = keepers.get(&code).filter(|keeper| !keeper.is_closed()).cloned().unwrap_or_else(|| {
            let (keeper, inbox) = mpsc::unbounded_channel();
            tokio::spawn(Keeper::run(self.clone(), code, inbox));
            keeper
        });
        keeper.send(arrival).ok();
        keepers.insert(code, keeper.clone());
        keeper
    }

    /// Lets a keeper go, unless someone has just arrived.
    pub fn retire(&self, code: Code, inbox: &UnboundedReceiver<Event>) -> bool {
        let mut keepers = self.keepers();
        inbox.is_empty().then(|| keepers.remove(&code)).is_some()
    }

    pub fn is_empty(&self) -> bool {
        self.keepers().is_empty()
    }

    /// Another server has stored a version of a room; or with `None`, any may have changed.
    pub fn hear(&self, change: Option<(Code, i64)>) {
        let keepers = self.keepers();
        match change {
            Some((code, version)) => drop(keepers.get(&code).map(|keeper| keeper.send(Event::Changed(Some(version))))),
            None => keepers.values().for_each(|keeper| _ = keeper.send(Event::Changed(None))),
        }
    }

    pub async fn sweep(&self) -> storage::Result<()> {
        self.rooms.store(self.storage.sweep(play::now()).await?, Ordering::Relaxed);
        Ok(())
    }

    /// Says what is wrong with a query.
    pub fn check(query: &Query) -> Result<(), String> {
        if query.game.as_ref().is_some_and(|game| games::by_id(game).is_none()) {
            Err(format!("game must be one of: {}", games::ids().join(", ")))
        } else if query.limit.is_some_and(|limit| !(1..=LONGEST_PAGE).contains(&limit)) {
            Err(format!("limit must be from 1 to {LONGEST_PAGE}"))
        } else if query.before.as_ref().is_some_and(|id| id.len() != 32 || !id.bytes().all(|c| c.is_ascii_hexdigit())) {
            Err("before must be the `next` of a page, or a result's id".into())
        } else {
            Ok(())
        }
    }

    pub async fn results(&self, query: Query) -> Result<Page, Fault> {
        let limit = query.limit.unwrap_or(PAGE);
        let mut results = self.storage.results(query.game, query.before, limit + 1).await.map_err(unavailable)?;
        let has_more = results.len() > limit as usize;
        results.truncate(limit as usize);
        Ok(Page { next: results.last().filter(|_| has_more).map(|last| last.id.clone()), results })
    }
}
