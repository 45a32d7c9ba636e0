//! Fits the evaluation's weights to a reference engine's scores, by gradient descent on the error in winning chances.

use super::{
    evaluation::{self, FULL_SCALE, MAX_PHASE},
    terms::{self, TERMS, Term, WEIGHT_COUNT},
    training_positions::SIBLINGS,
};
use rand::{Rng, seq::SliceRandom};
use shakmaty::{Chess, Color, Position};
use std::fmt::Write;

const EPOCHS: usize = 12;
const BATCH: usize = 1024;
/// The slope of the sigmoid from centipawns to a chance. It is steep so that clearly won positions have little effect.
const SLOPE: f64 = 0.014;
/// The share of the siblings' common error that is ignored. That error is mostly what no term can express, and a search
/// only needs to know which of two similar positions is better.
const SHARED_ERROR_DISCOUNT: f64 = 0.7;
/// Weight decay, which pulls toward 0 the weights that few positions use.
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
    /// A quiet position with White's score. Returns `None` if its evaluation does not use the weights.
    pub fn new(position: &Chess, centipawns: i32) -> Option<Self> {
        let board = position.board();
        let mut counts = [0; WEIGHT_COUNT];
        terms::visit(board, position.turn(), |index, times| counts[index] += times);
        let counts =
            (0..).zip(counts).filter(|&(_, times)| times != 0).map(|(index, times)| (index, times as i8)).collect();
        let middle = f64::from(evaluation::phase(board)) / f64::from(MAX_PHASE);
        let scale = f64::from(evaluation::scale(board, Color::from_white(centipawns > 0))) / f64::from(FULL_SCALE);
        let sample = Self { counts, shares: [middle, (1.0 - middle) * scale], chance: chance(centipawns.into()) };
        evaluation::lone_king_score(board).is_none().then_some(sample)
    }

    fn predict(&self, weights: &[[f64; 2]]) -> f64 {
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

/// Returns the text of `chess-weights.ron`. A twentieth of the samples is held out, to measure the error on.
pub fn fit(mut samples: Vec<[Sample; SIBLINGS]>, random: &mut impl Rng) -> String {
    let count = samples.len() * SIBLINGS;
    let held_out = samples.split_off(samples.len() * 19 / 20).into_flattened();
    let mut weights = vec![[0.0; 2]; WEIGHT_COUNT];
    for (weight, value) in weights[Term::Material.start()..].iter_mut().zip(MATERIAL) {
        *weight = [value; 2];
    }
    // The Adam optimiser's running means of each gradient and of its square.
    let mut moments = vec![[(0.0, 0.0); 2]; WEIGHT_COUNT];
    for epoch in 0..EPOCHS {
        let rate = (1.0 - epoch as f64 / EPOCHS as f64).powi(2);
        samples.shuffle(random);
        for batch in samples.chunks(BATCH) {
            let mut gradients = vec![[0.0; 2]; WEIGHT_COUNT];
            let errors = batch.iter().flat_map(|siblings| {
                let predictions = siblings.each_ref().map(|sample| (sample, sample.predict(&weights)));
                let shared = predictions.iter().map(|(sample, predicted)| predicted - sample.chance).sum::<f64>()
                    / SIBLINGS as f64;
                predictions.map(|(sample, predicted)| {
                    (
                        sample,
                        (predicted - sample.chance - SHARED_ERROR_DISCOUNT * shared) * predicted * (1.0 - predicted),
                    )
                })
            });
            for (sample, error) in errors {
                let error = error * SLOPE / (BATCH * SIBLINGS) as f64;
                for &(index, times) in &sample.counts {
                    for (gradient, share) in gradients[usize::from(index)].iter_mut().zip(sample.shares) {
                        *gradient += error * f64::from(times) * share;
                    }
                }
            }
            for (index, stage) in (0..WEIGHT_COUNT).flat_map(|index| [(index, 0), (index, 1)]) {
                let weight = &mut weights[index][stage];
                let (mean, square) = &mut moments[index][stage];
                let gradient =
                    gradients[index][stage] + if index < Term::Place.start() { 0.0 } else { DECAY * *weight };
                *mean = 0.9 * *mean + 0.1 * gradient;
                *square = 0.99 * *square + 0.01 * gradient * gradient;
                *weight -= rate * *mean / (f64::sqrt(*square) + 1e-12);
            }
        }
    }

    let error = (held_out.iter().map(|sample| (sample.predict(&weights) - sample.chance).powi(2)).sum::<f64>()
        / held_out.len() as f64)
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
