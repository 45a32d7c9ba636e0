//! `parlour puzzles`.

use super::{Failure, Result};
use crate::games::chess::{
    engine::PositionHistory,
    fen,
    puzzles::{self, Puzzle, Theme, mining::Miner},
};
use serde_json::json;
use std::{
    fs::{self, OpenOptions},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Prints each chess puzzle: its position, its solution, its themes and its difficulty
    #[command(after_help = "Example:\n  parlour puzzles list --json")]
    List {
        /// Prints one JSON object a line
        #[arg(long)]
        json: bool,
    },
    /// Adds puzzles to a file until it has enough, for `scripts/puzzles`
    #[command(hide = true)]
    Mine {
        file: PathBuf,
        #[arg(long, value_name = "PATH")]
        stockfish: String,
        #[arg(long, value_name = "N")]
        count: usize,
    },
}

impl Command {
    pub fn run(&self) -> Result {
        match self {
            Self::List { json } => list(*json),
            Self::Mine { file, stockfish, count } => mine(file, stockfish, *count),
        }
    }
}

fn list(json: bool) -> Result {
    let mut out = BufWriter::new(io::stdout().lock());
    for puzzle in puzzles::parse_all(puzzles::FILE) {
        let (id, fen, rating) = (puzzle.id(), fen::write(&puzzle.start), puzzle.rating);
        let moves = PositionHistory::new(puzzle.start.clone()).to_uci(puzzle.solution());
        let themes: Vec<_> = puzzle.themes().into_iter().map(Theme::id).collect();
        if json {
            writeln!(out, "{}", json!({ "id": id, "fen": fen, "moves": moves, "themes": themes, "rating": rating }))?;
        } else {
            writeln!(out, "{id}  {rating:4}  {fen}  {}  ({})", moves.join(" "), themes.join(", "))?;
        }
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

/// The kinds of puzzle that are easy to find, with the per cent of the file that each may take.
fn quota(puzzle: &Puzzle) -> Option<(Theme, usize)> {
    match puzzle.themes()[0] {
        _ if puzzle.plies > 1 => None,
        Theme::MateInOne => Some((Theme::MateInOne, 14)),
        Theme::Hanging => Some((Theme::Hanging, 14)),
        _ => Some((Theme::Material, 20)),
    }
}

/// The file is read again before each game, so several of these can run on it at once, and can be stopped at any time.
fn mine(file: &Path, stockfish: &str, count: usize) -> Result {
    let mut out = OpenOptions::new().create(true).append(true).open(file)?;
    let (mut miner, mut known) = (Miner::new(stockfish), Vec::new());
    loop {
        let text = fs::read_to_string(file)?;
        let new_rows = text.lines().skip(known.len()).filter_map(Puzzle::parse);
        known.extend(new_rows.map(|puzzle| (puzzle.id(), quota(&puzzle))));
        if known.len() >= count {
            return Ok(ExitCode::SUCCESS);
        }
        let is_wanted = |puzzle: &Puzzle| {
            let (id, kind) = (puzzle.id(), quota(puzzle));
            let same_kind = known.iter().filter(|(_, other)| *other == kind).count();
            known.iter().all(|(other, _)| *other != id)
                && kind.is_none_or(|(_, percent)| 100 * same_kind < percent * count)
        };
        let found = miner
            .play_game(is_wanted, &mut rand::rng())
            .map_err(|cause| Failure::in_file(stockfish.as_ref(), cause))?;
        for puzzle in found {
            out.write_all(format!("{}\n", puzzle.row()).as_bytes())?;
        }
    }
}
