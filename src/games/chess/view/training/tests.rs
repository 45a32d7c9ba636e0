//! Puzzles and lessons, through real input.

use crate::{
    app::{
        nav::{Navigate, Phase},
        tests::{Player, at_every_size},
    },
    games::chess::{
        GAME, PUZZLES,
        engine::PositionHistory,
        line::landing,
        puzzles::{self, Puzzle},
        view::tests::drag,
    },
    link::{Address, SharePayload},
    play::Outcome,
};
use shakmaty::{Move, Position, Square};

/// The puzzle that is on the board.
fn shown(player: &Player) -> Puzzle {
    let board: Vec<_> = Square::ALL.iter().map(|square| player.value(&square.to_string()).chars().next()).collect();
    let letters = |puzzle: &Puzzle| {
        Square::ALL.map(|square| Some(puzzle.start.board().piece_at(square).map_or('-', |piece| piece.char())))
    };
    puzzles::parse_all(puzzles::FILE).into_iter().find(|puzzle| board == letters(puzzle)).expect("a puzzle is shown")
}

fn play(player: &mut Player, played: Move) {
    drag(player, &format!("{}{}", played.from().unwrap(), landing(played)));
    if let Some(role) = played.promotion() {
        player.press(&tr!(format!("chess-{}", crate::games::chess::notation::role_id(role))));
    }
    player.wait(700);
}

fn solve(player: &mut Player) -> Puzzle {
    let puzzle = shown(player);
    for &played in puzzle.solution().iter().step_by(2) {
        play(player, played);
    }
    puzzle
}

fn miss(player: &mut Player) {
    let puzzle = shown(player);
    let is_wrong = |played: &Move| {
        *played != puzzle.line[0] && !PositionHistory::new(puzzle.start.clone()).after(*played).position().is_check()
    };
    play(player, puzzle.start.legal_moves().into_iter().find(is_wrong).unwrap());
}

fn link(row: &str) -> Navigate {
    Address::Shared(&GAME, SharePayload::of([&[0xff], row.as_bytes()].concat())).into()
}

#[test]
fn only_the_first_try_moves_the_rating_and_a_restart_keeps_the_puzzle() {
    let mut player = Player::new(Navigate::Menu(&GAME));
    player.press("More");
    player.press("Puzzles");
    player.expect("Puzzle rating 600");
    let first = solve(&mut player);
    player.expect("Well done!");
    player.expect("(+1");
    player.keys("n");
    let second = shown(&player);
    assert!(second != first && player.value("Next") == "disabled");

    let mut player = player.restart();
    player.open_link("#/chess/puzzles");
    assert_eq!(shown(&player), second);
    miss(&mut player);
    player.expect("Not that one. After ");
    player.press("Try again");
    solve(&mut player);
    player.expect("Well done!");
    let outcomes: Vec<_> = player.results("chess-puzzles").iter().map(|result| result.score.outcomes[0]).collect();
    assert!(outcomes.len() == 2 && outcomes.contains(&Outcome::Lost) && player.results("chess").is_empty());
    for control in ["Menu", "More", "Statistics"] {
        player.press(control);
    }
    player.press("Puzzles");
    assert_eq!(player.value("Played"), "2");
}

#[test]
fn a_streak_ends_with_the_first_miss_and_the_daily_puzzle_counts_once() {
    let mut player = Player::new(Navigate::Extra(&GAME, PUZZLES));
    player.press("Choose");
    player.press("Streak");
    for _ in 0..2 {
        solve(&mut player);
        player.press("Next");
    }
    player.expect("2 in a row");
    player.press("Solution");
    player.expect("Ended at 2 · best 2");
    for standing in [tr!("daily-streak", count = 1), tr!("practice")] {
        player.press("Choose");
        player.press("Daily puzzle");
        solve(&mut player);
        player.expect(&standing);
    }
    assert_eq!(player.results("chess-puzzles").len(), 4);
    player.press("Share");
    player.press("Continue");
    player.expect("Chess: solved");
}

#[test]
fn a_link_opens_its_puzzle_which_is_not_rated() {
    let mut player = Player::new(link("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w - - 0 1\td5c7 e8d7 c7a8\t3\t700"));
    drag(&mut player, "d5c7");
    player.wait(700);
    player.expect("Right! Keep going.");
    drag(&mut player, "c7a8");
    player.expect("Nc7+ forks the king and the rook, and wins a rook.");
    assert!(player.results("chess-puzzles").is_empty() && player.phase() == Some(Phase::Extra));
    Player::new(link("no puzzle")).expect(&tr!("link-damaged"));
}

#[test]
fn lessons_go_on_where_they_were_left_and_a_drill_is_a_practice_game() {
    let mut player = Player::new(Navigate::Menu(&GAME));
    player.press("More");
    player.press("Learn");
    drag(&mut player, "d2e3");
    assert_eq!(player.value("Next"), "disabled");
    player.press("d6");
    player.keys("n");
    drag(&mut player, "b2b7 b7g7");
    player.keys("Down Down Down Enter Right");
    player.press("g4");
    player.expect("Well done!");

    let mut player = player.restart();
    player.open_link("#/chess/lessons");
    player.expect("The bishop");
    player.press("Lessons");
    player.press("Castling");
    drag(&mut player, "e1f1");
    player.expect("Not that one.");
    drag(&mut player, "e1g1");
    player.expect("Well done!");
    player.press("Lessons");
    player.press("A queen");
    player.expect("Practice · White to move");
    assert_eq!(player.value("d1"), "Q");
}

#[test]
fn puzzles_and_lessons_fit_every_window() {
    at_every_size(Navigate::Extra(&GAME, PUZZLES), |player| {
        let press = |player: &mut Player, controls: &[&str]| {
            for control in controls {
                player.assert_fits();
                player.press(&tr!(control));
            }
            player.assert_fits();
        };
        miss(player);
        press(
            player,
            &["puzzle-try-again", "puzzle-solution", "puzzle-choose", "puzzle-theme-discovered", "puzzle-solution"],
        );
        player.open_link("#/chess/lessons");
        press(player, &["lesson-all", "lesson-knight", "lesson-all", "lesson-mate"]);
    });
}
