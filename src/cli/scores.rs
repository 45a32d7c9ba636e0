//! `parlour scores list`, `export` and `import`.

use super::{Failure, Result, open};
use crate::{
    games,
    play::{Figure, Game, Ranking, ResultsSummary},
    store::{self, ResultsReader, Store, backup, folder::Folder},
    text,
};
use serde_json::json;
use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

fn with_store<T>(store: &mut Folder, work: impl FnOnce(&mut Folder) -> store::Result<T>) -> Result<T> {
    work(store).map_err(|fault| Failure::Message(format!("{}: {fault}", store.location())))
}

/// The level key of each of a game's leaderboards. `None` stands for one leaderboard over all levels.
fn leaderboard_levels(game: &Game) -> Vec<Option<String>> {
    // Points add up over all levels, in one table.
    if game.ranking == Ranking::Points || game.levels.is_empty() {
        return vec![None];
    }
    let mut keys: Vec<_> = game.levels.iter().map(|level| Some(game.level_key(level, false))).collect();
    if game.variant.is_some() {
        keys.extend(game.levels.iter().map(|level| Some(game.level_key(level, true))));
    }
    keys
}

pub fn list(mut store: Folder, only: Option<&Game>, json: bool) -> Result {
    let mut out = io::stdout().lock();
    for game in games::ALL.iter().filter(|game| only.is_none_or(|only| only.id == game.id)) {
        let mut summary = ResultsSummary::of(game, []);
        with_store(&mut store, |store| store.each_result(&[game.id], &mut |result| summary.add(result)))?;
        for level in leaderboard_levels(game) {
            let level = level.as_deref();
            for (row, place) in summary.standings(level.unwrap_or("*")).iter().zip(1..) {
                if json {
                    let mut object = match &row.figure {
                        Figure::Win(win) => {
                            json!({ "millis": win.millis, "moves": win.score.moves, "finished": win.finished, "details": win.score.details })
                        }
                        Figure::Streak { ended, is_ongoing, .. } => {
                            json!({ "streak": row.count, "finished": ended, "going": is_ongoing })
                        }
                        &Figure::Points { won, drawn, lost } => {
                            json!({ "points": f64::from(won) + f64::from(drawn) / 2.0, "won": won, "drawn": drawn, "lost": lost })
                        }
                    };
                    object["game"] = json!(game.id);
                    object["level"] = json!(level);
                    object["place"] = json!(place);
                    object["name"] = json!(row.name);
                    writeln!(out, "{object}")?;
                    continue;
                }
                if place == 1 {
                    let level = level.map(|level| format!(", {}", game.level_name(level))).unwrap_or_default();
                    writeln!(out, "{}{level}", game.name())?;
                }
                let (figure, detail) = row.describe(game);
                writeln!(out, "{}", text::printable(&format!("{place:>4}. {:<24} {figure:>12}  {detail}", row.name)))?;
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}

pub fn export(mut store: Folder) -> Result {
    let items = with_store(&mut store, |store| {
        let mut reader = ResultsReader::new(store, Default::default());
        let items = reader.backup_items(games::ALL);
        reader.fault.map_or(Ok(items), Err)
    })?;
    io::stdout().write_all(backup::write(&items).as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

pub fn import(mut store: Folder, file: &Path) -> Result {
    let items = backup::read(open(file)?.bytes, games::ALL).map_err(|cause| Failure::in_file(file, cause))?;
    writeln!(io::stdout(), "{}", with_store(&mut store, |store| store.import(&items))?)?;
    Ok(ExitCode::SUCCESS)
}
