//! The daily results that friends have sent, and the running tally against each friend.

use super::{Day, Mark, Name};
use serde::{Deserialize, Serialize};
use std::{cmp::Ordering, collections::BTreeMap};

/// Beyond this, the friend who has been heard from longest ago is forgotten.
const MAX_FRIENDS: usize = 50;

/// One player's day. Links encode these fields by position, so their order must not change.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct DayCard {
    pub day: Day,
    pub name: Name,
    /// By the game's id. Games that were not finished, or were won with help, are left out.
    pub marks: BTreeMap<String, Mark>,
}

/// By friend, day and game.
#[derive(Default, Serialize, Deserialize)]
pub struct Friends(BTreeMap<Name, BTreeMap<Day, BTreeMap<String, Mark>>>);

impl Friends {
    /// A mark that is known already stays, as the friend's first attempt.
    pub fn add(&mut self, card: DayCard) {
        if card.marks.is_empty() {
            return;
        }
        if !self.0.contains_key(&card.name) && self.0.len() >= MAX_FRIENDS {
            let oldest = self.0.iter().min_by_key(|(_, days)| days.keys().next_back()).map(|(name, _)| name.clone());
            if let Some(oldest) = oldest {
                self.0.remove(&oldest);
            }
        }
        let known = self.0.entry(card.name).or_default().entry(card.day).or_default();
        for (game, mark) in card.marks {
            known.entry(game).or_insert(mark);
        }
    }

    pub fn remove(&mut self, friend: &Name) {
        self.0.remove(friend);
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.0.keys()
    }

    /// Each friend's mark in one daily game.
    pub fn marks(&self, day: Day, game: &str) -> impl Iterator<Item = (&Name, Mark)> {
        self.0.iter().filter_map(move |(name, days)| Some((name, *days.get(&day)?.get(game)?)))
    }

    /// The games that the player has won against a friend, and those that the friend has. `own` gives the player's
    /// mark for a day and a game.
    pub fn tally(&self, friend: &Name, own: impl Fn(Day, &str) -> Option<Mark>) -> [usize; 2] {
        let mut tally = [0, 0];
        for (&day, marks) in self.0.get(friend).into_iter().flatten() {
            for order in marks.iter().filter_map(|(game, &theirs)| Some(own(day, game)?.compare(theirs))) {
                match order {
                    Ordering::Less => tally[0] += 1,
                    Ordering::Greater => tally[1] += 1,
                    Ordering::Equal => {}
                }
            }
        }
        tally
    }
}

#[test]
fn a_tally_counts_each_game_that_both_have_played_once() {
    let (ann, mut friends) = (Name::new("Ann").unwrap(), Friends::default());
    for (day, game, mark) in [
        (1, "a", Mark::Lost),
        (1, "a", Mark::Solved),
        (1, "b", Mark::Turns(9)),
        (2, "b", Mark::Turns(9)),
        (3, "b", Mark::Turns(1)),
    ] {
        friends.add(DayCard { day: Day(day), name: ann.clone(), marks: [(game.into(), mark)].into() });
    }
    let friends: Friends = serde_json::from_str(&serde_json::to_string(&friends).unwrap()).unwrap();
    let own = |day: Day, game: &str| match (day.0, game) {
        (1, "a") => Some(Mark::Solved),
        (1, _) => Some(Mark::Turns(12)),
        (2, _) => Some(Mark::Turns(9)),
        _ => None,
    };
    assert_eq!(friends.tally(&ann, own), [1, 1]);
}
