//! What a screen reader is told of the cells and of a move.

use super::mark::Mark;
use crate::{
    app::{board::Spot, game::GameChanged, semantics::CellContent},
    games::mines::rules::{Action, Face, Mines},
};

/// A hint names this many cells of a kind, at most.
const MAX_NAMED: usize = 6;

#[derive(Debug, Hash)]
pub struct CellState {
    /// On screen, where a long field may be turned.
    pub spot: Spot,
    /// In the game.
    pub place: (usize, usize),
    pub face: Face,
    pub is_pressed: bool,
    /// A given board must be begun here.
    pub is_start: bool,
    pub mark: Option<Mark>,
}

impl CellContent for CellState {
    fn name(&self) -> String {
        let is_start = self.is_start && self.face == Face::Covered;
        let content = if is_start { tr!("mines-cell-start") } else { face(self.face) };
        let parts = [Some(content), self.mark.map(mark), Some(place(self.spot))];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    fn tag(&self) -> (String, String) {
        let value = match self.face {
            _ if self.is_pressed => "Sunk".into(),
            Face::Covered if self.is_start => "Start".into(),
            face => format!("{face:?}"),
        };
        (format!("{},{}", self.place.0, self.place.1), value)
    }
}

fn place((column, row): Spot) -> String {
    tr!("mines-cell-at", row = row + 1, column = column + 1)
}

fn face(face: Face) -> String {
    match face {
        Face::Number(0) => tr!("mines-cell-empty"),
        Face::Number(number) => number.to_string(),
        Face::Covered => tr!("mines-cell-covered"),
        Face::Flag => tr!("mines-cell-flag"),
        Face::Question => tr!("mines-cell-question"),
        Face::Mine => tr!("mines-cell-mine"),
        Face::Exploded => tr!("mines-cell-exploded"),
        Face::WrongFlag => tr!("mines-cell-wrong-flag"),
    }
}

fn mark(mark: Mark) -> String {
    match mark {
        Mark::Risk(risk) => tr!("mines-mark-risk", risk = risk),
        mark => tr!(format!("mines-mark-{mark:?}").to_lowercase()),
    }
}

/// Where the cells are that a hint or the coach points out: a line for each kind of mark.
pub fn marks(marks: &[(Spot, Mark)]) -> String {
    let line =
        |group: &[(Spot, Mark)]| format!("{}: {}", mark(group[0].1), places(group.iter().map(|(spot, _)| *spot)));
    marks.chunk_by(|one, other| one.1 == other.1).map(line).collect::<Vec<_>>().join("\n")
}

pub fn places(spots: impl Iterator<Item = Spot>) -> String {
    spots.take(MAX_NAMED).map(place).collect::<Vec<_>>().join("; ")
}

pub fn change(GameChanged { before, after, action }: &GameChanged<Mines>) -> Option<String> {
    let changed = before.faces().iter().zip(after.faces()).filter(|(old, new)| old != new).map(|(_, new)| *new);
    let changed: Vec<_> = changed.collect();
    match changed[..] {
        [] => matches!(action, Some(Action::Waste(_))).then(|| tr!("mines-said-nothing")),
        _ if changed.contains(&Face::Exploded) => None,
        [only @ Face::Number(_)] => Some(face(only)),
        [only] => Some(format!("{}. {}", face(only), tr!("mines-left", figure = after.mines_left()))),
        _ => (after.opened() > before.opened())
            .then(|| tr!("mines-said-opened", count = after.opened() - before.opened())),
    }
}
