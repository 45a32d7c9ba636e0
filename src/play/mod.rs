//! What every game shares: rules behind one trait, and the record, session and result built on it.

mod digest;
mod duel;
mod game;
mod job;
mod name;
mod occasion;
mod ranking;
#[cfg(not(target_arch = "wasm32"))]
mod referee;
mod result;
mod session;
mod statistics;

pub use digest::Digest;
pub use duel::Duel;
pub use game::{Game, Measure};
pub use job::Job;
pub use name::Name;
pub use occasion::{Challenge, Day, Mark, Occasion};
pub use ranking::{Figure, Ranking, Selection, Standing};
#[cfg(not(target_arch = "wasm32"))]
pub use referee::{Referee, Umpire};
pub use result::{GameResult, Outcome, Score};
pub use session::{Saved, Session};
pub use statistics::Statistics;

use serde::{Serialize, de::DeserializeOwned};

/// A place at the table, from 0.
pub type Seat = u8;
/// Playing time, in milliseconds.
pub type Millis = u64;

/// A game's rules. They know nothing of Bevy, files or clocks, and chance comes to them
/// in the setup or as an action, so a stored game always plays back the same.
pub trait Rules: Sized + Send + Sync + 'static {
    const GAME: &'static Game;
    type Setup: Clone + Serialize + DeserializeOwned + Send + Sync;
    type Action: Clone + Serialize + DeserializeOwned + Send + Sync;
    /// Why an action is not allowed.
    type Refusal: std::error::Error;

    fn start(setup: &Self::Setup) -> Self;

    /// Plays an action at a playing time. A refused action changes nothing.
    fn apply(&mut self, seat: Seat, action: &Self::Action, at: Millis) -> Result<(), Self::Refusal>;

    fn to_act(&self) -> Seat {
        0
    }

    /// Whether play has begun and not ended: time counts, and the game is worth keeping.
    fn is_underway(&self) -> bool;

    /// How the game ended, once it has.
    fn score(&self) -> Option<Score>;

    /// Whether one player plays against time, so that a pause must hide the board.
    fn is_timed(&self) -> bool {
        false
    }

    /// The deal for a link, if a friend could play it alone. A released packing never changes.
    fn pack(&self) -> Option<Vec<u8>> {
        None
    }

    /// The setup of a packed deal, unless it is no sound one.
    fn unpack(_: &[u8]) -> Option<Self::Setup> {
        None
    }

    /// The figure by which two wins on one deal compare.
    fn mark(&self, elapsed: Millis) -> Mark {
        Mark::Time(elapsed)
    }
}

/// A name that no other game or result will have, on any device.
pub fn fresh_id() -> String {
    format!("{:032x}", rand::random::<u128>())
}

/// The present, in Unix milliseconds.
pub fn now() -> i64 {
    chrono::Utc::now().timestamp_millis()
}
