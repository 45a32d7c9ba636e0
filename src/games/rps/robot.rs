//! The opponent. It is handed only rounds that are over, so it cannot see the hand to come.

use super::rules::{Hand, Round};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

/// How many of the latest rounds it learns from.
const MEMORY: usize = 200;
/// What an observation is still worth a round later, so that a player who changes is followed.
const FADING: f32 = 0.93;
/// How far ahead a model must be before it is trusted over chance.
const TRUST: f32 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Habit {
    Favourite,
    Repeat,
    Cycle,
    /// Answering a win, a loss and a tie each in its own way.
    Reaction,
    Pattern,
}

/// One idea of how the player chooses. It counts, for each situation, how many steps
/// the player's next hand was from a reference hand.
struct Model {
    habit: Habit,
    counts: [[f32; 3]; 9],
    /// The points that following it would have made lately.
    lead: f32,
}

impl Model {
    /// The situation after `past`, and the reference hand.
    fn situation(&self, past: &[Round]) -> Option<(usize, Hand)> {
        match (self.habit, past) {
            (Habit::Favourite, _) => Some((0, Hand::Rock)),
            (Habit::Repeat | Habit::Cycle, [.., last]) => Some((0, last.player)),
            (Habit::Reaction, [.., last]) => Some((last.outcome() as usize, last.player)),
            (Habit::Pattern, [.., before, last]) => {
                Some((3 * before.player as usize + last.player as usize, Hand::Rock))
            }
            _ => None,
        }
    }

    /// The hand that would gain most, if any would gain.
    fn advice(&self, past: &[Round]) -> Option<Hand> {
        let (situation, reference) = self.situation(past)?;
        let gain = |steps: usize| self.counts[situation][(steps + 2) % 3] - self.counts[situation][(steps + 1) % 3];
        (0..3)
            .max_by(|&a, &b| gain(a).total_cmp(&gain(b)))
            .filter(|&steps| gain(steps) > 0.0)
            .map(|steps| reference.turned(steps))
    }

    fn learn(&mut self, past: &[Round], next: Hand) {
        self.lead = self.lead * FADING + self.advice(past).map_or(0.0, |hand| [0.0, 1.0, -1.0][hand.steps_from(next)]);
        if let Some((situation, reference)) = self.situation(past) {
            self.counts[situation] = self.counts[situation].map(|count| count * FADING);
            self.counts[situation][next.steps_from(reference)] += 1.0;
        }
    }
}

pub fn by_chance(random: &mut impl Rng) -> Hand {
    Hand::ALL[random.random_range(0..3)]
}

/// A hand against the player of these rounds, and the habit that it counts on.
pub fn by_habit(past: &[Round], random: &mut impl Rng) -> (Hand, Option<Habit>) {
    let past = &past[past.len().saturating_sub(MEMORY)..];
    let mut best: Option<(f32, Hand, Habit)> = None;
    for habit in [Habit::Favourite, Habit::Cycle, Habit::Reaction, Habit::Pattern] {
        let mut model = Model { habit, counts: Default::default(), lead: 0.0 };
        for (index, round) in past.iter().enumerate() {
            model.learn(&past[..index], round.player);
        }
        // The simpler explanation stands unless the next is clearly better.
        if let Some(hand) = model.advice(past).filter(|_| model.lead > best.map_or(TRUST, |(lead, ..)| lead + 0.5)) {
            let [same, up, down] = model.counts[0];
            best = Some((
                model.lead,
                hand,
                if habit == Habit::Cycle && same > up.max(down) { Habit::Repeat } else { habit },
            ));
        }
    }
    best.map_or_else(|| (by_chance(random), None), |(_, hand, habit)| (hand, Some(habit)))
}
