//! The seats that this device holds, kept so that a reload or a restart finds them again.

use crate::{
    link::{Code, Invite, Site},
    play::{self, Name, Person},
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
    pub owner: Person,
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
    /// Where that game stood, as [`crate::app::online::OnlineView::position`] has it.
    #[serde(default)]
    pub position: Option<String>,
    /// The requests that the server has not acknowledged, oldest first.
    #[serde(default)]
    pub unanswered: Vec<Request>,
}

impl SavedSeat {
    pub fn new(site: Site, code: Option<Code>, owner: Person) -> Self {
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
            position: None,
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
    fn all(store: &CachedStore) -> Vec<Self> {
        let mut all: Vec<Self> = serde_json::from_str(store.note(NOTE)).unwrap_or_default();
        all.iter_mut().for_each(|seat| store.players().identify(&mut seat.owner));
        all
    }

    fn edit_all(store: &mut CachedStore, edit: impl Fn(&mut Vec<Self>) + Send + Sync + 'static) {
        store.edit_note(NOTE, move |note| {
            let mut all = serde_json::from_str(note).unwrap_or_default();
            edit(&mut all);
            serde_json::json!(all).to_string()
        });
    }

    /// Prefers a seat of `player`. One of the device's other players serves too if its room is full, since the device
    /// may have been handed over in the middle of a game.
    pub fn find(store: &CachedStore, player: &Person, wanted: impl Fn(&Self) -> bool) -> Option<Self> {
        let (own, others): (Vec<_>, Vec<_>) =
            Self::all(store).into_iter().filter(wanted).partition(|seat| seat.owner == *player);
        own.into_iter().chain(others.into_iter().filter(|seat| seat.rival.is_some())).next()
    }

    /// One seat for each room in which a game goes on.
    pub fn underway(store: &CachedStore) -> Vec<Self> {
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
        let seat = Self { used: play::now(), ..self.clone() };
        Self::edit_all(store, move |all| {
            all.retain(|other| other.token != seat.token);
            all.insert(0, seat.clone());
            all.truncate(MAX_SEATS);
        });
    }

    /// Forgets the seats of those who are no longer players here.
    pub fn forget_unlisted(store: &mut CachedStore) {
        let players = store.players().clone();
        let is_listed = move |seat: &Self| players.get(&seat.owner.id).is_some_and(|player| !player.is_removed);
        Self::edit_all(store, move |all| all.retain(&is_listed));
    }

    pub fn invite(&self) -> Option<Invite> {
        Some(Invite { site: Some(self.site.clone()), code: self.code? })
    }
}
