//! The words for the players, the cards and a move. Most of them are for a screen reader.

use crate::{
    app::{
        game::{GameChanged, Role},
        semantics::CellContent,
    },
    games::memory::{
        faces::Face,
        options::Mode,
        rules::{Card, Memory, Picture},
    },
    play::{Rules, Seat, Session},
};

pub fn name(session: &Session<Memory>, seat: Seat) -> String {
    if seat == 1 && session.game().setup().mode == Mode::Computer {
        tr!("computer")
    } else {
        session.player(seat).to_string()
    }
}

pub fn whose_turn(session: &Session<Memory>, seat: Seat, role: Role) -> String {
    if role == Role::Online(seat) { tr!("online-your-turn") } else { tr!("memory-turn-of", name = name(session, seat)) }
}

#[derive(Debug, Hash)]
pub struct CardState {
    pub card: Card,
    /// While it is face up.
    pub shown: Option<(Picture, Face)>,
    pub is_found: bool,
}

impl CellContent for CardState {
    fn name(&self) -> String {
        let Some((_, face)) = &self.shown else { return tr!("memory-card-down", number = self.card + 1) };
        let message = if self.is_found { "memory-card-found" } else { "memory-card-up" };
        tr!(message, number = self.card + 1, picture = face.name())
    }

    fn tag(&self) -> (String, String) {
        (format!("card {}", self.card), self.shown.as_ref().map_or("down".into(), |(picture, _)| picture.to_string()))
    }
}

pub fn change(change: &GameChanged<Memory>, session: &Session<Memory>, role: Role) -> Option<String> {
    let (before, after) = (&change.before, &change.after);
    let up = |card: Card| {
        tr!(
            "memory-card-up",
            number = card + 1,
            picture = Face::of_card(after.setup(), card, after.setup().cards[card]).name()
        )
    };
    let found = before.in_play().into_iter().filter(|&card| after.owner(card).is_some());
    if let Some(card) = found.min_by_key(|&card| before.first().is_some_and(|(first, _)| first == card)) {
        return Some(format!("{}. {} {}", up(card), tr!("memory-said-pair"), score(after, session)));
    }
    if let Some([_, second]) = after.miss().filter(|&miss| before.miss() != Some(miss)) {
        let turn = if after.has_two_seats() { whose_turn(session, after.to_act(), role) } else { String::new() };
        return Some(format!("{}. {} {turn}", up(second), tr!("memory-said-miss")).trim_end().into());
    }
    after.first().filter(|&first| before.first() != Some(first)).map(|(card, _)| up(card))
}

fn score(game: &Memory, session: &Session<Memory>) -> String {
    if game.has_two_seats() {
        [0, 1].map(|seat| format!("{} {}", name(session, seat), game.pairs_of(seat))).join(", ")
    } else {
        tr!("memory-found", figure = format!("{} / {}", game.pairs_of(0), game.setup().cards.len() / 2))
    }
}
