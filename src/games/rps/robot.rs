//! The computer opponent. It is given only finished rounds, so it cannot see the player's next hand.

use super::{
    habit::Habit,
    rules::{Hand, Round},
};
use rand::{Rng, RngExt};

/// How many of the latest rounds the robot learns from.
const MAX_ROUNDS: usize = 200;
/// The factor by which an observation's weight decays each round, so that the robot follows a player who changes.
const DECAY: f32 = 0.93;
/// The lead that a model needs before it is used instead of a random hand.
const MIN_LEAD: f32 = 0.9;

/// A model of how the player chooses. For each context, it counts how many steps the player's next hand was from a
/// reference hand.
struct Model {
    habit: Habit,
    counts: [[f32; 3]; 9],
    /// The net points that following this model would have scored lately.
    lead: f32,
}

impl Model {
    /// The context after `past`, as an index into `counts`, and the reference hand.
    fn context(&self, past: &[Round]) -> Option<(usize, Hand)> {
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

    /// The hand with the highest expected gain, if that gain is positive.
    fn best_hand(&self, past: &[Round]) -> Option<Hand> {
        let (context, reference) = self.context(past)?;
        let gain = |steps: usize| self.counts[context][(steps + 2) % 3] - self.counts[context][(steps + 1) % 3];
        (0..3)
            .max_by(|&a, &b| gain(a).total_cmp(&gain(b)))
            .filter(|&steps| gain(steps) > 0.0)
            .map(|steps| reference.turned(steps))
    }

    fn learn(&mut self, past: &[Round], next: Hand) {
        let points = self.best_hand(past).map_or(0.0, |hand| [0.0, 1.0, -1.0][hand.steps_from(next)]);
        self.lead = self.lead * DECAY + points;
        if let Some((context, reference)) = self.context(past) {
            self.counts[context] = self.counts[context].map(|count| count * DECAY);
            self.counts[context][next.steps_from(reference)] += 1.0;
        }
    }
}

pub fn by_chance(random: &mut impl Rng) -> Hand {
    Hand::ALL[random.random_range(0..3)]
}

/// Chooses a hand against the player of these rounds. Also returns the habit that the choice relies on, if any.
pub fn by_habit(past: &[Round], random: &mut impl Rng) -> (Hand, Option<Habit>) {
    let past = &past[past.len().saturating_sub(MAX_ROUNDS)..];
    let mut best: Option<(f32, Hand, Habit)> = None;
    for habit in [Habit::Favourite, Habit::Cycle, Habit::Reaction, Habit::Pattern] {
        let mut model = Model { habit, counts: Default::default(), lead: 0.0 };
        for (index, round) in past.iter().enumerate() {
            model.learn(&past[..index], round.player);
        }
        // A simpler model is kept unless the next one is clearly better.
        let lead_to_beat = best.map_or(MIN_LEAD, |(lead, ..)| lead + 0.5);
        if model.lead > lead_to_beat
            && let Some(hand) = model.best_hand(past)
        {
            let [same, up, down] = model.counts[0];
            let habit = if habit == Habit::Cycle && same > up.max(down) { Habit::Repeat } else { habit };
            best = Some((model.lead, hand, habit));
        }
    }
    best.map_or_else(|| (by_chance(random), None), |(_, hand, habit)| (hand, Some(habit)))
}
