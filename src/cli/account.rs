//! `parlour account`.

use super::{Failure, Result, enrol};
use crate::{
    account::{
        self, Account, Whose,
        blocking::{BlockingDevice, finish},
        outbox,
    },
    api::account::{Proof, SignIn},
    games,
    link::Site,
    play::{Name, PlayerId},
    settings::Edit,
    store::{Store, folder::Folder, notes},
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
    Login {
        #[command(flatten)]
        target: Target,
        /// Says that you are this device's current player, whose games then go to the account
        #[arg(long)]
        mine: bool,
    },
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
        let settings = enrol(&mut folder)?;
        let (device, current) = (BlockingDevice::new(games::ALL, Folder::new(data_dir)), &settings.player);
        let (target, proof) = match self {
            Self::New(target) => {
                let name = target.name()?;
                let player = if current.is_nameless() { name.clone() } else { current.name.clone() };
                (target, Proof::New { name, player, attempt: None })
            }
            Self::Login { target, .. } => (target, Proof::Key { name: target.name()?, key: read_key()? }),
            Self::Sync => {
                finish(outbox::flush(&device)).ok();
                return print(finish(finish(Account::of(device, &current.id))?.sync())?);
            }
            Self::Logout => return log_out(device, &current.id),
        };
        let request = SignIn { device: account::device_name("Parlour", std::env::consts::OS), proof };
        let whose = Whose { current: current.id.clone(), is_current: matches!(self, Self::Login { mine: true, .. }) };
        let (account, key) = finish(Account::sign_in(device, Site::new(&target.server), request, whose))?;
        let players = notes::read_players(&mut folder).map_err(|fault| Failure::in_store(&folder, fault))?;
        if players.get(&current.id).is_none_or(|player| player.id != account.player) {
            let mut after = settings.clone();
            after.identify(&players);
            after.switch_to(account.player.clone().into(), settings.players().get(&account.player).is_none());
            let edit = Edit::between(&settings, &after, games::ALL);
            folder.edit_settings(&edit).map_err(|fault| Failure::in_store(&folder, fault))?;
            super::warn(&tr!("account-kept-apart", name = current.name.as_str()));
        }
        print(tr!("account-signed-in", name = account.login.name.as_str()))?;
        if let Some(key) = key {
            print(tr!("account-key-note"))?;
            print(key)?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// With nobody signed in, finishes a sign-out that had to wait.
fn log_out(device: BlockingDevice<Folder>, player: &PlayerId) -> Result {
    let waiting = finish(outbox::flush(&device));
    let is_server_told = match finish(Account::of(device, player)) {
        Err(account::Error::NotSignedIn) if waiting? => true,
        account => finish(account?.sign_out())?,
    };
    if is_server_told { print(tr!("account-signed-out")) } else { Err(Failure::Message(tr!("account-logout-waits"))) }
}

fn print(line: impl ToString) -> Result {
    writeln!(io::stdout(), "{}", text::printable(&line.to_string()))?;
    Ok(ExitCode::SUCCESS)
}
