//! The stored rooms and results: creating, loading and sweeping rooms, and paging through results.

use super::{
    health::Health,
    results,
    room::Room,
    storage::{self, Storage, Write},
};
use crate::{
    link::Code,
    play::{self, Games},
    protocol::{Fault, Page, Query},
    server_options::ServerOptions,
};
use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

const DEFAULT_PAGE_SIZE: u32 = 20;
const MAX_PAGE_SIZE: u32 = 100;

pub struct RoomStore {
    pub games: Games,
    pub storage: Arc<dyn Storage>,
    pub health: Health,
    /// How long a player may be away from a game, in milliseconds.
    pub away_timeout: i64,
    max_rooms: u64,
    are_results_private: bool,
    /// The number of rooms in the database at the last sweep, plus those that this server has created since.
    room_count: AtomicU64,
}

/// Logs a database failure and returns the fault to send to the client.
pub fn unavailable(cause: String) -> Fault {
    storage::log_failure(&cause);
    Fault::Unavailable
}

impl RoomStore {
    pub fn new(games: Games, storage: Arc<dyn Storage>, options: &ServerOptions) -> Self {
        Self {
            games,
            health: Health::new(storage.clone()),
            storage,
            away_timeout: i64::from(options.away) * 1000,
            max_rooms: options.max_rooms,
            are_results_private: options.private_results,
            room_count: AtomicU64::new(0),
        }
    }

    /// Stores a new room under an unused random code.
    pub async fn create(&self, mut room: Room) -> Result<Code, Fault> {
        if self.room_count.load(Ordering::Relaxed) >= self.max_rooms {
            return Err(Fault::Busy);
        }
        loop {
            let code = Code::random();
            let write = Write { code, version: 1, expires: room.expires(), room: room.write(), finished: Vec::new() };
            if self.storage.save(write).await.map_err(unavailable)? {
                self.room_count.fetch_add(1, Ordering::Relaxed);
                return Ok(code);
            }
        }
    }

    /// Returns the stored version number and the room, if the room exists.
    pub async fn load(&self, code: Code) -> storage::Result<Option<(i64, Room)>> {
        self.storage.load(code).await?.map(|(version, json)| Ok((version, Room::read(&json, self.games)?))).transpose()
    }

    /// Deletes expired rooms and recounts the others.
    pub async fn sweep(&self) -> storage::Result<()> {
        self.room_count.store(self.storage.sweep(play::now()).await?, Ordering::Relaxed);
        Ok(())
    }

    /// Checks a query for results. The error is a message for the client.
    pub fn validate_query(&self, query: &Query) -> Result<(), String> {
        if query.game.as_ref().is_some_and(|game| self.games.by_id(game).is_none()) {
            Err(format!("game must be one of: {}", self.games.ids().join(", ")))
        } else if query.limit.is_some_and(|limit| !(1..=MAX_PAGE_SIZE).contains(&limit)) {
            Err(format!("limit must be from 1 to {MAX_PAGE_SIZE}"))
        } else if query.before.as_ref().is_some_and(|id| id.len() != 32 || !id.bytes().all(|c| c.is_ascii_hexdigit())) {
            Err("before must be the `next` of a page, or a result's id".into())
        } else {
            Ok(())
        }
    }

    pub async fn results(&self, query: Query) -> Result<Page, Fault> {
        if self.are_results_private {
            return Err(Fault::Private);
        }
        let limit = query.limit.unwrap_or(DEFAULT_PAGE_SIZE);
        results::page(&*self.storage, query.game, query.before, limit).await.map_err(unavailable)
    }
}
