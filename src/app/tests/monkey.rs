//! Presses, drags, types and resizes at random through the whole app.

use super::*;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

const KEYS: [&str; 20] = [
    "Tab",
    "Enter",
    "Space",
    "Escape",
    "Left",
    "Right",
    "Up",
    "Down",
    "F2",
    "f",
    "p",
    "c",
    "h",
    "o",
    "e",
    "r",
    "1",
    "?",
    "Ctrl+z",
    "Backspace",
];
const SIZES: [(f32, f32); 5] = [(1120.0, 720.0), (360.0, 640.0), (640.0, 360.0), (320.0, 320.0), (90.0, 60.0)];

/// Fails unless Escape and the Home button lead home from wherever the player is.
fn go_home(player: &mut Player) {
    player.app.world_mut().get_mut::<Window>(player.window).unwrap().resolution.set(SIZES[0].0, SIZES[0].1);
    player.keys("Escape Escape Escape Escape");
    if player.screen().iter().any(|seen| seen.name == tr!("home")) {
        player.press(&tr!("home"));
    }
    player.expect(&tr!("daily-games"));
}

/// `MONKEY_STEPS` asks for more inputs from the start of each game.
#[test]
fn no_input_makes_the_app_panic_or_keeps_it_from_resting_or_going_home() {
    let steps = std::env::var("MONKEY_STEPS").map_or(400, |steps| steps.parse().unwrap());
    // A server that never answers. It is set before each input, since typing could name any other.
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let site = format!("http://{}", silent.local_addr().unwrap());
    for (game, seed) in crate::games::ALL.into_iter().zip(0..) {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut player = Player::with_settings(Navigate::New(game), "(reduced_motion: true)", DESKTOP);
        for step in 1..=steps {
            player.app.world_mut().resource_mut::<crate::app::settings::ActiveSettings>().site.clone_from(&site);
            let mut point = |player: &mut Player| {
                // Quit would end the run, and a typed path could name any file.
                let allowed = |seen: &&Element| seen.visible && seen.kind != Kind::Text && seen.name != tr!("quit");
                let targets: Vec<_> = player.screen().iter().filter(allowed).map(|seen| seen.rect).collect();
                if let Some([left, top, width, height]) = targets.choose(&mut random) {
                    player.point(Vec2::new(left + width / 2.0, top + height / 2.0));
                }
                random.random_range(0..40)
            };
            match point(&mut player) {
                _ if player.sees(&tr!("file-type-path")) || player.sees(&tr!("engine-other-note")) => {
                    player.keys("Escape")
                }
                0 => {
                    let (width, height) = *SIZES.choose(&mut random).unwrap();
                    player.app.world_mut().get_mut::<Window>(player.window).unwrap().resolution.set(width, height);
                }
                1 => player.wait(20_000),
                2 => player.wheel(-3.0),
                11 => {
                    let cells: Vec<_> =
                        player.screen().iter().filter(|seen| seen.visible && seen.kind == Kind::Cell).collect();
                    if let Some(name) = cells.choose(&mut random).map(|seen| seen.name.clone()) {
                        player.touch(&name, random.random_range(1..900));
                    }
                }
                3..=10 => player.keys(KEYS.choose(&mut random).unwrap()),
                kind => {
                    let button = if kind % 8 == 0 { MouseButton::Right } else { MouseButton::Left };
                    player.button(button, true).settle();
                    if kind > 32 {
                        point(&mut player);
                    }
                    player.button(button, false);
                }
            }
            player.settle();
            assert!(!player.screen().is_empty(), "the screen is blank");
            if step % 200 == 0 {
                go_home(&mut player);
            }
        }
    }
}
