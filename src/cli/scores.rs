//! `parlour scores list`, `export`, `import` and `repair`.

use super::{Failure, Result, enrol, open, warn};
use crate::{
    games,
    play::{Figure, Game, Ranking, ResultsSummary, Standing},
    store::{
        self, ResultsReader, Store, StoreError,
        backup::{self, BackupError},
        folder::Folder,
    },
    text,
};
use serde_json::json;
use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Prints the leaderboards, level by level
    #[command(after_help = "Example:\n  parlour scores list memory --json")]
    List {
        #[arg(value_parser = super::game())]
        game: Option<&'static Game>,
        /// Prints one JSON object a line
        #[arg(long)]
        json: bool,
    },
    /// Prints all results, unfinished games, players and tallies as a backup
    #[command(after_help = "Example:\n  parlour scores export > backup.json")]
    Export,
    /// Adds what a backup has that is not here yet
    #[command(after_help = "Example:\n  parlour scores import backup.json")]
    Import {
        /// `-` is standard input
        file: PathBuf,
    },
    /// Sets aside what cannot be read in a damaged store, and keeps the rest
    #[command(after_help = "Example:\n  parlour scores repair")]
    Repair,
}

impl Command {
    /// `is_named` says whether the user has named the folder, and may have mistyped it.
    pub fn run(&self, store: Folder, is_named: bool) -> Result {
        match self {
            Self::List { game, json } => list(store, *game, *json),
            Self::Export => export(store, is_named),
            Self::Import { file } => import(store, file),
            Self::Repair => repair(store),
        }
    }
}

/// Fails if the reader has had to leave something out. What it could read has been printed by then.
pub fn report_loss(reader: &ResultsReader, location: &str) -> Result {
    let Some(loss) = reader.describe_loss() else { return Ok(ExitCode::SUCCESS) };
    let is_damage = reader.unreadable > 0 || reader.fault == Some(StoreError::Corrupt);
    let advice = if is_damage { format!(" {}", tr!("scores-repair-advice")) } else { String::new() };
    Err(Failure::Message(format!("{location}: {loss}{advice}")))
}

/// The level key of each of a game's leaderboards. `None` stands for one leaderboard over all levels.
fn leaderboard_levels(game: &Game) -> Vec<Option<String>> {
    // Points add up over all levels, in one table.
    if game.ranking == Ranking::Points || game.levels.is_empty() {
        return vec![None];
    }
    let variants = [None].into_iter().chain(game.variants.iter().copied().map(Some));
    variants.flat_map(|variant| game.levels.iter().map(move |level| Some(Game::level_key(level, variant)))).collect()
}

fn figure_json(row: &Standing) -> serde_json::Value {
    match &row.figure {
        Figure::Win(win) => {
            json!({ "millis": win.millis, "moves": win.score.moves, "finished": win.finished, "details": win.score.details })
        }
        Figure::Streak { ended, is_ongoing, .. } => {
            json!({ "streak": row.count, "finished": ended, "going": is_ongoing })
        }
        &Figure::Points { won, drawn, lost } => {
            json!({ "points": f64::from(won) + f64::from(drawn) / 2.0, "won": won, "drawn": drawn, "lost": lost })
        }
    }
}

fn list(mut store: Folder, only: Option<&Game>, json: bool) -> Result {
    if !store.has_database() {
        warn(&tr!("scores-none", folder = store.location()));
        return Ok(ExitCode::SUCCESS);
    }
    let (mut out, location) = (io::stdout().lock(), store.location());
    let mut reader = ResultsReader::new(&mut store, Default::default());
    for game in games::ALL.iter().filter(|game| only.is_none_or(|only| only.id == game.id)) {
        let mut summary = ResultsSummary::of(game, []);
        reader.each_result(&[game.id], |result| summary.add(result));
        for level in leaderboard_levels(game) {
            let level = level.as_deref();
            let keys = summary.leaderboard_keys(level.unwrap_or("*"));
            let rows = |key| summary.standings(key).into_iter().zip(1..).map(move |(row, place)| (key, row, place));
            for (key, row, place) in keys.iter().map(String::as_str).flat_map(rows) {
                if json {
                    let mut object = figure_json(&row);
                    object["game"] = json!(game.id);
                    object["level"] = json!(level);
                    object["place"] = json!(place);
                    object["name"] = json!(row.player.name);
                    writeln!(out, "{object}")?;
                    continue;
                }
                if place == 1 {
                    let level = if level.is_some() { format!(", {}", game.level_name(key)) } else { String::new() };
                    writeln!(out, "{}{level}", game.name())?;
                }
                let (figure, detail) = row.describe(game);
                writeln!(
                    out,
                    "{}",
                    text::printable(&format!("{place:>4}. {:<24} {figure:>12}  {detail}", row.player.name))
                )?;
            }
        }
    }
    report_loss(&reader, &location)
}

fn export(mut store: Folder, is_named: bool) -> Result {
    let (out, location) = (io::BufWriter::new(io::stdout().lock()), store.location());
    if !store.has_database() {
        if is_named && !Path::new(&location).is_dir() {
            return Err(Failure::in_store(&store, tr!("scores-no-folder")));
        }
        warn(&tr!("scores-none", folder = location));
        backup::Writer::new(out, Vec::new(), &[])?.finish(&[], &[])?;
        return Ok(ExitCode::SUCCESS);
    }
    // A store that cannot be written is exported with its players' names.
    enrol(&mut store).ok();
    let mut reader = ResultsReader::new(&mut store, Default::default());
    reader.export(games::ALL, out)?;
    report_loss(&reader, &location)
}

fn import(mut store: Folder, file: &Path) -> Result {
    let backup = open(file)?.bytes;
    if let Err(fault) = enrol(&mut store) {
        warn(&fault.to_string());
    }
    let imported = match store::restore(backup, games::ALL, &mut store) {
        Ok(restored) => restored,
        Err(BackupError::Store(fault)) => return Err(Failure::in_store(&store, fault)),
        Err(cause) => return Err(Failure::in_file(file, cause)),
    };
    writeln!(io::stdout(), "{imported}")?;
    Ok(ExitCode::SUCCESS)
}

fn repair(mut store: Folder) -> Result {
    if !store.has_database() {
        return Err(Failure::Message(tr!("scores-none", folder = store.location())));
    }
    let words = match store.repair(games::ALL).map_err(|fault| Failure::in_store(&store, fault))? {
        Some(place) => tr!("store-repaired", place = place),
        None => tr!("store-sound"),
    };
    writeln!(io::stdout(), "{}", text::printable(&words))?;
    Ok(ExitCode::SUCCESS)
}
