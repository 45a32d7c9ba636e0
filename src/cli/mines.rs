//! `parlour mines generate` and `analyse`.

use super::{Failure, Result, open, warn};
use crate::{
    games::mines::{Size, jobs::Deal, notation},
    text,
};
use clap::{Args, Subcommand};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use serde_json::json;
use std::{
    io::{self, BufRead, BufReader, Cursor, Read, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    time::Instant,
};

/// What is beyond these is not kept: the board is too large anyway.
const LONGEST_LINE: usize = 1000;
const MOST_LINES: usize = 40;
/// Only a file in UTF-16 is read whole.
const MOST_UTF16_BYTES: u64 = 1 << 28;

#[derive(Subcommand)]
pub enum Command {
    /// Prints layouts, dealt as the game deals them
    #[command(
        after_help = "Example:\n  parlour mines generate --width 30 --height 16 --mines 99 --first 15,8 --no-guess"
    )]
    Generate(Generate),
    /// Prints each position's exact mine probabilities and best move, and each layout's 3BV
    #[command(after_help = "Example:\n  printf 'mines 1\\n1#\\n##\\n' | parlour mines analyse - --json")]
    Analyse {
        /// `-` is standard input
        file: PathBuf,
        /// Prints one JSON object a line
        #[arg(long)]
        json: bool,
    },
}

#[derive(Args)]
pub struct Generate {
    /// From 5 to 32
    #[arg(long, value_name = "W")]
    width: usize,
    /// From 5 to 32
    #[arg(long, value_name = "H")]
    height: usize,
    /// From 2 to 300, and fewer than the cells
    #[arg(long, value_name = "M")]
    mines: usize,
    /// The first click's column and row, from 0
    #[arg(long, value_name = "X,Y", value_parser = place)]
    first: (usize, usize),
    /// Deals boards that logic alone clears
    #[arg(long)]
    no_guess: bool,
    /// Makes the output the same each time
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many layouts to print
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Prints each deal's milliseconds to standard error
    #[arg(long)]
    timings: bool,
}

fn place(text: &str) -> std::result::Result<(usize, usize), &'static str> {
    let place = text.split_once(',').and_then(|(x, y)| x.trim().parse().ok().zip(y.trim().parse().ok()));
    place.ok_or("it must be a column and a row, such as 4,4")
}

impl Command {
    pub(super) fn run(&self) -> Result {
        match self {
            Self::Generate(order) => generate(order),
            Self::Analyse { file, json } => analyse(file, *json),
        }
    }
}

fn generate(&Generate { width, height, mines, first: (x, y), no_guess, seed, count, timings }: &Generate) -> Result {
    let size = Size::new(width, height, mines).map_err(|fault| Failure::Said(fault.to_string()))?;
    if x >= width || y >= height {
        return Err(Failure::Said(format!(
            "the first click, {x},{y}, is outside the board; columns and rows count from 0"
        )));
    }
    let deal = Deal { size, start: size.grid().cell(x, y), no_guess };
    let mut random = ChaCha8Rng::seed_from_u64(seed.unwrap_or_else(rand::random));
    for _ in 0..count {
        let began = Instant::now();
        let mines = deal.mines(&mut random).ok_or_else(|| Failure::Said(tr!("mines-unfair")))?;
        if timings {
            writeln!(io::stderr(), "{:.3}", began.elapsed().as_secs_f64() * 1000.0)?;
        }
        writeln!(io::stdout(), "{}", notation::write(size, &mines))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn analyse(file: &Path, json: bool) -> Result {
    let unread = |cause: io::Error| Failure::in_file(file, cause);
    let (mut lines, mut board) = (Lines::new(open(file)?.bytes).map_err(unread)?, Vec::new());
    let (mut first, mut boards, mut failed) = (0, 0, 0);
    for number in 1.. {
        let line = lines.next().map_err(unread)?;
        if let Some(line) = line.as_ref().filter(|line| !line.trim().is_empty()) {
            first = if board.is_empty() { number } else { first };
            board.extend((board.len() < MOST_LINES).then(|| line.clone()));
        } else if !board.is_empty() {
            let analysis = notation::analyse(&std::mem::take(&mut board), first);
            (boards, failed) = (boards + 1, failed + usize::from(analysis.is_err()));
            let answer = match analysis {
                Ok(analysis) if json => format!("{}\n", analysis.json()),
                Ok(analysis) => format!("{analysis}\n"),
                Err(fault) if json => format!("{}\n", json!({ "error": fault.to_string(), "line": fault.line })),
                Err(fault) => {
                    warn(&fault.to_string());
                    String::new()
                }
            };
            io::stdout().write_all(answer.as_bytes())?;
        }
        if line.is_none() {
            break;
        }
    }
    match (boards, failed) {
        (0, _) => Err(Failure::in_file(file, "there is no board in it")),
        (_, 0) => Ok(ExitCode::SUCCESS),
        _ => Err(Failure::in_file(file, format!("{failed} of {boards} boards could not be analysed"))),
    }
}

/// Lines with any ending, each given without waiting for what follows it.
struct Lines {
    bytes: io::Bytes<Box<dyn BufRead>>,
    after_return: bool,
}

impl Lines {
    fn new(source: impl Read + 'static) -> io::Result<Self> {
        let mut source: Box<dyn BufRead> = Box::new(BufReader::new(source));
        let start = source.fill_buf()?;
        if text::utf16(start).is_some() {
            let mut all = Vec::new();
            source.by_ref().take(MOST_UTF16_BYTES).read_to_end(&mut all)?;
            if !source.fill_buf()?.is_empty() {
                return Err(io::Error::other(format!("a file in UTF-16 may be {} MB", MOST_UTF16_BYTES >> 20)));
            }
            source = Box::new(Cursor::new(text::decode(&all)));
        } else if text::is_binary(start) {
            return Err(io::Error::other(tr!("not-text")));
        }
        Ok(Self { bytes: source.bytes(), after_return: false })
    }

    fn next(&mut self) -> io::Result<Option<String>> {
        let (mut line, mut ended) = (Vec::new(), false);
        while !ended && let Some(byte) = self.bytes.next().transpose()? {
            match (std::mem::replace(&mut self.after_return, byte == b'\r'), byte) {
                (true, b'\n') | (_, 0x1a) => {}
                (_, b'\n' | b'\r') => ended = true,
                _ => line.extend((line.len() < LONGEST_LINE).then_some(byte)),
            }
        }
        Ok((ended || !line.is_empty()).then(|| text::decode(&line)))
    }
}
