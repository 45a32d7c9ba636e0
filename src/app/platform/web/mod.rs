//! A browser page. What only JavaScript can do is in `web/host.js`.

mod alarm;
mod clipboard;
mod jobs;
mod preferences;
mod socket;
mod storage;

pub use {alarm::*, clipboard::*, jobs::*, preferences::*, socket::*, storage::*};
