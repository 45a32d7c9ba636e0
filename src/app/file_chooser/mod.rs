//! Asks the player for a file to open or a place to save to, and takes files that are dropped on the window.

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use native::{FileChooser, dropped};
#[cfg(target_arch = "wasm32")]
pub use web::{FileChooser, dropped};

use crate::files::{Incoming, Place};

pub enum FileChoice {
    Open(Incoming),
    Save(Place),
    Fault(String),
}
