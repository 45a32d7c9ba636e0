//! Lessons, drills, and the replay that leads to a drill.

use super::{help::marked, *};
use crate::games::mines::LESSONS;

/// Asks for the answer, and plays it.
fn solve(player: &mut Player) {
    player.keys("h");
    for cell in marked(player, "Mine") {
        player.click(&cell, Right);
    }
    for _ in 0..8 {
        let Some(cell) = marked(player, "Safe").pop() else { return };
        player.press(&cell);
        if player.sees(&tr!("mines-slip-chord")) {
            player.press(&marked(player, "Ring")[0]);
        }
    }
}

#[test]
fn a_new_player_is_offered_the_lessons_once_and_they_end_in_a_game() {
    let mut player = Player::new(Navigate::New(&GAME));
    player.press("New here? Learn");
    player.press("0,0");
    player.expect("That would be a guess");
    assert_eq!(player.value("0,0"), "Covered");
    for lesson in 1..=8 {
        player.expect(&format!("{lesson} / 8"));
        solve(&mut player);
        if lesson == 3 {
            player = player.restart();
            player.open_link("#/mines/lessons");
        } else {
            player.press(if lesson < 8 { "Next" } else { "Play" });
        }
    }
    assert!(player.sees("Hint") && !player.sees("New here?"));
    assert_eq!((player.results("mines-lessons").len(), player.results("mines").len()), (8, 0));
}

#[test]
fn a_number_that_is_pointed_at_lights_its_neighbours() {
    let mut player = Player::new(Navigate::Extra(&GAME, LESSONS));
    player.hover("2,2").settle();
    assert_eq!(marked(&player, "Lit").join(" "), "1,1 2,1 3,1 1,2 3,2 1,3 2,3 3,3");
    player.hover("0,0").settle();
    assert!(marked(&player, "Lit").is_empty());
}

#[test]
fn a_replay_marks_a_hesitation_with_its_simplest_move_and_offers_the_drill() {
    let mut player = help::drawn(help::PATTERN);
    player.wait(9000);
    win(&mut player);
    player.press("Replay");
    player.expect("PLAYER");
    player.press("Hesitations");
    player.expect("Most time was lost on: 1-1 (9 s).");
    player.press("9 s at 0:00");
    assert_eq!(marked(&player, "Safe"), ["2,3"]);
    player.press("Hesitations");
    player.press("Drill it");
    player.expect("Find the 1-1");
    assert!(marked(&player, "Ring").is_empty());
    solve(&mut player);
    player.expect("Well done!");
    player.press("Next");
    player.expect("Find the 1-1");
}

#[test]
fn lessons_drills_and_how_to_play_fit_every_window() {
    at_every_size(Navigate::Menu(&GAME), |player| {
        for control in ["how-to-play", "learn-by-playing"] {
            player.press(&tr!(control));
            player.assert_fits();
        }
        for pattern in ["flagging", "1-1", "1-2", "1-2-2-1", "count"] {
            player.press(&tr!("lesson-all"));
            player.assert_fits();
            player.press(&tr!(format!("mines-pattern-{pattern}")));
            player.assert_fits();
        }
        player.press(&tr!("lesson-all"));
        player.press(&format!("{}#4", tr!("mines-drill")));
        player.assert_fits();
    });
}
