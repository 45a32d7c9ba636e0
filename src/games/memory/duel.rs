//! Memory online. A seat sees the cards that lie face up, and no others.

use super::{
    options::{Level, Mode, Options, Pictures, Recall},
    rules::{Action, Card, Memory, Picture, Refusal, Setup},
};
use crate::play::{Duel, Millis, Rules, Seat, Session};
use rand::Rng;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Wish {
    pub pairs: Level,
    pub pictures: Pictures,
}

#[derive(Serialize, Deserialize)]
pub struct Sight {
    pictures: Pictures,
    cards: Vec<Option<Picture>>,
    owners: Vec<Option<Seat>>,
    /// The first card of a turn, or the two of a miss.
    up: Vec<Card>,
    to_act: Seat,
}

impl Duel for Memory {
    type Seen = Self;
    type Wish = Wish;
    type Sight = Sight;

    fn deal(&Wish { pairs, pictures }: &Wish, random: &mut impl Rng) -> Setup {
        Setup::deal(&Options { pairs, pictures, mode: Mode::Friend, ..Options::default() }, random)
    }

    fn is_allowed(action: &Action) -> bool {
        matches!(action, Action::Turn(_))
    }

    fn sight(session: &Session<Self>, _: Seat) -> Sight {
        let (game, Setup { cards, pictures, .. }) = (session.game(), session.setup());
        let owners: Vec<_> = (0..cards.len()).map(|card| game.owner(card)).collect();
        let up: Vec<_> = game.miss().into_iter().flatten().chain(game.first().map(|(card, _)| card)).collect();
        let face = |card: Card| (owners[card].is_some() || up.contains(&card)).then_some(cards[card]);
        Sight { pictures: *pictures, cards: (0..cards.len()).map(face).collect(), owners, up, to_act: game.to_act() }
    }

    fn see(sight: &Sight) -> Option<(Setup, Self)> {
        let cards = sight.cards.iter().map(|picture| picture.unwrap_or_default()).collect();
        let setup = Setup { cards, pictures: sight.pictures, mode: Mode::Friend, recall: Recall::Fair, limit: None };
        let game = Self::as_it_lies(&setup, sight.owners.clone(), &sight.up, sight.to_act)?;
        Some((setup, game))
    }

    fn foresee(seen: &mut Self, seat: Seat, action: &Action, at: Millis) -> Result<(), Refusal> {
        seen.clone().apply(seat, action, at)
    }
}
