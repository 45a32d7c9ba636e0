//! The native app as the server of its own network. It is off until the player asks, and stops with the app.

use super::nav::Navigate;
use bevy::prelude::*;

/// Whether this build can host.
pub const IS_POSSIBLE: bool = cfg!(all(feature = "server", not(target_arch = "wasm32")));

/// Starts the server, and then goes there.
#[derive(Event)]
pub struct StartHosting(pub Navigate);

#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
pub(super) use native::plugin;

#[cfg(not(all(feature = "server", not(target_arch = "wasm32"))))]
pub(super) fn plugin(_: &mut App) {}

#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
mod native;
