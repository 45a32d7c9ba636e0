//! Black-box tests of the built program.

mod chess;
mod command_line;
mod engine;
mod mines;
mod players;
mod scores;
#[cfg(feature = "server")]
mod server;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod window;

const PARLOUR: &str = env!("CARGO_BIN_EXE_parlour");
