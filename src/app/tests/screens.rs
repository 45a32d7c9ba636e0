use super::*;
use crate::{app::theme::Themed, games};

#[test]
fn each_game_has_a_card_and_a_menu_and_home_is_one_press_away() {
    let mut player = Player::new(Navigate::Home);
    for (index, game) in games::ALL.iter().enumerate() {
        player.press(&format!("Play#{}", index + 1));
        assert_eq!(player.phase(), Some(Phase::Playing), "{}", game.id);
        player.press("Menu");
        assert_eq!(player.phase(), Some(Phase::Menu));
        for entry in ["Options", "Leaderboard", "How to play"] {
            player.press(entry);
            player.press("Close");
        }
        player.press("Home");
        assert_eq!(player.phase(), None);
    }
}

#[test]
fn quit_closes_the_program() {
    let mut player = Player::new(Navigate::Menu(games::ALL[0]));
    player.hover("Quit").settle();
    player.button(MouseButton::Left, true).button(MouseButton::Left, false);
    player.app.update();
    player.app.update();
    assert_eq!(player.app.should_exit(), Some(AppExit::Success));
}

#[test]
fn every_shared_screen_fits_every_window() {
    at_every_size(Navigate::Home, |player| {
        player.assert_fits();
        for dialog in [tr!("settings"), "PLAYER".into()] {
            player.press(&dialog);
            player.assert_fits();
            player.keys("Escape");
        }
        for game in games::ALL {
            player.press(&tr!("menu-of", game = game.name()));
            player.assert_fits();
            player.press(&tr!("more"));
            for entry in ["options", "leaderboard", "statistics", "how-to-play"] {
                player.press(&tr!(entry));
                player.assert_fits();
                player.keys("Escape");
            }
            player.press(&tr!("play"));
            player.assert_fits();
            player.press(&tr!("home"));
        }
    });
}

#[test]
fn play_is_in_sight_in_every_games_options_and_an_empty_leaderboard_offers_no_levels() {
    for size in [PHONE, (1280, 800)] {
        for game in games::ALL {
            let mut player = Player::with_settings(Navigate::Menu(game), "", size);
            player.press("Options");
            assert!(player.screen().iter().rfind(|seen| seen.name == "Play").unwrap().visible, "{game:?}");
            player.keys("Escape");
            player.press("Leaderboard");
            assert!(!player.sees(&tr!("all-levels")));
        }
    }
}

#[test]
fn a_phones_verdict_and_chess_tools_show_their_labels() {
    let is_drawn =
        |player: &Player, label| player.screen().iter().any(|seen| seen.name == label && seen.kind == Kind::Text);
    let settings =
        "(reduced_motion: true, mines: (level: Custom, custom: (width: 9, height: 9, mines: 40), no_guess: false))";
    let mut player = Player::with_settings(Navigate::New(&games::mines::GAME), settings, (390, 780));
    super::unfinished::lose_mines(&mut player);
    assert!(
        ["Replay", "Share", "Leaderboard"].into_iter().all(|label| is_drawn(&player, label)),
        "{:?}",
        player.names()
    );
    player.press("Home");
    player.press("Play#2");
    assert!(["Undo", "Hint", "Flip board"].into_iter().all(|label| is_drawn(&player, label)));
}

#[test]
fn a_4k_window_gets_a_larger_interface() {
    let player = Player::with_settings(Navigate::Home, "", (3840, 2160));
    player.assert_fits();
    assert!(player.find("Play").rect[3] > 100.0);
}

#[test]
fn about_gives_the_version_and_the_credits() {
    at_every_size(Navigate::Home, |player| {
        player.press(&tr!("settings"));
        player.press(&tr!("about"));
        [env!("CARGO_PKG_VERSION"), "Twemoji", "OFL"].into_iter().for_each(|words| player.expect(words));
        player.assert_fits();
        for (message, end) in [("about-source", "/parlour-source.tar.gz"), ("about-twemoji", "/by/4.0/")] {
            player.press(&tr!(message));
            assert!(player.copied().ends_with(end));
        }
    });
}

#[test]
fn settings_take_effect_and_outlive_a_restart() {
    let mut player = Player::new(Navigate::Home);
    let height = player.find("Play").rect[3];
    for control in ["Settings", "Dark", "More", "Rose", "High contrast", "Interface size: more", "Volume: less"] {
        player.press(control);
    }
    let mut player = player.restart();
    let colours = player.app.world().resource::<Frame>().ctx.colours();
    assert!(colours.dark && colours.high_contrast);
    assert_eq!(player.find("Play").rect[3], height * 1.25);
    player.press("Settings");
    player.press("More");
    assert_eq!(player.value("Rose"), "on");
    player.expect("60%");
}

#[test]
fn the_language_changes_at_once_and_is_kept() {
    let mut player = Player::new(Navigate::Home);
    for control in ["Settings", "Suomi"] {
        player.press(control);
    }
    player.expect("Asetukset");
    player.press("Magyar");
    player.restart().expect("Aknakereső");
}

#[test]
fn broken_settings_are_explained_and_the_game_starts() {
    let mut player = Player::with_settings(Navigate::New(games::ALL[0]), "(\n theme: Purple,\n)", PHONE);
    player.expect("line 2");
    player.expect("Purple");
    assert!(player.folder().join("settings.broken-1.ron").exists());
    player.press("Dismiss");
    assert!(!player.sees("Purple") && player.phase() == Some(Phase::Playing));
}

#[test]
fn each_player_has_their_own_unfinished_game() {
    let mut player = Player::new(Navigate::New(games::ALL[0]));
    for control in ["4,4", "Home", "PLAYER", "Add another player", "Add"] {
        player.press(control);
    }
    player.expect("at least one letter");
    player.fill("Name", " Ярослав  ليلى 美 ");
    player.keys("Enter");
    let mut player = player.restart();
    assert!(!player.sees("Continue"));
    player.press("Ярослав ليلى 美");
    player.press("PLAYER");
    player.expect("Continue");
}

#[test]
fn the_keyboard_alone_gets_into_a_game_and_out_again() {
    let mut player = Player::new(Navigate::Home);
    for target in ["Settings", "Dark", "Close", "Play", "Options", "Expert", "Close", "Home"] {
        let mut presses = 0;
        while !player.value(target).contains("focused") {
            presses += 1;
            assert!(presses < 40, "Tab never reaches {target}");
            player.keys("Tab");
        }
        player.keys("Enter");
    }
    player.expect("What shall we play?");
    let settings = std::fs::read_to_string(player.folder().join("settings.ron")).unwrap();
    assert!(settings.contains("theme: Dark") && settings.contains("level: Expert"), "{settings}");
}

#[test]
fn with_nothing_moving_no_frame_is_asked_for() {
    let mut player = Player::new(Navigate::Home);
    for control in ["PLAYER", "Name", "Close", "Play#2", "e2", "e4", "Settings"] {
        player.press(control);
        player.wait(3000);
        player.wait(3000);
        // Home asks for one at midnight.
        let next = if player.phase().is_none() { crate::play::Day::time_left() } else { Duration::MAX };
        assert!(player.next_frame() >= next, "after {control}");
    }
}
