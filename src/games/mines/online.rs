//! Minesweeper online: a race on one no-guess board, from the same opening. The first to clear it wins, and a mine
//! loses.

use super::{
    fair,
    grid::Cell,
    rules::{Action, Face, Mines, Refusal},
    setup::{Board, Setup},
    size::{Level, Size},
};
use crate::play::{Game, Millis, OnlineRules, Rules, Score, Seat, Session};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

pub struct Race([Mines; 2]);

#[derive(Serialize, Deserialize)]
pub struct MatchOptions {
    pub level: Level,
}

#[derive(Serialize, Deserialize)]
pub struct PlayerView {
    size: Size,
    /// The seat's own field, row after row.
    faces: String,
    last: Cell,
    /// How many cells the opponent has opened.
    pub rival_opened: usize,
    /// For a watcher, how many the first seat has opened.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opened: Option<usize>,
}

const LETTERS: [(Face, char); 6] = [
    (Face::Covered, '#'),
    (Face::Flag, 'F'),
    (Face::Question, '?'),
    (Face::Mine, '*'),
    (Face::Exploded, '!'),
    (Face::WrongFlag, 'X'),
];

fn letter(face: Face) -> Option<char> {
    match face {
        Face::Number(number) => char::from_digit(number.into(), 9),
        _ => LETTERS.iter().find(|(known, _)| *known == face).map(|(_, letter)| *letter),
    }
}

fn face(letter: char) -> Option<Face> {
    let named = LETTERS.iter().find(|(_, known)| *known == letter).map(|(face, _)| *face);
    named.or(letter.to_digit(9).map(|number| Face::Number(number as u8)))
}

impl Race {
    /// The level to race at. It is always a standard one, since a custom size may have no fair deal.
    pub fn level(requested: Level) -> Level {
        if requested.size().is_some() { requested } else { Level::Intermediate }
    }
}

impl Rules for Race {
    const GAME: &'static Game = &super::GAME;
    type Setup = Setup;
    type Action = Action;
    type Refusal = Refusal;

    fn start(setup: &Setup) -> Self {
        let mut field = Mines::start(setup);
        if let Some(Board { start, mines }) = setup.board.clone() {
            field.apply(0, &Action::Start { cell: start, mines }, 0).ok();
        }
        Self([field.clone(), field])
    }

    fn apply(&mut self, seat: Seat, action: &Action, at: Millis) -> Result<(), Refusal> {
        if !self.is_underway() {
            return Err(Refusal::Over);
        }
        self.0.get_mut(usize::from(seat)).ok_or(Refusal::Over)?.apply(0, action, at)
    }

    fn is_underway(&self) -> bool {
        self.0.iter().all(Mines::is_underway)
    }

    fn score(&self) -> Option<Score> {
        let (seat, score) = (0..).zip(&self.0).find_map(|(seat, field)| Some((seat, field.score()?)))?;
        let outcome = score.outcomes[0];
        let outcomes = if seat == 0 { vec![outcome, outcome.opposite()] } else { vec![outcome.opposite(), outcome] };
        Some(Score { outcomes, ..score })
    }
}

impl OnlineRules for Race {
    type ClientGame = Mines;
    type MatchOptions = MatchOptions;
    type PlayerView = PlayerView;

    fn deal(options: &MatchOptions, random: &mut impl Rng) -> Setup {
        let size = Self::level(options.level).size().expect("a standard level has a size");
        loop {
            let [x, y] = [size.grid().width, size.grid().height].map(|side| random.random_range(2..side - 2));
            let start = size.grid().cell(x, y);
            let setup = Setup {
                no_guess: true,
                board: fair::deal(size, start, random).map(|mines| Board { start, mines }),
                ..size.into()
            };
            // The opening alone may clear a small board.
            if Self::start(&setup).is_underway() {
                return setup;
            }
        }
    }

    fn is_allowed(action: &Action) -> bool {
        !matches!(action, Action::Start { .. } | Action::Waste(_) | Action::Assist)
    }

    /// Both play at once, so nobody waits for a turn.
    fn may_abort(_: &Session<Self>, _: Seat) -> bool {
        false
    }

    fn seat_record(session: &Session<Self>, seat: Seat) -> String {
        let mut own = Session::<Mines>::new(session.setup().clone(), vec![session.player(seat)], session.player(seat));
        if let Some(Board { start, mines }) = session.setup().board.clone() {
            own.act(Action::Start { cell: start, mines }).ok();
        }
        for (at, _, action) in session.played().iter().filter(|(_, by, _)| *by == seat) {
            own.set_clock(*at, 0);
            own.act(action.clone()).ok();
        }
        own.record()
    }

    fn view(session: &Session<Self>, seat: Seat) -> PlayerView {
        let [own, rival] = [seat, 1 - seat].map(|seat| &session.game().0[usize::from(seat)]);
        let faces = own.faces().iter().copied().filter_map(letter).collect();
        PlayerView { size: own.size(), faces, last: own.focus(), rival_opened: rival.opened(), opened: None }
    }

    /// The cells that both have opened.
    fn public_view(session: &Session<Self>) -> PlayerView {
        let [first, second] = &session.game().0;
        let common = |(one, other): (&Face, &Face)| {
            if matches!(one, Face::Number(_)) && one == other { *one } else { Face::Covered }
        };
        let faces = first.faces().iter().zip(second.faces()).map(common).filter_map(letter).collect();
        let last = session.setup().board.as_ref().map_or(0, |board| board.start);
        PlayerView { size: first.size(), faces, last, rival_opened: second.opened(), opened: Some(first.opened()) }
    }

    fn from_view(view: &PlayerView) -> Option<(Setup, Mines)> {
        let setup = Setup { no_guess: true, ..view.size.into() };
        let faces = view.faces.chars().map(face);
        let game = Mines::from_faces(&setup, faces.collect::<Option<_>>()?, view.last)?;
        Some((setup, game))
    }

    fn predict(seen: &mut Mines, seat: Seat, action: &Action, at: Millis) -> Result<(), Refusal> {
        match *action {
            Action::Open(cell) => {
                seen.openable(vec![cell])?;
                Ok(())
            }
            Action::Chord(cell) => {
                seen.openable(seen.chorded(cell)?)?;
                Ok(())
            }
            _ if Self::is_allowed(action) => seen.apply(seat, action, at),
            _ => Err(Refusal::NoEffect),
        }
    }
}
