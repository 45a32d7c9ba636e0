use super::{Outcome::*, *};
use crate::play::{Figure, Name, Ranking};
use proptest::prelude::*;

const FASTEST: Game = Game::new::<()>("mines", Ranking::Fastest);
const POINTS: Game = Game::new::<()>("mines", Ranking::Points);
const STREAK: Game = Game::new::<()>("mines", Ranking::Streak);

fn name(name: &str) -> Person {
    Name::new(name).unwrap().into()
}

fn game((name, level, millis, outcome): (&str, &str, u64, Outcome)) -> GameResult {
    let mut result = GameResult::sample(name, level, millis);
    result.score.outcomes = vec![outcome];
    result
}

fn online((white, black, outcome): (&str, &str, Outcome)) -> GameResult {
    let mut result = game((white, "friend", 0, outcome));
    result.players.push(name(black));
    result.score.outcomes.push(outcome.opposite());
    result
}

fn names(rows: &[Standing]) -> Vec<&str> {
    rows.iter().map(|row| row.player.name.as_str()).collect()
}

#[test]
fn the_ten_fastest_wins_are_ranked_by_level_or_together() {
    let beginners = (0..12).map(|n| game((&format!("B{n}"), "beginner", 900 - n, Won)));
    let others = [("Expert", "expert", 1, Won), ("Loser", "beginner", 0, Lost), ("Other", "expert/fair", 0, Won)];
    let summary = ResultsSummary::of(&FASTEST, beginners.chain(others.map(game)));
    assert_eq!(names(&summary.standings("beginner")), ["B11", "B10", "B9", "B8", "B7", "B6", "B5", "B4", "B3", "B2"]);
    assert_eq!(names(&summary.standings("*"))[..2], ["Expert", "B11"]);
    assert_eq!(names(&summary.standings("*/fair")), ["Other"]);
}

#[test]
fn a_streak_is_per_player_and_level_and_ends_with_a_loss() {
    let games = [
        ("Ann", "easy", 0, Won),
        ("Bo", "easy", 0, Lost),
        ("Ann", "hard", 0, Lost),
        ("Ann", "easy", 0, Won),
        ("Ann", "easy", 0, Lost),
        ("Ann", "easy", 0, Won),
    ];
    let rows = ResultsSummary::of(&STREAK, games.map(game)).standings("*");
    let run = |row: &Standing| (row.count, matches!(row.figure, Figure::Streak { is_ongoing: true, .. }));
    assert_eq!(rows.iter().map(run).collect::<Vec<_>>(), [(2, false), (1, true)]);
}

#[test]
fn a_draw_is_half_a_point_and_playing_oneself_is_none() {
    let summary =
        ResultsSummary::of(&POINTS, [("Ann", "Bo", Lost), ("Cy", "Bo", Drawn), ("Ann", "Ann", Won)].map(online));
    let rows = summary.standings("*");
    assert_eq!(names(&rows), ["Bo", "Cy", "Ann"]);
    assert_eq!(rows[0].figure, Figure::Points { won: 1, drawn: 1, lost: 0 });
    assert_eq!(summary.statistics(&name("Ann"), "*").unwrap().played, 2);
}

#[test]
fn statistics_are_per_player_and_level() {
    let games = [
        ("A", "x", 9, Won),
        ("B", "x", 1, Lost),
        ("A", "y", 2, Lost),
        ("A", "x", 7, Won),
        ("A", "x", 3, Lost),
        ("A", "x", 8, Won),
    ];
    let summary = ResultsSummary::of(&FASTEST, games.map(game));
    let statistics = summary.statistics(&name("A"), "x").unwrap();
    assert_eq!((statistics.played, statistics.won, statistics.streak, statistics.best_streak), (4, 3, 1, 2));
    assert_eq!(statistics.best_time, Some(7));
    assert_eq!(statistics.form().iter().map(|(_, share)| *share).collect::<Vec<_>>(), [100, 100, 66, 75]);
}

#[test]
fn statistics_include_results_older_than_those_kept() {
    let summary =
        ResultsSummary::of(&FASTEST, (0..1000).map(|n| game(("A", "x", 5 + n, if n % 2 == 0 { Won } else { Lost }))));
    let statistics = summary.statistics(&name("A"), "*").unwrap();
    assert_eq!(
        (summary.count(), summary.latest().count(), statistics.won, statistics.best_time),
        (1000, 200, 500, Some(5))
    );
    assert_eq!(statistics.form().iter().map(|(_, share)| *share).collect::<Vec<_>>(), [50; 60]);
    assert_eq!(statistics.plot(None).last().map(|(_, millis)| *millis), Some(1003));
}

#[test]
fn a_daily_streak_counts_one_players_wins_on_days_in_a_row() {
    let daily = |(name, day, outcome): (&str, u32, Outcome)| GameResult {
        score: Score::new("intermediate", vec![outcome], 1).with(Day::DETAIL, day),
        ..GameResult::sample(name, "intermediate", 1)
    };
    let days = [
        ("A", 20261229, Won),
        ("A", 20261230, Lost),
        ("B", 20261230, Won),
        ("A", 20261231, Won),
        ("A", 20270101, Won),
        ("A", 20270101, Won),
    ];
    let summary = ResultsSummary::of(&FASTEST, days.map(daily));
    let streaks = [20270101, 20270102, 20270103].map(|day| summary.daily_streak(&name("A"), Day(day)));
    assert_eq!(streaks, [(2, true), (2, false), (0, false)]);
}

proptest! {
    #![proptest_config(crate::testing::seeded(48))]

    #[test]
    fn a_row_selects_just_the_results_that_make_it(
        games in prop::collection::vec((0..3usize, 0..3usize, 0..3usize, 0..2usize, any::<bool>()), 0..80),
    ) {
        let results: Vec<_> = (0..).zip(games).map(|(finished, (white, black, outcome, level, ranked))| {
            let mut result = online((["A", "B", "C"][white], ["A", "B", "C"][black], [Won, Drawn, Lost][outcome]));
            (result.finished, result.score.level, result.score.ranked) = (finished, level.to_string(), ranked);
            result
        }).collect();
        for (game, key) in [&FASTEST, &POINTS, &STREAK].into_iter().flat_map(|game| [(game, "*"), (game, "1")]) {
            let summary = ResultsSummary::of(game, results.clone());
            let selected = |selection: &Selection| results.iter().filter(|result| selection.contains(result)).count();
            let (all, count) = summary.select_level(key);
            prop_assert_eq!(selected(&all), count);
            for row in summary.standings(key) {
                prop_assert_eq!(selected(&row.results), row.count);
            }
        }
    }
}
