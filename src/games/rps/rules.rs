//! The rules of a match. The robot, at seat 1, commits to its hand before the player may show theirs.

use super::{Options, habit::Habit};
use crate::play::{Game, Millis, Outcome, Rules, Rung, Score, Seat};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Hand {
    Rock,
    Paper,
    Scissors,
}

impl Hand {
    /// Each beats the one before it.
    pub const ALL: [Self; 3] = [Self::Rock, Self::Paper, Self::Scissors];

    pub fn id(self) -> &'static str {
        ["rock", "paper", "scissors"][self as usize]
    }

    /// The hand that is `steps` further on in the cycle of [`Self::ALL`].
    pub fn turned(self, steps: usize) -> Self {
        Self::ALL[(self as usize + steps) % 3]
    }

    pub fn steps_from(self, other: Self) -> usize {
        (3 + self as usize - other as usize) % 3
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    pub player: Hand,
    pub robot: Hand,
}

impl Round {
    /// The outcome for the player.
    pub fn outcome(self) -> Outcome {
        [Outcome::Drawn, Outcome::Won, Outcome::Lost][self.player.steps_from(self.robot)]
    }

    /// Reads rounds as a result lists them, such as `rp ss`: the player's hand first.
    pub fn parse_all(text: &str) -> impl Iterator<Item = Self> {
        let hand = |letter: &str| Hand::ALL.into_iter().find(|hand| hand.id()[..1] == *letter);
        text.split(' ')
            .filter_map(move |pair| Some(Self { player: hand(pair.get(..1)?)?, robot: hand(pair.get(1..)?)? }))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// The robot's hand, and the player's habit that it relied on.
    Commit(Hand, Option<Habit>),
    Show(Hand),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("that cannot be done now")]
pub struct NotNow;

#[derive(Clone, Debug, PartialEq)]
pub struct Bout {
    pub options: Options,
    rounds: Vec<Round>,
    committed: Option<Hand>,
    habits: Vec<Habit>,
}

impl Bout {
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The player's points, and the robot's.
    pub fn points(&self) -> [usize; 2] {
        [Outcome::Won, Outcome::Lost]
            .map(|outcome| self.rounds.iter().filter(|round| round.outcome() == outcome).count())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let winner = self.points().iter().position(|&points| points >= self.options.points_to_win.get() as usize)?;
        Some([Outcome::Won, Outcome::Lost][winner])
    }

    /// The habit that the robot relied on most often.
    pub fn habit(&self) -> Option<Habit> {
        self.habits.iter().copied().max_by_key(|habit| self.habits.iter().filter(|other| *other == habit).count())
    }
}

impl Rules for Bout {
    const GAME: &'static Game = &super::GAME;
    type Setup = Options;
    type Action = Action;
    type Refusal = NotNow;

    fn start(options: &Options) -> Self {
        Self { options: options.clone(), rounds: Vec::new(), committed: None, habits: Vec::new() }
    }

    fn apply(&mut self, seat: Seat, action: &Action, _: Millis) -> Result<(), NotNow> {
        match (seat, action, self.committed) {
            (1, &Action::Commit(hand, habit), None) if self.outcome().is_none() => {
                self.committed = Some(hand);
                if let Some(habit) = habit {
                    self.habits.push(habit);
                }
            }
            (0, &Action::Show(player), Some(robot)) => {
                self.committed = None;
                self.rounds.push(Round { player, robot });
            }
            _ => return Err(NotNow),
        }
        Ok(())
    }

    fn to_act(&self) -> Seat {
        if self.committed.is_none() { 1 } else { 0 }
    }

    fn is_underway(&self) -> bool {
        !self.rounds.is_empty() && self.outcome().is_none()
    }

    fn rung(&self) -> Option<usize> {
        self.options.rung.map(|index| index.get() as usize)
    }

    fn describe(&self) -> Option<String> {
        let [player, robot] = self.points();
        Some(format!("{player} : {robot}"))
    }

    fn score(&self) -> Option<Score> {
        let rounds: Vec<_> =
            self.rounds.iter().map(|round| [&round.player.id()[..1], &round.robot.id()[..1]].concat()).collect();
        let (level, ranked) = if self.options.learner {
            (Self::GAME.levels[1].to_owned(), true)
        } else if let Some(rung) = self.rung() {
            (Rung::level_of(rung), false)
        } else {
            (Self::GAME.levels[0].to_owned(), true)
        };
        let score = Score { ranked, ..Score::new(&level, vec![self.outcome()?], rounds.len() as u32) };
        Some(score.with("rounds", rounds.join(" ")))
    }
}
