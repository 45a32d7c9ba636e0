//! The seats that this device holds, kept so that a reload or a restart finds them again.

use crate::{
    link::{Code, Invite, Site},
    play::{self, Name},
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
}

impl SavedSeat {
    pub fn new(site: Site, code: Option<Code>, owner: Name) -> Self {
        Self { site, code, token: play::fresh_id(), owner, game: None, is_open: false, used: play::now() }
    }

    /// The latest first.
    fn all(store: &mut CachedStore) -> Vec<Self> {
        serde_json::from_str(&store.note(NOTE)).unwrap_or_default()
    }

    pub fn find(store: &mut CachedStore, owner: &Name, wanted: impl Fn(&Self) -> bool) -> Option<Self> {
        Self::all(store).into_iter().find(|seat| seat.owner == *owner && wanted(seat))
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

    pub fn invite(&self) -> Option<Invite> {
        Some(Invite { site: Some(self.site.clone()), code: self.code? })
    }
}
