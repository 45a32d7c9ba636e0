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
    #[error("{0:?} is not one of JSMinesweeper’s signs, which are H, F and 0 to 8")]
    JsSign(char),
    #[error("the heading says {}x{}, but the rows make {}x{}", .0.width, .0.height, .1.width, .1.height)]
    WrongSize(Grid, Grid),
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
    let figures: Result<Vec<usize>, _> = heading.split(['x', '×']).map(|figure| figure.trim().parse()).collect();
    if let Ok(&[width, height, mines]) = figures.as_deref() {
        return solve(js_position(&lines[1..], first, Grid { width, height }, mines)?, first);
    }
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
    solve(Position { grid, mines, numbers }, first)
}

/// JSMinesweeper's position, from the lines after its heading `WIDTHxHEIGHTxMINES`, which is on line `heading`.
fn js_position(mut rows: &[String], heading: usize, stated: Grid, mines: usize) -> Result<Position, Fault> {
    // `M` and `I` are kinds of flag.
    let sign = |sign: char| match sign.to_ascii_uppercase() {
        'H' | 'F' | 'M' | 'I' => Ok(None),
        '0'..='8' => Ok(Some(sign as u8 - b'0')),
        _ => Err(Cause::JsSign(sign)),
    };
    // A remark may follow the rows, such as which program wrote the file.
    if rows.get(stated.height).is_some_and(|line| cells(std::slice::from_ref(line), 1, sign).is_err()) {
        rows = &rows[..stated.height];
    }
    let (grid, numbers) = cells(rows, heading + 1, sign)?;
    if grid != stated {
        return Err(Fault { line: heading, cause: Cause::WrongSize(stated, grid) });
    }
    Ok(Position { grid, mines, numbers })
}

fn solve(position: Position, line: usize) -> Result<Analysis, Fault> {
    let odds = position.odds().map_err(|cause| Fault { line, cause: cause.into() })?;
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

#[test]
fn jsminesweepers_positions_read_like_our_own() {
    let analysed = |text: &str| {
        let lines: Vec<_> = text.split('/').map(String::from).collect();
        analyse(&lines, 1).map(|analysis| analysis.json()).map_err(|fault| fault.to_string())
    };
    for text in ["3x2x1/1HH/HFH", "3X2X1/1hh/hmh/Game created by a program"] {
        assert_eq!(analysed(text).unwrap(), analysed("mines 1/1##/###").unwrap());
    }
    assert_eq!(analysed("3x1x1/1HH/HHH").unwrap_err(), "line 1: the heading says 3x1, but the rows make 3x2");
    assert!(analysed("3x1x1/1H*").unwrap_err().starts_with("line 2: '*' is not"));
}
