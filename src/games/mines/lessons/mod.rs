//! Lessons, each of one pattern, and drills that deal the pattern again and again.

mod drill;
mod exercise;
#[cfg(test)]
mod tests;

pub use drill::Drill;
pub use exercise::{Exercise, Slip, Task};

use super::{size::Size, solver::Pattern};
use crate::play::{self, Game, GameResult, Outcome, Person, ResultsSummary, Score};
use std::sync::LazyLock;

pub static RESULTS: Game = Game::companion("mines-lessons");

/// A task for each pattern, in their order.
pub static COURSE: LazyLock<Vec<Task>> = LazyLock::new(|| {
    let drawn: Vec<(Pattern, String)> =
        ron::from_str(include_str!("../../../../assets/config/mines-lessons.ron")).expect("the lessons are valid");
    drawn.iter().map(|(pattern, picture)| read(*pattern, picture)).collect()
});

fn read(pattern: Pattern, picture: &str) -> Task {
    let signs: Vec<_> = picture.chars().filter(|sign| *sign != ' ').collect();
    let cells = |wanted: &str| (0..signs.len()).filter(|&cell| wanted.contains(signs[cell])).collect::<Vec<_>>();
    let (height, mines) = (picture.split(' ').count(), cells("*mF"));
    Task {
        pattern,
        size: Size::new(signs.len() / height, height, mines.len()).expect("a lesson's size is valid"),
        mines,
        opened: cells(".o"),
        flagged: cells("F"),
        numbers: cells("o"),
        to_open: cells("s"),
        to_flag: cells("m"),
    }
}

pub fn is_done(pattern: Pattern, results: &ResultsSummary, player: &Person) -> bool {
    results.statistics(player, pattern.id()).is_some()
}

pub fn result(pattern: Pattern, player: &Person) -> GameResult {
    GameResult::untimed(play::fresh_id(), RESULTS.id, player, Score::new(pattern.id(), vec![Outcome::Won], 0))
}
