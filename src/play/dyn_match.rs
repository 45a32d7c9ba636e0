//! A type-erased interface to [`super::OnlineRules`], so that the server can run a game without knowing its type.

use super::{Millis, Name, Outcome, Seat};
use serde_json::{Map, Value};

type MatchOrError = Result<Box<dyn DynMatch>, String>;

/// Creates one game's matches, either new or from a stored record.
pub struct MatchFactory {
    /// Returns the host's seat for these match options. Fails if the options are not valid for this game.
    pub host_seat: fn(&Value) -> Result<Seat, String>,
    pub deal: fn(&Value, Vec<Name>) -> MatchOrError,
    pub resume: fn(&str) -> MatchOrError,
}

pub trait DynMatch: Send + Sync {
    /// Plays a seat's action. A refused action changes nothing.
    fn submit(&mut self, seat: Seat, action: &Value) -> Result<(), String>;
    /// Advances the playing time, and plays the game's automatic action if it has come due. Returns whether an action
    /// was played.
    fn advance_clock(&mut self, millis: Millis) -> bool;
    fn concede(&mut self, seat: Seat);
    /// The playing time, and whether the clock is running.
    fn time(&self) -> (Millis, bool);
    /// The time until the game's next automatic action, such as a loss on time.
    fn due_in(&self) -> Option<Millis>;
    /// How the game ended, from the first seat's point of view.
    fn outcome(&self) -> Option<Outcome>;
    fn details(&self) -> Map<String, Value>;
    /// Both views are JSON.
    fn player_view(&self, seat: Seat) -> String;
    fn public_view(&self) -> String;
    fn has_acted(&self, seat: Seat) -> bool;
    fn may_abort(&self, seat: Seat) -> bool;
    fn to_record(&self) -> String;
    fn seat_record(&self, seat: Seat) -> String;
}
