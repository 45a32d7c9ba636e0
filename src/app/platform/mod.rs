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
