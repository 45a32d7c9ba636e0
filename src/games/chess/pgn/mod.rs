//! Reads PGN as people really save it, and writes the export format.
//!
//! pgn-reader silently drops words that it cannot parse, so text reaches it in three steps: `Lines` decodes it,
//! `split` separates the games and normalises or refuses every word, and `build` runs pgn-reader over the result.

mod build;
pub mod date;
mod fault;
mod file;
#[cfg(not(target_arch = "wasm32"))]
mod parallel;
mod prose;
mod search;
mod source;
mod split;
mod tags;
#[cfg(test)]
mod tests;
mod variant;
mod words;
mod write;

pub use fault::{Fault, Warning};
pub use file::{Entry, FileReader, PgnFile};
pub use tags::ROSTER;
pub use write::write;

use super::tree::Tree;
use crate::text::{Guess, Lines};
use shakmaty::Chess;
use std::io::{self, Read};

/// The limits for one game.
pub const MAX_BYTES: usize = 4 << 20;
pub const MAX_PLIES: usize = 100_000;
pub const MAX_NESTING: usize = 1_000;
pub const MAX_TAGS: usize = 1_000;

/// The result of reading one game of a file.
pub struct ParsedGame {
    pub game: Result<Game, Fault>,
    /// What can be read of a game that was refused for its movetext.
    pub before_fault: Option<Game>,
    /// The tags of a game that was refused.
    pub tags: Vec<(String, String)>,
    /// The game's source text, including any text between the previous game and this one.
    pub text: String,
    pub warnings: Vec<Warning>,
}

pub struct Game {
    pub tree: Tree,
    /// The length of the main line, and the position at its end.
    pub plies: usize,
    pub end: Chess,
}

/// Reads games one at a time, in memory that does not grow with the file.
pub struct Reader<R> {
    lines: Lines<R>,
    /// The bytes of the lines read, for a file that may be saved again.
    source: Option<source::Source>,
    splitter: split::Splitter,
    ended: bool,
    /// The I/O error that stopped the reading, until the iterator has returned it.
    failure: Option<io::Error>,
    keep_moves: bool,
}

impl<R: Read> Reader<R> {
    pub fn new(source: R) -> Self {
        Self {
            lines: Lines::new(source, MAX_BYTES),
            source: None,
            splitter: split::Splitter::default(),
            ended: false,
            failure: None,
            keep_moves: true,
        }
    }

    /// A faster reader, which checks every move but keeps only the tags in its trees.
    pub fn tags_only(source: R) -> Self {
        Self { keep_moves: false, splitter: split::Splitter::without_annotations(), ..Self::new(source) }
    }

    pub fn set_encoding(&mut self, encoding: &'static encoding_rs::Encoding) {
        self.lines.set_encoding(encoding);
    }

    /// The encoding assumed for what has been read, unless all of it was Unicode.
    pub fn guess(&self) -> Option<&Guess> {
        self.lines.guess()
    }

    pub fn bytes_read(&self) -> u64 {
        self.lines.bytes_read()
    }

    fn next_raw_game(&mut self) -> Option<split::RawGame> {
        loop {
            if let Some(raw) = self.splitter.take() {
                return Some(raw);
            }
            if self.ended {
                return None;
            }
            match self.lines.next() {
                Ok(Some(line)) => {
                    if let Some(source) = &mut self.source {
                        source.push(&line);
                    }
                    self.splitter.line(&line.text);
                }
                Ok(None) => {
                    self.splitter.end();
                    self.ended = true;
                }
                Err(cause) => {
                    self.failure = Some(cause);
                    self.ended = true;
                }
            }
        }
    }

    /// The text after the last game, and a warning if it has any words.
    pub fn into_tail(self) -> (String, Option<Warning>) {
        self.splitter.into_tail()
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<ParsedGame>;

    fn next(&mut self) -> Option<Self::Item> {
        match self.next_raw_game() {
            Some(raw) => Some(Ok(build::build(raw, self.keep_moves))),
            None => self.failure.take().map(Err),
        }
    }
}

/// The first game of `text`, which must be readable.
#[cfg(test)]
pub fn read_tree(text: &str) -> Tree {
    Reader::new(text.as_bytes()).next().unwrap().unwrap().game.unwrap().tree
}
