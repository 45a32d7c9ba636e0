//! The ladder's robots. Each but the last has a habit that can be found and beaten; the last is the learner.

use super::{
    GAME, Options, robot,
    rules::{Hand, Round},
};
use crate::{
    play::{Outcome, Rung},
    within::Within,
};
use rand::{Rng, RngExt};

/// Long enough to find a habit and then use it.
const POINTS_TO_WIN: u32 = 5;
/// How often a robot keeps to its habit. Otherwise it picks by chance.
const FIDELITY: f64 = 0.85;

/// In the ladder's order, which never changes, since a robot's index is in its results.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Robot {
    /// Likes rock.
    Rocky,
    /// Goes round the hands in order.
    Wheel,
    /// Copies the player's last hand.
    Echo,
    /// Plays what would have beaten the player's last hand.
    Grudge,
    /// Keeps a hand that has won, and else takes the next one.
    Lucky,
    /// Plays the hand that neither showed last, and after a tie the one that loses to it.
    Fidget,
    Learner,
}

impl Robot {
    pub const ALL: [Self; 7] =
        [Self::Rocky, Self::Wheel, Self::Echo, Self::Grudge, Self::Lucky, Self::Fidget, Self::Learner];

    pub fn of(options: &Options) -> Option<Self> {
        options.rung.map(|index| Self::ALL[index.get() as usize])
    }

    /// Its part of the names of its messages and its art.
    pub fn id(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn name(self) -> String {
        tr!(format!("rps-robot-{}", self.id()))
    }

    pub fn art(self) -> String {
        format!("rps/{}", self.id())
    }

    pub fn setup(self) -> Options {
        let rung = Some(Within::nearest(self as u32));
        Options { points_to_win: Within::nearest(POINTS_TO_WIN), learner: self == Self::Learner, rung }
    }

    /// The hand that its habit gives after the last round, if it gives one.
    pub fn habit(self, last: Option<&Round>) -> Option<Hand> {
        match (self, last) {
            (Self::Rocky, _) => Some(Hand::Rock),
            (Self::Learner, _) | (_, None) => None,
            (Self::Wheel, Some(last)) => Some(last.robot.turned(1)),
            (Self::Echo, Some(last)) => Some(last.player),
            (Self::Grudge, Some(last)) => Some(last.player.turned(1)),
            (Self::Lucky, Some(last)) => Some(last.robot.turned(if last.outcome() == Outcome::Lost { 0 } else { 1 })),
            (Self::Fidget, Some(last)) => Some(last.robot.turned(if last.outcome() == Outcome::Lost { 1 } else { 2 })),
        }
    }

    pub fn choose(self, past: &[Round], random: &mut impl Rng) -> Hand {
        if let Some(hand) = self.habit(past.last())
            && random.random_bool(FIDELITY)
        {
            hand
        } else {
            robot::by_chance(random)
        }
    }
}

pub fn rungs() -> Vec<Rung> {
    let rung = |robot: Robot| Rung {
        level: if robot == Robot::Learner { GAME.levels[1].into() } else { Rung::level_of(robot as usize) },
        art: robot.art(),
        title: robot.name(),
        detail: tr!(format!("rps-robot-{}-about", robot.id())),
        par: None,
    };
    Robot::ALL.map(rung).into()
}
