//! `parlour pgn check`, `export` and `review`, which stream a file of any length.

use super::{Failure, Result, open, warn};
use crate::games::chess::{
    coach::Explanation,
    fen,
    jobs::EngineError,
    opening,
    pgn::{self, Fault, Game, Reader},
    review::{Review, Reviewer},
    tree::Tree,
};
use crate::play;
use encoding_rs::Encoding;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;
use std::{
    io::{self, BufWriter, IsTerminal, Write},
    path::PathBuf,
    process::ExitCode,
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Prints a line for each game: its players, result and final position, or why it is refused
    #[command(after_help = "Example:\n  parlour pgn check games.pgn --json")]
    Check {
        #[command(flatten)]
        input: Input,
        /// Prints one JSON object a line
        #[arg(long)]
        json: bool,
    },
    /// Prints every readable game as standard PGN in UTF-8
    #[command(after_help = "Example:\n  parlour pgn export messy.pgn > clean.pgn")]
    Export {
        #[command(flatten)]
        input: Input,
    },
    /// Prints every readable game with scores, marks for its slips, and better lines
    #[command(after_help = "Example:\n  parlour pgn review game.pgn > reviewed.pgn")]
    Review {
        #[command(flatten)]
        input: Input,
        /// Prints one JSON object a line
        #[arg(long)]
        json: bool,
        /// A UCI engine to use in place of Parlour's own
        #[arg(long, value_name = "PATH")]
        engine: Option<String>,
    },
}

#[derive(clap::Args)]
pub struct Input {
    /// `-` is standard input
    file: PathBuf,
    /// The file's encoding, such as windows-1250. Without it, one is guessed for a file that is not Unicode
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
}

fn encoding(label: &str) -> std::result::Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("no such encoding; try a label such as windows-1250 or koi8-r")
}

impl Command {
    pub fn run(&self) -> Result {
        match self {
            Self::Check { input, json } => check(input, *json),
            Self::Export { input } => export(input),
            Self::Review { input, json, engine } => review(input, *json, engine.as_ref()),
        }
    }
}

fn check(input: &Input, json: bool) -> Result {
    each_game(input, Reader::tags_only, |out, number, game| match game {
        Ok(Game { tree, plies, end }) => {
            let [white, black] = ["White", "Black"].map(|side| tree.tag(side).unwrap_or("?"));
            let (result, fen) = (tree.result(), fen::write(end));
            if json {
                let line = json!({ "white": white, "black": black, "result": result, "plies": plies, "fen": fen });
                writeln!(out, "{line}")
            } else {
                writeln!(out, "{number}. {white} - {black}  {result}  {plies} plies  {fen}")
            }
        }
        Err(fault) if json => writeln!(out, "{}", json!({ "error": fault.to_string(), "line": fault.line })),
        Err(fault) => writeln!(out, "{number}. error: {fault}"),
    })
}

fn export(input: &Input) -> Result {
    each_game(input, Reader::new, |out, number, game| match game {
        Ok(game) => out.write_all(pgn::write(&game.tree).as_bytes()),
        Err(fault) => {
            warn(&format!("game {number} is left out: {fault}"));
            Ok(())
        }
    })
}

fn review(input: &Input, json: bool, engine: Option<&String>) -> Result {
    let mut refused = false;
    let code = each_game(input, Reader::new, |out, number, game| {
        let begun = game
            .map_err(Fault::to_string)
            .and_then(|game| Ok((Reviewer::new(&game.tree, engine.cloned())?, game.tree.clone())));
        let (mut reviewer, mut tree) = match begun {
            Ok(begun) => begun,
            Err(cause) => {
                refused = true;
                warn(&format!("game {number} is left out: {cause}"));
                return if json { writeln!(out, "{}", json!({ "error": cause })) } else { Ok(()) };
            }
        };
        let bar = ProgressBar::new(reviewer.progress().1 as u64).with_message(format!("game {number}"));
        bar.set_style(ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}").expect("the template is valid"));
        let failed = |cause| io::Error::other(format!("{}: {cause}", engine.map_or("", String::as_str)));
        analyse_on_all_cores(&mut reviewer, &bar).map_err(failed)?;
        bar.finish_and_clear();
        let review = reviewer.review(&tree);
        review.annotate(&mut tree);
        let names_opening = tree.tag("ECO").is_some() || tree.tag("Opening").is_some();
        if !names_opening && let Some(opening) = opening::of_game(&tree) {
            tree.set_tag("ECO", &opening.eco);
            tree.set_tag("Opening", &opening.name);
        }
        out.write_all(if json { summary(&review, &tree) } else { pgn::write(&tree) }.as_bytes())?;
        out.flush()
    })?;
    Ok(if refused { ExitCode::FAILURE } else { code })
}

fn analyse_on_all_cores(reviewer: &mut Reviewer, bar: &ProgressBar) -> std::result::Result<(), EngineError> {
    let jobs = reviewer.open_jobs().collect::<Vec<_>>().into_iter();
    let threads = reviewer.parallelism(play::cores());
    play::run_jobs(jobs, threads, |index, answer| {
        reviewer.add_analysis(index, answer?);
        bar.inc(1);
        Ok(())
    })
}

fn summary(review: &Review, tree: &Tree) -> String {
    let moves = review.moves.iter().zip(&review.evals[1..]).zip(1..).map(|((reviewed, eval), ply)| {
        let mut row = json!({ "ply": ply, "san": reviewed.san, "best": reviewed.best_san(), "verdict": reviewed.judgement(), "eval": eval.to_string() });
        if let Some(explanation) = &reviewed.explanation {
            row[if reviewed.is_praised() { "praise" } else { "why" }] = explanation_json(explanation);
        }
        row
    });
    let accuracy = review.accuracies();
    let opening = opening::of_game(tree);
    let accuracy = json!({ "white": accuracy.white, "black": accuracy.black });
    format!("{}\n", json!({ "accuracy": accuracy, "opening": opening, "moves": moves.collect::<Vec<_>>() }))
}

/// A refutation's line begins with the reply to the move. Any other begins with the best move, in its place.
fn explanation_json(explanation: &Explanation) -> serde_json::Value {
    let (from, skipped) = if explanation.is_refutation() { ("after", 1) } else { ("before", 0) };
    let (text, line) = (explanation.text(), &explanation.sans()[skipped..]);
    json!({ "motif": explanation.motif(), "text": text, "line": line, "from": from, "material": explanation.material() })
}

type Bytes = Box<dyn io::Read + Send + Sync>;

fn each_game(
    Input { file, encoding }: &Input,
    reader: fn(Bytes) -> Reader<Bytes>,
    mut show: impl FnMut(&mut dyn Write, u64, std::result::Result<&Game, &Fault>) -> io::Result<()>,
) -> Result {
    let source = open(file)?;
    // On a terminal the results themselves show the progress.
    let shows_bar = source.size > 4 << 20 && !io::stdout().is_terminal();
    let bar = if shows_bar { ProgressBar::new(source.size) } else { ProgressBar::hidden() };
    bar.set_style(ProgressStyle::with_template("{wide_bar} {bytes}/{total_bytes}").expect("the template is valid"));
    let mut reader = reader(source.bytes);
    if let Some(encoding) = encoding {
        reader.set_encoding(encoding);
    }
    let mut out = BufWriter::new(io::stdout().lock());
    let (mut games, mut failed) = (0_u64, 0_u64);
    reader.for_each_parallel(|reading, bytes| {
        let reading = reading.map_err(|cause| Failure::in_file(file, cause))?;
        games += 1;
        if reading.game.is_err() {
            failed += 1;
        }
        for warning in &reading.warnings {
            bar.suspend(|| warn(&warning.to_string()));
        }
        show(&mut out, games, reading.game.as_ref())?;
        bar.set_position(bytes);
        Result::<()>::Ok(())
    })?;
    bar.finish_and_clear();
    out.flush()?;
    if let Some(guess) = reader.guess() {
        let name = guess.encoding.name();
        warn(&format!(
            "the file is not Unicode, and was read as {name}; if letters are wrong, name another with --encoding"
        ));
    }
    if let (_, Some(warning)) = reader.into_tail() {
        warn(&warning.to_string());
    }
    match (games, failed) {
        (0, _) => Err(Failure::in_file(file, tr!("pgn-no-games"))),
        (_, 0) => Ok(ExitCode::SUCCESS),
        _ => Err(Failure::in_file(file, tr!("pgn-some-failed", failed = failed, count = games))),
    }
}
