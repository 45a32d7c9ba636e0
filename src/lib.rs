//! Small classic games for five spare minutes, in a window or the browser.
//!
//! The command line and the stored formats are the stable interfaces; see `docs/`.

// Parts of the rules and the store are reached only from the window, and others only from the command line
// or the server. The full native build has them all, and is the one that finds dead code.
#![cfg_attr(
    any(not(all(feature = "gui", feature = "server")), target_arch = "wasm32"),
    allow(dead_code, unused_imports)
)]

#[macro_use]
mod i18n;

#[cfg(any(feature = "gui", not(target_arch = "wasm32")))]
mod account;
mod api;
#[cfg(feature = "gui")]
mod app;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(any(feature = "gui", not(target_arch = "wasm32")))]
mod files;
#[cfg(test)]
mod fuzz;
mod games;
#[cfg(not(target_arch = "wasm32"))]
mod home_page;
mod link;
mod play;
mod protocol;
#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
mod server;
#[cfg(not(target_arch = "wasm32"))]
mod server_options;
mod settings;
mod store;
#[cfg(test)]
mod testing;
mod text;
mod within;
#[cfg(all(target_arch = "wasm32", not(feature = "gui")))]
mod worker;

use std::process::ExitCode;

/// Runs the program: natively as the command line says, in a browser on the page's canvas or as its worker.
pub fn run() -> ExitCode {
    cfg_select! {
        not(target_arch = "wasm32") => cli::run(),
        feature = "gui" => app::run_in_browser(games::ALL, games::plugin),
        _ => worker::run(games::ALL),
    }
}
