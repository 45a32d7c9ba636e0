//! `parlour account`.

use super::{Failure, Result, change_settings, read_settings};
use crate::{
    account::{
        self, Account,
        blocking::{BlockingDevice, finish},
    },
    api::account::{Proof, SignIn},
    games,
    link::Site,
    play::Name,
    store::folder::Folder,
    text,
};
use std::{
    io::{self, BufRead, IsTerminal, Read, Write},
    path::PathBuf,
    process::ExitCode,
};

/// Far more than a key with all that `account new` prints around it.
const MAX_INPUT_BYTES: u64 = 64 << 10;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Makes an account for the current player, and prints its recovery key as the last line
    #[command(after_help = "Example:\n  parlour account new ann --server https://games.example.org")]
    New(Target),
    /// Signs this device in, with the recovery key from standard input
    #[command(after_help = "Example:\n  parlour account login ann --server https://games.example.org < key.txt")]
    Login(Target),
    /// Merges the current player's data with their account's
    #[command(after_help = "Example:\n  parlour account sync")]
    Sync,
    /// Signs this device out, and leaves the data on it
    #[command(after_help = "Example:\n  parlour account logout")]
    Logout,
}

#[derive(clap::Args)]
pub struct Target {
    /// The user name
    name: String,
    /// The address of a Parlour server
    #[arg(long, value_name = "URL")]
    server: String,
}

impl From<account::Error> for Failure {
    fn from(cause: account::Error) -> Self {
        Self::Message(cause.to_string())
    }
}

impl Target {
    fn name(&self) -> Result<Name> {
        Name::new(&self.name).map_err(|fault| Failure::Message(fault.to_string()))
    }
}

/// The last line that is not blank, so that the saved output of `account new` will do.
fn read_key() -> Result<String> {
    let (mut input, mut bytes) = (io::stdin().lock().take(MAX_INPUT_BYTES), Vec::new());
    if io::stdin().is_terminal() {
        eprint!("{}: ", tr!("account-key"));
        input.read_until(b'\n', &mut bytes)?;
    } else {
        input.read_to_end(&mut bytes)?;
    }
    let text = text::decode(&bytes);
    let key = text.split(['\n', '\r']).rfind(|line| !line.trim().is_empty());
    key.map(Into::into).ok_or_else(|| Failure::Message("there is no key on standard input".into()))
}

impl Command {
    pub fn run(&self, data_dir: PathBuf) -> Result {
        let mut folder = Folder::new(data_dir.clone());
        let settings = read_settings(&mut folder).map_err(|cause| Failure::in_file(&data_dir, cause))?;
        let device = BlockingDevice::new(games::ALL, Folder::new(data_dir.clone()));
        let (target, proof) = match self {
            Self::New(target) => (target, Proof::New { name: target.name()?, player: settings.player.clone() }),
            Self::Login(target) => (target, Proof::Key { name: target.name()?, key: read_key()? }),
            Self::Sync => return print(finish(finish(Account::of(device, &settings.player))?.sync())?),
            Self::Logout => {
                finish(finish(Account::of(device, &settings.player))?.sign_out())?;
                return print(tr!("account-signed-out"));
            }
        };
        let request = SignIn { device: account::device_name("Parlour", std::env::consts::OS), proof };
        let (account, key) = finish(Account::sign_in(device, Site::new(&target.server), request))?;
        let player = account.login.player.clone();
        if player != settings.player {
            if settings.is_nameless_device() {
                finish(account.adopt_nameless())?;
            }
            change_settings(&mut folder, |settings| settings.choose_player(player))
                .map_err(|cause| Failure::in_file(&data_dir, cause))?;
        }
        print(tr!("account-signed-in", name = account.login.name.as_str()))?;
        if let Some(key) = key {
            print(tr!("account-key-note"))?;
            print(key)?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn print(line: impl ToString) -> Result {
    writeln!(io::stdout(), "{}", text::printable(&line.to_string()))?;
    Ok(ExitCode::SUCCESS)
}
