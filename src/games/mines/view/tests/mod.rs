mod fixed_boards;
mod help;
mod lessons;
mod speed;
mod touch;

use super::MinesView;
use crate::{
    app::{
        nav::{Navigate, Phase},
        sound::Sound,
        tests::{DESKTOP, PHONE, Player, at_every_size},
    },
    games::mines::{GAME, grid::Cell, rules::Face},
    play::Outcome,
};
use bevy::prelude::MouseButton::{Left, Middle, Right};

/// Dense enough that the first click never clears it.
const DENSE: &str = "(mines: (no_guess: false, level: Custom, custom: (width: 9, height: 9, mines: 30)))";

fn begun(settings: &str) -> Player {
    let mut player = Player::with_settings(Navigate::New(&GAME), settings, DESKTOP);
    player.press("4,4");
    player
}

fn mines(player: &Player) -> Vec<Cell> {
    let record: serde_json::Value = serde_json::from_str(&player.session::<MinesView>().record()).unwrap();
    let start = record["actions"].as_array().unwrap().iter().find_map(|action| action[2].get("start")).unwrap();
    serde_json::from_value(start["mines"].clone()).unwrap()
}

fn name(player: &Player, cell: Cell) -> String {
    let (x, y) = player.session::<MinesView>().game().grid().place(cell);
    format!("{x},{y}")
}

/// The covered cells that hide a mine, or that do not.
fn covered(player: &Player, mined: bool) -> Vec<String> {
    let (faces, mines) = (player.session::<MinesView>().game().faces(), mines(player));
    let cells = (0..faces.len()).filter(|cell| faces[*cell] == Face::Covered && mines.contains(cell) == mined);
    cells.map(|cell| name(player, cell)).collect()
}

fn moves(player: &Player) -> u32 {
    player.session::<MinesView>().game().moves()
}

fn win(player: &mut Player) {
    while let Some(cell) = covered(player, false).pop() {
        player.press(&cell);
    }
}

/// Flags the mines around some number that still has a safe cell to open, and names that number.
fn ready_to_chord(player: &mut Player) -> String {
    let (game, mines) = (player.session::<MinesView>().game().clone(), mines(player));
    let is_safe_cover = |cell: Cell| game.faces()[cell] == Face::Covered && !mines.contains(&cell);
    let is_ready =
        |&cell: &Cell| matches!(game.faces()[cell], Face::Number(_)) && game.grid().around(cell).any(is_safe_cover);
    let number = (0..game.grid().cells()).find(is_ready).unwrap();
    for mine in game.grid().around(number).filter(|cell| mines.contains(cell)) {
        player.click(&name(player, mine), Right);
    }
    name(player, number)
}

#[test]
fn a_win_is_highlighted_on_the_leaderboard_kept_and_deleted_only_when_confirmed() {
    let mut player = begun(DENSE);
    player.wait(1234);
    win(&mut player);
    player.expect("You won!");
    assert_eq!((player.phase(), player.heard().pop()), (Some(Phase::Over), Some(Sound::Win)));
    let (result, session) = (player.results("mines").remove(0), player.session::<MinesView>());
    assert_eq!((result.millis, result.score.moves), (session.elapsed(), moves(&player)));
    assert_eq!((result.players[0].name.as_str(), &result.score.details["mines"]), ("PLAYER", &30.into()));
    player.press("Leaderboard");
    player.expect("NEW");

    let mut player = player.restart();
    assert!(!player.sees("Continue"));
    for control in ["Minesweeper menu", "Leaderboard", "Delete number 1", "Cancel"] {
        player.press(control);
    }
    player.expect(&crate::i18n::exact_time(result.millis));
    assert!(!player.sees("Expert"));
    for control in ["Custom", "Delete number 1", "Delete"] {
        player.press(control);
    }
    assert_eq!(player.results("mines"), []);
    player.expect("Nobody is here yet");
}

#[test]
fn a_loss_shows_the_mines_and_the_wrong_flags() {
    let mut player = begun(DENSE);
    let (safe, mined) = (covered(&player, false), covered(&player, true));
    player.click(&safe[0], Right);
    player.press(&mined[0]);
    player.expect("You lost");
    assert_eq!([&safe[0], &mined[0], &mined[1]].map(|cell| player.value(cell)), ["WrongFlag", "Exploded", "Mine"]);
    assert_eq!(player.results("mines")[0].score.outcomes, [Outcome::Lost]);
    player.press("Play again");
    assert_eq!((player.phase(), player.value("4,4")), (Some(Phase::Playing), "Covered"));
}

#[test]
fn a_cell_sinks_while_held_and_sliding_off_cancels() {
    let mut player = Player::new(Navigate::New(&GAME));
    player.hover("2,2").button(Left, true).settle();
    assert_eq!(player.value("2,2"), "Sunk");
    player.hover("3,2").settle();
    player.button(Left, false).settle();
    assert_eq!((player.value("2,2"), player.value("3,2"), moves(&player)), ("Covered", "Covered", 0));

    player.hover("2,2").button(Left, true).wait(20_000);
    player.button(Left, false).settle();
    assert_eq!((player.value("2,2"), moves(&player)), ("Number(0)", 1));
}

#[test]
fn the_right_button_goes_round_the_marks_and_a_flag_never_opens() {
    let mut player = Player::with_settings(Navigate::New(&GAME), "(mines: (question_marks: true))", DESKTOP);
    for expected in ["Flag", "Question", "Covered", "Flag"] {
        player.click("0,0", Right);
        assert_eq!(player.value("0,0"), expected);
    }
    player.press("0,0");
    assert_eq!((player.value("0,0"), moves(&player)), ("Flag", 0));
}

#[test]
fn every_way_of_chording_makes_one_move() {
    let ways: [&[_]; 6] = [
        &[(Left, true), (Left, false)],
        &[(Middle, true), (Middle, false)],
        &[(Left, true), (Right, true), (Left, false), (Right, false)],
        &[(Left, true), (Right, true), (Right, false), (Left, false)],
        &[(Right, true), (Left, true), (Left, false), (Right, false)],
        &[(Right, true), (Left, true), (Right, false), (Left, false)],
    ];
    for way in ways {
        let mut player = begun(DENSE);
        let number = ready_to_chord(&mut player);
        player.hover(&number);
        way.iter().for_each(|&(button, down)| player.button(button, down).settle());
        assert_eq!(moves(&player), 2, "{way:?}");
        assert!(!player.sees("You lost"));
    }
}

#[test]
fn presses_within_one_frame_all_count() {
    let mut player = Player::new(Navigate::New(&GAME));
    for cell in ["0,0", "1,0", "2,0"] {
        player.hover(cell).button(Right, true).button(Right, false);
    }
    player.settle();
    assert_eq!(player.session::<MinesView>().game().mines_left(), 7);
}

#[test]
fn a_pause_hides_the_board_and_stops_the_clock_which_else_costs_a_frame_a_second() {
    let mut player = begun(DENSE);
    player.wait(2000);
    let to_next_second = 1000 - player.session::<MinesView>().elapsed() % 1000;
    assert!(player.next_frame().as_millis().abs_diff(to_next_second.into()) <= 1);
    player.keys("p");
    let elapsed = player.session::<MinesView>().elapsed();
    player.wait(60_000);
    assert!(!player.sees("4,4") && player.session::<MinesView>().elapsed() == elapsed);
    player.press("Resume");
    assert_eq!(player.value("4,4"), "Number(0)");
}

#[test]
fn the_keyboard_flags_opens_and_starts_anew() {
    let mut player = Player::with_settings(Navigate::New(&GAME), DENSE, DESKTOP);
    player.keys("Left Left f Up Up Space");
    assert_eq!((player.value("3,4"), player.value("3,2")), ("Flag", "Number(0)"));
    player.keys("F2");
    assert_eq!((player.value("3,4"), moves(&player)), ("Covered", 0));
    assert!(!player.restart().sees("Continue"));
}

#[test]
fn a_finger_digs_and_holds_to_flag_or_the_other_way_round() {
    let mut player = Player::with_settings(Navigate::New(&GAME), DENSE, PHONE);
    player.touch("0,0", 600);
    player.touch("Flag", 50);
    player.touch("1,0", 50);
    player.touch("4,4", 600);
    assert_eq!(["0,0", "1,0", "4,4"].map(|cell| player.value(cell)), ["Flag", "Flag", "Number(0)"]);
}

#[test]
fn a_killed_game_continues_and_is_not_dropped_without_asking() {
    let mut player = begun(DENSE);
    player.wait(5000);
    player.click(&covered(&player, true)[0], Right);
    let game = player.session::<MinesView>().game().clone();
    let mut player = player.restart();
    for control in ["Play", "Cancel", "Continue"] {
        player.press(control);
    }
    assert!(*player.session::<MinesView>().game() == game && player.session::<MinesView>().elapsed() > 5000);
}

#[test]
fn a_custom_size_is_checked_as_it_is_typed() {
    let mut player = Player::new(Navigate::Menu(&GAME));
    player.press("Options");
    player.press("Custom");
    player.fill("Width", "33");
    player.expect("The width must be from 5 to 32.");
    assert_eq!(player.value("Play"), "disabled");
    for (field, text) in [("Width", "5"), ("Height", "6"), ("Mines", "30")] {
        player.fill(field, text);
    }
    player.expect("there will be 15");
    player.press("Play");
    player.expect("5 × 6 with 15 mines");
}

#[test]
fn a_refused_size_leaves_the_one_from_before_the_typing() {
    let mut player = Player::with_settings(Navigate::New(&GAME), DENSE, DESKTOP);
    player.press("Options");
    for typed in ["3", "35", "351"] {
        player.fill("Mines", typed);
    }
    player.press("Close");
    player.expect("9 × 9 with 30 mines");
}

#[test]
fn expert_its_ending_and_the_leaderboard_fit_every_window() {
    at_every_size(Navigate::New(&GAME), |player| {
        player.press("4,4");
        win(player);
        player.assert_fits();
        player.press(&tr!("leaderboard"));
        player.assert_fits();
        for control in ["close", "play-again", "options", "mines-level-custom"] {
            player.press(&tr!(control));
        }
        player.assert_fits();
        for control in [tr!("mines-level-expert"), tr!("play"), "4,4".into(), tr!("pause")] {
            player.press(&control);
            player.assert_fits();
        }
    });
}

#[test]
fn numbers_flags_and_mines_have_their_art() {
    let mut player = begun(DENSE);
    let mined = covered(&player, true);
    player.click(&mined[0], Right);
    player.assert_top_art(&mined[0], "mines/flag");
    for (cell, face) in player.session::<MinesView>().game().faces().iter().enumerate() {
        if let Face::Number(number @ 1..) = face {
            player.assert_top_art(&name(&player, cell), &format!("mines/{number}"));
        }
    }
    player.press(&mined[1]);
    player.assert_top_art(&mined[2], "mines/mine");
}
