//! The stored rooms and results: creating, loading and sweeping rooms, and paging through results.

use super::{
    room::Room,
    storage::{self, Storage, Write},
};
use crate::{
    link::Code,
    play::{self, Games},
    protocol::{Fault, Page, Query},
};
use std::sync::atomic::{AtomicU64, Ordering};

const DEFAULT_PAGE_SIZE: u32 = 20;
const MAX_PAGE_SIZE: u32 = 100;

pub struct RoomStore {
    pub games: Games,
    pub storage: Box<dyn Storage>,
    /// How long a player may be away from a game, in milliseconds.
    pub away_timeout: i64,
    max_rooms: u64,
    /// The number of rooms in the database at the last sweep, plus those that this server has created since.
    room_count: AtomicU64,
}

pub fn log_failure(cause: &str) {
    tracing::warn!(%cause, "the database has failed");
}

/// Logs a database failure and returns the fault to send to the client.
pub fn unavailable(cause: String) -> Fault {
    log_failure(&cause);
    Fault::Unavailable
}

impl RoomStore {
    pub fn new(games: Games, storage: Box<dyn Storage>, away_timeout: i64, max_rooms: u64) -> Self {
        Self { games, storage, away_timeout, max_rooms, room_count: AtomicU64::new(0) }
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
        let limit = query.limit.unwrap_or(DEFAULT_PAGE_SIZE);
        let mut results = self.storage.results(query.game, query.before, limit + 1).await.map_err(unavailable)?;
        let has_more = results.len() > limit as usize;
        results.truncate(limit as usize);
        let next = if has_more { results.last().map(|last| last.id.clone()) } else { None };
        Ok(Page { next, results })
    }
}
