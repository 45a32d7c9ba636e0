//! The computer opponent. It is never given the deal, so it can know only the cards that have been shown.

use super::{
    options::Recall,
    rules::{Card, Picture},
};
use rand::{Rng, RngExt, seq::IndexedRandom};
use std::collections::BTreeMap;

impl Recall {
    /// The chance that a card is still remembered after one more has been turned.
    fn retention(self) -> f64 {
        match self {
            Self::Poor => 0.7,
            Self::Fair => 0.91,
            Self::Sharp => 0.99,
        }
    }
}

/// The next card to turn. `shown` is every card turned so far, so an odd count means that a turn is half done.
pub fn choose(shown: &[(Card, Picture)], in_play: &[Card], recall: Recall, random: &mut impl Rng) -> Option<Card> {
    let first = if shown.len() % 2 == 1 { shown.last() } else { None };
    let free: Vec<Card> = in_play.iter().copied().filter(|&card| first.is_none_or(|(up, _)| *up != card)).collect();
    let sightings = shown.iter().rev().zip(0..).filter(|((card, _), _)| free.contains(card));
    let known: BTreeMap<Card, Picture> = sightings
        .filter(|(_, age)| random.random_bool(recall.retention().powi(*age)))
        .map(|(&sighting, _)| sighting)
        .collect();

    let completes_pair = |(_, picture): &(&Card, &Picture)| match first {
        Some((_, wanted)) => wanted == *picture,
        None => known.values().filter(|other| other == picture).count() == 2,
    };
    let unknown: Vec<Card> = free.iter().copied().filter(|card| !known.contains_key(card)).collect();
    if let Some((&card, _)) = known.iter().find(completes_pair) {
        return Some(card);
    }
    unknown.choose(random).or(free.first()).copied()
}
