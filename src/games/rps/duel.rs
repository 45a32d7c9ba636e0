//! Rock, paper, scissors online. Each shows a hand unseen, and both are told when the second has.

use super::{
    Options,
    rules::{Action, Bout, Hand, NotNow},
};
use crate::{
    play::{Duel, Game, Millis, Rules, Score, Seat, Session},
    settings::Within,
};
use rand::Rng;
use serde::{Deserialize, Serialize};

/// A bout in which seat 1 has the robot's place.
pub struct Showdown {
    bout: Bout,
    held: [Option<Hand>; 2],
}

#[derive(Serialize, Deserialize)]
pub struct Wish {
    pub points_to_win: Within<1, 10>,
}

#[derive(Serialize, Deserialize)]
pub struct Sight {
    points_to_win: Within<1, 10>,
    /// The seat's own hand first.
    rounds: Vec<[Hand; 2]>,
    pub held: Option<Hand>,
    pub rival_is_ready: bool,
}

fn play_round(bout: &mut Bout, [player, rival]: [Hand; 2]) -> Result<(), NotNow> {
    bout.apply(1, &Action::Commit(rival, None), 0)?;
    bout.apply(0, &Action::Show(player), 0)
}

impl Rules for Showdown {
    const GAME: &'static Game = &super::GAME;
    type Setup = Options;
    type Action = Action;
    type Refusal = NotNow;

    fn start(options: &Options) -> Self {
        Self { bout: Bout::start(options), held: [None; 2] }
    }

    fn apply(&mut self, seat: Seat, action: &Action, _: Millis) -> Result<(), NotNow> {
        match (action, self.held.get_mut(usize::from(seat)), self.bout.outcome()) {
            (&Action::Show(hand), Some(held @ None), None) => *held = Some(hand),
            _ => return Err(NotNow),
        }
        let [Some(first), Some(second)] = self.held else { return Ok(()) };
        self.held = [None; 2];
        play_round(&mut self.bout, [first, second])
    }

    fn is_underway(&self) -> bool {
        self.bout.outcome().is_none()
    }

    fn score(&self) -> Option<Score> {
        self.bout.score()
    }
}

impl Duel for Showdown {
    type Seen = Bout;
    type Wish = Wish;
    type Sight = Sight;

    fn deal(wish: &Wish, _: &mut impl Rng) -> Options {
        Options { points_to_win: wish.points_to_win, learner: false }
    }

    fn is_allowed(action: &Action) -> bool {
        matches!(action, Action::Show(_))
    }

    fn sight(session: &Session<Self>, seat: Seat) -> Sight {
        let (Self { bout, held }, own) = (session.game(), usize::from(seat));
        let rounds = bout.rounds().iter().map(|round| [round.player, round.robot]);
        Sight {
            points_to_win: bout.options.points_to_win,
            rounds: rounds.map(|hands| [hands[own], hands[1 - own]]).collect(),
            held: held[own],
            rival_is_ready: held[1 - own].is_some(),
        }
    }

    fn see(sight: &Sight) -> Option<(Options, Bout)> {
        let mut bout = Bout::start(&Options { points_to_win: sight.points_to_win, learner: false });
        sight.rounds.iter().try_for_each(|&hands| play_round(&mut bout, hands)).ok()?;
        Some((bout.options.clone(), bout))
    }

    fn foresee(seen: &mut Bout, _: Seat, action: &Action, _: Millis) -> Result<(), NotNow> {
        (Self::is_allowed(action) && seen.outcome().is_none()).then_some(()).ok_or(NotNow)
    }
}
