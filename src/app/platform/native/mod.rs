//! A native window.

mod alarm;
mod clipboard;
mod jobs;
mod socket;

pub use {alarm::*, clipboard::*, jobs::*, socket::*};
