//! One game, open in two windows.

use super::{unfinished::lose_mines, *};
use crate::games::{chess, mines};

#[test]
fn an_idle_window_takes_no_move_back_and_catches_up() {
    let settings = "(reduced_motion: true, chess: (computer: false, clock: (minutes: 10, increment: 0)))";
    let mut one = Player::with_settings(Navigate::New(&chess::GAME), settings, DESKTOP);
    one.drag("e2", "e4", MouseButton::Left);
    let mut idle = one.sibling(Navigate::Continue(&chess::GAME));
    for (from, to) in [("e7", "e5"), ("g1", "f3")] {
        one.drag(from, to, MouseButton::Left);
    }
    idle.wait(5000);
    idle.expect("gone on in another window");
    assert_eq!(idle.value("f3"), "N last");
    assert_eq!(one.reload(&chess::GAME).value("f3"), "N last");
}

#[test]
fn a_board_that_is_lost_in_one_window_is_lost_in_the_other() {
    let settings = "(reduced_motion: true, mines: (level: Expert, no_guess: false))";
    let mut one = Player::with_settings(Navigate::New(&mines::GAME), settings, DESKTOP);
    one.press("4,4");
    let mut other = one.sibling(Navigate::Continue(&mines::GAME));
    lose_mines(&mut one);
    other.press("28,14");
    other.find("Play again");
    assert_eq!(other.results("mines").len(), 1);
    assert!(!other.restart().sees("Continue"));
}
