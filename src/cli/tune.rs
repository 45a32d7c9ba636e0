//! The two halves of `scripts/tune`: a teacher plays itself and scores positions, and our evaluation is fitted to them.

use super::{Failure, Result};
use crate::games::chess::{
    engine::{
        Eval, Situation,
        tuning::{self, Sample},
    },
    fen,
    outside::{Effort, Outside},
};
use clap::Subcommand;
use indicatif::ProgressBar;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use shakmaty::{Chess, Position};
use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
};

const NODES: u64 = 200;
/// Some moves are random, so that the positions are of every kind, unbalanced ones too.
const RANDOM_PLIES: usize = 4;
const RANDOM_SHARE: f64 = 0.04;

#[derive(Subcommand)]
pub enum Command {
    /// Prints quiet positions, a line each: White's centipawns by a UCI engine, and the FEN
    Teach { teacher: String, positions: u64 },
    /// Reads such lines, and prints the weights that fit them
    Fit,
}

impl Command {
    pub(super) fn run(&self) -> Result {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        match self {
            Self::Teach { teacher, positions } => teach(teacher, *positions, &mut random)?,
            Self::Fit => io::stdout().write_all(tuning::fit(read_samples()?, &mut random).as_bytes())?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn teach(path: &str, positions: u64, random: &mut ChaCha8Rng) -> Result<()> {
    let failed = |cause| Failure::Said(format!("{path}: {cause}"));
    let (mut teacher, bar, mut out) =
        (Outside::start(path).map_err(failed)?, ProgressBar::new(positions), BufWriter::new(io::stdout()));
    while bar.position() < positions {
        let mut situation = Situation::new(Chess::new());
        for ply in 0.. {
            let position = situation.position();
            if position.is_game_over() || position.halfmoves() > 14 {
                break;
            }
            let opinion = teacher.ask(&situation, 1, Effort::Nodes(NODES)).map_err(failed)?;
            let (line, score) = (situation.read_line(&opinion.lines[0].1), opinion.eval().centipawns());
            let Some(&best) = line.first().filter(|_| score.abs() < 1000) else { break };
            // The score is that of the position at the line's end, where nothing is left to capture.
            let end = line.into_iter().fold(Situation::new(position.clone()), Situation::after);
            if ply >= RANDOM_PLIES && !end.position().is_check() {
                writeln!(out, "{score} {}", fen::write(end.position()))?;
                bar.inc(1);
            }
            let whim = position
                .legal_moves()
                .choose(random)
                .copied()
                .filter(|_| ply < RANDOM_PLIES || random.random_bool(RANDOM_SHARE));
            situation = situation.after(whim.unwrap_or(best));
        }
    }
    bar.finish_and_clear();
    Ok(out.flush()?)
}

fn read_samples() -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for (line, number) in io::stdin().lines().zip(1..) {
        let line = line?;
        let scored = line.split_once(' ').and_then(|(score, fen)| score.parse().ok().zip(fen::parse(fen, None).ok()));
        let (score, position) =
            scored.ok_or_else(|| Failure::Said(format!("line {number} is not a score and a FEN")))?;
        samples.extend(Sample::new(&position, Eval::Centipawns(score)));
    }
    if samples.is_empty() { Err(Failure::Said("there are no positions to fit".into())) } else { Ok(samples) }
}
