//! Fits the evaluation's weights to a teacher's scores, by gradient descent on the error in winning chances.

use super::{
    Eval, SLOPE,
    evaluation::{self, FULL, OPENING},
    terms::{self, TERMS, Term, WEIGHTS},
};
use rand::{Rng, seq::SliceRandom};
use shakmaty::{Chess, Color, Position};
use std::fmt::Write;

const EPOCHS: usize = 40;
const BATCH: usize = 2048;
/// Pulls toward 0 the weights that few positions say anything about.
const DECAY: f64 = 1e-9;
/// A short search flatters the side to move. The fit puts all of that into the tempo, which then gets this instead.
const TEMPO: [f64; 2] = [18.0, 12.0];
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
    pub fn new(position: &Chess, eval: Eval) -> Option<Self> {
        let (board, mut counts) = (position.board(), [0; WEIGHTS]);
        terms::visit(board, position.turn(), |index, times| counts[index] += times);
        let counts =
            (0..).zip(counts).filter(|&(_, times)| times != 0).map(|(index, times)| (index, times as i8)).collect();
        let middle = f64::from(evaluation::phase(board)) / f64::from(OPENING);
        let scale = f64::from(evaluation::scale(board, Color::from_white(eval.centipawns() > 0))) / f64::from(FULL);
        let sample = Self { counts, shares: [middle, (1.0 - middle) * scale], chance: eval.chance() / 100.0 };
        evaluation::lone_king(board).is_none().then_some(sample)
    }

    fn guess(&self, weights: &[[f64; 2]]) -> f64 {
        let part = |&(index, times): &(u16, i8)| {
            let [middle, end] = weights[usize::from(index)];
            f64::from(times) * (middle * self.shares[0] + end * self.shares[1])
        };
        1.0 / (1.0 + (-SLOPE * self.counts.iter().map(part).sum::<f64>()).exp())
    }
}

/// The text of `chess-weights.ron`. A twentieth of the samples is held back, to measure the error on.
pub fn fit(mut samples: Vec<Sample>, random: &mut impl Rng) -> String {
    let (count, held) = (samples.len(), samples.split_off(samples.len() * 19 / 20));
    let mut weights = vec![[0.0; 2]; WEIGHTS];
    weights[Term::Material.start()..].iter_mut().zip(MATERIAL).for_each(|(weight, worth)| *weight = [worth; 2]);
    // Adam's running means, of each slope and of its square.
    let mut means = vec![[(0.0, 0.0); 2]; WEIGHTS];
    for epoch in 0..EPOCHS {
        let rate = (1.0 - epoch as f64 / EPOCHS as f64).powi(2);
        samples.shuffle(random);
        for batch in samples.chunks(BATCH) {
            let mut slopes = vec![[0.0; 2]; WEIGHTS];
            for sample in batch {
                let guess = sample.guess(&weights);
                let error = (guess - sample.chance) * guess * (1.0 - guess) * SLOPE / BATCH as f64;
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
    weights[Term::Tempo.start()] = TEMPO;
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
