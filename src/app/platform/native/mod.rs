//! A native window.

mod alarm;
mod clipboard;
mod documents;
mod http;
mod jobs;
mod preferences;
mod socket;

pub use {alarm::*, clipboard::*, documents::*, http::*, jobs::*, preferences::*, socket::*};

/// Only a browser clears a store that goes unused.
pub fn may_be_evicted() -> bool {
    false
}

/// Does nothing: only a phone vibrates.
pub fn vibrate(_millis: u32) {}
