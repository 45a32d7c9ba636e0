//! Where a player stopped to think in a game, and the simplest move that was there.

use super::{
    grid::Cell,
    rules::{Action, Mines},
    solver::{Pattern, Position, Proof},
};
use crate::play::{Job, Millis, Rules, Session};
use serde::{Deserialize, Serialize};
use std::{cmp::Reverse, collections::BTreeMap};

/// A gap between two clicks is a hesitation from this length, and from twice the game's median gap.
const MIN_MILLIS: Millis = 1000;
/// Only this many of the longest are examined.
const MAX_EXAMINED: usize = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hesitation {
    /// How many actions had been played before it.
    pub actions: usize,
    /// The playing time at which it began.
    pub at: Millis,
    pub millis: Millis,
    /// None where no cell was safe.
    pub simplest: Option<Proof>,
}

/// A request for the simplest move at each hesitation, from its position, its flags and the last cell clicked.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct HesitationsJob(Vec<(Hesitation, Position, Vec<Cell>, Cell)>);

impl HesitationsJob {
    pub fn of(session: &Session<Mines>) -> Self {
        let played = session.played();
        let first = played.iter().position(|(.., action)| matches!(action, Action::Start { .. }));
        let mut gaps: Vec<_> = (first.map_or(played.len(), |index| index + 1)..played.len())
            .map(|actions| {
                let at = played[actions - 1].0;
                Hesitation { actions, at, millis: played[actions].0.saturating_sub(at), simplest: None }
            })
            .collect();
        gaps.sort_by_key(|gap| Reverse(gap.millis));
        let median = gaps.get(gaps.len() / 2).map_or(0, |gap| gap.millis);
        gaps.retain(|gap| gap.millis >= MIN_MILLIS.max(median.saturating_mul(2)));
        gaps.truncate(MAX_EXAMINED);

        let (mut game, mut examined) = (Mines::start(session.setup()), Vec::new());
        for (index, (at, seat, action)) in played.iter().enumerate() {
            if let Some(gap) = gaps.iter().find(|gap| gap.actions == index) {
                examined.push((gap.clone(), game.position(), game.flags(), game.focus()));
            }
            game.apply(*seat, action, *at).ok();
        }
        Self(examined)
    }
}

impl Job for HesitationsJob {
    const NAME: &str = "mines-hesitations";
    /// The longest first.
    type Output = Vec<Hesitation>;

    fn run(&self) -> Vec<Hesitation> {
        let examine = |(gap, position, flags, near): &(Hesitation, Position, Vec<Cell>, Cell)| {
            Some(Hesitation { simplest: position.key_step(&position.odds().ok()?, flags, *near), ..gap.clone() })
        };
        let mut hesitations: Vec<_> = self.0.iter().filter_map(examine).collect();
        hesitations.sort_by_key(|hesitation| Reverse(hesitation.millis));
        hesitations
    }
}

/// The pattern whose hesitations add up to the most time, and that time.
pub fn slowest_pattern(hesitations: &[Hesitation]) -> Option<(Pattern, Millis)> {
    let mut totals = BTreeMap::<_, Millis>::new();
    for hesitation in hesitations {
        if let Some(pattern) = hesitation.simplest.as_ref().and_then(Proof::pattern) {
            let total = totals.entry(pattern).or_default();
            *total = total.saturating_add(hesitation.millis);
        }
    }
    totals.into_iter().max_by_key(|(_, millis)| *millis)
}
