//! The seats that this device holds, kept so that a reload or a restart finds them again.

use crate::{
    link::{Code, Invite, Site},
    play::{self, Name},
    protocol::Request,
    store::CachedStore,
};
use serde::{Deserialize, Serialize};

const NOTE: &str = "online/tickets";
const MAX_SEATS: usize = 30;
/// The server keeps no idle room for longer.
const DAY: i64 = 86_400_000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedSeat {
    pub site: Site,
    pub code: Option<Code>,
    pub token: String,
    /// Which of the device's players holds it.
    pub owner: Name,
    /// The room's game, while the room is worth going back to.
    pub game: Option<String>,
    /// The player is in the room with a game on, or was when the app ended.
    pub is_open: bool,
    /// When it was last used, in Unix milliseconds.
    pub used: i64,
    /// The friend, once there is one.
    #[serde(default)]
    pub rival: Option<Name>,
    /// Whether a game was on when the player last saw the room.
    #[serde(default)]
    pub is_underway: bool,
    /// The requests that the server has not acknowledged, oldest first.
    #[serde(default)]
    pub unanswered: Vec<Request>,
}

impl SavedSeat {
    pub fn new(site: Site, code: Option<Code>, owner: Name) -> Self {
        Self {
            site,
            code,
            token: play::fresh_id(),
            owner,
            game: None,
            is_open: false,
            used: play::now(),
            rival: None,
            is_underway: false,
            unanswered: Vec::new(),
        }
    }

    /// Marks the room as not worth going back to.
    pub fn close(&mut self) {
        self.game = None;
        self.is_open = false;
        self.is_underway = false;
    }

    pub fn rival_name(&self) -> &str {
        self.rival.as_ref().map_or("", Name::as_str)
    }

    /// The latest first.
    fn all(store: &mut CachedStore) -> Vec<Self> {
        serde_json::from_str(&store.note(NOTE)).unwrap_or_default()
    }

    /// Prefers a seat of `player`. One of the device's other players serves too if its room is full, since the player may
    /// have taken another name in the middle of a game.
    pub fn find(store: &mut CachedStore, player: &Name, wanted: impl Fn(&Self) -> bool) -> Option<Self> {
        let (own, others): (Vec<_>, Vec<_>) =
            Self::all(store).into_iter().filter(wanted).partition(|seat| seat.owner == *player);
        own.into_iter().chain(others.into_iter().filter(|seat| seat.rival.is_some())).next()
    }

    /// One seat for each room in which a game goes on.
    pub fn underway(store: &mut CachedStore) -> Vec<Self> {
        let mut rooms: Vec<Self> = Vec::new();
        for seat in Self::all(store).into_iter().filter(|seat| seat.is_underway && seat.is_fresh()) {
            if rooms.iter().all(|other| other.invite() != seat.invite()) {
                rooms.push(seat);
            }
        }
        rooms
    }

    pub fn is_fresh(&self) -> bool {
        play::now() - self.used < DAY
    }

    pub fn save(&self, store: &mut CachedStore) {
        let others = Self::all(store).into_iter().filter(|other| other.token != self.token);
        let all: Vec<_> =
            [Self { used: play::now(), ..self.clone() }].into_iter().chain(others).take(MAX_SEATS).collect();
        store.set_note(NOTE, serde_json::json!(all).to_string());
    }

    pub fn forget_all(store: &mut CachedStore, player: &Name) {
        let mut all = Self::all(store);
        all.retain(|seat| seat.owner != *player);
        store.set_note(NOTE, serde_json::json!(all).to_string());
    }

    pub fn invite(&self) -> Option<Invite> {
        Some(Invite { site: Some(self.site.clone()), code: self.code? })
    }
}
