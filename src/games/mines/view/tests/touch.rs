//! Zooming and panning, and a page that is hidden.

use super::*;
use bevy::{
    input::touch::TouchPhase::{Ended, Moved, Started},
    prelude::Vec2,
};

/// Expert on a phone, started by a finger.
fn expert_by_touch() -> Player {
    let mut player = Player::with_settings(Navigate::Home, "(mines: (level: Expert))", PHONE);
    player.touch("Play", 50);
    player
}

fn side(player: &Player) -> f32 {
    player.find("15,8").rect[2]
}

#[test]
fn a_drag_pans_and_a_pinch_zooms_and_neither_opens_or_flags() {
    let mut player = expert_by_touch();
    let (start, close) = (player.centre("15,8"), side(&player));
    assert!(close >= 35.0 && !player.find("0,0").visible);

    // It comes back to where it began, and stays for longer than a long press.
    player.finger(1, Started, start).finger(1, Moved, start + Vec2::new(20.0, 0.0)).settle();
    player.finger(1, Moved, start).wait(1000);
    player.finger(1, Ended, start).settle();
    let to = start + Vec2::new(-30.0, 90.0);
    player.finger(2, Started, start).finger(2, Moved, to).finger(2, Ended, to).settle();
    assert!(player.centre("15,8").distance(to) < 2.0, "the cell follows the finger");

    let apart = |by: f32| [to - Vec2::new(by, 0.0), to + Vec2::new(by, 0.0)];
    player.finger(3, Started, apart(40.0)[0]).finger(4, Started, apart(40.0)[1]).wait(1000);
    player.finger(3, Moved, apart(60.0)[0]).finger(4, Moved, apart(60.0)[1]).settle();
    player.finger(3, Ended, apart(60.0)[0]).settle();
    player.finger(5, Started, start).finger(5, Ended, start).finger(4, Ended, apart(60.0)[1]).settle();
    assert!((side(&player) - 1.5 * close).abs() <= 1.0 && player.centre("15,8").distance(to) < 3.0);
    assert_eq!(player.session::<MinesView>().actions(), 0);

    player.touch("15,8", 50);
    assert_eq!(player.value("15,8"), "Number(0)");
    player.touch("Show the whole field", 50);
    assert!(player.find("0,0").visible && player.find("29,15").visible);
}

#[test]
fn the_keyboards_cell_stays_in_view() {
    let mut player = expert_by_touch();
    player.keys(&"Up ".repeat(16));
    assert!(player.find("0,8").visible && !player.find("15,8").visible);
}

#[test]
fn time_out_of_sight_is_not_counted_and_ends_in_a_pause() {
    let mut player = begun(DENSE);
    let before = player.session::<MinesView>().elapsed();
    player.hide(60_000);
    player.expect("Paused");
    assert_eq!(player.session::<MinesView>().elapsed(), before);
}
