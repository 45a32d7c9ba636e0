//! `parlour mines generate` and `analyse`.

use super::{Failure, Result, open, warn};
use crate::{
    games::mines::{Logic, Size, jobs::Deal, notation},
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

/// Input beyond these two limits is discarded, since such a board is too large anyway.
const MAX_LINE_LENGTH: usize = 1000;
const MAX_LINES: usize = 40;
/// The size limit for a UTF-16 file, which is read into memory whole. Other files are streamed.
const MAX_UTF16_BYTES: u64 = 1 << 28;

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
    #[arg(long, value_name = "X,Y", value_parser = parse_cell)]
    first: (usize, usize),
    /// Deals boards that logic alone clears
    #[arg(long)]
    no_guess: bool,
    /// The hardest deduction that each no-guess board needs
    #[arg(long, value_name = "GRADE", requires = "no_guess")]
    logic: Option<Logic>,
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

fn parse_cell(text: &str) -> std::result::Result<(usize, usize), &'static str> {
    let cell = text.split_once(',').and_then(|(x, y)| x.trim().parse().ok().zip(y.trim().parse().ok()));
    cell.ok_or("it must be a column and a row, such as 4,4")
}

impl Command {
    pub(super) fn run(&self) -> Result {
        match self {
            Self::Generate(arguments) => generate(arguments),
            Self::Analyse { file, json } => analyse(file, *json),
        }
    }
}

fn generate(arguments: &Generate) -> Result {
    let &Generate { width, height, mines, first: (x, y), no_guess, logic, seed, count, timings } = arguments;
    let size = Size::new(width, height, mines).map_err(|fault| Failure::Message(fault.to_string()))?;
    if x >= width || y >= height {
        return Err(Failure::Message(format!(
            "the first click, {x},{y}, is outside the board; columns and rows count from 0"
        )));
    }
    let deal = Deal { size, start: size.grid().cell(x, y), no_guess, logic };
    let mut random = ChaCha8Rng::seed_from_u64(seed.unwrap_or_else(rand::random));
    for _ in 0..count {
        let began = Instant::now();
        let mines = deal.mines(&mut random).ok_or_else(|| Failure::Message(deal.failure()))?;
        if timings {
            writeln!(io::stderr(), "{:.3}", began.elapsed().as_secs_f64() * 1000.0)?;
        }
        writeln!(io::stdout(), "{}", notation::write(size, &mines))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn analyse(file: &Path, json: bool) -> Result {
    let read_error = |cause: io::Error| Failure::in_file(file, cause);
    let mut lines = Lines::new(open(file)?.bytes).map_err(read_error)?;
    let mut board = Vec::new();
    let mut first_line = 0;
    let (mut boards, mut failed) = (0, 0);
    for number in 1.. {
        let line = lines.next().map_err(read_error)?;
        if let Some(line) = line.as_ref().filter(|line| !line.trim().is_empty()) {
            if board.is_empty() {
                first_line = number;
            }
            if board.len() < MAX_LINES {
                board.push(line.clone());
            }
        } else if !board.is_empty() {
            let analysis = notation::analyse(&std::mem::take(&mut board), first_line);
            boards += 1;
            if analysis.is_err() {
                failed += 1;
            }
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

/// Reads lines that end in LF, CR or CRLF. Each line is returned without waiting for further input.
struct Lines {
    bytes: io::Bytes<Box<dyn BufRead>>,
    after_carriage_return: bool,
}

impl Lines {
    fn new(source: impl Read + 'static) -> io::Result<Self> {
        let mut source: Box<dyn BufRead> = Box::new(BufReader::new(source));
        let start = source.fill_buf()?;
        if text::utf16(start).is_some() {
            let mut all = Vec::new();
            source.by_ref().take(MAX_UTF16_BYTES).read_to_end(&mut all)?;
            if !source.fill_buf()?.is_empty() {
                return Err(io::Error::other(format!("a file in UTF-16 may be at most {} MB", MAX_UTF16_BYTES >> 20)));
            }
            source = Box::new(Cursor::new(text::decode(&all)));
        } else if text::is_binary(start) {
            return Err(io::Error::other(tr!("not-text")));
        }
        Ok(Self { bytes: source.bytes(), after_carriage_return: false })
    }

    fn next(&mut self) -> io::Result<Option<String>> {
        let (mut line, mut ended) = (Vec::new(), false);
        while !ended && let Some(byte) = self.bytes.next().transpose()? {
            let follows_carriage_return = self.after_carriage_return;
            self.after_carriage_return = byte == b'\r';
            match (follows_carriage_return, byte) {
                (true, b'\n') | (_, 0x1a) => {}
                (_, b'\n' | b'\r') => ended = true,
                _ if line.len() < MAX_LINE_LENGTH => line.push(byte),
                _ => {}
            }
        }
        Ok((ended || !line.is_empty()).then(|| text::decode(&line)))
    }
}
