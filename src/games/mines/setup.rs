//! What a game of Minesweeper starts from, and its packing for a link.

use super::{GAME, fair, grid::Cell, layout::Layout, logic::Logic, size::Size};
use crate::play::Day;
use rand::RngExt;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    #[serde(flatten)]
    pub size: Size,
    #[serde(default)]
    pub no_guess: bool,
    /// The grade of a no-guess board, if one was asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub logic: Option<Logic>,
    /// A fixed board. If it is `None`, the mines are dealt at the first click.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<Board>,
}

/// Mines, and the cell from which they are to be cleared.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub start: Cell,
    pub mines: Vec<Cell>,
}

/// The daily boards from Monday on: the side, the mines and the logic.
const WEEK: [(usize, usize, Logic); 7] = [
    (9, 12, Logic::Easy),
    (12, 22, Logic::Easy),
    (12, 24, Logic::Medium),
    (16, 40, Logic::Medium),
    (16, 46, Logic::Medium),
    (16, 46, Logic::Hard),
    (16, 52, Logic::Hard),
];

/// Width, height, the start, a bit for each cell, and whether it needs no guess.
type Packed = (usize, usize, Cell, Vec<u8>, bool);

impl From<Size> for Setup {
    fn from(size: Size) -> Self {
        Self { size, no_guess: false, logic: None, board: None }
    }
}

impl Setup {
    pub fn daily(day: Day) -> Option<Self> {
        let (side, mines, logic) = WEEK[day.weekday()];
        let size = Size::new(side, side, mines).ok()?;
        let (mut random, middle) = (GAME.random_on(day), size.grid().width / 4..size.grid().width * 3 / 4);
        let start = size.grid().cell(random.random_range(middle.clone()), random.random_range(middle));
        let board = Board { start, mines: fair::deal_graded(size, start, logic, &mut random)? };
        Some(Self { no_guess: true, board: Some(board), ..size.into() })
    }

    pub fn unpack(bytes: &[u8]) -> Option<Self> {
        let (width, height, start, bits, no_guess): Packed = postcard::from_bytes(bytes).ok()?;
        let mines: Vec<_> = (0..bits.len() * 8).filter(|cell| bits[cell / 8] >> (cell % 8) & 1 == 1).collect();
        let size = Size::new(width, height, mines.len()).ok()?;
        let layout = Layout::new(size, &mines)?;
        if start >= size.grid().cells() || layout.is_mine(start) {
            return None;
        }
        Some(Self { no_guess, board: Some(Board { start, mines }), ..size.into() })
    }
}

impl Board {
    pub fn pack(&self, size: Size, no_guess: bool) -> Option<Vec<u8>> {
        let mut bits = vec![0; size.grid().cells().div_ceil(8)];
        for &cell in &self.mines {
            *bits.get_mut(cell / 8)? |= 1 << (cell % 8);
        }
        postcard::to_allocvec::<Packed>(&(size.grid().width, size.grid().height, self.start, bits, no_guess)).ok()
    }
}

#[test]
fn the_daily_board_is_the_same_for_everyone_and_a_board_survives_packing() {
    crate::testing::assert_daily(&GAME, Setup::daily);
    // The browser's tests deal this board too.
    let week: serde_json::Value =
        serde_json::from_str(include_str!("../../../tests/fixtures/daily-week.json")).unwrap();
    assert_eq!(serde_json::json!(Setup::daily(Day(20270110)).unwrap().board), week["sunday's board"]);
    let setup = Setup::daily(Day(20270101)).unwrap();
    let board = setup.board.clone().unwrap();
    assert_eq!(Setup::unpack(&board.pack(setup.size, true).unwrap()).unwrap().board.as_ref(), Some(&board));
    for start in [board.mines[0], 256] {
        assert_eq!(Setup::unpack(&Board { start, ..board.clone() }.pack(setup.size, true).unwrap()), None);
    }
}
