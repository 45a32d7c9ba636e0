//! `parlour tune`, which `scripts/tune` runs: has a teacher play itself, and fits our evaluation to its scores.

use super::{Failure, Result};
use crate::games::chess::{
    engine::{
        Situation,
        tuning::{self, Sample},
    },
    outside::{Effort, Outside},
};
use indicatif::ProgressBar;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use shakmaty::{Chess, Position};
use std::{
    io::{self, Write},
    process::ExitCode,
};

const NODES: u64 = 300;
/// Some moves are random, so that the positions are of every kind, unbalanced ones too.
const RANDOM_PLIES: usize = 4;
const RANDOM_SHARE: f64 = 0.03;

pub fn run(path: &str, positions: usize) -> Result {
    let failed = |cause| Failure::Said(format!("{path}: {cause}"));
    let (mut teacher, mut random) = (Outside::start(path).map_err(failed)?, ChaCha8Rng::seed_from_u64(1));
    let (mut samples, bar) = (Vec::new(), ProgressBar::new(positions as u64));
    while samples.len() < positions {
        let mut situation = Situation::new(Chess::new());
        for ply in 0.. {
            let position = situation.position();
            if position.is_game_over() || position.halfmoves() > 16 {
                break;
            }
            let opinion = teacher.ask(&situation, 1, Effort::Nodes(NODES)).map_err(failed)?;
            let Some(best) = opinion.best(&situation).filter(|_| opinion.eval().centipawns().abs() < 1000) else {
                break;
            };
            if ply >= RANDOM_PLIES && !(position.is_check() || best.is_capture() || best.is_promotion()) {
                samples.extend(Sample::new(position, opinion.eval()));
            }
            let whim = position
                .legal_moves()
                .choose(&mut random)
                .copied()
                .filter(|_| ply < RANDOM_PLIES || random.random_bool(RANDOM_SHARE));
            situation = situation.after(whim.unwrap_or(best));
        }
        bar.set_position(samples.len() as u64);
    }
    bar.finish_and_clear();
    io::stdout().write_all(tuning::fit(samples, &mut random).as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
