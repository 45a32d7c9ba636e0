//! `parlour tune`, which `scripts/tune` runs. It has Stockfish evaluate many positions, and fits our evaluation to
//! those scores.

use super::{Failure, Result};
use crate::games::chess::{
    engine::{
        training_positions::{self, SIBLINGS},
        tuning::{self, Sample},
    },
    fen,
};
use indicatif::ProgressIterator;
use rand::{SeedableRng, rngs::ChaCha8Rng};
use shakmaty::Chess;
use std::{
    io::{self, BufRead, BufReader, Write},
    process::{Command, ExitCode, Stdio},
};

pub fn run(path: &str, count: usize) -> Result {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let positions = training_positions::collect(count, &mut random);
    let scores = evaluate(path, &positions).map_err(|cause| Failure::in_file(path.as_ref(), cause))?;
    let scored: Vec<_> = positions.iter().zip(scores).collect();
    let samples = scored.chunks(SIBLINGS).filter_map(|siblings| {
        siblings
            .iter()
            .filter_map(|&(position, score)| Sample::new(position, score))
            .collect::<Vec<_>>()
            .try_into()
            .ok()
    });
    io::stdout().write_all(tuning::fit(samples.collect(), &mut random).as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

/// Scores each position in centipawns for White with Stockfish's `eval`. That command does not search, so it has none
/// of a short search's noise.
fn evaluate(path: &str, positions: &[Chess]) -> io::Result<Vec<i32>> {
    let mut stockfish = Command::new(path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut input, output) = stockfish.stdin.take().zip(stockfish.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
    let pawns = |line: String| line.strip_prefix("NNUE evaluation")?.split_whitespace().next()?.parse::<f64>().ok();
    let scores: Vec<_> = std::thread::scope(|threads| {
        let send = move |position| input.write_all(format!("position fen {}\neval\n", fen::write(position)).as_bytes());
        threads.spawn(move || positions.iter().try_for_each(send));
        let answers = BufReader::new(output).lines().map_while(io::Result::ok).filter_map(pawns);
        answers.progress_count(positions.len() as u64).map(|pawns| (100.0 * pawns) as i32).collect()
    });
    stockfish.wait()?;
    if scores.len() != positions.len() {
        return Err(io::Error::other("it does not answer `eval` as Stockfish does"));
    }
    Ok(scores)
}
