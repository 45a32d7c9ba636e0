//! What a speed player uses.

use super::*;
use crate::app::art::Art;

fn dense_with(options: &str) -> String {
    DENSE.replace("no_guess", &format!("{options}, no_guess"))
}

#[test]
fn after_a_game_space_or_a_click_starts_the_next_but_a_late_click_does_not() {
    for start_next in [|player: &mut Player| player.keys("Space"), |player: &mut Player| player.press("4,4")] {
        let mut player = begun(&DENSE.replace("(mines", "(reduced_motion: true, mines"));
        player.press(&covered(&player, true)[0]);
        start_next(&mut player);
        assert_eq!(player.phase(), Some(Phase::Over));
        player.wait(700);
        start_next(&mut player);
        assert_eq!((player.phase(), moves(&player)), (Some(Phase::Playing), 0));
    }
}

#[test]
fn expert_takes_most_of_the_window_unless_its_cells_have_a_fixed_size() {
    let side = |options: &str| {
        let settings = format!("(mines: (level: Expert, {options}))");
        Player::with_settings(Navigate::New(&GAME), &settings, (1120, 720)).find("15,8").rect[2]
    };
    assert!(480.0 * side("").powi(2) > 0.6 * 1120.0 * 720.0, "{}", side(""));
    assert_eq!([side("cell_size: 20"), side("cell_size: 48")], [20.0, 48.0]);
}

#[test]
fn a_restart_is_a_loss_until_the_game_is_brought_back() {
    let mut player = begun(DENSE);
    player.keys("F2 F2");
    let outcomes =
        |player: &mut Player| Vec::from_iter(player.results("mines").iter().map(|result| result.score.outcomes[0]));
    assert_eq!(outcomes(&mut player), [Outcome::Lost]);
    player.press("Bring it back");
    win(&mut player);
    assert_eq!(outcomes(&mut player), [Outcome::Won]);
}

#[test]
fn times_are_compared_only_on_one_size_and_give_a_gap_and_averages() {
    let mut player = Player::with_settings(Navigate::New(&GAME), &dense_with("speed_figures: true"), DESKTOP);
    for (seconds, words) in
        [(300, "A new best!"), (200, "faster"), (400, "off your best"), (500, "0 right"), (900, "0 wasted")]
    {
        player.press("4,4");
        player.wait(seconds * 1000);
        win(&mut player);
        player.expect(words);
        player.press("Play again");
    }
    for control in ["Menu", "More", "Statistics", "More figures"] {
        player.press(control);
    }
    assert!(player.value("Average of 5").starts_with("6:4"), "{}", player.value("Average of 5"));
    assert_eq!((player.value("Average of 12"), player.value("Best without flags")), ("–", player.value("Best time")));

    player.press("Close");
    player.press("Options");
    for (field, text) in [("Width", "5"), ("Height", "5"), ("Mines", "24")] {
        player.fill(field, text);
    }
    for control in ["Play", "2,2", "Leaderboard", "All"] {
        player.press(control);
    }
    assert!(player.sees("Custom · 5×5/24") && player.sees("Custom · 9×9/30"));
    assert!(player.sees("Delete number 3") && !player.sees("Delete number 4"));
}

#[test]
fn the_leaderboard_opens_where_someone_is_ranked_and_says_why_a_win_is_not() {
    let mut player = begun(DENSE);
    player.keys("o");
    win(&mut player);
    player.press("Leaderboard");
    player.expect("only new games without help are ranked");
    for control in ["Close", "Play again", "4,4"] {
        player.press(control);
    }
    win(&mut player);
    for control in ["Menu", "Options", "Expert", "No guessing", "More options", "Hard", "Play", "4,4"] {
        player.press(control);
    }
    assert_eq!(player.session::<MinesView>().game().level(), "expert/hard");
    player.press(&covered(&player, true)[0]);
    player.press("Leaderboard");
    player.expect("Delete number 1");
}

#[test]
fn a_left_click_can_be_kept_from_chording() {
    let mut player = begun(&dense_with("left_click_chords: false"));
    let number = ready_to_chord(&mut player);
    player.press(&number);
    assert_eq!(moves(&player), 1);
    player.click(&number, Middle);
    assert_eq!(moves(&player), 2);
}

#[test]
fn touch_has_its_own_hold_time_and_can_flag_around_a_number() {
    let settings = "(mines: (hold_millis: 150, flag_around: true, classic_skin: true))";
    let mut player = Player::with_settings(Navigate::Home, settings, PHONE);
    help::open(&mut player, "o.... ..... ..... ..*.. *.*..");
    assert_eq!(player.art_at("0,4").last(), Some(&Art::named("mines/classic-cover")));
    player.touch("0,4", 200);
    player.touch("3,3", 50);
    assert_eq!(["0,4", "2,3", "2,4"].map(|cell| player.value(cell)), ["Flag"; 3]);
}

#[test]
fn a_hints_next_step_is_where_hint_was() {
    for size in [PHONE, (390, 844), DESKTOP] {
        let mut player = Player::with_settings(Navigate::Home, "()", size);
        help::open(&mut player, help::PATTERN);
        let finger = player.centre("Hint");
        player.press("Hint");
        let [left, top, width, height] = player.find("Why?").rect;
        assert!((left..left + width).contains(&finger.x) && (top..top + height).contains(&finger.y), "{size:?}");
    }
}

#[test]
fn the_folded_options_and_the_figures_fit_every_window() {
    at_every_size(Navigate::New(&GAME), |player| {
        for control in ["options", "mines-level-expert", "more-options", "mines-speed-figures", "play"] {
            player.press(&tr!(control));
            player.assert_fits();
        }
        player.keys("Space");
        player.keys("h h");
        player.assert_fits();
        // The notice about help may lie over the cell.
        player.wait(20_000);
        player.press(&name(player, mines(player)[0]));
        player.expect("3BV");
        player.assert_fits();
    });
}
