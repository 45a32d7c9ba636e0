//! The computer as an opponent, a reviewer and an analyst.

use super::tests::{drag, sans};
use crate::{
    app::{
        nav::{Navigate, Phase},
        tests::{DESKTOP, Player, at_every_size},
    },
    games::chess::GAME,
    play::Outcome,
};
use std::fs;

const SCHOLARS: &str = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0";

fn against(options: &str) -> Player {
    Player::with_settings(Navigate::New(&GAME), &format!("(reduced_motion: true, chess: ({options}))"), DESKTOP)
}

fn plies(player: &Player) -> usize {
    sans(player).split_whitespace().count()
}

/// The squares of the arrow of this colour.
fn arrow(player: &Player, colour: char) -> Option<String> {
    player.screen().iter().find_map(|seen| Some(seen.name.strip_prefix(&format!("arrow {colour}"))?.into()))
}

fn open(player: &mut Player, pgn: &str) {
    let file = player.folder().join("game.pgn");
    fs::write(&file, pgn).unwrap();
    player.drop_file(&file);
}

#[test]
fn the_computer_answers_a_premove_follows_and_undo_takes_both_back() {
    let mut player = against("");
    player.expect("Clover, level 2");
    drag(&mut player, "g1f3 b1c3");
    player.expect("Thinking…");
    assert_eq!((plies(&player), player.value("c3")), (1, "- premove"));
    player.wait(700);
    assert!(plies(&player) == 3 && sans(&player).ends_with("Nc3"));
    player.wait(700);
    player.press("Undo");
    player.wait(5000);
    assert_eq!(plies(&player), 2);

    // A premove that turns out not to be legal is dropped.
    drag(&mut player, "a2a3 f1b5");
    player.wait(700);
    assert_eq!((plies(&player), player.value("f1")), (4, "B"));
    drag(&mut player, "h2h3");
    let mut player = player.restart();
    player.press("Continue");
    player.wait(700);
    assert_eq!(plies(&player), 6);
}

#[test]
fn as_white_the_computer_begins_and_that_is_no_game_to_keep() {
    let mut player = against("side: Black, chess960: true");
    player.wait(700);
    assert_eq!((plies(&player), player.value("Undo")), (1, "disabled"));
    assert!(player.centre("a8").y > player.centre("a1").y && !player.restart().sees("Continue"));
}

#[test]
fn its_hints_beat_level_one_in_a_game_that_is_not_ranked() {
    let mut player = against("level: 1, auto_queen: true");
    for _ in 0..200 {
        player.keys("h");
        let Some(best) = arrow(&player, 'G') else { break };
        drag(&mut player, &best);
        player.wait(700);
    }
    player.expect("You won!");
    player.expect("is checkmate.");
    let result = player.results("chess").remove(0);
    assert_eq!((result.players.len(), result.score.level.as_str(), result.score.ranked), (1, "1", false));
    player.press("Review");
    player.expect("Parlour level 1");
}

#[test]
fn it_takes_a_draw_when_it_is_a_queen_down_also_after_a_restart() {
    use crate::{
        games::chess::rules::{Action, Computer, Match, Setup},
        play::{Person, Session},
        store::{Store, folder::Folder},
    };
    let computer = Computer { level: crate::games::chess::engine::Level::nearest(4), white: false };
    let setup = Setup { computer: Some(computer), ..Setup::default() };
    let mut session = Session::<Match>::new(setup, vec![Person::default()], Person::default());
    for uci in ["e2e4", "e7e5", "g1f3", "d8h4", "f3h4", "b8c6"] {
        session.act(Action::Move(uci.into())).unwrap();
    }
    let player = against("level: 4");
    Folder::new(player.folder().into()).save(&session.saved()).unwrap();
    let mut player = player.restart();
    for control in ["Continue", "End game", "Offer a draw"] {
        player.press(control);
    }
    player.expect(&tr!("chess-by-agreement"));
}

#[test]
fn taking_back_a_mate_leaves_the_loss_in_the_rating_and_goes_on_as_practice() {
    use crate::{
        games::chess::rules::{Action, Computer, Match, Setup},
        play::Session,
    };
    let mut player = against("level: 12");
    let computer = Some(Computer { level: crate::games::chess::engine::Level::nearest(12), white: false });
    let mut session =
        Session::<Match>::new(Setup { computer, ..Setup::default() }, vec![player.person()], player.person());
    for uci in ["f2f3", "e7e5"] {
        session.act(Action::Move(uci.into())).unwrap();
    }
    player.store().save(session.saved());
    let mut player = player.restart();
    player.press("Continue");
    drag(&mut player, "g2g4");
    player.wait(5000);
    player.expect("You lost");
    player.keys("Ctrl+z");
    assert!(player.sees("The result stands") && plies(&player) == 2);
    for control in ["End game", "Resign"] {
        player.press(control);
    }
    assert!(matches!(&player.results("chess")[..], [loss] if loss.score.ranked && loss.id == session.id()));
}

#[test]
fn it_declines_an_early_draw_and_a_loss_moves_the_rating_and_suggests_an_opponent() {
    let mut player = against("level: 3");
    drag(&mut player, "e2e4");
    player.press("End game");
    player.press("Offer a draw");
    player.expect("The computer plays on.");
    player.press("End game");
    player.press("Resign");
    player.expect("Rating 559 (-41)");
    player.press("Try Clover");
    player.expect("At your rating of 559, Clover is a good match.");
    assert_eq!(player.value("Clover, level 2"), "on");

    // A game with a hint does not count.
    player.keys("h");
    drag(&mut player, "e2e4");
    for control in ["End game", "Resign", "Menu", "More", "Statistics"] {
        player.press(control);
    }
    assert_eq!((player.value("plot"), player.value("Played")), ("559", "2"));
    player.expect("The scale is Parlour’s own");
    assert!(player.results("chess").iter().all(|result| result.score.outcomes == [Outcome::Lost]));
}

#[test]
fn the_opponent_is_chosen_beside_the_board_until_the_first_move() {
    let mut player = against("side: Black");
    player.wait(700);
    player.press("Rusty, level 6");
    player.expect("Rusty · Strength 1400");
    drag(&mut player, "g8f6");
    assert!(plies(&player) == 2 && !player.sees("Bruno"));
    let mut player = player.restart();
    for control in ["Continue", "End game", "Resign"] {
        player.press(control);
    }
    assert_eq!(player.results("chess")[0].score.level, "6");
    player.press("Play again");
    assert_eq!(player.value("Rusty, level 6"), "on");
}

#[test]
fn a_position_is_played_as_practice_beside_an_unfinished_game() {
    let mut player = against("");
    drag(&mut player, "e2e4");
    player.wait(700);
    open(&mut player, "[FEN \"r5k1/5ppp/8/8/8/8/5PPP/1R4K1 b - - 0 30\"]\n\n30... Ra2 31. Rb8# 1-0");
    player.keys("End");
    player.press("File");
    player.press("Play from here");
    player.expect("The game is over in this position.");
    player.keys("Home");
    for control in ["File", "Play from here", "Sage, level 8", "Play"] {
        player.press(control);
    }
    player.expect("Practice · Black to move");
    drag(&mut player, "a8a2");
    player.expect("30.");
    player.wait(700);
    player.expect("You lost");
    player.press("Same position");
    assert!(player.results("chess").is_empty());
    assert_eq!((player.value("a8"), player.value("Sage, level 8")), ("r", "on"));
    drag(&mut player, "h7h6");

    let mut player = player.restart();
    player.press("Continue");
    player.expect("Practice");
    player.expect("Clover, level 2, move 2");
}

#[test]
fn the_opening_is_named_and_an_illegal_move_says_why() {
    let mut player = against("computer: false");
    drag(&mut player, "e2e4 e7e5 g1f3 b8c6 f1b5");
    player.expect("Ruy Lopez");
    drag(&mut player, "d7d6 a2a3 c6d4");
    player.expect("That piece is pinned: the bishop on b5 would attack your king.");
    assert_eq!((arrow(&player, 'R').as_deref(), plies(&player)), (Some("b5e8"), 7));
    drag(&mut player, "c8d7");
    assert_eq!(arrow(&player, 'R'), None);
    player.keys("Home");
    assert!(!player.sees("Ruy Lopez"));
    open(&mut player, "1. d4 f5 *");
    player.keys("End");
    player.expect("A80 Dutch Defense");
}

#[test]
fn a_review_explains_the_blunder_lets_it_be_retried_and_is_saved() {
    let mut player = Player::new(Navigate::Home);
    open(&mut player, SCHOLARS);
    player.press("Review");
    assert_eq!(player.value("Blunders"), "0 1");
    player.keys("f");
    player.press("Turning points (1)");
    player.expect("After Nf6, Qxf7# is checkmate. Better was ");
    assert_eq!(arrow(&player, 'R').as_deref(), Some("h5f7"));
    player.press("Show");
    player.wait(1000);
    assert!(player.value("f7").starts_with('Q'));
    player.expect("Checkmate");
    player.press("Back");
    assert_eq!(player.value("f7"), "p");

    player.press("Retry");
    player.expect("The game went Nf6??");
    drag(&mut player, "a7a6");
    player.expect("Not that one. After a6, Qxf7# is checkmate.");
    player.press("Try again");
    drag(&mut player, "g7g6");
    player.expect("Well done!");
    player.press("Done");
    assert!(player.screen().iter().any(|seen| seen.name.ends_with("Nf6??") && seen.value == "on"));
    assert!(arrow(&player, 'G').is_some() && player.value("a6") == "-");
    player.press("Next mistake");
    player.expect("Accuracy");
    player.press("graph");
    assert!(player.value("c6").starts_with('n') && player.value("f6") == "-");

    let file = player.folder().join("reviewed.pgn");
    player.press("File");
    player.press(&tr!("file-save-as"));
    player.fill("File", file.to_str().unwrap());
    player.keys("Enter");
    let saved = fs::read_to_string(file).unwrap();
    assert!(saved.contains("[BlackAccuracy ") && saved.contains("Nf6 $4"), "{saved}");
}

#[test]
fn a_review_is_kept_with_its_game_and_counts_once_in_the_statistics() {
    let mut player = against("computer: false, side: Black");
    drag(&mut player, "e2e4 e7e5 d1h5 b8c6 f1c4 g8f6 h5f7");
    player.press("Review");
    player.expect("Turning points (1)");

    let mut player = player.restart();
    player.open_link("#/chess/analysis");
    player.press("File");
    player.press(&tr!("file-history"));
    player.expect("Turning points (1)");
    assert_eq!(player.results("chess-reviews").len(), 1);
    for control in ["Menu", "More", "Statistics", "Reviews"] {
        player.press(control);
    }
    player.expect("Your commonest slip lately is allowing a mate: 1 of 1");
}

#[test]
fn the_engine_shows_three_lines_except_for_a_game_in_play() {
    let mut player = against("computer: false");
    drag(&mut player, "e2e4 e7e5");
    open(&mut player, SCHOLARS);
    player.keys("e Right Right");
    player.expect("this is your unfinished game");
    assert_eq!(arrow(&player, 'B'), None);
    player.keys("End Left");
    assert_eq!((arrow(&player, 'B').as_deref(), player.value("bar"), player.sees("#1")), (Some("h5f7"), "98%", true));
    assert_eq!(player.screen().iter().filter(|seen| seen.name.starts_with("move 4. ")).count(), 3 + 1);
    player.press("move 4. Qxf7#");
    player.expect("Checkmate");
}

#[test]
#[cfg(unix)]
fn another_engine_is_used_and_one_that_dies_or_hangs_is_told_of() {
    let hello = "read line; echo uciok; read line; echo readyok; read line; read line";
    for (script, outcome) in [
        (format!("{hello}; echo 'info depth 7 score cp 123 pv h2h4'; echo bestmove h2h4"), "the engine has quit"),
        (format!("{hello}; exec sleep 30"), "the engine does not answer"),
        (format!("{hello}; echo bestmove e2e5"), "no legal move"),
    ] {
        let mut player = Player::new(Navigate::Extra(&GAME, GAME.extras[0]));
        let (source, file) = (player.folder().join("source"), player.folder().join("engine"));
        // Written by another process: a file that this one had open may be busy when it is run.
        fs::write(&source, format!("#!/bin/sh\n{script}\n")).unwrap();
        assert!(std::process::Command::new("install").args([&source, &file]).status().unwrap().success());
        player.press("View");
        player.press("Choose the engine");
        player.fill("The program’s path", file.to_str().unwrap());
        player.keys("Enter e");
        player.expect(outcome);
        assert_eq!((player.value("Engine"), player.phase()), ("", Some(Phase::Extra)));
    }
}

#[test]
fn the_computers_game_the_engine_and_the_review_fit_every_window() {
    at_every_size(Navigate::New(&GAME), |player| {
        let press = |player: &mut Player, controls: &[&str]| {
            for control in controls {
                player.press(&tr!(control));
                player.assert_fits();
            }
        };
        player.assert_fits();
        for _ in 0..2 {
            drag(player, "e2e4");
            press(player, &["chess-end-early", "chess-resign", "play-again"]);
        }
        open(player, SCHOLARS);
        press(player, &["review"]);
        player.keys("f n");
        press(
            player,
            &["review-show", "review-retry", "puzzle-solution", "close", "engine", "review", "more", "chess-flip"],
        );
        press(player, &["menu-file", "chess-play-from-here", "play"]);
    });
}
