//! What a host can choose about a server. The command line has these in every build.

use clap::{ArgAction, Parser, value_parser};
use std::num::NonZeroU32;

#[derive(Clone, Parser)]
#[command(about = None, long_about = None)]
pub struct ServerOptions {
    /// How many proxies stand in front, each adding to X-Forwarded-For
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub proxies: usize,
    /// Lets pages of this origin use the server, besides its own; may be given several times
    #[arg(long = "origin", value_name = "URL")]
    pub origins: Vec<String>,
    /// With `=false`, lets anyone read the results of online games
    #[arg(long, value_name = "BOOL", action = ArgAction::Set, num_args = 0..=1, require_equals = true)]
    #[arg(default_value_t = true, default_missing_value = "true")]
    pub private_results: bool,
    /// How long a player may be away before losing the game
    #[arg(long, value_name = "SECONDS", default_value_t = 300, value_parser = value_parser!(u32).range(1..))]
    pub away: u32,
    /// The most rooms to keep
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    pub max_rooms: u64,
    /// The most accounts to keep, and the most groups
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    pub max_accounts: u64,
    /// The size of the database at which accounts take no more data
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    pub max_megabytes: u32,
    /// The most players to have connected, and the most downloads
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    pub max_connections: usize,
    /// The most players from one address, and the most downloads
    #[arg(long, value_name = "N", default_value_t = 1000)]
    pub address_connections: usize,
    /// The HTTP requests that one address may make in a minute
    #[arg(long, value_name = "N", default_value = "6000")]
    pub address_requests: NonZeroU32,
    /// The rooms, accounts and groups that one address may make in a minute
    #[arg(long, value_name = "N", default_value = "40")]
    pub address_rooms: NonZeroU32,
    /// The data that one address may send to accounts in a day
    #[arg(long, value_name = "N", default_value = "1000")]
    pub address_megabytes: NonZeroU32,
    /// The wrong codes that one address may try in a minute, and the wrong keys
    #[arg(long, value_name = "N", default_value = "6")]
    pub address_guesses: NonZeroU32,
}

impl ServerOptions {
    /// For a server that runs in the app, on somebody's own computer.
    #[cfg(all(feature = "gui", feature = "server"))]
    pub fn household() -> Self {
        let (max_rooms, max_accounts, max_megabytes) = (300, 100, 1000);
        let (max_connections, address_connections) = (500, 100);
        Self { max_rooms, max_accounts, max_megabytes, max_connections, address_connections, ..Self::default() }
    }
}

impl Default for ServerOptions {
    fn default() -> Self {
        // The first word is the program's name.
        Self::parse_from(["parlour"])
    }
}
