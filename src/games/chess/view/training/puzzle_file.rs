//! The puzzles, which are read when they are first needed.

use crate::games::chess::puzzles::{self, Puzzle};
use std::task::Poll;

#[derive(Default)]
pub struct PuzzleFile(Vec<Puzzle>);

impl PuzzleFile {
    /// There are none if the file could not be fetched. The next call then tries again.
    pub fn poll(&mut self) -> Poll<&[Puzzle]> {
        if self.0.is_empty() {
            #[cfg(not(target_arch = "wasm32"))]
            let text = puzzles::FILE;
            #[cfg(target_arch = "wasm32")]
            let Some(text) = &crate::app::platform::fetch_text("chess-puzzles.tsv") else { return Poll::Pending };
            self.0 = puzzles::parse_all(text);
        }
        Poll::Ready(&self.0)
    }
}
