use crate::{
    app::{
        nav::{Navigate, Phase},
        tests::{Player, at_every_size, fixtures},
    },
    games,
    play::Game,
};

/// Opens the latest stored game from the home screen, and pauses it at its start.
fn open_latest(player: &mut Player, game: &'static Game) {
    player.press(&tr!("menu-of", game = game.name()));
    player.press(&tr!("more"));
    player.press(&tr!("replays"));
    player.assert_fits();
    let latest = player.results(game.id).pop().unwrap();
    player.press(&super::title::title(game, &latest));
    player.keys("Left");
}

fn replay_of(id: &str) -> Player {
    let mut player = Player::new(Navigate::Home);
    fixtures::add_results(&mut player);
    open_latest(&mut player, games::ALL.by_id(id).unwrap());
    player
}

#[test]
fn every_game_steps_plays_to_its_end_and_goes_back() {
    for (game, cell, [at_start, after_one_step, at_end]) in [
        ("mines", "4,4", ["Covered", "Number(0)", "Number(0)"]),
        ("chess", "e4", ["-", "P last", "P"]),
        ("hangman", "word", ["_______", "_______", "tourist"]),
        ("memory", "card 0", ["down", "16", "16"]),
        ("rps", "robot", ["", "paper", "paper"]),
    ] {
        let mut player = replay_of(game);
        assert_eq!((player.value(cell), player.value("Time")), (at_start, "0%"), "{game}");
        player.keys("Right");
        assert_eq!(player.value(cell), after_one_step, "{game}");
        player.keys("Space");
        player.wait(60_000);
        assert_eq!((player.value(cell), player.value("Time")), (at_end, "100%"), "{game}");
        assert!(player.next_frame().as_secs() > 60, "{game} does not rest");
        player.keys(&"Left ".repeat(16));
        assert_eq!(player.value(cell), at_start, "{game}");
    }
}

#[test]
fn a_replay_takes_no_moves_and_stores_nothing() {
    for (game, cell, presses) in [
        ("mines", "4,4", ["4,4", "4,4"]),
        ("chess", "e4", ["e2", "e4"]),
        ("hangman", "word", ["word", "picture"]),
        ("memory", "card 0", ["card 0", "card 4"]),
        ("rps", "robot", ["player", "robot"]),
    ] {
        let mut player = replay_of(game);
        let (before, results) = (player.value(cell).to_owned(), player.results(game));
        for name in presses {
            player.press(name);
        }
        player.keys("t 1 Enter");
        assert_eq!(player.value(cell), before, "{game}");
        player.keys("p");
        player.wait(60_000);
        assert_eq!((player.phase(), player.results(game)), (Some(Phase::Replay), results), "{game}");
        assert!(!player.restart().sees("Continue"), "{game}");
    }
}

#[test]
fn every_replay_fits_every_window() {
    at_every_size(Navigate::Home, |player| {
        fixtures::add_results(player);
        for game in games::ALL {
            open_latest(player, game);
            player.assert_fits();
            player.keys("Space");
            player.wait(60_000);
            player.assert_fits();
            player.press(&tr!("home"));
        }
    });
}
