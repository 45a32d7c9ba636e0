//! Daily and shared boards.

use super::*;

fn marked(player: &Player) -> String {
    player.screen().iter().find(|seen| seen.value == "Start").unwrap().name.clone()
}

#[test]
fn the_daily_board_starts_at_its_mark_waits_beside_another_game_and_makes_a_streak() {
    let mut player = begun(DENSE);
    let ordinary = mines(&player);
    for control in ["Home", "Today’s Minesweeper", "0,0"] {
        player.press(control);
    }
    player.expect("Start at the cell with the shovel");
    player.press(&marked(&player));
    let daily = mines(&player);

    let mut player = player.restart();
    player.press("Continue");
    assert_eq!(mines(&player), ordinary);
    player.press("Home");
    player.press("Today’s Minesweeper");
    assert_eq!((mines(&player), moves(&player)), (daily, 1));
    win(&mut player);
    player.expect("The daily game is done!");
    assert!(!player.results("mines")[0].score.ranked);
    let time = crate::i18n::exact_time(player.session::<MinesView>().elapsed());
    player.press("Home");
    player.expect(&time);
}

#[test]
fn a_friend_gets_the_same_board_and_the_time_to_beat() {
    let mut player = begun(DENSE);
    player.wait(600_000);
    win(&mut player);
    for control in ["Share", "Continue", "Copy the link"] {
        player.press(control);
    }

    let mut friend = Player::new(Navigate::Home);
    friend.open_link(&player.copied());
    friend.expect(&format!("To beat: {}", crate::i18n::exact_time(player.session::<MinesView>().elapsed())));
    assert_eq!(marked(&friend), "4,4");
    friend.press("4,4");
    friend.open_link(&player.copied());
    friend.press("Resume");
    assert_eq!((mines(&friend), moves(&friend)), (mines(&player), 1));
    win(&mut friend);
    friend.expect("You beat PLAYER!");
}

#[test]
fn a_win_with_help_is_shared_as_no_time_to_beat() {
    let mut player = begun(DENSE);
    player.keys("o");
    win(&mut player);
    player.press("Share");
    player.expect("I solved this one with help");
    player.press("Copy the link");
    let mut friend = Player::new(Navigate::Home);
    friend.open_link(&player.copied());
    assert!(friend.sees("Shared game") && !friend.sees("To beat"));
}
