//! Helpers shared by the unit tests.

use crate::play::{Day, Game};
use proptest::test_runner::{Config, RngSeed};

/// A proptest configuration that tries the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Asserts that a game's daily setup matches the fixture, which the browser tests also use.
#[track_caller]
pub fn assert_daily<S: serde::Serialize>(game: &Game, daily: impl Fn(Day) -> Option<S>) {
    let fixture: serde_json::Value = serde_json::from_str(include_str!("../tests/fixtures/daily.json")).unwrap();
    let [first, second] = [20270101, 20270102].map(|day| serde_json::json!(daily(Day(day))));
    assert!(first == fixture[game.id], "{}: {first}", game.id);
    assert_ne!(first, second);
    // A change here gives players of different releases different deals, which cannot be compared.
    let week = serde_json::json!((20270104..=20270110).map(|day| daily(Day(day)).unwrap()).collect::<Vec<_>>());
    let sums: serde_json::Value = serde_json::from_str(include_str!("../tests/fixtures/daily-week.json")).unwrap();
    assert_eq!(sums[game.id], crc32fast::hash(week.to_string().as_bytes()), "{}", game.id);
}
