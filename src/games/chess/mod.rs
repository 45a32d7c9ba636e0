//! Chess, on shakmaty.

mod clock;
mod fen;
mod line;
mod options;
mod rules;
#[cfg(test)]
mod tests;
#[cfg(feature = "gui")]
pub mod view;

pub use options::Options;

use crate::play::{Game, Ranking};

pub const GAME: Game = Game { id: "chess", ranking: Ranking::Points, levels: &[] };
