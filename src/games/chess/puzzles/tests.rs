use super::{
    progress::{Progress, RESULTS},
    *,
};
use crate::{
    games::chess::jobs::AnalysisJob,
    play::{Day, Job, Outcome, Person, ResultsSummary},
};
use std::collections::BTreeSet;

const TODAY: Day = Day(20261227);

fn try_moves(row: &str, moves: &str) -> Exercise {
    let mut exercise = Exercise::new(Puzzle::parse(row).unwrap(), Tolerance::Exact);
    for uci in moves.split(' ') {
        let tried = exercise.history().parse_move(uci).unwrap();
        exercise.play(tried);
        if matches!(exercise.state(), State::Checking(_)) {
            exercise.judge(&AnalysisJob::quick(exercise.history().after(tried), None).run().unwrap());
        }
        exercise.reply();
    }
    exercise
}

#[test]
fn the_file_has_enough_sound_puzzles_of_every_theme() {
    let puzzles = parse_all(FILE);
    let ids: BTreeSet<_> = puzzles.iter().map(Puzzle::id).collect();
    assert_eq!((puzzles.len(), ids.len()), (FILE.lines().count(), FILE.lines().count()));
    assert!(puzzles.len() >= 2000 && 2 * puzzles.iter().filter(|puzzle| puzzle.plies > 1).count() >= puzzles.len());
    assert!(puzzles.iter().all(|puzzle| puzzle.tactic().is_some()));
    let themes: Vec<_> = puzzles.iter().flat_map(Puzzle::themes).collect();
    for theme in Theme::OFFERED {
        assert!(themes.iter().filter(|&&other| other == theme).count() >= 20, "{theme:?}");
    }
}

#[test]
fn any_mate_counts_and_a_wrong_move_is_answered_without_giving_the_solution_away() {
    let two_mates = "6k1/5ppp/8/8/8/8/r4PPP/1R2R1K1 w - - 0 1\te1e8\t1\t400";
    assert_eq!(try_moves(two_mates, "b1b8").outcome(), Some(Outcome::Won));
    let missed = try_moves(two_mates, "b1a1");
    let State::Wrong(Some(answer)) = missed.state() else { panic!("{:?}", missed.state()) };
    assert!(answer.text().starts_with("After Ra1, ") && !answer.text().contains("Re8"), "{}", answer.text());
    let later = try_moves(two_mates, "b1a1 e1e8");
    assert_eq!((later.state(), later.outcome()), (&State::Solved, Some(Outcome::Lost)));

    let fork = "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w - - 0 1\td5c7 e8d7 c7a8\t3\t700";
    assert_eq!(try_moves(fork, "d5c7").outcome(), None);
    assert_eq!(try_moves(fork, "d5c7 c7a8").outcome(), Some(Outcome::Won));
    assert_eq!(Puzzle::parse(fork).unwrap().themes(), [Theme::Fork, Theme::Endgame]);
    for damaged in [fork.replace("\t3", "\t2"), fork.replace("\t3", "\t5"), fork.replace("c7a8", "c7c8")] {
        assert_eq!(Puzzle::parse(&damaged), None);
    }
}

#[test]
fn puzzles_follow_the_rating_and_a_streak_hardens_until_the_first_miss() {
    let (puzzles, player, mut results) = (parse_all(FILE), Person::default(), ResultsSummary::of(&RESULTS, []));
    let mut play = |mode, outcome| {
        let progress = Progress { results: &results, player: &player };
        let puzzle = progress.next(&puzzles, mode, TODAY).unwrap().clone();
        assert_eq!(progress.next(&puzzles, mode, TODAY), Some(&puzzle));
        let result = progress.result(&puzzle, mode, TODAY, outcome, &crate::play::Players::default().of(&player));
        let counts = result.is_some();
        result.into_iter().for_each(|result| results.add(result));
        (puzzle, counts)
    };
    let rated: Vec<_> = (0..12).map(|_| play(Mode::Rated, Outcome::Won).0).collect();
    assert!(rated[0].rating.abs_diff(600) < 50 && rated[11].rating > 1200);
    assert_eq!(rated.iter().map(Puzzle::id).collect::<BTreeSet<_>>().len(), 12);
    assert!(play(Mode::Theme(Theme::Pin), Outcome::Lost).0.themes().contains(&Theme::Pin));

    let run: Vec<_> = (0..15).map(|_| play(Mode::Streak, Outcome::Won).0.rating).collect();
    assert!(run[0] < 500 && run[14] > 1000, "{run:?}");
    play(Mode::Streak, Outcome::Lost);
    assert!(play(Mode::Streak, Outcome::Won).0.rating < 500);

    let (first, second) = (play(Mode::Daily, Outcome::Lost), play(Mode::Daily, Outcome::Won));
    assert_eq!((first.0, first.1, second.1), (second.0, true, false));
}
