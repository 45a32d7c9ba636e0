//! `parlour results list` and `delete`, for a server's host.

use super::{Result, serve::Database};
use std::path::PathBuf;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Prints the results of a server's online games, the newest first
    #[command(after_help = "Example:\n  parlour results list --db server.db --json")]
    List {
        #[command(flatten)]
        database: Database,
        /// Prints one JSON object for each, with its record
        #[arg(long)]
        json: bool,
    },
    /// Deletes them all from the server; players keep their own
    #[command(after_help = "Example:\n  parlour results delete --all")]
    Delete {
        #[command(flatten)]
        database: Database,
        /// Says that you mean it
        #[arg(long, required = true)]
        all: bool,
    },
}

impl Command {
    #[cfg(feature = "server")]
    pub fn run(&self, data_dir: impl FnOnce() -> Result<PathBuf>) -> Result {
        use super::Failure;
        use crate::{i18n, server::results::Archive, text};
        use std::io::{self, Write};

        let (Self::List { database, .. } | Self::Delete { database, .. }) = self;
        let archive = Archive::open(&database.location(data_dir)?).map_err(Failure::Message)?;
        let mut out = io::BufWriter::new(io::stdout().lock());
        if let Self::List { json, .. } = self {
            let mut start = Some(None);
            while let Some(before) = start {
                let page = archive.page(before).map_err(Failure::Message)?;
                for result in page.results {
                    let ([one, other], points) = (&result.players, result.points().join(" : "));
                    if *json {
                        writeln!(out, "{}", serde_json::json!(result))?;
                    } else {
                        let line = format!("{}  {}  {one} {points} {other}", i18n::date(result.finished), result.game);
                        writeln!(out, "{}", text::printable(&line))?;
                    }
                }
                start = page.next.map(Some);
            }
        } else {
            writeln!(out, "{}", tr!("results-deleted", count = archive.delete_all().map_err(Failure::Message)?))?;
        }
        out.flush()?;
        Ok(std::process::ExitCode::SUCCESS)
    }

    #[cfg(not(feature = "server"))]
    pub fn run(&self, _: impl FnOnce() -> Result<PathBuf>) -> Result {
        Err(super::serve::no_server())
    }
}
