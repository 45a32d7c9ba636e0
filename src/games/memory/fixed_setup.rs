//! Setups with a fixed deal: the daily challenge, and a deal shared in a link.

use super::{
    GAME,
    options::{Level, Mode, Options, Pictures, Recall},
    rules::{Picture, Setup},
};
use crate::play::Day;
use rand::seq::IndexedRandom;

/// The pairs of the daily game from Monday on.
const WEEK: [u8; 7] = [6, 8, 8, 12, 12, 15, 18];

/// The cards, their set, and whether the game is against the clock.
type Packed = (Vec<Picture>, Pictures, bool);

impl Setup {
    pub fn daily(day: Day) -> Option<Self> {
        let mut random = GAME.random_on(day);
        let pairs = WEEK[day.weekday()].try_into().ok()?;
        let pictures = *Pictures::BASIC.choose(&mut random)?;
        Some(Self::deal(&Options { pairs, pictures, mode: Mode::Relaxed, recall: Recall::Fair }, &mut random))
    }

    pub fn pack(&self) -> Option<Vec<u8>> {
        postcard::to_allocvec::<Packed>(&(self.cards.clone(), self.pictures, self.mode == Mode::Timed)).ok()
    }

    pub fn unpack(bytes: &[u8]) -> Option<Self> {
        let (cards, pictures, timed): Packed = postcard::from_bytes(bytes).ok()?;
        let level = Level::try_from(u8::try_from(cards.len() / 2).ok()?).ok()?;
        let is_paired =
            |&card: &Picture| card < Pictures::COUNT && cards.iter().filter(|&&other| other == card).count() == 2;
        let (mode, limit) = if timed { (Mode::Timed, Some(level.limit())) } else { (Mode::Relaxed, None) };
        cards.iter().all(is_paired).then_some(Self { cards, pictures, mode, recall: Recall::Fair, limit, rung: None })
    }
}

#[test]
fn the_daily_deal_is_the_same_for_everyone_and_only_a_deal_of_pairs_is_unpacked() {
    crate::testing::assert_daily(&GAME, Setup::daily);
    let mut setup = Setup::daily(Day(20270101)).unwrap();
    assert_eq!(Setup::unpack(&setup.pack().unwrap()).as_ref(), Some(&setup));
    setup.cards[0] ^= 1;
    assert_eq!(Setup::unpack(&setup.pack().unwrap()), None);
}
