//! The ladder: relaxed boards that grow, each with a par for its turns.

use super::{
    GAME,
    options::{Mode, Options, Pictures},
    rules::Setup,
};
use crate::play::Rung;

/// Each board's pairs, and their kind. A board's index is in its results, so none ever moves.
const BOARDS: [(u8, Pictures); 15] = {
    use Pictures::*;
    [
        (3, Animals),
        (3, Words),
        (6, Food),
        (6, Shapes),
        (6, Sums),
        (8, Things),
        (8, Words),
        (8, Sums),
        (12, Animals),
        (12, Shapes),
        (12, Words),
        (15, Food),
        (15, Sums),
        (18, Things),
        (18, Shapes),
    ]
};

/// A perfect memory needs about 1.61 turns for each pair, so this allows a slip or two.
pub fn par(pairs: usize) -> u32 {
    (7 * pairs as u32).div_ceil(4) + 1
}

pub fn rungs() -> Vec<Rung> {
    let rung = |(index, (pairs, pictures)): (usize, (u8, Pictures))| {
        let par = par(pairs.into());
        let detail = format!("{} · {}", GAME.level_name(&pairs.to_string()), tr!("memory-par", par = par));
        Rung { level: Rung::level_of(index), art: pictures.art(), title: pictures.name(), detail, par: Some(par) }
    };
    BOARDS.into_iter().enumerate().map(rung).collect()
}

pub fn deal(index: usize) -> Option<Setup> {
    let &(pairs, pictures) = BOARDS.get(index)?;
    let options = Options { pairs: pairs.try_into().ok()?, pictures, mode: Mode::Relaxed, ..Options::default() };
    Some(Setup { rung: Some(index), ..Setup::deal(&options, &mut crate::play::chance()) })
}
