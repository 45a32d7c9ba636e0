//! `parlour chess` and `parlour fen`.

use super::{Failure, Result, open, warn};
use crate::games::chess::{engine::Level, fen, terminal::Terminal};
use std::{
    env,
    io::{self, BufRead, IsTerminal, Read, Write},
    path::Path,
    process::ExitCode,
};

/// The limit on a line of input. It is longer than any move or file name.
const MAX_LINE_LENGTH: u64 = 8192;

fn position(text: &str) -> Result<shakmaty::Chess> {
    let mut text = text.to_owned();
    if text == "-" {
        let mut bytes = Vec::new();
        io::stdin().take(MAX_LINE_LENGTH).read_to_end(&mut bytes)?;
        text = crate::text::decode(&bytes);
    }
    fen::parse(&text, None).map_err(|cause| Failure::Message(tr!("fen-refused", cause = cause.to_string())))
}

pub fn fen(text: &str) -> Result {
    writeln!(io::stdout(), "{}", fen::write(&position(text)?))?;
    Ok(ExitCode::SUCCESS)
}

pub fn play(start: Option<&str>, file: Option<&Path>, level: Option<u32>) -> Result {
    let (mut input, mut out) = (io::stdin(), io::stdout());
    let plain = env::var_os("NO_COLOR").is_some_and(|set| !set.is_empty())
        || env::var_os("TERM").is_some_and(|name| name == "dumb");
    let mut game = Terminal::new(start.map(position).transpose()?.unwrap_or_default(), out.is_terminal() && !plain);
    let opening = match file {
        Some(file) => game.load(open(file)?, 1).map_err(|cause| Failure::in_file(file, cause))?,
        None => game.board(),
    };
    if let Some(level) = level {
        game.play_against(Level::nearest(level));
    }
    write!(out, "{opening}")?;
    let interactive = input.is_terminal() && out.is_terminal();
    if interactive {
        writeln!(out, "{}", tr!("terminal-welcome"))?;
    }
    loop {
        if interactive {
            write!(out, "> ")?;
        }
        out.flush()?;
        let mut line = Vec::new();
        if input.by_ref().lock().take(MAX_LINE_LENGTH).read_until(b'\n', &mut line)? == 0 {
            return Ok(ExitCode::SUCCESS);
        }
        match game.execute(&String::from_utf8_lossy(&line)) {
            None => return Ok(ExitCode::SUCCESS),
            Some(Ok(answer)) => write!(out, "{answer}")?,
            Some(Err(refusal)) => warn(&refusal),
        }
    }
}
