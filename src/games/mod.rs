//! The games. Each folder has its rules, and under `view/` its look; no game imports another.
//!
//! A `pub mod` line here registers a game: `build.rs` lists the `GAME` and the `view::plugin` of each.
//! The lines are in the order of the home screen.

pub mod mines;
pub mod chess;
pub mod hangman;
pub mod memory;
pub mod rps;

include!(concat!(env!("OUT_DIR"), "/games.rs"));
