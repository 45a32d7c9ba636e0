//! One player's figures in one game.

use super::{GameResult, Millis, Name, Outcome};

#[derive(Debug, Default, PartialEq)]
pub struct Statistics {
    /// When each game ended and whether it was won, oldest first.
    pub games: Vec<(i64, bool)>,
    /// When each ranked win ended and how long it took, oldest first.
    pub times: Vec<(i64, Millis)>,
    pub fewest_moves: Option<u32>,
    pub streak: usize,
    pub best_streak: usize,
}

impl Statistics {
    /// `results` are one game's, oldest first.
    pub fn of(results: &[GameResult], player: &Name, level: Option<&str>) -> Self {
        let mut figures = Self::default();
        for result in results.iter().filter(|result| result.score.is_at(level)) {
            let Some((_, outcome)) = result.seats().find(|(name, _)| *name == player) else { continue };
            let won = outcome == Outcome::Won;
            figures.games.push((result.finished, won));
            figures.streak = if won { figures.streak + 1 } else { 0 };
            figures.best_streak = figures.best_streak.max(figures.streak);
            if won && result.score.ranked {
                figures.times.push((result.finished, result.millis));
                figures.fewest_moves = figures.fewest_moves.into_iter().chain([result.score.moves]).min();
            }
        }
        figures
    }

    pub fn won(&self) -> usize {
        self.games.iter().filter(|(_, won)| *won).count()
    }

    pub fn best_time(&self) -> Option<Millis> {
        self.times.iter().map(|(_, millis)| *millis).min()
    }

    /// After each game, the per cent won of the ten up to it.
    pub fn form(&self) -> Vec<(i64, u64)> {
        let share = |games: &[(i64, bool)]| (100 * games.iter().filter(|(_, won)| *won).count() / games.len()) as u64;
        (0..self.games.len())
            .map(|last| (self.games[last].0, share(&self.games[last.saturating_sub(9)..=last])))
            .collect()
    }
}

#[test]
fn figures_are_one_players_at_one_level() {
    let game = |name, level, millis, outcome| {
        let mut result = GameResult::sample(name, level, millis);
        result.score.outcomes = vec![outcome];
        result
    };
    let (won, lost) = (Outcome::Won, Outcome::Lost);
    let results = [
        game("A", "x", 9, won),
        game("B", "x", 1, lost),
        game("A", "y", 2, lost),
        game("A", "x", 7, won),
        game("A", "x", 3, lost),
        game("A", "x", 8, won),
    ];
    let figures = Statistics::of(&results, &Name::new("A").unwrap(), Some("x"));
    assert_eq!(
        (figures.games.len(), figures.won(), figures.streak, figures.best_streak, figures.best_time()),
        (4, 3, 1, 2, Some(7))
    );
    assert_eq!(figures.form().iter().map(|(_, share)| *share).collect::<Vec<_>>(), [100, 100, 66, 75]);
}
