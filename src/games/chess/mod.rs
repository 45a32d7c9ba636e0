//! Chess, on shakmaty.

mod clock;
mod document;
pub mod fen;
mod history;
mod line;
mod notation;
mod notes;
mod options;
pub mod pgn;
mod rules;
#[cfg(not(target_arch = "wasm32"))]
pub mod terminal;
#[cfg(test)]
mod tests;
mod tree;
#[cfg(feature = "gui")]
pub mod view;

pub use options::Options;

use crate::play::{Game, Ranking};

pub const GAME: Game = Game { extras: &["chess-analysis"], ..Game::plain("chess", Ranking::Points) };
