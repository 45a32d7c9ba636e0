//! Memory online. A seat sees the cards that lie face up, and no others.

use super::{
    options::{Level, Mode, Options, Pictures, Recall},
    rules::{Action, Card, Memory, Picture, Refusal, Setup},
};
use crate::play::{Millis, OnlineRules, Rules, Seat, Session};
use rand::Rng;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct MatchOptions {
    pub pairs: Level,
    pub pictures: Pictures,
}

#[derive(Serialize, Deserialize)]
pub struct PlayerView {
    pictures: Pictures,
    cards: Vec<Option<Picture>>,
    owners: Vec<Option<Seat>>,
    /// The first card of a turn, or the two of a miss.
    up: Vec<Card>,
    to_act: Seat,
}

impl OnlineRules for Memory {
    type ClientGame = Self;
    type MatchOptions = MatchOptions;
    type PlayerView = PlayerView;

    fn deal(&MatchOptions { pairs, pictures }: &MatchOptions, random: &mut impl Rng) -> Setup {
        Setup::deal(&Options { pairs, pictures: pictures.or_basic(), mode: Mode::Friend, ..Options::default() }, random)
    }

    fn is_allowed(action: &Action) -> bool {
        matches!(action, Action::Turn(_))
    }

    fn view(session: &Session<Self>, _: Seat) -> PlayerView {
        let game = session.game();
        let Setup { cards, pictures, .. } = session.setup();
        let owners: Vec<_> = (0..cards.len()).map(|card| game.owner(card)).collect();
        let up: Vec<_> = game.miss().into_iter().flatten().chain(game.first().map(|(card, _)| card)).collect();
        let face = |card: Card| (owners[card].is_some() || up.contains(&card)).then_some(cards[card]);
        PlayerView {
            pictures: *pictures,
            cards: (0..cards.len()).map(face).collect(),
            owners,
            up,
            to_act: game.to_act(),
        }
    }

    fn from_view(view: &PlayerView) -> Option<(Setup, Self)> {
        let cards = view.cards.iter().map(|picture| picture.unwrap_or_default()).collect();
        let setup =
            Setup { cards, pictures: view.pictures, mode: Mode::Friend, recall: Recall::Fair, limit: None, rung: None };
        let game = Self::from_table(&setup, view.owners.clone(), &view.up, view.to_act)?;
        Some((setup, game))
    }

    fn predict(seen: &mut Self, seat: Seat, action: &Action, at: Millis) -> Result<(), Refusal> {
        seen.clone().apply(seat, action, at)
    }
}
