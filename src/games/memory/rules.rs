//! The rules of memory, for one seat or two.

use super::options::{Mode, Options, Pictures, Recall};
use crate::play::{Game, Mark, Millis, Outcome, Rules, Rung, Score, Seat};
use rand::{Rng, seq::SliceRandom};
use serde::{Deserialize, Serialize};

/// A card's place on the table.
pub type Card = usize;
pub type Picture = u8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub cards: Vec<Picture>,
    pub pictures: Pictures,
    pub mode: Mode,
    pub recall: Recall,
    pub limit: Option<Millis>,
    /// The index of the ladder's board that it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rung: Option<usize>,
}

impl Setup {
    pub fn deal(options: &Options, random: &mut impl Rng) -> Self {
        let mut chosen: Vec<Picture> = (0..Pictures::COUNT).collect();
        chosen.shuffle(random);
        let mut cards = chosen[..u8::from(options.pairs).into()].repeat(2);
        cards.shuffle(random);
        let limit = (options.mode == Mode::Timed).then(|| options.pairs.limit());
        Self { cards, pictures: options.pictures, mode: options.mode, recall: options.recall, limit, rung: None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// Turns a card face up. The two cards of a miss that are still up turn back down.
    Turn(Card),
    Timeout,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("that cannot be done now")]
    NotNow,
    #[error("that card cannot be turned")]
    NoSuchCard,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Memory {
    setup: Setup,
    /// Who has won each card.
    owners: Vec<Option<Seat>>,
    /// Every card that has been turned, in order.
    shown: Vec<(Card, Picture)>,
    seat: Seat,
    avoidable: u32,
    computer_turns: u32,
    timed_out: bool,
}

impl Memory {
    /// Rebuilds a game from what is visible on the table, or returns `None` if that is inconsistent. `up` lists the
    /// cards that are face up and not yet won.
    pub fn from_table(setup: &Setup, owners: Vec<Option<Seat>>, up: &[Card], seat: Seat) -> Option<Self> {
        let shown = up.iter().map(|&card| Some((card, *setup.cards.get(card)?))).collect::<Option<_>>()?;
        let is_valid = owners.len() == setup.cards.len()
            && (2..=2 * usize::from(Pictures::COUNT)).contains(&owners.len())
            && owners.iter().flatten().chain([&seat]).all(|&seat| seat < 2);
        is_valid.then(|| Self { owners, shown, seat, ..Self::start(setup) })
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn owner(&self, card: Card) -> Option<Seat> {
        self.owners[card]
    }

    /// Every card that has been turned, in order.
    pub fn shown(&self) -> &[(Card, Picture)] {
        &self.shown
    }

    /// The cards that are still to be won.
    pub fn in_play(&self) -> Vec<Card> {
        (0..self.owners.len()).filter(|&card| self.owners[card].is_none()).collect()
    }

    /// The first card of a turn that is half done.
    pub fn first(&self) -> Option<(Card, Picture)> {
        if self.shown.len() % 2 == 1 { self.shown.last().copied() } else { None }
    }

    /// The last turn's two cards, if they were no pair and no other has been turned since.
    pub fn miss(&self) -> Option<[Card; 2]> {
        match self.shown[..] {
            [.., (a, one), (b, other)] if self.first().is_none() && one != other => Some([a, b]),
            _ => None,
        }
    }

    pub fn pairs_of(&self, seat: Seat) -> usize {
        self.owners.iter().filter(|&&owner| owner == Some(seat)).count() / 2
    }

    /// The turns that people have taken.
    pub fn turns(&self) -> u32 {
        self.shown.len() as u32 / 2 - self.computer_turns
    }

    /// The number of misses by human players in which the first card's partner, or the second card, had been seen
    /// before.
    pub fn avoidable(&self) -> u32 {
        self.avoidable
    }

    pub fn has_two_seats(&self) -> bool {
        matches!(self.setup.mode, Mode::Friend | Mode::Computer)
    }

    pub fn computer_to_act(&self) -> bool {
        self.setup.mode == Mode::Computer && self.seat == 1 && self.outcome(0).is_none()
    }

    pub fn time_left(&self, at: Millis) -> Option<Millis> {
        self.setup.limit.map(|limit| limit.saturating_sub(at))
    }

    pub fn outcome(&self, seat: Seat) -> Option<Outcome> {
        let by_pairs = || match self.pairs_of(seat).cmp(&self.pairs_of(1 - seat)) {
            std::cmp::Ordering::Greater => Outcome::Won,
            std::cmp::Ordering::Equal => Outcome::Drawn,
            std::cmp::Ordering::Less => Outcome::Lost,
        };
        if self.timed_out {
            Some(Outcome::Lost)
        } else if self.owners.iter().all(Option::is_some) {
            Some(by_pairs())
        } else {
            None
        }
    }

    fn turn(&mut self, card: Card) -> Result<(), Refusal> {
        let first = self.first();
        if self.owners.get(card) != Some(&None) || first.is_some_and(|(up, _)| up == card) {
            return Err(Refusal::NoSuchCard);
        }
        if first.is_some() && self.computer_to_act() {
            self.computer_turns += 1;
        }
        let picture = self.setup.cards[card];
        match first {
            Some((partner, wanted)) if wanted == picture => {
                self.owners[card] = Some(self.seat);
                self.owners[partner] = Some(self.seat);
            }
            Some((up, wanted)) => {
                let was_avoidable =
                    self.shown.iter().any(|&(seen, face)| seen == card || (seen != up && face == wanted));
                if was_avoidable && !self.computer_to_act() {
                    self.avoidable += 1;
                }
                if self.has_two_seats() {
                    self.seat = 1 - self.seat;
                }
            }
            None => {}
        }
        self.shown.push((card, picture));
        Ok(())
    }
}

impl Rules for Memory {
    const GAME: &'static Game = &super::GAME;
    type Setup = Setup;
    type Action = Action;
    type Refusal = Refusal;

    fn start(setup: &Setup) -> Self {
        Self {
            setup: setup.clone(),
            owners: vec![None; setup.cards.len()],
            shown: Vec::new(),
            seat: 0,
            avoidable: 0,
            computer_turns: 0,
            timed_out: false,
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action, at: Millis) -> Result<(), Refusal> {
        match (action, self.time_left(at) == Some(0)) {
            _ if self.outcome(0).is_some() || seat != self.seat => return Err(Refusal::NotNow),
            (&Action::Turn(card), false) => self.turn(card)?,
            (Action::Timeout, true) => self.timed_out = true,
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn to_act(&self) -> Seat {
        self.seat
    }

    fn is_underway(&self) -> bool {
        !self.shown.is_empty() && self.outcome(0).is_none()
    }

    fn score(&self) -> Option<Score> {
        // The computer has no results of its own.
        let people = if self.setup.mode == Mode::Friend { 0..2 } else { 0..1 };
        let pairs = self.owners.len() / 2;
        let level = self.setup.rung.map_or(pairs.to_string(), Rung::level_of);
        let score = Score::new(&level, people.map(|seat| self.outcome(seat)).collect::<Option<_>>()?, self.turns());
        Some(
            Score { ranked: self.setup.mode == Mode::Timed, ..score }
                .with("pairs", pairs)
                .with("avoidable", self.avoidable),
        )
    }

    fn describe(&self) -> Option<String> {
        Some(Self::GAME.level_name(&(self.owners.len() / 2).to_string()))
    }

    fn rung(&self) -> Option<usize> {
        self.setup.rung
    }

    fn is_timed(&self) -> bool {
        self.setup.limit.is_some()
    }

    fn pack(&self) -> Option<Vec<u8>> {
        if self.has_two_seats() { None } else { self.setup.pack() }
    }

    fn unpack(bytes: &[u8]) -> Option<Setup> {
        Setup::unpack(bytes)
    }

    fn mark(&self, elapsed: Millis) -> Mark {
        if self.is_timed() { Mark::Time(elapsed) } else { Mark::Turns(self.turns()) }
    }
}
