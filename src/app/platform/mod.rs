//! All that differs between a native window and a browser page, behind the same names.

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(not(target_arch = "wasm32"))]
mod native_files;
#[cfg(not(target_arch = "wasm32"))]
mod native_jobs;
#[cfg(not(target_arch = "wasm32"))]
mod native_socket;
#[cfg(not(target_arch = "wasm32"))]
mod system_fonts;
#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(target_arch = "wasm32")]
mod web_files;
#[cfg(target_arch = "wasm32")]
mod web_jobs;
#[cfg(target_arch = "wasm32")]
mod web_page;
#[cfg(target_arch = "wasm32")]
mod web_socket;

#[cfg(not(target_arch = "wasm32"))]
pub use {native::*, native_files::*, native_jobs::*, native_socket::*};
#[cfg(target_arch = "wasm32")]
pub use {web::*, web_files::*, web_jobs::*, web_socket::*};

pub use crate::files::Incoming;

/// What came of asking for a file.
pub enum Chosen {
    Open(Incoming),
    Save(Place),
    Fault(String),
}

/// What has happened on a socket.
pub enum Heard {
    Text(String),
    Closed,
}
