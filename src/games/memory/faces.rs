//! What a card shows. In most sets the two cards of a pair are alike; in some, one has words for the other's picture.

use super::{
    options::Pictures,
    rules::{Card, Picture, Setup},
};

/// The pictures of the set of words, which have short names in every language.
const WORDS: [(Pictures, Picture); Pictures::COUNT as usize] = {
    use Pictures::*;
    [
        (Animals, 17),
        (Animals, 9),
        (Animals, 10),
        (Animals, 6),
        (Animals, 5),
        (Animals, 8),
        (Animals, 15),
        (Animals, 16),
        (Food, 0),
        (Food, 9),
        (Food, 10),
        (Things, 1),
        (Things, 14),
        (Things, 9),
        (Things, 15),
        (Things, 5),
        (Things, 16),
        (Things, 7),
    ]
};

#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Face {
    Picture(Pictures, Picture),
    Text(String),
}

impl Face {
    /// What stands for a pair: its picture, or a sum's answer.
    pub fn of_pair(set: Pictures, picture: Picture) -> Self {
        let picture = picture % Pictures::COUNT;
        match set {
            Pictures::Sums => Self::Text(answer(picture).to_string()),
            Pictures::Words => Self::Picture(WORDS[usize::from(picture)].0, WORDS[usize::from(picture)].1),
            _ => Self::Picture(set, picture),
        }
    }

    /// The face of a card that has this picture.
    pub fn of_card(setup: &Setup, card: Card, picture: Picture) -> Self {
        let plain = Self::of_pair(setup.pictures, picture);
        let partner = (0..setup.cards.len()).find(|&other| other != card && setup.cards[other] == picture);
        let partner = partner.unwrap_or(card);
        // The places of both decide which has the words, so that neither kind gathers at one end of the table.
        if (card + partner).is_multiple_of(2) != (card < partner) {
            return plain;
        }
        match setup.pictures {
            Pictures::Sums => {
                let answer = answer(picture % Pictures::COUNT);
                let first = 1 + (card + partner) % (answer - 1);
                Self::Text(format!("{first}+{}", answer - first))
            }
            Pictures::Words => Self::Text(plain.name()),
            _ => plain,
        }
    }

    /// A set's message has the names of its pictures, in their order.
    pub fn name(&self) -> String {
        match self {
            Self::Text(words) => words.clone(),
            &Self::Picture(set, picture) => {
                let names = tr!(format!("memory-names-{set:?}").to_lowercase());
                names.split(", ").nth(picture.into()).unwrap_or_default().into()
            }
        }
    }

    /// The name of its art, unless it is text.
    pub fn art(&self) -> Option<String> {
        match self {
            Self::Picture(set, picture) => Some(format!("{set:?}/{picture}").to_lowercase()),
            Self::Text(_) => None,
        }
    }
}

fn answer(picture: Picture) -> usize {
    usize::from(picture) + 2
}

impl Pictures {
    /// The name of the art that stands for the set.
    pub fn art(self) -> String {
        match self {
            Self::Sums => "memory/sums".into(),
            Self::Words => "things/16".into(),
            _ => format!("{self:?}/0").to_lowercase(),
        }
    }

    pub fn name(self) -> String {
        tr!(format!("memory-pictures-{self:?}").to_lowercase())
    }
}
