//! Reads layouts and positions as text, and formats their analysis. Scripts read the output, so it is not translated.

use super::{
    grid::{Cell, Grid},
    layout::Layout,
    size::{SIDES, Size},
    solver::{Position, Unsolved},
};
use serde_json::{Value, json};
use std::fmt;

/// A layout's rows, each ended by a line break.
pub fn write(size: Size, mines: &[Cell]) -> String {
    let mut signs = vec!['.'; size.grid().cells()];
    for &cell in mines {
        signs[cell] = '*';
    }
    signs.chunks(size.grid().width).flat_map(|row| row.iter().chain(&['\n'])).collect()
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Fault {
    pub line: usize,
    cause: Cause,
}

#[derive(Debug, PartialEq, thiserror::Error)]
enum Cause {
    #[error("the count of mines must be a whole number, as in “mines 10”")]
    Count,
    #[error("a position needs rows after its count of mines")]
    NoRows,
    #[error("a board has at most {0} rows of {0} cells", SIDES.end())]
    TooLarge,
    #[error("this row has {0} cells, and the first has {1}")]
    Ragged(usize, usize),
    #[error("{0:?} is not one of a position’s signs, which are #, F and 0 to 8")]
    PositionSign(char),
    #[error("{0:?} is not one of a layout’s signs, which are * and . (a position begins with “mines N”)")]
    LayoutSign(char),
    #[error(transparent)]
    Unsolved(#[from] Unsolved),
}

pub enum Analysis {
    Layout { bbbv: u32 },
    Position { position: Position, risk: Vec<f64>, safe: Vec<Cell>, best: Option<Cell> },
}

/// Analyses a board's lines. `first` is the first one's line number in its file.
pub fn analyse(lines: &[String], first: usize) -> Result<Analysis, Fault> {
    let here = |cause| Fault { line: first, cause };
    let heading = lines.first().map(|line| line.trim().to_lowercase()).unwrap_or_default();
    let Some(count) = heading.strip_prefix("mines") else {
        let sign = |sign| match sign {
            '*' => Ok(true),
            '.' => Ok(false),
            _ => Err(Cause::LayoutSign(sign)),
        };
        let (grid, mined) = cells(lines, first, sign)?;
        return Ok(Analysis::Layout { bbbv: Layout::of(grid, mined).bbbv(|_| true) });
    };
    let mines = count.trim_start_matches([' ', '\t', ':', '=']).parse().or(Err(here(Cause::Count)))?;
    let sign = |sign: char| match sign {
        '#' | 'F' | 'f' => Ok(None),
        '0'..='8' => Ok(Some(sign as u8 - b'0')),
        _ => Err(Cause::PositionSign(sign)),
    };
    let (grid, numbers) = cells(&lines[1..], first + 1, sign)?;
    let position = Position { grid, mines, numbers };
    let odds = position.odds().map_err(|cause| here(cause.into()))?;
    Ok(Analysis::Position { safe: position.safe_cells(&odds), best: position.best(&odds), risk: odds.risk, position })
}

fn cells<T>(rows: &[String], first: usize, read: impl Fn(char) -> Result<T, Cause>) -> Result<(Grid, Vec<T>), Fault> {
    let mut cells = Vec::new();
    let mut grid = Grid { width: 0, height: 0 };
    for (row, line) in rows.iter().zip(first..) {
        let before = cells.len();
        let here = |cause| Fault { line, cause };
        for sign in row.chars().filter(|sign| !sign.is_whitespace()) {
            cells.push(read(sign).map_err(here)?);
        }
        let width = cells.len() - before;
        if width.max(grid.height + 1) > *SIDES.end() {
            return Err(here(Cause::TooLarge));
        } else if grid.height > 0 && width != grid.width {
            return Err(here(Cause::Ragged(width, grid.width)));
        }
        grid = Grid { width, height: grid.height + 1 };
    }
    if cells.is_empty() { Err(Fault { line: first - 1, cause: Cause::NoRows }) } else { Ok((grid, cells)) }
}

impl Analysis {
    pub fn json(&self) -> Value {
        match self {
            Self::Layout { bbbv } => json!({ "bbbv": bbbv }),
            Self::Position { position, risk, safe, best } => {
                let cells: Vec<_> =
                    position.numbers.iter().zip(risk).map(|(number, risk)| number.is_none().then_some(risk)).collect();
                let rows = cells.chunks(position.grid.width).collect::<Vec<_>>();
                let place = |&cell| position.grid.place(cell);
                json!({ "probabilities": rows, "safe": safe.iter().map(place).collect::<Vec<_>>(), "best": best.as_ref().map(place) })
            }
        }
    }
}

/// A position's cells in columns: open ones as `[2]`, and covered ones as their risk.
impl fmt::Display for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (position, risk, best) = match self {
            Self::Layout { bbbv } => return writeln!(f, "3BV {bbbv}"),
            Self::Position { position, risk, best, .. } => (position, risk, best),
        };
        for (cell, (number, &risk)) in position.numbers.iter().zip(risk).enumerate() {
            let sign = match (number, risk) {
                (Some(number), _) => format!("[{number}]"),
                (None, 0.0) => "safe".into(),
                (None, 1.0) => "mine".into(),
                (None, _) => format!("{}%", super::solver::percent(risk)),
            };
            write!(f, "{sign:>5}{}", if (cell + 1) % position.grid.width == 0 { "\n" } else { "" })?;
        }
        if let Some(cell) = *best {
            let (x, y) = position.grid.place(cell);
            writeln!(f, "best {x},{y}")?;
        }
        Ok(())
    }
}
