//! The services that differ between a native window and a browser page, behind the same names.

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use native::*;
#[cfg(target_arch = "wasm32")]
pub use web::*;

/// What a `Socket` reports. It filters out the server's beats, and closes when the server has been silent too long.
///
/// ewebsock could stand in for both sockets but has no timeouts, so each platform would still need a timer of its own.
pub enum SocketEvent {
    Text(String),
    Closed,
}

/// How the player has set their system to look.
#[derive(Clone, Copy, Default)]
pub struct Preferences {
    /// Only where the window is not told so itself, which is on Linux.
    pub is_dark: bool,
    pub more_contrast: bool,
    pub reduced_motion: bool,
}
