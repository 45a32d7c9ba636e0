//! Fits the evaluation's weights to a teacher's scores, by gradient descent on the error in winning chances.

use super::{
    evaluation::{self, FULL, OPENING},
    lessons::SIBLINGS,
    terms::{self, TERMS, Term, WEIGHTS},
};
use rand::{Rng, seq::SliceRandom};
use shakmaty::{Chess, Color, Position};
use std::fmt::Write;

const EPOCHS: usize = 12;
const BATCH: usize = 1024;
/// Turns centipawns into a chance. A steep one keeps games that are won anyway from bending the weights.
const SLOPE: f64 = 0.014;
/// How much of the error that siblings share is forgiven. It is mostly what no term can see, and a search only
/// needs to know which of two near positions is better.
const FORGIVEN: f64 = 0.7;
/// Pulls toward 0 the weights that few positions say anything about.
const DECAY: f64 = 1e-10;
const MATERIAL: [f64; 5] = [100.0, 320.0, 330.0, 500.0, 950.0];

pub struct Sample {
    counts: Vec<(u16, i8)>,
    /// The shares of the middlegame and of the endgame.
    shares: [f64; 2],
    /// White's chance of winning, from 0 to 1.
    chance: f64,
}

impl Sample {
    /// A quiet position with White's score. None where the weights have no say.
    pub fn new(position: &Chess, centipawns: i32) -> Option<Self> {
        let (board, mut counts) = (position.board(), [0; WEIGHTS]);
        terms::visit(board, position.turn(), |index, times| counts[index] += times);
        let counts =
            (0..).zip(counts).filter(|&(_, times)| times != 0).map(|(index, times)| (index, times as i8)).collect();
        let middle = f64::from(evaluation::phase(board)) / f64::from(OPENING);
        let scale = f64::from(evaluation::scale(board, Color::from_white(centipawns > 0))) / f64::from(FULL);
        let sample = Self { counts, shares: [middle, (1.0 - middle) * scale], chance: chance(centipawns.into()) };
        evaluation::lone_king(board).is_none().then_some(sample)
    }

    fn guess(&self, weights: &[[f64; 2]]) -> f64 {
        let part = |&(index, times): &(u16, i8)| {
            let [middle, end] = weights[usize::from(index)];
            f64::from(times) * (middle * self.shares[0] + end * self.shares[1])
        };
        chance(self.counts.iter().map(part).sum())
    }
}

fn chance(centipawns: f64) -> f64 {
    1.0 / (1.0 + (-SLOPE * centipawns).exp())
}

/// The text of `chess-weights.ron`. A twentieth of the samples is held back, to measure the error on.
pub fn fit(mut samples: Vec<[Sample; SIBLINGS]>, random: &mut impl Rng) -> String {
    let (count, held) = (samples.len() * SIBLINGS, samples.split_off(samples.len() * 19 / 20).into_flattened());
    let mut weights = vec![[0.0; 2]; WEIGHTS];
    weights[Term::Material.start()..].iter_mut().zip(MATERIAL).for_each(|(weight, worth)| *weight = [worth; 2]);
    // Adam's running means, of each slope and of its square.
    let mut means = vec![[(0.0, 0.0); 2]; WEIGHTS];
    for epoch in 0..EPOCHS {
        let rate = (1.0 - epoch as f64 / EPOCHS as f64).powi(2);
        samples.shuffle(random);
        for batch in samples.chunks(BATCH) {
            let mut slopes = vec![[0.0; 2]; WEIGHTS];
            let errors = batch.iter().flat_map(|siblings| {
                let guesses = siblings.each_ref().map(|sample| (sample, sample.guess(&weights)));
                let shared = guesses.iter().map(|(sample, guess)| guess - sample.chance).sum::<f64>() / SIBLINGS as f64;
                guesses.map(|(sample, guess)| {
                    (sample, (guess - sample.chance - FORGIVEN * shared) * guess * (1.0 - guess))
                })
            });
            for (sample, error) in errors {
                let error = error * SLOPE / (BATCH * SIBLINGS) as f64;
                for &(index, times) in &sample.counts {
                    (0..2).for_each(|stage| {
                        slopes[usize::from(index)][stage] += error * f64::from(times) * sample.shares[stage]
                    });
                }
            }
            for (index, stage) in (0..WEIGHTS).flat_map(|index| [(index, 0), (index, 1)]) {
                let (weight, (mean, square)) = (&mut weights[index][stage], &mut means[index][stage]);
                let slope = slopes[index][stage] + if index < Term::Place.start() { 0.0 } else { DECAY * *weight };
                (*mean, *square) = (0.9 * *mean + 0.1 * slope, 0.99 * *square + 0.01 * slope * slope);
                *weight -= rate * *mean / (f64::sqrt(*square) + 1e-12);
            }
        }
    }

    let error = (held.iter().map(|sample| (sample.guess(&weights) - sample.chance).powi(2)).sum::<f64>()
        / held.len() as f64)
        .sqrt();
    let mut text = format!(
        "// The chess evaluation's weights for the middlegame and the endgame, written by `scripts/tune`.\n\
         // Fitted to {count} positions; on those held back, the error is {:.1} points of winning chance.\n{{\n",
        100.0 * error
    );
    let mut pairs = weights.iter().map(|[middle, end]| format!("({}, {})", middle.round() as i32, end.round() as i32));
    for &(name, count) in TERMS {
        let own: Vec<_> = pairs.by_ref().take(count).collect();
        let rows: String = own.chunks(8).map(|row| format!("        {},\n", row.join(", "))).collect();
        writeln!(text, "    {name:?}: [\n{rows}    ],").ok();
    }
    text + "}\n"
}
