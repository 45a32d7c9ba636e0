//! The command line. Its forms are a contract; see `docs/command-line.md`.

use crate::{games, play::Game, text};
use clap::{Parser, Subcommand, builder::PossibleValuesParser, builder::TypedValueParser};
use etcetera::BaseStrategy;
use std::{io, path::PathBuf, process::ExitCode};

/// Small classic games for five spare minutes. With no command, opens the window at the home screen.
#[derive(Parser)]
#[command(name = "parlour", version, propagate_version = true, after_help = "Example:\n  parlour play mines")]
struct Call {
    /// The folder for settings, scores and saved games
    #[arg(long, global = true, value_name = "DIR", env = "PARLOUR_DATA_DIR")]
    data_dir: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Opens the window with a game ready for the first move
    #[command(after_help = "Example:\n  parlour play chess")]
    Play {
        #[arg(value_parser = game())]
        game: &'static Game,
    },
}

fn game() -> impl TypedValueParser<Value = &'static Game> {
    PossibleValuesParser::new(games::ALL.iter().map(|game| game.id))
        .try_map(|id| games::by_id(&id).ok_or("no such game"))
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Said(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

type Result<T = ExitCode> = std::result::Result<T, Failure>;

pub fn run() -> ExitCode {
    match Call::parse().run() {
        Ok(code) => code,
        Err(Failure::Io(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("parlour: {}", text::printable(&failure.to_string()));
            ExitCode::FAILURE
        }
    }
}

impl Call {
    fn run(self) -> Result {
        match &self.command {
            None => self.open_window(None),
            Some(Command::Play { game }) => self.open_window(Some(game)),
        }
    }

    fn data_dir(&self) -> Result<PathBuf> {
        match &self.data_dir {
            Some(folder) => Ok(folder.clone()),
            None => etcetera::base_strategy::choose_native_strategy()
                .map(|folders| folders.data_dir().join("parlour"))
                .map_err(|_| Failure::Said("there is no home folder; name a folder with --data-dir".into())),
        }
    }

    #[cfg(feature = "gui")]
    fn open_window(&self, game: Option<&'static Game>) -> Result {
        use crate::app::nav::Go;
        crate::app::run_in_window(self.data_dir()?, game.map_or(Go::Home, Go::New)).map_err(Failure::Said)
    }

    #[cfg(not(feature = "gui"))]
    fn open_window(&self, _: Option<&'static Game>) -> Result {
        Err(Failure::Said("this build has no window; build it with the `gui` feature".into()))
    }
}
