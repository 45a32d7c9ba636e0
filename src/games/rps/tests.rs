use super::{
    Options,
    habit::Habit,
    robot,
    rules::{Hand::*, *},
};
use crate::play::{Outcome, Rules};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

#[test]
fn rock_beats_scissors_scissors_paper_and_paper_rock() {
    for (player, robot) in [(Rock, Scissors), (Scissors, Paper), (Paper, Rock)] {
        let outcomes = [(player, robot), (robot, player), (player, player)]
            .map(|(player, robot)| Round { player, robot }.outcome());
        assert_eq!(outcomes, [Outcome::Won, Outcome::Lost, Outcome::Drawn]);
    }
}

#[test]
fn the_robot_commits_first_a_tie_scores_nothing_and_three_points_win() {
    let mut bout = Bout::start(&Options::default());
    for player in [Paper, Rock, Scissors, Paper, Paper] {
        assert_eq!((bout.outcome(), bout.apply(0, &Action::Show(player), 0)), (None, Err(NotNow)));
        bout.apply(1, &Action::Commit(Rock, None), 0).unwrap();
        assert_eq!(bout.apply(1, &Action::Commit(Paper, None), 0), Err(NotNow));
        bout.apply(0, &Action::Show(player), 0).unwrap();
    }
    assert_eq!((bout.points(), bout.outcome()), ([3, 1], Some(Outcome::Won)));
    let listed = bout.score().unwrap().details["rounds"].clone();
    assert_eq!(Round::parse_all(listed.as_str().unwrap()).collect::<Vec<_>>(), bout.rounds());
}

#[test]
fn the_default_robot_is_uniform_and_has_no_memory() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut pairs = [0.0_f64; 9];
    for _ in 0..9000 {
        pairs[3 * robot::by_chance(&mut random) as usize + robot::by_chance(&mut random) as usize] += 1.0;
    }
    // With eight degrees of freedom, chance passes 26.1 once in a thousand.
    assert!(pairs.iter().map(|count| (count - 1000.0).powi(2) / 1000.0).sum::<f64>() < 26.1, "{pairs:?}");
    assert!(!Options::default().learner);
}

/// The learner's share of the decided rounds out of 1,000, and the habit that it names at the end.
fn learner_against(player: impl Fn(Round, &mut ChaCha8Rng) -> Hand) -> (f64, Option<Habit>) {
    let (mut random, mut rounds, mut named) = (ChaCha8Rng::seed_from_u64(2), Vec::<Round>::new(), None);
    for _ in 0..1000 {
        let (robot, habit) = robot::by_habit(&rounds, &mut random);
        rounds.push(Round { player: rounds.last().map_or(Rock, |&last| player(last, &mut random)), robot });
        named = habit;
    }
    let count = |outcome| rounds.iter().filter(|round| round.outcome() == outcome).count() as f64;
    let share = count(Outcome::Lost) / (count(Outcome::Lost) + count(Outcome::Won));
    println!("the learner won {:.1}% of the decided rounds, naming {named:?}", 100.0 * share);
    (share, named)
}

#[test]
fn the_learner_beats_habits_and_only_draws_with_chance() {
    assert!(matches!(learner_against(|_, _| Paper), (0.7.., Some(Habit::Favourite))));
    for steps in [1, 2] {
        assert!(matches!(learner_against(|last, _| last.player.turned(steps)), (0.7.., Some(Habit::Cycle))));
    }
    let stays = |last: Round| last.outcome() != Outcome::Lost;
    assert!(learner_against(|last, _| last.player.turned(if stays(last) { 0 } else { 1 })).0 >= 0.7);
    assert!(
        learner_against(|last, random| last.player.turned(if stays(last) { 0 } else { random.random_range(1..3) })).0
            >= 0.7
    );
    assert!(
        learner_against(|last, random| last.player.turned(if last.outcome() == Outcome::Won {
            0
        } else {
            random.random_range(1..3)
        }))
        .0 >= 0.7
    );
    assert!((0.45..0.55).contains(&learner_against(|_, random| robot::by_chance(random)).0));
}

#[test]
fn each_robot_of_the_ladder_loses_to_a_player_who_knows_its_habit_and_no_two_are_alike() {
    use super::ladder::Robot;
    let (mut random, mut habits) = (ChaCha8Rng::seed_from_u64(1), Vec::new());
    for robot in &Robot::ALL[..6] {
        let mut rounds = Vec::new();
        for _ in 0..300 {
            let player = robot.habit(rounds.last()).unwrap_or(Rock).turned(1);
            rounds.push(Round { player, robot: robot.choose(&rounds, &mut random) });
        }
        let won = rounds.iter().filter(|round| round.outcome() == Outcome::Won).count();
        assert!((250..295).contains(&won), "{robot:?}: {won}");
        let habit = Hand::ALL.map(|player| Hand::ALL.map(|own| robot.habit(Some(&Round { player, robot: own }))));
        assert!(!habits.contains(&habit), "{robot:?}");
        habits.push(habit);
    }
}
