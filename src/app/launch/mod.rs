//! Starts the app in a native window or on a browser page.

#[cfg(target_arch = "wasm32")]
mod languages;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod page;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use native::run_in_window;
#[cfg(target_arch = "wasm32")]
pub use web::run_in_browser;

use super::{Start, engine, frame::Pass, pacing, render, semantics, sound};
use crate::{play::Games, store::CachedStore};
use bevy::{app::Plugins, prelude::*};

/// The app on a real window. `plugins` are the games' views, and what only this platform has.
fn windowed_app<M>(
    window: Window,
    games: Games,
    store: CachedStore,
    start: Start,
    probe: bool,
    plugins: impl Plugins<M>,
) -> App {
    // Loading the graphics drivers is the longest part of the start, so all that can do without them comes meanwhile.
    let device = render::open_device();
    let mut app = App::new();
    engine::add_core(&mut app, window);
    super::build(&mut app, games, store, start, probe);
    app.add_plugins((semantics::output_plugin, plugins));
    // A fault in the schedule is reported when it first runs.
    app.world_mut().schedule_scope(Pass, |world, pass| pass.initialize(world).ok());
    engine::add_display(&mut app, device);
    app.add_plugins((pacing::plugin, sound::output_plugin));
    app
}
