//! Suggests which level a player should try next.

use super::engine::Level;
use crate::play::{Name, Outcome, ResultsSummary};

/// One level up after two unaided wins in the last three games at a level, and one down after two losses in a row.
pub fn suggestion(results: &ResultsSummary, player: &Name, level: Level) -> Option<Level> {
    let games = &results.statistics(player, &level.get().to_string())?.recent;
    let last: Vec<_> = games.iter().rev().take(3).map(|game| (game.outcome, game.ranked)).collect();
    let step = match last[..] {
        [(Outcome::Won, true), ref before @ ..] if before.contains(&(Outcome::Won, true)) => 1,
        [(Outcome::Lost, _), (Outcome::Lost, _), ..] => -1,
        _ => 0,
    };
    Some(level.stepped(step)).filter(|&next| next != level)
}

#[test]
fn two_wins_lead_up_and_two_losses_down() {
    let after = |level: u32, games: &str| {
        let result = |sign| {
            let mut result = crate::play::GameResult::sample("A", &level.to_string(), 1);
            result.score.outcomes[0] = if sign == '-' { Outcome::Lost } else { Outcome::Won };
            result.score.ranked = sign != 'h';
            result
        };
        suggestion(
            &ResultsSummary::of(&super::GAME, games.chars().map(result)),
            &Name::new("A").unwrap(),
            Level::nearest(level),
        )
        .map(Level::get)
    };
    assert_eq!(
        ["+", "+-+", "++-", "+--", "h+", "+--+"].map(|games| after(3, games)),
        [None, Some(4), None, Some(2), None, None]
    );
    assert_eq!((after(8, "++"), after(1, "--")), (None, None));
}
