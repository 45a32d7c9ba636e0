//! The command line. Its forms are a contract; see `docs/command-line.md`.

mod account;
mod chess;
mod mines;
mod pgn;
mod players;
mod puzzles;
mod results;
mod scores;
mod serve;
mod tune;
mod uci;

use crate::{
    files::Incoming,
    games, home_page,
    link::{self, Address},
    play::Game,
    settings::Settings,
    store::{self, Store, folder::Folder},
    text,
};
use clap::{Parser, Subcommand, builder::PossibleValuesParser, builder::TypedValueParser};
use etcetera::BaseStrategy;
use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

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
    /// Opens the window on a PGN file, or on a link from Parlour
    #[command(after_help = "Examples:\n  parlour open games.pgn\n  parlour open 'https://example.org/#/mines/daily'")]
    Open { file: PathBuf },
    /// Plays chess in the terminal; type `help` there for its commands
    #[command(after_help = "Example:\n  printf 'e4\\ne5\\nfen\\n' | parlour chess")]
    Chess {
        /// Starts from this position
        #[arg(long, conflicts_with = "pgn")]
        fen: Option<String>,
        /// Goes on from the end of this file's first game
        #[arg(long, value_name = "FILE")]
        pgn: Option<PathBuf>,
        /// Plays against the computer, from 1 to 12; you have the side that is to move
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(crate::games::chess::engine::MAX_LEVEL)))]
        level: Option<u32>,
    },
    /// Prints a FEN in full and tidied, or says why the position is impossible
    #[command(after_help = "Example:\n  parlour fen '4k3/8/8/8/8/8/8/R3K3 w KQkq -'")]
    Fen {
        #[arg(required = true)]
        fen: Vec<String>,
    },
    /// Checks, exports or reviews a file of chess games
    #[command(subcommand, after_help = "Example:\n  parlour pgn check games.pgn")]
    Pgn(pgn::Command),
    /// Lists the chess puzzles
    #[command(subcommand, after_help = "Example:\n  parlour puzzles list")]
    Puzzles(puzzles::Command),
    /// Runs the chess opponent as a UCI engine
    #[command(after_help = "Example:\n  printf 'position startpos moves e2e4\\ngo movetime 500\\n' | parlour uci")]
    Uci,
    /// Prints chess weights fitted to another engine's scores, for `scripts/tune`
    #[command(hide = true)]
    Tune {
        #[arg(long, value_name = "PATH")]
        teacher: String,
        #[arg(long, value_name = "N")]
        positions: usize,
    },
    /// Deals or analyses Minesweeper boards
    #[command(subcommand, after_help = "Example:\n  parlour mines analyse position.txt")]
    Mines(mines::Command),
    /// Lists, exports, imports or repairs results
    #[command(subcommand, after_help = "Example:\n  parlour scores list mines")]
    Scores(scores::Command),
    /// Lists or renames this device's players
    #[command(subcommand, after_help = "Example:\n  parlour players list")]
    Players(players::Command),
    /// Makes or signs in to an optional account, and syncs with it
    #[command(subcommand, after_help = "Example:\n  parlour account sync")]
    Account(account::Command),
    /// Hosts the browser version and online games
    #[command(after_help = "Example:\n  parlour serve --listen 0.0.0.0:8080 --web web/dist")]
    Serve(serve::Serve),
    /// Lists or deletes the results of a server's online games
    #[command(subcommand, after_help = "Example:\n  parlour results list")]
    Results(results::Command),
    /// Prints the site's home page, for `scripts/web` to finish
    #[command(hide = true)]
    HomePage,
}

/// What the window opens on.
enum Start {
    At(Address),
    New(&'static Game),
    File(Incoming),
}

impl Start {
    fn of_link_or_file(argument: &Path) -> Result<Self> {
        if let Some(text) = argument.to_str()
            && link::resembles(text)
            && !argument.exists()
        {
            let address = Address::parse(text, games::ALL).map_err(|fault| Failure::Message(fault.to_string()))?;
            return Ok(Self::At(address));
        }
        Ok(Self::File(open(argument)?))
    }
}

fn game() -> impl TypedValueParser<Value = &'static Game> {
    PossibleValuesParser::new(games::ALL.ids()).try_map(|id| games::ALL.by_id(&id).ok_or("no such game"))
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Message(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

type Result<T = ExitCode> = std::result::Result<T, Failure>;

impl Failure {
    fn in_file(file: &Path, cause: impl std::fmt::Display) -> Self {
        Self::Message(format!("{}: {cause}", file.display()))
    }

    fn in_store(store: &Folder, cause: impl std::fmt::Display) -> Self {
        Self::Message(format!("{}: {cause}", store.location()))
    }
}

fn open(file: &Path) -> Result<Incoming> {
    Incoming::open(file).map_err(|cause| Failure::in_file(file, cause))
}

/// Reads the settings, and gives ids to the players whom they name.
fn enrol(store: &mut Folder) -> Result<Settings> {
    let bytes = store.read_settings().map_err(|fault| Failure::in_store(store, fault))?.unwrap_or_default();
    let mut settings = Settings::parse(&bytes, games::ALL).map_err(|fault| Failure::in_store(store, fault))?;
    store::enrol(store, &mut settings).map_err(|fault| Failure::in_store(store, fault))?;
    Ok(settings)
}

fn warn(message: &str) {
    // With standard error closed there is nobody left to tell.
    writeln!(io::stderr(), "parlour: {}", text::printable(message)).ok();
}

pub fn run() -> ExitCode {
    let result = Call::parse().run();
    games::chess::uci_engine::quit_idle();
    match result {
        Ok(code) => code,
        Err(Failure::Io(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            warn(&failure.to_string());
            ExitCode::FAILURE
        }
    }
}

impl Call {
    fn run(self) -> Result {
        match &self.command {
            None => self.open_window(Start::At(Address::Home)),
            Some(Command::Play { game }) => self.open_window(Start::New(game)),
            Some(Command::Open { file }) => self.open_window(Start::of_link_or_file(file)?),
            Some(Command::HomePage) => {
                io::stdout().write_all(home_page::html().as_bytes())?;
                Ok(ExitCode::SUCCESS)
            }
            Some(Command::Chess { fen, pgn, level }) => chess::play(fen.as_deref(), pgn.as_deref(), *level),
            Some(Command::Serve(serve)) => serve.run(|| self.data_dir()),
            Some(Command::Results(command)) => command.run(|| self.data_dir()),
            Some(Command::Puzzles(command)) => command.run(),
            Some(Command::Account(command)) => command.run(self.data_dir()?),
            Some(Command::Players(command)) => command.run(Folder::new(self.data_dir()?)),
            Some(Command::Uci) => uci::run(),
            Some(Command::Tune { teacher, positions }) => tune::run(teacher, *positions),
            Some(Command::Fen { fen }) => chess::fen(&fen.join(" ")),
            Some(Command::Pgn(command)) => command.run(),
            Some(Command::Mines(command)) => command.run(),
            Some(Command::Scores(command)) => command.run(Folder::new(self.data_dir()?), self.data_dir.is_some()),
        }
    }

    fn data_dir(&self) -> Result<PathBuf> {
        match &self.data_dir {
            Some(folder) => Ok(folder.clone()),
            None => etcetera::base_strategy::choose_native_strategy()
                .map(|folders| folders.data_dir().join("parlour"))
                .inspect(|folder| store::private::restrict(folder))
                .map_err(|_| Failure::Message("there is no home folder; name a folder with --data-dir".into())),
        }
    }

    #[cfg(feature = "gui")]
    fn open_window(&self, start: Start) -> Result {
        use crate::app::{self, nav::Navigate};
        let start = match start {
            Start::At(address) => app::Start::At(address.into()),
            Start::New(game) => app::Start::At(Navigate::New(game)),
            Start::File(file) => app::Start::File(file),
        };
        app::run_in_window(games::ALL, games::plugin, self.data_dir()?, start).map_err(Failure::Message)
    }

    #[cfg(not(feature = "gui"))]
    fn open_window(&self, _: Start) -> Result {
        Err(Failure::Message("this build has no window; build it with the `gui` feature".into()))
    }
}
