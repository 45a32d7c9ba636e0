//! The seats that this device holds, kept so that a reload or a restart finds them again.

use crate::{
    link::{Address, Code, Invite, Site},
    play::{self, Name},
    store::Library,
};
use serde::{Deserialize, Serialize};

const NOTE: &str = "online/tickets";
const KEPT: usize = 30;
/// The server keeps no idle room for longer.
const DAY: i64 = 86_400_000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Ticket {
    pub site: Site,
    pub code: Option<Code>,
    pub token: String,
    /// Whose it is, of those who use the device.
    pub owner: Name,
    /// The room's game, while the room is worth going back to.
    pub game: Option<String>,
    /// The player is in the room with a game on, or was when the app ended.
    pub is_open: bool,
    /// When it was last used, in Unix milliseconds.
    pub used: i64,
}

impl Ticket {
    pub fn new(site: Site, code: Option<Code>, owner: Name) -> Self {
        Self { site, code, token: play::fresh_id(), owner, game: None, is_open: false, used: play::now() }
    }

    /// The latest first.
    fn all(library: &mut Library) -> Vec<Self> {
        serde_json::from_str(&library.note(NOTE)).unwrap_or_default()
    }

    pub fn find(library: &mut Library, owner: &Name, wanted: impl Fn(&Self) -> bool) -> Option<Self> {
        Self::all(library).into_iter().find(|ticket| ticket.owner == *owner && wanted(ticket))
    }

    pub fn is_fresh(&self) -> bool {
        play::now() - self.used < DAY
    }

    pub fn keep(&self, library: &mut Library) {
        let others = Self::all(library).into_iter().filter(|other| other.token != self.token);
        let all: Vec<_> = [Self { used: play::now(), ..self.clone() }].into_iter().chain(others).take(KEPT).collect();
        library.set_note(NOTE, serde_json::json!(all).to_string());
    }

    pub fn address(&self) -> Option<Address> {
        Some(Address::Room(Invite { site: Some(self.site.clone()), code: self.code? }))
    }
}
