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

use super::{Start, engine, pacing, semantics, sound};
use crate::{play::Games, store::CachedStore};
use bevy::prelude::*;

/// The app on a real window, with all but the games' views.
fn windowed_app(window: Window, games: Games, store: CachedStore, start: Start, probe: bool) -> App {
    let mut app = App::new();
    engine::add(&mut app, window);
    app.add_plugins((pacing::plugin, sound::output_plugin, semantics::output_plugin));
    super::build(&mut app, games, store, start, probe);
    app
}
