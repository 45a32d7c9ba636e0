use super::{RpsView, hands::ShownHand};
use crate::{
    app::{
        nav::{Navigate, Phase},
        tests::{DESKTOP, Player, at_every_size},
    },
    games::rps::{GAME, rules::Hand},
};

/// The hand that the robot has put in the record before the player chooses.
fn committed(player: &Player) -> Hand {
    let record: serde_json::Value = serde_json::from_str(&player.session::<RpsView>().record()).unwrap();
    serde_json::from_value(record["actions"].as_array().unwrap().last().unwrap()[2]["commit"][0].clone()).unwrap()
}

/// Plays the hand that ties with the robot's (0), beats it (1) or loses to it (2).
fn answer(player: &mut Player, steps: usize) {
    let (robot, own) = (committed(player), committed(player).turned(steps));
    player.press(&tr!(format!("rps-{}", own.id())));
    assert_eq!((player.value("player"), player.value("robot")), (own.id(), robot.id()));
}

#[test]
fn both_hands_are_shown_and_the_first_to_three_is_declared_across_a_restart() {
    let mut player = Player::new(Navigate::New(&GAME));
    for (steps, caption) in [(1, "Your point!"), (0, "A tie"), (2, "The robot’s point"), (1, "Your point!")] {
        answer(&mut player, steps);
        player.expect(caption);
    }
    let before = committed(&player);
    let mut player = player.restart();
    player.press("Continue");
    assert_eq!(committed(&player), before);
    answer(&mut player, 1);
    player.expect("You won!");
    player.press("Leaderboard");
    player.expect("1 in a row");
}

#[test]
fn the_learner_remembers_earlier_matches_and_tells_the_habit() {
    let mut player = Player::with_settings(Navigate::New(&GAME), "(rps: (learner: true, points_to_win: 2))", DESKTOP);
    for _ in 0..3 {
        player.keys("Enter");
        while player.phase() == Some(Phase::Playing) {
            player.keys("1");
        }
    }
    player.expect("The robot wins");
    player.expect("choosing one hand most");
    assert_eq!(player.session::<RpsView>().game().rounds().len(), 2);
}

#[test]
fn a_match_and_its_ending_fit_every_window() {
    at_every_size(Navigate::Menu(&GAME), |player| {
        for control in ["options", "rps-level-learner", "play"] {
            player.press(&tr!(control));
        }
        for steps in [0, 2, 1, 1, 1] {
            answer(player, steps);
            player.assert_fits();
        }
    });
}

#[test]
fn each_side_shows_the_art_of_its_hand() {
    let mut player = Player::new(Navigate::New(&GAME));
    for steps in [1, 2, 0] {
        let robot = committed(&player);
        answer(&mut player, steps);
        player.assert_top_art("player", &format!("rps/{}", robot.turned(steps).id()));
        player.assert_top_art("robot", &format!("rps/{}", robot.id()));
    }
    assert_eq!(player.entities::<ShownHand>().len(), 2);
    player.press("Home");
    assert!(player.entities::<ShownHand>().is_empty());
}

#[test]
fn a_robot_of_the_ladder_tells_its_habit_and_leads_to_the_next() {
    at_every_size(Navigate::Menu(&GAME), |player| {
        for control in [tr!("more"), tr!("ladder"), format!("1. {}", tr!("rps-robot-rocky"))] {
            player.press(&control);
            player.assert_fits();
        }
        for round in 1..=5 {
            answer(player, 1);
            assert!(round > 3 || player.value("rounds") == round.to_string());
        }
        player.expect(&tr!("rps-robot-rocky-habit"));
        player.assert_fits();
        player.press(&tr!("ladder-next"));
        player.expect(&tr!("rps-robot-wheel"));
    });
}
