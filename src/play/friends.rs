//! The daily results that friends have sent, and the running tally against each friend.

use super::{Day, Mark, Name, PublicId};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::{
    cmp::Ordering,
    collections::{BTreeMap, BTreeSet},
};

/// Beyond this, the friend who has been heard from longest ago is forgotten.
const MAX_FRIENDS: usize = 50;

/// A mark in a daily game. A day's deal differs by language, and may differ between releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "StoredMark")]
pub struct DailyMark {
    pub mark: Mark,
    /// The deal's checksum. Marks from before there were checksums are compared with each other.
    pub deal: Option<u32>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum StoredMark {
    WithDeal { mark: Mark, deal: Option<u32> },
    Bare(Mark),
}

impl From<StoredMark> for DailyMark {
    fn from(stored: StoredMark) -> Self {
        match stored {
            StoredMark::WithDeal { mark, deal } => Self { mark, deal },
            StoredMark::Bare(mark) => Self { mark, deal: None },
        }
    }
}

impl DailyMark {
    /// The better is the lesser. `None` unless both are of one deal.
    pub fn compare(self, other: Self) -> Option<Ordering> {
        (self.deal == other.deal).then(|| self.mark.compare(other.mark))
    }
}

/// One player's day.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DayCard {
    pub day: Day,
    pub name: Name,
    /// Cards from before ids have none.
    pub ids: Vec<PublicId>,
    /// By the game's id. Games that were not finished, or were won with help, are left out.
    pub marks: BTreeMap<String, DailyMark>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Friend {
    pub name: Name,
    ids: BTreeSet<PublicId>,
    /// By day and game.
    days: BTreeMap<Day, BTreeMap<String, DailyMark>>,
}

impl Friend {
    /// Reads one member of the stored list. A friend from before ids is only their days, under their name.
    pub fn read(key: &str, value: &Value) -> Option<Self> {
        Self::deserialize(value).ok().or_else(|| {
            Some(Self { name: Name::new(key).ok()?, ids: BTreeSet::new(), days: Deserialize::deserialize(value).ok()? })
        })
    }

    pub fn mark(&self, day: Day, game: &str) -> Option<DailyMark> {
        self.days.get(&day)?.get(game).copied()
    }

    pub fn marks(&self) -> impl Iterator<Item = (Day, &str, DailyMark)> {
        self.days.iter().flat_map(|(&day, marks)| marks.iter().map(move |(game, &mark)| (day, game.as_str(), mark)))
    }

    fn last_day(&self) -> Option<Day> {
        self.days.keys().next_back().copied()
    }

    /// Adds the marks that this lacks, and takes the name on the later card.
    pub fn absorb(&mut self, other: Self) {
        if other.last_day() > self.last_day() {
            self.name = other.name;
        }
        self.ids.extend(other.ids);
        for (day, marks) in other.days {
            let known = self.days.entry(day).or_default();
            for (game, mark) in marks {
                known.entry(game).or_insert(mark);
            }
        }
    }

    /// The games that the player has won against this friend, and those that the friend has. `own` gives the player's
    /// mark for a day and a game.
    pub fn tally(&self, own: impl Fn(Day, &str) -> Option<DailyMark>) -> [usize; 2] {
        let orders: Vec<_> = self.marks().filter_map(|(day, game, theirs)| own(day, game)?.compare(theirs)).collect();
        [Ordering::Less, Ordering::Greater].map(|wanted| orders.iter().filter(|&&order| order == wanted).count())
    }
}

/// Each is under the key that they first had: a public id, or their name.
#[derive(Default, Serialize)]
pub struct Friends(BTreeMap<String, Friend>);

impl Friends {
    pub fn parse(note: &str) -> Self {
        let members: Map<String, Value> = serde_json::from_str(note).unwrap_or_default();
        Self(members.iter().filter_map(|(key, value)| Some((key.clone(), Friend::read(key, value)?))).collect())
    }

    /// The key of a card's sender. Without ids, a name has to do. A friend who was known only by a name of their own is
    /// taken to be the first who comes with that name and an id.
    fn key_of(&self, card: &DayCard) -> String {
        let find = |is_sender: &dyn Fn(&Friend) -> bool| self.0.iter().find(|(_, friend)| is_sender(friend));
        let is_namesake = |friend: &Friend| {
            friend.name == card.name
                && if card.name == Name::default() {
                    card.ids.is_empty() && friend.ids.is_empty()
                } else {
                    card.ids.is_empty() || friend.ids.is_empty()
                }
        };
        let known = find(&|friend| card.ids.iter().any(|id| friend.ids.contains(id))).or_else(|| find(&is_namesake));
        match (known, card.ids.first()) {
            (Some((key, _)), _) => key.clone(),
            (None, Some(id)) => format!("#{id:08x}"),
            (None, None) => card.name.to_string(),
        }
    }

    /// Whether its sender has sent another mark for one of its games before.
    pub fn contradicts(&self, card: &DayCard) -> bool {
        let known = |game| self.0.get(&self.key_of(card))?.mark(card.day, game);
        card.marks.iter().any(|(game, new)| known(game).is_some_and(|old| old.mark != new.mark))
    }

    /// A mark that is known already stays, as the friend's first attempt.
    pub fn add(&mut self, card: DayCard) {
        if card.marks.is_empty() {
            return;
        }
        let key = self.key_of(&card);
        let new =
            Friend { name: card.name, ids: card.ids.into_iter().collect(), days: [(card.day, card.marks)].into() };
        if let Some(known) = self.0.get_mut(&key) {
            if known.last_day() == new.last_day() {
                known.name = new.name.clone();
            }
            return known.absorb(new);
        }
        if self.0.len() >= MAX_FRIENDS
            && let Some(oldest) = self.0.iter().min_by_key(|(_, friend)| friend.last_day()).map(|(key, _)| key.clone())
        {
            self.0.remove(&oldest);
        }
        self.0.insert(key, new);
    }

    pub fn remove(&mut self, key: &str) {
        self.0.remove(key);
    }

    /// With their keys, by name.
    pub fn sorted(&self) -> Vec<(&str, &Friend)> {
        let mut all: Vec<_> = self.0.iter().map(|(key, friend)| (key.as_str(), friend)).collect();
        all.sort_by_key(|(_, friend)| &friend.name);
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn card(day: u32, name: &str, ids: &[PublicId], mark: Mark, deal: Option<u32>) -> DayCard {
        let marks = [("a".into(), DailyMark { mark, deal })].into();
        DayCard { day: Day(day), name: Name::new(name).unwrap(), ids: ids.into(), marks }
    }

    /// Each friend's name and tally, after storing, against nine turns on `deal` every day.
    fn tallies(mut friends: Friends, cards: &[DayCard], deal: Option<u32>) -> Vec<(String, [usize; 2])> {
        cards.iter().for_each(|card| friends.add(card.clone()));
        let friends = Friends::parse(&serde_json::json!(friends).to_string());
        let own = |_, _: &str| Some(DailyMark { mark: Mark::Turns(9), deal });
        friends.sorted().iter().map(|(_, friend)| (friend.name.to_string(), friend.tally(own))).collect()
    }

    #[test]
    fn a_tally_counts_the_first_mark_of_each_deal_that_both_have_played() {
        let cards = [
            card(1, "Ann", &[7], Mark::Lost, Some(1)),
            card(1, "Ann", &[7], Mark::Turns(1), Some(1)),
            card(2, "Ann", &[7], Mark::Turns(9), Some(1)),
            card(3, "Ann", &[7], Mark::Turns(8), Some(1)),
            card(4, "Ann", &[7], Mark::Turns(8), Some(2)),
        ];
        assert_eq!(tallies(Friends::default(), &cards, Some(1)), [("Ann".into(), [1, 1])]);
    }

    #[test]
    fn a_friend_is_known_by_any_of_their_ids_and_not_by_their_name() {
        let cards = [
            card(1, "PLAYER", &[7], Mark::Lost, None),
            card(1, "PLAYER", &[8], Mark::Turns(1), None),
            card(2, "Ann", &[5, 7], Mark::Lost, None),
        ];
        assert_eq!(tallies(Friends::default(), &cards, None), [("Ann".into(), [2, 0]), ("PLAYER".into(), [0, 1])]);
    }

    #[test]
    fn a_tally_from_before_ids_goes_on() {
        let stored = Friends::parse(r#"{"Ann":{"1":{"a":"lost"},"2":{"a":{"turns":3}}}}"#);
        assert_eq!(tallies(stored, &[card(3, "Ann", &[7], Mark::Lost, None)], None), [("Ann".into(), [2, 1])]);
    }
}
