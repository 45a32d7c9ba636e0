//! `parlour pgn check` and `export`, which stream a file of any length.

use super::{Failure, Result, open, warn};
use crate::games::chess::{
    fen,
    pgn::{self, Fault, Game, Reader},
};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;
use std::{
    io::{self, BufWriter, IsTerminal, Write},
    path::Path,
    process::ExitCode,
};

pub fn check(file: &Path, json: bool) -> Result {
    each_game(file, Reader::checking, |out, number, game| match game {
        Ok(Game { tree, plies, end }) => {
            let ([white, black], result) =
                (["White", "Black"].map(|side| tree.tag(side).unwrap_or("?")), tree.result());
            match json {
                true => writeln!(
                    out,
                    "{}",
                    json!({ "white": white, "black": black, "result": result, "plies": plies, "fen": fen::write(end) })
                ),
                false => writeln!(out, "{number}. {white} - {black}  {result}  {plies} plies  {}", fen::write(end)),
            }
        }
        Err(fault) if json => writeln!(out, "{}", json!({ "error": fault.to_string(), "line": fault.line })),
        Err(fault) => writeln!(out, "{number}. error: {fault}"),
    })
}

pub fn export(file: &Path) -> Result {
    each_game(file, Reader::new, |out, number, game| match game {
        Ok(game) => out.write_all(pgn::write(&game.tree).as_bytes()),
        Err(fault) => {
            warn(&format!("game {number} is left out: {fault}"));
            Ok(())
        }
    })
}

type Bytes = Box<dyn io::Read + Send + Sync>;

fn each_game(
    file: &Path,
    reader: fn(Bytes) -> Reader<Bytes>,
    mut show: impl FnMut(&mut dyn Write, u64, std::result::Result<&Game, &Fault>) -> io::Result<()>,
) -> Result {
    let source = open(file)?;
    // On a terminal the results themselves show the progress.
    let bar = match source.size > 4 << 20 && !io::stdout().is_terminal() {
        true => ProgressBar::new(source.size),
        false => ProgressBar::hidden(),
    };
    bar.set_style(ProgressStyle::with_template("{wide_bar} {bytes}/{total_bytes}").expect("the template is valid"));
    let (mut reader, mut out) = (reader(source.bytes), BufWriter::new(io::stdout().lock()));
    let (mut games, mut failed) = (0, 0);
    reader.relay(|reading, bytes| {
        let reading = reading.map_err(|cause| Failure::in_file(file, cause))?;
        games += 1;
        failed += u64::from(reading.game.is_err());
        for remark in &reading.remarks {
            bar.suspend(|| warn(&remark.to_string()));
        }
        show(&mut out, games, reading.game.as_ref())?;
        bar.set_position(bytes);
        Result::<()>::Ok(())
    })?;
    bar.finish_and_clear();
    out.flush()?;
    if let (_, Some(remark)) = reader.into_tail() {
        warn(&remark.to_string());
    }
    match (games, failed) {
        (0, _) => Err(Failure::in_file(file, tr!("pgn-no-games"))),
        (_, 0) => Ok(ExitCode::SUCCESS),
        _ => Err(Failure::in_file(file, tr!("pgn-some-failed", failed = failed, count = games))),
    }
}
