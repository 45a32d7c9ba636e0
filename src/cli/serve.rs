//! `parlour serve`.

use super::{Failure, Result};
use crate::server_options::ServerOptions;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Serve {
    /// The address and port to listen on
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: String,
    #[command(flatten)]
    database: Database,
    /// The built site [default: web/dist, if it is there]
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    #[command(flatten)]
    options: ServerOptions,
}

#[derive(clap::Args)]
pub struct Database {
    /// An SQLite file, or a mongodb:// URL [default: server.db in the data folder]
    #[arg(long, value_name = "PATH_OR_URL", env = "PARLOUR_DB", hide_env_values = true)]
    db: Option<PathBuf>,
}

#[cfg(feature = "server")]
impl Database {
    pub fn location(&self, data_dir: impl FnOnce() -> Result<PathBuf>) -> Result<PathBuf> {
        self.db.clone().map_or_else(|| Ok(data_dir()?.join("server.db")), Ok)
    }
}

#[cfg(not(feature = "server"))]
pub fn no_server() -> Failure {
    Failure::Message("this build has no server; build it with the `server` feature".into())
}

impl Serve {
    #[cfg(feature = "server")]
    pub fn run(&self, data_dir: impl FnOnce() -> Result<PathBuf>) -> Result {
        let is_site = |folder: &PathBuf| folder.join("index.html").is_file();
        if let Some(folder) = self.web.as_ref().filter(|folder| !is_site(folder)) {
            return Err(Failure::in_file(folder, "there is no index.html in it; `scripts/web build` makes the site"));
        }
        let config = crate::server::Config {
            games: crate::games::ALL,
            database: self.database.location(data_dir)?,
            web: self.web.clone().or(Some("web/dist".into()).filter(is_site)),
            options: self.options.clone(),
        };
        crate::server::run(&self.listen, config).map(|()| std::process::ExitCode::SUCCESS).map_err(Failure::Message)
    }

    #[cfg(not(feature = "server"))]
    pub fn run(&self, _: impl FnOnce() -> Result<PathBuf>) -> Result {
        Err(no_server())
    }
}
