use super::{
    pieces::{Dragged, Fade, Piece, Slide},
    play::ChessView,
};
use crate::{
    app::{
        nav::{Navigate, Phase},
        sound::Sound,
        tests::{DESKTOP, Player, at_every_size_with},
    },
    games::chess::GAME,
};
use bevy::prelude::{Entity, MouseButton::Left};
use shakmaty::Square;

pub fn drag(player: &mut Player, moves: &str) {
    for squares in moves.split_whitespace() {
        player.drag(&squares[..2], &squares[2..], Left);
    }
}

pub fn after(moves: &str) -> Player {
    with("()", moves)
}

fn with(options: &str, moves: &str) -> Player {
    let mut player =
        Player::with_settings(Navigate::New(&GAME), &format!("(chess: (computer: false, {})", &options[1..]), DESKTOP);
    drag(&mut player, moves);
    player
}

pub fn sans(player: &Player) -> String {
    let plies = player.session::<ChessView>().game().line().plies();
    plies.iter().map(|ply| ply.san.to_string()).collect::<Vec<_>>().join(" ")
}

const TO_PROMOTE: &str = "a2a4 b7b5 a4b5 a7a6 b5a6 c8b7 a6b7 h7h6 b7a8";

#[test]
fn a_game_dragged_to_mate_scores_a_point_and_undo_takes_it_back() {
    let mut player = after("f2f3 e7e5 g2g4 d8h4");
    player.expect("Black wins!");
    assert_eq!((player.value("e1"), player.phase()), ("K check", Some(Phase::Over)));
    assert!(player.heard().ends_with(&[Sound::Move, Sound::Alert, Sound::Win]));
    player.press("Leaderboard");
    let order: Vec<_> = player
        .screen()
        .iter()
        .map(|seen| seen.name.as_str())
        .filter(|name| ["1 point", "GUEST", "PLAYER"].contains(name))
        .collect();
    assert_eq!(order, ["1 point", "GUEST", "PLAYER"]);
    player.press("Close");
    player.press("Undo");
    assert_eq!((player.results("chess").len(), player.phase()), (0, Some(Phase::Playing)));
}

#[test]
fn two_presses_move_and_the_board_shows_where_to_and_where_from() {
    let mut player = after("");
    player.press("g1");
    assert_eq!(["f3", "h3", "e2"].map(|square| player.value(square)), ["- target", "- target", "P"]);
    player.press("g1");
    assert_eq!(player.value("f3"), "-");
    for square in ["b1", "g1", "f3"] {
        player.press(square);
    }
    assert_eq!(["g1", "f3"].map(|square| player.value(square)), ["- last", "N last"]);
    player.expect("Black to move");
    drag(&mut player, "e7e4 f3e5");
    assert_eq!(sans(&player), "Nf3");
}

#[test]
fn moves_made_within_one_frame_all_count() {
    let mut player = after("");
    for square in ["e2", "e4", "e7", "e5"] {
        player.hover(square).button(Left, true).button(Left, false);
    }
    player.settle();
    assert_eq!(sans(&player), "e4 e5");
}

#[test]
fn the_king_castles_by_two_squares_or_onto_its_rook() {
    let player = after("g1f3 g8f6 g2g3 g7g6 f1g2 f8g7 e1g1 e8h8");
    assert!(sans(&player).ends_with("O-O O-O"));
}

#[test]
fn promotion_asks_for_a_piece_unless_told_not_to() {
    let mut player = after(TO_PROMOTE);
    player.keys("Escape");
    assert_eq!(player.value("b7"), "P");
    drag(&mut player, "b7a8");
    player.press("Knight");
    assert!(sans(&player).ends_with("bxa8=N"));
    assert!(sans(&with("(auto_queen: true)", TO_PROMOTE)).ends_with("bxa8=Q"));
}

#[test]
fn previous_and_next_only_look_while_undo_and_redo_change_the_game() {
    let mut player = after("e2e4 f7f6 d1h5");
    player.expect("Check! Black to move");
    player.press("Previous");
    assert_eq!((player.value("d1"), sans(&player).as_str()), ("Q", "e4 f6 Qh5+"));
    player.press("move e4");
    player.press("Next");
    assert_eq!(player.value("move f6"), "on");
    player.press("Undo");
    player.keys("Ctrl+z");
    assert_eq!(sans(&player), "e4");
    let mut player = player.restart();
    player.press("Continue");
    player.press("Redo");
    player.keys("Ctrl+y");
    assert_eq!((sans(&player).as_str(), player.value("Redo")), ("e4 f6 Qh5+", "disabled"));
}

#[test]
fn the_keyboard_plays_on_a_flipped_board() {
    let mut player = after("");
    player.keys("Up Space Up Up Space f");
    assert!(player.find("a1").rect[1] < player.find("a8").rect[1]);
    player.keys("Down Down Down Right Enter Up Up Enter");
    assert_eq!(sans(&player), "e4 d5");
}

#[test]
fn a_move_can_wait_to_be_confirmed() {
    let mut player = with("(confirm_moves: true)", "e2e4");
    assert_eq!((player.value("e4"), sans(&player).as_str()), ("P last", ""));
    player.press("Cancel");
    drag(&mut player, "d2d4");
    player.press("Confirm");
    assert_eq!(sans(&player), "d4");
}

#[test]
fn a_game_ends_by_resigning_agreeing_or_the_clock() {
    for (control, verdict) in [("White resigns", "Black wins!"), ("We agree a draw", "By agreement")] {
        let mut player = after("e2e4");
        player.press("End game");
        player.press(control);
        player.expect(verdict);
    }
    let mut player = with("(clock: (minutes: 3, increment: 2))", "e2e4");
    player.expect("3:02");
    player.press("File");
    player.wait(180_000);
    player.keys("Down Down Escape");
    player.expect("Black to move");
    player.wait(180_000);
    player.expect("PLAYER · Time ran out");
}

#[test]
fn the_game_its_promotion_and_its_ending_fit_every_window() {
    at_every_size_with(Navigate::New(&GAME), "chess: (computer: false)", |player| {
        drag(player, TO_PROMOTE);
        for control in [tr!("chess-queen"), tr!("chess-end-early"), tr!("chess-agree-draw"), tr!("leaderboard")] {
            player.assert_fits();
            player.press(&control);
        }
        player.assert_fits();
    });
}

fn piece_on(player: &Player, square: Square) -> Entity {
    player.entities::<Piece>().into_iter().find(|(_, piece)| piece.square == square).unwrap().0
}

#[test]
fn each_piece_has_its_own_art_on_its_square_and_leaves_with_the_screen() {
    let mut player = after("");
    let roles = ["rook", "knight", "bishop", "queen", "king", "bishop", "knight", "rook"];
    for (file, role) in ('a'..='h').zip(roles) {
        player.assert_top_art(&format!("{file}1"), &format!("chess/white-{role}"));
        player.assert_top_art(&format!("{file}7"), "chess/black-pawn");
        player.assert_top_art(&format!("{file}8"), &format!("chess/black-{role}"));
    }
    assert_eq!(player.entities::<Piece>().len(), 32);
    player.press("Home");
    assert!(player.entities::<Piece>().is_empty());
}

#[test]
fn a_piece_stays_one_entity_while_it_is_dragged_and_while_it_slides_to_capture() {
    let mut player = after("");
    let pawn = piece_on(&player, Square::E2);
    player.hover("e2").button(Left, true).settle();
    player.hover("e4").settle();
    assert_eq!(player.entities::<Dragged>()[0].0, pawn);
    player.button(Left, false).settle();
    assert!(player.entities::<Dragged>().is_empty() && piece_on(&player, Square::E4) == pawn);

    drag(&mut player, "d7d5");
    let victim = piece_on(&player, Square::D5);
    player.press("e4");
    player.hover("d5").button(Left, true).button(Left, false).step();
    assert_eq!((player.entities::<Slide>()[0].0, player.entities::<Fade>()[0].0), (pawn, victim));
    player.settle();
    assert_eq!((player.entities::<Piece>().len(), piece_on(&player, Square::D5)), (31, pawn));
    player.assert_top_art("d5", "chess/white-pawn");
}
