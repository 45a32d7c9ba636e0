//! Chess online. Nothing is hidden, so a seat sees the whole record.

use super::{
    clock::TimeControl,
    options::Side,
    rules::{Action, Match, Refusal, Setup},
};
use crate::play::{Duel, Millis, Rules, Seat, Session};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Wish {
    pub side: Side,
    pub clock: Option<TimeControl>,
    pub chess960: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Sight {
    setup: Setup,
    actions: Vec<(Millis, Seat, Action)>,
}

impl Duel for Match {
    type Seen = Self;
    type Wish = Wish;
    type Sight = Sight;

    fn deal(wish: &Wish, random: &mut impl Rng) -> Setup {
        Setup { chess960: wish.chess960.then(|| random.random_range(0..960)), clock: wish.clock, computer: None }
    }

    fn host_seat(wish: &Wish) -> Seat {
        (!wish.side.draws_white()).into()
    }

    fn is_allowed(action: &Action) -> bool {
        matches!(action, Action::Move(_) | Action::Draw)
    }

    fn due(&self) -> Option<(Millis, Action)> {
        Some((self.clock()?.runs_out(self.turn()), Action::Timeout))
    }

    fn concession() -> Option<Action> {
        Some(Action::Resign)
    }

    fn sight(session: &Session<Self>, _: Seat) -> Sight {
        Sight { setup: session.setup().clone(), actions: session.played().into() }
    }

    fn see(Sight { setup, actions }: &Sight) -> Option<(Setup, Self)> {
        let mut game = Self::start(setup);
        actions.iter().try_for_each(|(at, seat, action)| game.apply(*seat, action, *at)).ok()?;
        Some((setup.clone(), game))
    }

    fn foresee(seen: &mut Self, seat: Seat, action: &Action, at: Millis) -> Result<(), Refusal> {
        if Self::is_allowed(action) { seen.apply(seat, action, at) } else { Err(Refusal::Online) }
    }
}
