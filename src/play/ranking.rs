//! Leaderboards, worked out from results.

use super::{Game, GameResult, Name, Outcome};
use crate::i18n;
use std::{cmp::Reverse, collections::BTreeMap};

/// What a game's leaderboard is ordered by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ranking {
    /// Wins by time, then by moves.
    Fastest,
    /// Names by points: one for a win and a half for a draw.
    Points,
    /// Runs of wins by one name at one level, by length.
    Streak,
}

/// One row of a leaderboard.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub name: Name,
    pub figure: Figure,
    /// The ids of the results that make the row.
    pub results: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Win(GameResult),
    /// Its length is the count of its results.
    Streak {
        level: String,
        ended: i64,
        going: bool,
    },
    Points {
        won: u32,
        drawn: u32,
        lost: u32,
    },
}

impl Ranking {
    pub const PLACES: usize = 10;

    /// The best ten at one level, or at all together. Of equals, the earlier stays ahead.
    pub fn standings(self, results: &[GameResult], level: Option<&str>) -> Vec<Standing> {
        let counted = results.iter().filter(|r| r.score.ranked && r.score.is_at(level));
        let mut rows = match self {
            Self::Fastest => fastest(counted.collect()),
            Self::Points => points(counted.collect()),
            Self::Streak => streaks(counted.collect()),
        };
        rows.truncate(Self::PLACES);
        rows
    }
}

impl Standing {
    /// Its figure in words, and a line of detail.
    pub fn describe(&self, game: &Game) -> (String, String) {
        match self.figure {
            Figure::Win(ref result) => {
                let mut facts = fluent_bundle::FluentArgs::new();
                facts.set("moves", result.score.moves);
                for (name, value) in &result.score.details {
                    facts.set(name.as_str(), value.as_i64());
                }
                let facts = i18n::message(&format!("{}-facts", game.id), Some(&facts));
                (i18n::exact_time(result.millis), format!("{facts} · {}", i18n::date(result.finished)))
            }
            Figure::Streak { ref level, ended, going } => {
                let when = if going { tr!("streak-going") } else { i18n::date(ended) };
                (tr!("streak", count = self.results.len()), format!("{} · {when}", game.level_name(level)))
            }
            Figure::Points { won, drawn, lost } => {
                let points = match (won + drawn / 2, drawn % 2) {
                    (whole, 0) => whole.to_string(),
                    (0, _) => "½".into(),
                    (whole, _) => format!("{whole}½"),
                };
                (
                    tr!("points", points = points, halves = 2 * won + drawn),
                    tr!("won-drawn-lost", won = won, drawn = drawn, lost = lost),
                )
            }
        }
    }
}

fn streaks(results: Vec<&GameResult>) -> Vec<Standing> {
    let (mut open, mut runs) = (BTreeMap::<(&Name, &str), Vec<&GameResult>>::new(), Vec::new());
    for result in results {
        for (name, outcome) in result.seats() {
            let run = open.entry((name, &result.score.level)).or_default();
            match outcome {
                Outcome::Won => run.push(result),
                _ => runs.push((name, std::mem::take(run), false)),
            }
        }
    }
    runs.extend(open.into_iter().map(|((name, _), run)| (name, run, true)));
    runs.sort_by_key(|(_, run, _)| (Reverse(run.len()), run.last().map(|last| last.finished)));
    let row = |(name, run, going): (&Name, Vec<&GameResult>, bool)| {
        let figure =
            run.last().map(|last| Figure::Streak { level: last.score.level.clone(), ended: last.finished, going })?;
        Some(Standing { name: name.clone(), figure, results: run.iter().map(|result| result.id.clone()).collect() })
    };
    runs.into_iter().filter_map(row).take(Ranking::PLACES).collect()
}

fn fastest(mut results: Vec<&GameResult>) -> Vec<Standing> {
    results.sort_by_key(|result| (result.millis, result.score.moves, result.finished));
    let row = |result: &GameResult| {
        let (name, _) = result.seats().find(|(_, outcome)| *outcome == Outcome::Won)?;
        Some(Standing { name: name.clone(), figure: Figure::Win(result.clone()), results: vec![result.id.clone()] })
    };
    results.into_iter().filter_map(row).take(Ranking::PLACES).collect()
}

fn points(results: Vec<&GameResult>) -> Vec<Standing> {
    let mut tallies = BTreeMap::<&Name, ([u32; 3], Vec<String>)>::new();
    // Nobody scores against themselves.
    for result in results.into_iter().filter(|result| result.players.first() != result.players.get(1)) {
        for (name, outcome) in result.seats() {
            let (counts, ids) = tallies.entry(name).or_default();
            counts[outcome as usize] += 1;
            ids.push(result.id.clone());
        }
    }
    let mut tallies: Vec<_> = tallies.into_iter().collect();
    tallies.sort_by_key(|&(_, ([won, drawn, lost], _))| (Reverse(2 * won + drawn), lost));
    let row = |(name, ([won, drawn, lost], results)): (&Name, ([u32; 3], _))| Standing {
        name: name.clone(),
        figure: Figure::Points { won, drawn, lost },
        results,
    };
    tallies.into_iter().map(row).collect()
}

#[cfg(test)]
mod tests {
    use super::{Outcome::*, *};

    fn names(rows: &[Standing]) -> Vec<&str> {
        rows.iter().map(|row| row.name.as_str()).collect()
    }

    #[test]
    fn the_ten_fastest_wins_are_ranked_by_level_or_together() {
        let mut results: Vec<_> = (0..12).map(|n| GameResult::sample(&format!("B{n}"), "beginner", 900 - n)).collect();
        results.push(GameResult::sample("Expert", "expert", 1));
        results.push(GameResult::sample("Loser", "beginner", 0));
        results.last_mut().unwrap().score.outcomes = vec![Lost];

        let beginners = Ranking::Fastest.standings(&results, Some("beginner"));
        assert_eq!(names(&beginners), ["B11", "B10", "B9", "B8", "B7", "B6", "B5", "B4", "B3", "B2"]);
        assert_eq!(names(&Ranking::Fastest.standings(&results, None))[..2], ["Expert", "B11"]);
    }

    #[test]
    fn a_streak_is_one_names_at_one_level_and_ends_with_a_loss() {
        let games = [
            ("Ann", "easy", Won),
            ("Bo", "easy", Lost),
            ("Ann", "hard", Lost),
            ("Ann", "easy", Won),
            ("Ann", "easy", Lost),
            ("Ann", "easy", Won),
        ];
        let results = games.map(|(name, level, outcome)| {
            let mut result = GameResult::sample(name, level, 0);
            result.score.outcomes = vec![outcome];
            result
        });
        let rows = Ranking::Streak.standings(&results, None);
        let runs: Vec<_> = rows
            .iter()
            .map(|row| (row.results.len(), matches!(row.figure, Figure::Streak { going: true, .. })))
            .collect();
        assert_eq!(runs, [(2, false), (1, true)]);
    }

    #[test]
    fn a_draw_is_half_a_point_and_playing_oneself_is_none() {
        let game = |white: &str, black: &str, outcomes: [Outcome; 2]| {
            let mut result = GameResult::sample(white, "friend", 0);
            result.players.push(Name::new(black).unwrap());
            result.score.outcomes = outcomes.into();
            result
        };
        let results =
            [game("Ann", "Bo", [Lost, Won]), game("Cy", "Bo", [Drawn, Drawn]), game("Ann", "Ann", [Won, Lost])];
        let rows = Ranking::Points.standings(&results, None);
        assert_eq!(names(&rows), ["Bo", "Cy", "Ann"]);
        assert_eq!(rows[0].figure, Figure::Points { won: 1, drawn: 1, lost: 0 });
    }
}
