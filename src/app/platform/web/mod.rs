//! A browser page. What only JavaScript can do is in `web/host.js`.

mod alarm;
mod assets;
mod clipboard;
mod documents;
mod http;
mod jobs;
mod preferences;
mod socket;
mod storage;

pub use {alarm::*, assets::*, clipboard::*, documents::*, http::*, jobs::*, preferences::*, socket::*, storage::*};
