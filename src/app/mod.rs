//! The window and the browser page: all that the games' views share. It imports no game.

mod account;
pub mod art;
pub mod bar;
pub mod board;
mod clipboard;
mod connection;
pub mod daily;
pub mod dialog;
mod engine;
pub mod file_chooser;
pub mod frame;
pub mod game;
mod hosting;
pub mod job;
pub mod kit;
mod launch;
pub mod nav;
pub mod notices;
pub mod online;
mod pacing;
pub mod pan_zoom;
pub mod platform;
mod probe;
mod register;
mod render;
pub mod replay;
pub mod screens;
pub mod semantics;
pub mod settings;
pub mod sound;
pub mod sprites;
pub mod stack;
pub mod store;
#[cfg(test)]
pub mod tests;
pub mod theme;
mod typing;

#[cfg(target_arch = "wasm32")]
pub use launch::run_in_browser;
#[cfg(not(target_arch = "wasm32"))]
pub use launch::run_in_window;
pub use register::add_game;

use crate::{files::Incoming, play::Games, store::CachedStore};
use bevy::prelude::*;
use frame::{Draw, Frame, Pass};
use nav::{GameList, Navigate, OpenFile};

/// What the app opens on.
pub enum Start {
    At(Navigate),
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page has no command line"))]
    File(Incoming),
}

/// Adds all that needs no display and no speaker. The headless tests run this and [`render::egui`].
fn build(app: &mut App, games: Games, store: CachedStore, start: Start, probe: bool) {
    app.insert_non_send(store)
        .insert_resource(GameList(games))
        .insert_resource(probe::Probe::new(probe))
        .add_plugins((frame::plugin, store::plugin))
        .add_plugins((settings::plugin, dialog::plugin, nav::plugin, notices::plugin, sound::plugin, theme::plugin))
        .add_plugins((sprites::plugin, typing::plugin, probe::plugin, bar::plugin, screens::plugin))
        .add_plugins((daily::plugin, semantics::plugin, stack::plugin, pan_zoom::plugin, clipboard::plugin))
        .add_systems(Pass, (|frame: Res<Frame>| kit::taps::end_frame(&frame.ctx)).after(Draw::Finish))
        .add_plugins((
            connection::plugin,
            game::plugin,
            replay::plugin,
            online::plugin,
            account::plugin,
            hosting::plugin,
        ));

    let world = app.world_mut();
    let first = match start {
        // An app that ended in the middle of an online game starts in that game.
        Start::At(Navigate::Home) => connection::interrupted_room(world).map_or(Navigate::Home, Navigate::Room),
        Start::At(first) => first,
        Start::File(file) => {
            world.write_message(OpenFile(file));
            Navigate::Home
        }
    };
    world.write_message(first);
}
