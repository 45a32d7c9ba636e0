//! The rules of Minesweeper.

use super::{
    figures::{Clicks, Figures},
    grid::{Cell, Grid},
    layout::Layout,
    logic::Logic,
    setup::{Board, Setup},
    size::Size,
    solver::Position,
};
use crate::play::{Game, Millis, Outcome, Rules, Score, Seat};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// The first click, with the mines that were dealt around it.
    Start {
        cell: Cell,
        mines: Vec<Cell>,
    },
    Open(Cell),
    /// Opens the rest of the cells around a number that has as many flags as it says.
    Chord(Cell),
    Flag(Cell),
    Question(Cell),
    Unmark(Cell),
    /// A click that did nothing, and counts against efficiency.
    Waste(Cell),
    /// The player has taken a hint or seen the odds.
    Assist,
}

/// What the player sees in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Covered,
    Flag,
    Question,
    Number(u8),
    /// This and the following faces appear only once the game is lost.
    Mine,
    Exploded,
    WrongFlag,
}

impl Face {
    pub fn can_open(self) -> bool {
        matches!(self, Self::Covered | Self::Question)
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("the mines do not fit the field, or are dealt at the wrong time")]
    BadDeal,
    #[error("that does nothing there")]
    NoEffect,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mines {
    size: Size,
    /// The board from the setup, or else the one dealt at the first click.
    board: Option<Board>,
    layout: Option<Layout>,
    faces: Vec<Face>,
    safe_left: usize,
    moves: u32,
    clicks: Clicks,
    /// The cell of the last click.
    last: Option<Cell>,
    no_guess: bool,
    logic: Option<Logic>,
    assisted: bool,
    outcome: Option<Outcome>,
}

impl Mines {
    /// Rebuilds a game from its visible faces; `None` if they do not fit its size.
    pub fn from_faces(setup: &Setup, faces: Vec<Face>, last: Cell) -> Option<Self> {
        let mut game = Self { faces, moves: 1, last: Some(last), ..Self::start(setup) };
        game.safe_left = game.safe_left.checked_sub(game.opened())?;
        if game.faces.contains(&Face::Exploded) {
            game.outcome = Some(Outcome::Lost);
        } else if game.safe_left == 0 {
            game.outcome = Some(Outcome::Won);
        }
        (game.faces.len() == game.grid().cells() && last < game.faces.len()).then_some(game)
    }

    /// A game that is underway, with these cells open and these flagged. `None` if the mines do not fit the size.
    pub fn partly_played(size: Size, mines: &[Cell], opened: &[Cell], flagged: &[Cell]) -> Option<Self> {
        let (layout, mut faces) = (Layout::new(size, mines)?, vec![Face::Covered; size.grid().cells()]);
        for &cell in opened {
            faces[cell] = Face::Number(layout.number(cell));
        }
        for &cell in flagged {
            faces[cell] = Face::Flag;
        }
        Some(Self { layout: Some(layout), ..Self::from_faces(&size.into(), faces, *opened.first()?)? })
    }

    /// How many cells show a number.
    pub fn opened(&self) -> usize {
        self.faces.iter().filter(|face| matches!(face, Face::Number(_))).count()
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn grid(&self) -> Grid {
        self.size.grid()
    }

    pub fn faces(&self) -> &[Face] {
        &self.faces
    }

    pub fn is_dealt(&self) -> bool {
        self.moves > 0
    }

    /// The board fixed by the setup, until the first click has begun it.
    pub fn fixed_board(&self) -> Option<&Board> {
        if self.is_dealt() { None } else { self.board.as_ref() }
    }

    /// The cell of the last click. Before the first, it is the fixed board's start, or else the middle.
    pub fn focus(&self) -> Cell {
        let start = self.board.as_ref().map(|board| board.start).filter(|&start| start < self.faces.len());
        self.last.or(start).unwrap_or(self.grid().cell(self.grid().width / 2, self.grid().height / 2))
    }

    /// Its name among [`Game::variants`]. A classic board has none.
    pub fn variant(&self) -> Option<&'static str> {
        self.no_guess.then(|| self.logic.map_or("no-guess", Logic::id))
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// The key of this game's leaderboard.
    pub fn level(&self) -> String {
        Game::level_key(self.size.level().id(), self.variant())
    }

    pub fn position(&self) -> Position {
        let number = |face: &Face| if let Face::Number(number) = *face { Some(number) } else { None };
        Position { grid: self.grid(), mines: self.size.mines(), numbers: self.faces.iter().map(number).collect() }
    }

    pub fn flags(&self) -> Vec<Cell> {
        (0..self.faces.len()).filter(|&cell| self.faces[cell] == Face::Flag).collect()
    }

    /// Whether the cell shows a number, and has that many flags around it.
    pub fn is_satisfied(&self, cell: Cell) -> bool {
        let flags = self.grid().around(cell).filter(|&other| self.faces[other] == Face::Flag).count();
        self.faces[cell] == Face::Number(flags as u8)
    }

    /// The unflagged cells around a number that touches only as many unopened cells as it says.
    pub fn evident_mines(&self, cell: Cell) -> Vec<Cell> {
        let unopened = || self.grid().around(cell).filter(|&other| !matches!(self.faces[other], Face::Number(_)));
        if self.faces[cell] != Face::Number(unopened().count() as u8) {
            return Vec::new();
        }
        unopened().filter(|&other| self.faces[other].can_open()).collect()
    }

    pub fn figures(&self) -> Option<Figures> {
        let layout = self.layout.as_ref()?;
        let cleared = layout.bbbv(|cell| matches!(self.faces[cell], Face::Number(_)));
        Some(Figures { bbbv: layout.bbbv(|_| true), cleared, clicks: self.clicks })
    }

    pub fn moves(&self) -> u32 {
        self.moves
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The mines less the flags, right or wrong, and never below 0.
    pub fn mines_left(&self) -> usize {
        let flags = self.faces.iter().filter(|face| matches!(face, Face::Flag | Face::WrongFlag)).count();
        self.size.mines().saturating_sub(flags)
    }

    fn face(&self, cell: Cell) -> Result<Face, Refusal> {
        self.faces.get(cell).copied().ok_or(Refusal::NoEffect)
    }

    fn begin(&mut self, cell: Cell, mines: &[Cell]) -> Result<(), Refusal> {
        if !self.face(cell)?.can_open() {
            return Err(Refusal::NoEffect);
        }
        let board = Board { start: cell, mines: mines.into() };
        let is_due = !self.is_dealt() && self.fixed_board().is_none_or(|given| *given == board);
        let layout = Layout::new(self.size, mines).ok_or(Refusal::BadDeal)?;
        if !is_due || layout.is_mine(cell) {
            return Err(Refusal::BadDeal);
        }
        self.layout = Some(layout);
        self.board = Some(board);
        self.open(vec![cell])
    }

    /// The cells that a chord here would try to open.
    pub fn chorded(&self, cell: Cell) -> Result<Vec<Cell>, Refusal> {
        self.face(cell)?;
        if !self.is_satisfied(cell) {
            return Err(Refusal::NoEffect);
        }
        Ok(self.grid().around(cell).collect())
    }

    /// Keeps the cells that can be opened, and refuses if there are none.
    pub fn openable(&self, mut cells: Vec<Cell>) -> Result<Vec<Cell>, Refusal> {
        cells.retain(|&cell| self.face(cell).is_ok_and(Face::can_open));
        if cells.is_empty() { Err(Refusal::NoEffect) } else { Ok(cells) }
    }

    /// Opens these cells as one move, flooding outward from the empty ones.
    fn open(&mut self, cells: Vec<Cell>) -> Result<(), Refusal> {
        let layout = self.layout.as_ref().ok_or(Refusal::BadDeal)?;
        let mut cells = self.openable(cells)?;
        self.moves += 1;
        while let Some(cell) = cells.pop() {
            if !self.faces[cell].can_open() {
                continue;
            }
            if layout.is_mine(cell) {
                self.faces[cell] = Face::Exploded;
                self.outcome = Some(Outcome::Lost);
                continue;
            }
            let number = layout.number(cell);
            self.faces[cell] = Face::Number(number);
            self.safe_left -= 1;
            if number == 0 {
                cells.extend(self.size.grid().around(cell));
            }
        }
        if self.outcome.is_none() && self.safe_left == 0 {
            self.outcome = Some(Outcome::Won);
        }
        if let Some(outcome) = self.outcome {
            for (cell, face) in self.faces.iter_mut().enumerate() {
                *face = match (*face, layout.is_mine(cell)) {
                    (_, true) if outcome == Outcome::Won => Face::Flag,
                    (Face::Covered | Face::Question, true) => Face::Mine,
                    (Face::Flag, false) => Face::WrongFlag,
                    (face, _) => face,
                };
            }
        }
        Ok(())
    }

    fn score_for(&self, outcome: Outcome) -> Option<Score> {
        let score = Score { ranked: !self.assisted, ..Score::new(&self.level(), vec![outcome], self.moves) }
            .with("width", self.grid().width)
            .with("height", self.grid().height)
            .with("mines", self.size.mines());
        let score = self.figures()?.add_to(score);
        Some(if self.assisted { score.with(Score::ASSISTED, true) } else { score })
    }

    fn mark(&mut self, cell: Cell, mark: Face) -> Result<(), Refusal> {
        match self.face(cell)? {
            Face::Number(_) => return Err(Refusal::NoEffect),
            face if face == mark => return Err(Refusal::NoEffect),
            _ => self.faces[cell] = mark,
        }
        Ok(())
    }
}

impl Rules for Mines {
    const GAME: &'static Game = &super::GAME;
    type Setup = Setup;
    type Action = Action;
    type Refusal = Refusal;

    fn start(setup: &Setup) -> Self {
        let (size, board) = (setup.size, setup.board.clone());
        let cells = size.grid().cells();
        let faces = vec![Face::Covered; cells];
        Self {
            size,
            board,
            layout: None,
            faces,
            safe_left: cells - size.mines(),
            moves: 0,
            clicks: Clicks::default(),
            last: None,
            no_guess: setup.no_guess,
            logic: setup.logic,
            assisted: false,
            outcome: None,
        }
    }

    fn apply(&mut self, _: Seat, action: &Action, _: Millis) -> Result<(), Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::Over);
        }
        let (cell, done) = match *action {
            Action::Start { cell, ref mines } => (cell, self.begin(cell, mines)),
            Action::Open(cell) => (cell, self.open(vec![cell])),
            Action::Chord(cell) => (cell, self.chorded(cell).and_then(|cells| self.open(cells))),
            Action::Flag(cell) => (cell, self.mark(cell, Face::Flag)),
            Action::Question(cell) => (cell, self.mark(cell, Face::Question)),
            Action::Unmark(cell) => (cell, self.mark(cell, Face::Covered)),
            Action::Waste(cell) if self.is_dealt() && cell < self.faces.len() => (cell, Ok(())),
            Action::Assist if self.is_dealt() && !self.assisted => {
                self.assisted = true;
                return Ok(());
            }
            Action::Waste(_) | Action::Assist => return Err(Refusal::NoEffect),
        };
        done?;
        match action {
            Action::Start { .. } | Action::Open(_) => self.clicks.left += 1,
            Action::Flag(_) | Action::Question(_) | Action::Unmark(_) => self.clicks.right += 1,
            Action::Chord(_) => self.clicks.chord += 1,
            Action::Waste(_) | Action::Assist => self.clicks.wasted += 1,
        }
        self.last = Some(cell);
        Ok(())
    }

    fn is_underway(&self) -> bool {
        self.is_dealt() && self.outcome.is_none()
    }

    fn score(&self) -> Option<Score> {
        self.score_for(self.outcome?)
    }

    fn score_if_restarted(&self) -> Option<Score> {
        self.score_for(Outcome::Lost)
    }

    fn describe(&self) -> Option<String> {
        Some(Self::GAME.level_name(&self.level()))
    }

    fn is_timed(&self) -> bool {
        true
    }

    fn pack(&self) -> Option<Vec<u8>> {
        self.board.as_ref()?.pack(self.size, self.no_guess)
    }

    fn unpack(bytes: &[u8]) -> Option<Setup> {
        Setup::unpack(bytes)
    }
}
