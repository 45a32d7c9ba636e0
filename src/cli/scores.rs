//! `parlour scores list`, `export` and `import`.

use super::{Failure, Result, open};
use crate::{
    games,
    play::{Digest, Figure, Game, Ranking},
    store::{self, Shelf, Store, backup, folder::Folder},
    text,
};
use serde_json::json;
use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

fn attempt<T>(store: &mut Folder, work: impl FnOnce(&mut Folder) -> store::Result<T>) -> Result<T> {
    work(store).map_err(|fault| Failure::Said(format!("{}: {fault}", store.place())))
}

pub fn list(mut store: Folder, only: Option<&Game>, json: bool) -> Result {
    let mut out = io::stdout().lock();
    for game in games::ALL.iter().filter(|game| only.is_none_or(|only| only.id == game.id)) {
        let mut digest = Digest::of(game, []);
        attempt(&mut store, |store| store.each_result(&[game.id], &mut |result| digest.add(result)))?;
        let kinds = [false].into_iter().chain(game.variant.map(|_| true));
        let keys = kinds.flat_map(|kind| game.levels.iter().map(move |level| game.level_key(level, kind)));
        // Points add up over all levels, in one table.
        let levels: Vec<_> = keys.filter(|_| game.ranking != Ranking::Points).collect();
        for level in levels.iter().map(|level| Some(level.as_str())).chain(levels.is_empty().then_some(None)) {
            for (row, place) in digest.standings(level.unwrap_or("*")).iter().zip(1..) {
                if json {
                    let mut object = match &row.figure {
                        Figure::Win(win) => {
                            json!({ "millis": win.millis, "moves": win.score.moves, "finished": win.finished, "details": win.score.details })
                        }
                        Figure::Streak { ended, going, .. } => {
                            json!({ "streak": row.count, "finished": ended, "going": going })
                        }
                        &Figure::Points { won, drawn, lost } => {
                            json!({ "points": f64::from(won) + f64::from(drawn) / 2.0, "won": won, "drawn": drawn, "lost": lost })
                        }
                    };
                    (object["game"], object["level"], object["place"], object["name"]) =
                        (json!(game.id), json!(level), json!(place), json!(row.name));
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
    let items = attempt(&mut store, |store| {
        let mut shelf = Shelf::new(store, Default::default());
        let items = shelf.everything();
        shelf.fault.map_or(Ok(items), Err)
    })?;
    io::stdout().write_all(backup::write(&items).as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

pub fn import(mut store: Folder, file: &Path) -> Result {
    let items = backup::read(open(file)?.bytes).map_err(|cause| Failure::in_file(file, cause))?;
    writeln!(io::stdout(), "{}", attempt(&mut store, |store| store.import(&items))?)?;
    Ok(ExitCode::SUCCESS)
}
