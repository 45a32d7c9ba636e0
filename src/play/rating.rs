//! A personal rating, by Elo's method. The scale is Parlour's own.

use super::Outcome;

/// With a lead of this many points, a player is expected to score ten times what the opponent does.
const SPREAD: f64 = 250.0;
const START: u32 = 600;
const MIN: f64 = 100.0;
/// The most that a game moves a settled rating, and what is added to that in the first game. The addition fades.
const SETTLED_STEP: f64 = 40.0;
const EARLY_STEP: f64 = 260.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub points: u32,
    pub games: u32,
}

impl Default for Rating {
    fn default() -> Self {
        Self { points: START, games: 0 }
    }
}

impl Rating {
    pub fn after(self, opponent: u32, outcome: Outcome) -> Self {
        let score = match outcome {
            Outcome::Won => 1.0,
            Outcome::Drawn => 0.5,
            Outcome::Lost => 0.0,
        };
        let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(opponent) - f64::from(self.points)) / SPREAD));
        let step = SETTLED_STEP + EARLY_STEP * 0.85_f64.powf(self.games.into());
        let points = (f64::from(self.points) + step * (score - expected)).max(MIN).round() as u32;
        Self { points, games: self.games.saturating_add(1) }
    }
}

#[test]
fn a_rating_finds_a_players_strength_and_then_settles() {
    let first = Rating::default();
    assert_eq!(
        [Outcome::Won, Outcome::Drawn, Outcome::Lost].map(|outcome| first.after(600, outcome).points),
        [750, 600, 450]
    );
    // This player beats everyone below 1500 and nobody above, and always takes the opponent nearest to their rating.
    let next = |rating: &Rating| {
        let opponent = (rating.points + 100) / 200 * 200;
        Some(rating.after(opponent, if opponent < 1500 { Outcome::Won } else { Outcome::Lost }))
    };
    let ratings: Vec<_> = std::iter::successors(Some(first), next).take(60).map(|rating| rating.points).collect();
    assert!(ratings[20..].iter().all(|points| (1450..1550).contains(points)), "{ratings:?}");
}
