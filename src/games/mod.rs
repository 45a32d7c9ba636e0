//! The games. Each folder has its rules, and under `view/` its look; no game knows of another.

pub mod chess;
pub mod hangman;
pub mod memory;
pub mod mines;
pub mod rps;

use crate::play::Game;

/// In the order of the home screen.
pub const ALL: &[&Game] = &[&mines::GAME, &chess::GAME, &hangman::GAME, &memory::GAME, &rps::GAME];

pub fn ids() -> Vec<&'static str> {
    ALL.iter().map(|game| game.id).collect()
}

pub fn by_id(id: &str) -> Option<&'static Game> {
    ALL.iter().copied().find(|game| game.id == id)
}

/// How a server plays the game of this name.
#[cfg(not(target_arch = "wasm32"))]
pub fn umpire(id: &str) -> Option<&'static crate::play::Umpire> {
    use crate::play::Umpire;
    const UMPIRES: &[Umpire] = &[
        Umpire::of::<mines::Online>(),
        Umpire::of::<chess::Online>(),
        Umpire::of::<hangman::Online>(),
        Umpire::of::<memory::Online>(),
        Umpire::of::<rps::Online>(),
    ];
    UMPIRES.iter().find(|umpire| umpire.game.id == id)
}

#[cfg(feature = "gui")]
pub fn plugin(app: &mut bevy::app::App) {
    app.add_plugins((
        mines::view::plugin,
        chess::view::plugin,
        hangman::view::plugin,
        memory::view::plugin,
        rps::view::plugin,
    ));
}

/// Does a job in the Web Worker.
#[cfg(all(target_arch = "wasm32", not(feature = "gui")))]
pub fn serve(name: &str, request: &str) -> Option<String> {
    [mines::jobs::serve, chess::jobs::serve].iter().find_map(|serve| serve(name, request))
}
