//! Which of chess's further screens is shown.

use crate::{
    app::nav::{Location, Phase},
    games::chess::{ANALYSIS, GAME, PUZZLES},
    link::{Address, SharePayload},
};
use bevy::prelude::{Res, State};

/// The first byte of a link to a puzzle. No deflated text begins with it.
pub const PUZZLE_LINK: u8 = 0xff;

/// The row of the puzzle in a link, if that is what it carries.
pub fn shared_puzzle(payload: &SharePayload) -> Option<&[u8]> {
    payload.deal.strip_prefix(&[PUZZLE_LINK])
}

/// The screen that an address leads to, by its message.
pub fn at(address: &Address) -> Option<&'static str> {
    match address {
        Address::Extra(game, extra) if **game == GAME => Some(extra),
        Address::Daily(game) | Address::Day(game, _) if **game == GAME => Some(PUZZLES),
        Address::Shared(game, payload) if **game == GAME => Some(shared_puzzle(payload).map_or(ANALYSIS, |_| PUZZLES)),
        _ => None,
    }
}

pub type MaybePhase<'w> = Option<Res<'w, State<Phase>>>;

/// A run condition.
pub fn is_shown(extra: &'static str) -> impl Fn(Res<Location>, MaybePhase) -> bool + Copy {
    move |location, phase| phase.is_some_and(|phase| *phase.get() == Phase::Extra) && at(&location.0) == Some(extra)
}
