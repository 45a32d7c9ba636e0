//! Chess online. Nothing is hidden, so a seat sees the whole record.

use super::{
    clock::TimeControl,
    options::Side,
    rules::{Action, Match, Refusal, Setup},
};
use crate::play::{Millis, OnlineRules, Rules, Seat, Session};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct MatchOptions {
    pub side: Side,
    pub clock: Option<TimeControl>,
    pub chess960: bool,
}

#[derive(Serialize, Deserialize)]
pub struct PlayerView {
    setup: Setup,
    actions: Vec<(Millis, Seat, Action)>,
}

impl OnlineRules for Match {
    type ClientGame = Self;
    type MatchOptions = MatchOptions;
    type PlayerView = PlayerView;

    fn deal(options: &MatchOptions, random: &mut impl Rng) -> Setup {
        Setup {
            chess960: options.chess960.then(|| random.random_range(0..960)),
            clock: options.clock,
            ..Setup::default()
        }
    }

    fn host_seat(options: &MatchOptions) -> Seat {
        if options.side.draws_white() { 0 } else { 1 }
    }

    fn is_allowed(action: &Action) -> bool {
        matches!(action, Action::Move(_) | Action::Draw)
    }

    fn scheduled_action(&self) -> Option<(Millis, Action)> {
        Some((self.clock()?.runs_out(self.turn()), Action::Timeout))
    }

    fn resign_action() -> Option<Action> {
        Some(Action::Resign)
    }

    /// An offer of a draw is no move.
    fn may_abort(session: &Session<Self>, seat: Seat) -> bool {
        session.game().line().plies().is_empty() && session.game().to_act() != seat
    }

    fn view(session: &Session<Self>, _: Seat) -> PlayerView {
        PlayerView { setup: session.setup().clone(), actions: session.played().into() }
    }

    fn from_view(PlayerView { setup, actions }: &PlayerView) -> Option<(Setup, Self)> {
        let mut game = Self::start(setup);
        for (at, seat, action) in actions {
            game.apply(*seat, action, *at).ok()?;
        }
        Some((setup.clone(), game))
    }

    fn predict(seen: &mut Self, seat: Seat, action: &Action, at: Millis) -> Result<(), Refusal> {
        if Self::is_allowed(action) { seen.apply(seat, action, at) } else { Err(Refusal::Online) }
    }
}
