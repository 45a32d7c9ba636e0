//! Online games: two players, each at their own screen, with a server that enforces the rules.

use super::{Millis, Outcome, Rules, Seat, Session};
use rand::Rng;
use serde::{Serialize, de::DeserializeOwned};

/// The rules of a two-player online game. Only the server has the full state. Each client receives only its
/// [`OnlineRules::PlayerView`].
pub trait OnlineRules: Rules {
    /// The client's copy of the game, which the front end draws.
    type ClientGame: Rules<Action = Self::Action> + Clone;
    /// The options that the host has chosen.
    type MatchOptions: Serialize + DeserializeOwned;
    /// Everything that one seat is allowed to know.
    type PlayerView: Serialize + DeserializeOwned;

    fn deal(options: &Self::MatchOptions, random: &mut impl Rng) -> Self::Setup;

    /// The host's seat in the first round. The seats swap with each rematch.
    fn host_seat(_: &Self::MatchOptions) -> Seat {
        0
    }

    /// Whether a client may send this kind of action.
    fn is_allowed(action: &Self::Action) -> bool;

    /// The playing time at which the server will act automatically for the seat to act, and the action that it will
    /// play, such as a loss on time.
    fn scheduled_action(&self) -> Option<(Millis, Self::Action)> {
        None
    }

    /// The action that records a resignation, if the game has one.
    fn resign_action() -> Option<Self::Action> {
        None
    }

    /// How the game ended, from the first seat's point of view.
    fn outcome(&self) -> Option<Outcome> {
        self.score()?.outcomes.first().copied()
    }

    /// Whether a seat may call the game off with no result, because it is still waiting for its first turn.
    fn may_abort(session: &Session<Self>, seat: Seat) -> bool {
        session.actions() == 0 && session.game().to_act() != seat
    }

    /// The record of a [`Self::ClientGame`] that shows a finished game as one seat played it.
    fn seat_record(session: &Session<Self>, _: Seat) -> String {
        session.record()
    }

    fn view(session: &Session<Self>, seat: Seat) -> Self::PlayerView;

    /// What a watcher sees: only what both seats know. The default fits a game in which the first seat has no secret.
    fn public_view(session: &Session<Self>) -> Self::PlayerView {
        Self::view(session, 0)
    }

    /// Builds the client's copy of the game from a view. Returns `None` if the view is invalid.
    fn from_view(view: &Self::PlayerView) -> Option<(<Self::ClientGame as Rules>::Setup, Self::ClientGame)>;

    /// Client-side prediction. Refuses an action that the server is certain to refuse, and applies an action
    /// immediately if its effect does not depend on the server's reply.
    fn predict(
        seen: &mut Self::ClientGame,
        seat: Seat,
        action: &Self::Action,
        at: Millis,
    ) -> Result<(), <Self::ClientGame as Rules>::Refusal>;
}
