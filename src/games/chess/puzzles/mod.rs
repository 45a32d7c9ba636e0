//! Chess puzzles: finding them, choosing one, and solving it.

mod exercise;
#[cfg(not(target_arch = "wasm32"))]
pub mod mining;
mod mode;
pub mod progress;
mod puzzle;
mod record;
#[cfg(test)]
mod tests;

pub use exercise::{Exercise, State, Tolerance};
pub use mode::Mode;
pub use puzzle::{Puzzle, Theme};
pub use record::DAILY_CHECK;

/// The file of puzzles. The browser fetches it when it is first needed.
#[cfg(not(target_arch = "wasm32"))]
pub const FILE: &str = include_str!("../../../../assets/puzzles/chess-puzzles.tsv");

pub fn parse_all(file: &str) -> Vec<Puzzle> {
    file.lines().filter_map(Puzzle::parse).collect()
}
