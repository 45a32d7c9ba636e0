//! PGN as people really save it.
//!
//! pgn-reader drops words that it cannot parse without a sign, so text reaches it in three steps:
//! `lines` decodes, `split` cuts the games apart and tidies or refuses every word, and `build`
//! runs pgn-reader over what is by then clean.

mod book;
mod build;
mod fault;
mod lines;
mod prose;
#[cfg(not(target_arch = "wasm32"))]
mod relay;
mod split;
mod tags;
#[cfg(test)]
mod tests;
mod words;
mod write;

pub use book::{Book, Entry};
pub use fault::{Fault, Remark};
pub use tags::ROSTER;
pub use write::write;

use super::tree::Tree;
use shakmaty::Chess;
use std::io::{self, Read};

/// The limits for one game.
pub const MOST_BYTES: usize = 4 << 20;
pub const MOST_PLIES: usize = 100_000;
pub const MOST_NESTING: usize = 1_000;
pub const MOST_TAGS: usize = 1_000;

/// One game of a file.
pub struct Reading {
    pub game: Result<Game, Fault>,
    /// The tags of a game that was refused.
    pub tags: Vec<(String, String)>,
    /// The text that it was read from, with all that stood before it.
    pub text: String,
    pub remarks: Vec<Remark>,
}

pub struct Game {
    pub tree: Tree,
    /// The length of the main line, and the position at its end.
    pub plies: usize,
    pub end: Chess,
}

/// Reads games one at a time, in memory that does not grow with the file.
pub struct Reader<R> {
    lines: lines::Lines<R>,
    splitter: split::Splitter,
    ended: bool,
    /// What stopped the reading, until it has been handed out.
    failure: Option<io::Error>,
    whole: bool,
}

impl<R: Read> Reader<R> {
    pub fn new(source: R) -> Self {
        Self {
            lines: lines::Lines::new(source),
            splitter: split::Splitter::default(),
            ended: false,
            failure: None,
            whole: true,
        }
    }

    /// A faster reader, which checks every move but keeps only the tags in its trees.
    pub fn checking(source: R) -> Self {
        Self { whole: false, ..Self::new(source) }
    }

    pub fn bytes_read(&self) -> u64 {
        self.lines.bytes_read()
    }

    fn draft(&mut self) -> Option<split::Draft> {
        loop {
            match self.splitter.take() {
                None if !self.ended => {}
                draft => return draft,
            }
            match self.lines.next() {
                Ok(Some(line)) => self.splitter.line(&line),
                Ok(None) => {
                    self.splitter.end();
                    self.ended = true;
                }
                Err(cause) => (self.failure, self.ended) = (Some(cause), true),
            }
        }
    }

    /// The text after the last game, and a remark if it has any words.
    pub fn into_tail(self) -> (String, Option<Remark>) {
        self.splitter.into_tail()
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Reading>;

    fn next(&mut self) -> Option<Self::Item> {
        self.draft().map(|draft| Ok(build::build(draft, self.whole))).or_else(|| self.failure.take().map(Err))
    }
}
