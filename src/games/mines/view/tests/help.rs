//! No-guess boards, hints, the coach and replays.

use super::*;
use crate::{
    games::mines::{setup::Board, size::Size},
    link::{Address, SharePayload},
};

/// Opens a drawn board at its `o`, by a link.
pub fn open(player: &mut Player, drawn: &str) {
    let cells: Vec<_> = drawn.chars().filter(|&c| c != ' ').collect();
    let mines: Vec<_> = (0..cells.len()).filter(|&cell| cells[cell] == '*').collect();
    let height = drawn.split(' ').count();
    let size = Size::new(cells.len() / height, height, mines.len()).unwrap();
    let board = Board { start: cells.iter().position(|&c| c == 'o').unwrap(), mines };
    let payload = SharePayload::of(board.pack(size, false).unwrap());
    player.open_link(&Address::Shared(&GAME, payload).to_string());
    player.press(&name(player, board.start));
}

pub fn drawn(drawn: &str) -> Player {
    let mut player = Player::new(Navigate::Home);
    open(&mut player, drawn);
    player
}

/// The cells that have a mark.
pub fn marked(player: &Player, mark: &str) -> Vec<String> {
    player.screen().iter().filter(|seen| seen.name == mark).map(|seen| seen.value.clone()).collect()
}

/// Its third row is all ones, and takes two numbers together.
pub const PATTERN: &str = "o.... ..... ..... .*..* .....";
/// Its last two cells on the left can never be told apart.
const TOSS: &str = "o.... ..... ..... ..*.. *.*..";

#[test]
fn hints_alone_win_a_default_board_which_is_then_marked_and_not_ranked() {
    let mut player =
        Player::with_settings(Navigate::New(&GAME), "(reduced_motion: true, mines: (level: Intermediate))", DESKTOP);
    player.press("0,0");
    for _ in 0..3 * 256 {
        if player.phase() == Some(Phase::Over) {
            break;
        }
        assert!(!player.sees("best guess"));
        player.keys("h");
    }
    player.expect("You won!");
    player.expect("with help");
    let score = player.results("mines").remove(0).score;
    assert_eq!(
        (score.level.as_str(), score.ranked, &score.details["assisted"]),
        ("intermediate/no-guess", false, &true.into())
    );
}

#[test]
fn a_hint_says_where_then_why_and_then_moves() {
    let mut player = drawn(PATTERN);
    player.press("Hint");
    player.expect("The 1-1 pattern is there");
    assert_eq!(marked(&player, "Safe"), [""; 0]);
    player.press("Why?");
    player.expect("What the ringed 1 lacks lies beside the boxed 1 too");
    assert_eq!(["Ring", "Box", "Safe"].map(|mark| marked(&player, mark).concat()), ["0,2", "1,2", "2,3"]);
    player.press("Make the move");
    assert_eq!(player.value("2,3"), "Number(1)");

    player.click("0,4", Right);
    player.press("Hint");
    player.expect("A flag there is wrong");
    player.keys("h h");
    assert_eq!(player.value("0,4"), "Number(1)");
}

#[test]
fn with_no_safe_cell_the_hint_is_a_guess_and_the_odds_show_every_cell() {
    let mut player = drawn(TOSS);
    player.press("Odds");
    assert_eq!(["Risk(50)", "Risk(100)"].map(|mark| marked(&player, mark).join(" ")), ["0,4 1,4", "2,3 2,4"]);
    player.press("Hint");
    player.expect("with a 50% risk of a mine");
    assert_eq!(marked(&player, "Try").len(), 1);
}

#[test]
fn the_coach_shows_the_safe_cell_and_another_try_leaves_no_result() {
    let mut player = drawn(PATTERN);
    player.press("1,3");
    player.expect("There was a safe cell.");
    player.press("Why?");
    player.expect("Your cell had a 50% risk.");
    assert_eq!((player.value("1,3"), marked(&player, "Safe").concat()), ("Covered", "2,3".into()));
    player.press("Try again from here");
    player.expect("Practice");
    win(&mut player);
    player.expect("You won!");
    assert_eq!(
        player.results("mines").iter().map(|result| result.score.outcomes[0]).collect::<Vec<_>>(),
        [Outcome::Lost]
    );

    let mut player = drawn(TOSS);
    player.press("0,4");
    player.expect("Bad luck");
}

#[test]
fn the_coach_first_proves_that_the_cell_was_a_mine() {
    let mut player = drawn("o.... ..... ..... .*.*. .....");
    player.press("1,3");
    player.press("Why?");
    player.expect("Your cell had to be a mine. The 1-2-1 pattern.");
    assert_eq!(["Mine", "Ring"].map(|mark| marked(&player, mark).len()), [2, 3]);
    assert!(marked(&player, "Mine").contains(&"1,3".into()));
    player.press("What was better?");
    assert!(!marked(&player, "Safe").is_empty() && player.sees("Try again from here"));
}

#[test]
fn a_board_that_cannot_be_fair_is_never_dealt_in_silence() {
    let mut player = Player::with_settings(
        Navigate::New(&GAME),
        "(mines: (level: Custom, custom: (width: 9, height: 9, mines: 75)))",
        DESKTOP,
    );
    player.press("4,4");
    player.press("Close");
    assert_eq!(player.value("4,4"), "Covered");
    player.press("4,4");
    player.press("Play a classic board");
    assert_eq!((moves(&player), player.session::<MinesView>().game().level().as_str()), (1, "custom"));
}

#[test]
fn a_win_has_its_figures_its_own_leaderboard_and_a_replay() {
    let mut player = begun("(mines: (level: Intermediate, speed_figures: true))");
    player.wait(60_000);
    player.press("4,4");
    let last = covered(&player, false).pop().unwrap();
    win(&mut player);
    let score = player.results("mines").remove(0).score;
    assert_eq!(score.details["clicks"], score.moves + 1, "the click on an open cell counts");
    let efficiency =
        format!("{}%", (score.details["bbbv"].as_f64().unwrap() * 100.0 / f64::from(score.moves + 1)).round());
    player.expect(&format!("{efficiency} efficiency"));
    for control in ["Menu", "More", "Statistics", "More figures", "Efficiency"] {
        player.press(control);
    }
    assert_eq!(player.value("plot"), efficiency);
    for control in ["Close", "Leaderboard"] {
        player.press(control);
    }
    assert!(!player.sees("Classic"));

    for control in ["Replay number 1", "1×", "2×"] {
        player.press(control);
    }
    player.wait(14_000);
    assert_eq!((player.value("4,4"), player.value(&last)), ("Number(0)", "Covered"));
    player.wait(60_000);
    assert_ne!(player.value(&last), "Covered");
    player.press("Time");
    assert_eq!((player.value("Time"), player.value(&last)), ("50%", "Covered"));
    player.keys("Right Right");
    assert_eq!(marked(&player, "Press"), [last]);

    player.press("Replays");
    let listed = player.screen().iter().find(|seen| seen.name.starts_with("Won")).unwrap().name.clone();
    player.press(&listed);
    player.wait(600_000);
    assert_eq!(player.value("Time"), "100%");
}

#[test]
fn hints_the_coach_and_replays_fit_every_window() {
    at_every_size(Navigate::Home, |player| {
        open(player, "o.... ..... ..... **.*. ...*.");
        for control in
            ["mines-odds", "hint", "mines-hint-why", "close", "0,3", "mines-hint-why", "close", "replay", "replays"]
        {
            player.press(&if control.contains(',') { control.into() } else { tr!(control) });
            player.assert_fits();
        }
    });
}
