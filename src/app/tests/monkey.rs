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

/// `MONKEY_STEPS` asks for a longer run.
#[test]
fn no_input_makes_the_app_panic_or_keeps_it_from_resting() {
    let steps = std::env::var("MONKEY_STEPS").map_or(400, |steps| steps.parse().unwrap());
    // A server that never answers. It is set before each input, since typing could name any other.
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let site = format!("http://{}", silent.local_addr().unwrap());
    for (game, seed) in crate::games::ALL.iter().zip(0..) {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut player = Player::with_settings(Go::New(game), "(reduced_motion: true)", DESKTOP);
        for _ in 0..steps {
            player.app.world_mut().resource_mut::<crate::app::shell::Chosen>().site.clone_from(&site);
            let mut point = |player: &mut Player| {
                // Quit would end the run, and a typed path could name any file.
                let allowed = |seen: &&Seen| seen.visible && seen.kind != Kind::Text && seen.name != tr!("quit");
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
        }
    }
}
