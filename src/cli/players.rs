//! `parlour players list` and `rename`.

use super::{Failure, Result, enrol, warn};
use crate::{
    games,
    play::{Name, Player, Players},
    store::{ResultsReader, Store, folder::Folder, notes},
    text,
};
use serde_json::json;
use std::{
    collections::BTreeMap,
    io::{self, Write},
    process::ExitCode,
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Prints this device's players, with their ids and how many results each has
    #[command(after_help = "Example:\n  parlour players list --json")]
    List {
        /// Prints one JSON object a line
        #[arg(long)]
        json: bool,
    },
    /// Renames a player; all that was theirs stays theirs
    #[command(after_help = "Example:\n  parlour players rename PLAYER Ann")]
    Rename {
        /// Their name, or their id
        old: String,
        new: String,
    },
}

impl Command {
    pub fn run(&self, mut store: Folder) -> Result {
        match self {
            Self::List { json } => list(&mut store, *json),
            Self::Rename { old, new } => rename(&mut store, old, new),
        }
    }
}

fn list(store: &mut Folder, json: bool) -> Result {
    let (settings, location, mut counts) = (enrol(store)?, store.location(), BTreeMap::new());
    let mut reader = ResultsReader::new(store, Default::default());
    reader.each_result(&games::ALL.result_ids(), |result| {
        let seats = if result.is_against_oneself() { &result.players[..1] } else { result.local_players() };
        seats.iter().for_each(|person| *counts.entry(person.id.clone()).or_insert(0_usize) += 1);
    });
    let mut out = io::stdout().lock();
    for Player { id, name, .. } in settings.players().listed() {
        let (is_current, results) = (*id == settings.player.id, counts.get(id).copied().unwrap_or(0));
        if json {
            writeln!(out, "{}", json!({ "id": id, "name": name, "current": is_current, "results": results }))?;
        } else {
            let (sign, results) = (if is_current { '*' } else { ' ' }, tr!("players-results", count = results));
            writeln!(out, "{}", text::printable(&format!("{sign} {id}  {name:<24}  {results}")))?;
        }
    }
    super::scores::report_loss(&reader, &location)
}

fn find<'a>(players: &'a Players, typed: &str) -> Result<&'a Player> {
    let name = Name::new(typed).ok();
    let is_meant = |player: &&Player| player.id.as_str() == typed || Some(&player.name) == name.as_ref();
    match players.listed().filter(is_meant).collect::<Vec<_>>()[..] {
        [player] => Ok(player),
        [] => Err(Failure::Message(tr!("players-unknown", name = typed))),
        ref several => {
            let ids: Vec<_> = several.iter().map(|player| player.id.as_str()).collect();
            Err(Failure::Message(tr!("players-ambiguous", name = typed, ids = ids.join(", "))))
        }
    }
}

fn rename(store: &mut Folder, old: &str, new: &str) -> Result {
    let name = Name::new(new).map_err(|fault| Failure::Message(fault.to_string()))?;
    let settings = enrol(store)?;
    let player = find(settings.players(), old)?;
    notes::edit_players(store, |players| players.change(&player.id, |player| player.rename(&name)))
        .map_err(|fault| Failure::in_store(store, fault))?;
    if settings.players().listed().any(|other| other.name == name && other.id != player.id) {
        warn(&tr!("players-namesake", name = name.as_str()));
    }
    let words = tr!("players-renamed", old = player.name.as_str(), new = name.as_str());
    writeln!(io::stdout(), "{}", text::printable(&words))?;
    Ok(ExitCode::SUCCESS)
}
