//! A game between two people who each have their own screen, with a server as the referee.

use super::{Millis, Outcome, Rules, Seat, Session};
use rand::Rng;
use serde::{Serialize, de::DeserializeOwned};

/// The rules for two seats, which only the server runs whole. A seat gets a [`Duel::Sight`], and nothing else.
pub trait Duel: Rules {
    /// The game as a view draws it.
    type Seen: Rules<Action = Self::Action> + Clone;
    /// What the one who invites has chosen.
    type Wish: Serialize + DeserializeOwned;
    /// All that one seat may know.
    type Sight: Serialize + DeserializeOwned;

    fn deal(wish: &Self::Wish, random: &mut impl Rng) -> Self::Setup;

    /// Where the one who invites sits first. The seats change with each rematch.
    fn host_seat(_: &Self::Wish) -> Seat {
        0
    }

    /// Whether a seat may ask for such an action.
    fn is_allowed(action: &Self::Action) -> bool;

    /// What the server does by itself for the seat that is to act, and at what playing time.
    fn due(&self) -> Option<(Millis, Self::Action)> {
        None
    }

    /// How the record says that a seat has given up, if it can.
    fn concession() -> Option<Self::Action> {
        None
    }

    /// How it has ended for the first seat.
    fn outcome(&self) -> Option<Outcome> {
        self.score()?.outcomes.first().copied()
    }

    fn sight(session: &Session<Self>, seat: Seat) -> Self::Sight;

    /// The game that a sight shows, unless it is no sound one.
    fn see(sight: &Self::Sight) -> Option<(<Self::Seen as Rules>::Setup, Self::Seen)>;

    /// Refuses what the server surely will, and plays at once what needs no word from it.
    fn foresee(
        seen: &mut Self::Seen,
        seat: Seat,
        action: &Self::Action,
        at: Millis,
    ) -> Result<(), <Self::Seen as Rules>::Refusal>;
}
