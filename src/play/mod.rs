//! What every game shares: rules behind one trait, and the record, session and result built on it.

mod chance;
mod daily_check;
mod dyn_match;
mod friends;
mod game;
mod hosted;
mod job;
mod kind;
mod name;
mod online;
pub mod options;
mod person;
mod players;
mod ranking;
mod rating;
mod result;
mod saved;
mod session;
mod statistics;
mod summary;
#[cfg(not(target_arch = "wasm32"))]
mod threads;

#[cfg(test)]
pub use chance::{FIXED_TIME, SEED, SKIPPED_MILLIS};
pub use chance::{chance, fresh_id, now};
pub use dyn_match::{DynMatch, MatchFactory};
pub use friends::{DailyMark, DayCard, Friend, Friends};
pub use game::{Best, DailyCheck, Game, Games, Measure, Ranking, Replayed, Rung};
pub use job::{Job, JobHandler};
pub use kind::{Challenge, Day, Mark, SessionKind};
pub use name::Name;
pub use online::OnlineRules;
pub use options::GameOptions;
pub use person::{Person, PlayerId, PublicId};
pub use players::{Player, Players};
pub use ranking::{Figure, Selection, Standing};
pub use rating::Rating;
pub use result::{GameResult, Outcome, Score};
pub use saved::{Saved, Slot};
pub use session::{RecordError, Session};
pub use statistics::Statistics;
pub use summary::{DailyResult, ResultsSummary};
#[cfg(not(target_arch = "wasm32"))]
pub use threads::{JOB_STACK, cores, run_jobs};

use serde::{Serialize, de::DeserializeOwned};

/// A place at the table, from 0.
pub type Seat = u8;
/// Playing time, in milliseconds.
pub type Millis = u64;

/// A game's rules. They do not use Bevy, files or clocks, and all randomness reaches them in the setup or in an action,
/// so a stored game always replays identically.
pub trait Rules: Sized + Send + Sync + 'static {
    const GAME: &'static Game;
    type Setup: Clone + Serialize + DeserializeOwned + Send + Sync;
    type Action: Clone + Serialize + DeserializeOwned + Send + Sync;
    /// Why an action is not allowed.
    type Refusal: std::error::Error;

    fn start(setup: &Self::Setup) -> Self;

    /// Plays an action at the playing time `at`. A refused action changes nothing.
    fn apply(&mut self, seat: Seat, action: &Self::Action, at: Millis) -> Result<(), Self::Refusal>;

    fn to_act(&self) -> Seat {
        0
    }

    /// Whether play has begun and not ended. While it has, the clock runs and the game is worth saving.
    fn is_underway(&self) -> bool;

    /// How the game ended, once it has.
    fn score(&self) -> Option<Score>;

    /// What an unfinished game counts as when a new one replaces it. By default it leaves no result.
    fn score_if_restarted(&self) -> Option<Score> {
        None
    }

    /// A few words that tell an unfinished game from another, such as its level.
    fn describe(&self) -> Option<String> {
        None
    }

    /// The index of the ladder's step that this game is.
    fn rung(&self) -> Option<usize> {
        None
    }

    /// Whether its result stays when the ending is taken back. Play then goes on as practice.
    fn is_result_final(&self) -> bool {
        true
    }

    /// Whether one player plays against time, so that a pause must hide the board.
    fn is_timed(&self) -> bool {
        false
    }

    /// Encodes the deal for a link, if a friend could play it alone. An encoding must not change once it is released.
    fn pack(&self) -> Option<Vec<u8>> {
        None
    }

    /// Decodes what [`Self::pack`] produced. Returns `None` if the deal is invalid.
    fn unpack(_: &[u8]) -> Option<Self::Setup> {
        None
    }

    /// The number by which two wins on the same deal are compared.
    fn mark(&self, elapsed: Millis) -> Mark {
        Mark::Time(elapsed)
    }
}
