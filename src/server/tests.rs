//! Rooms with a made-up clock, and what each game lets a seat see. `tests/server` has the running server.

use super::room::{Key, Link, Room};
use crate::{
    games,
    link::Code,
    play::{Name, Outcome},
    protocol::{Cause, Deed, Request, Round, State},
};
use proptest::prelude::*;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use serde_json::{Value, json};

const PATIENCE: i64 = 300_000;

/// The host is on link 0, and the guest on link 1.
struct Pair {
    room: Room,
    now: i64,
    here: Vec<Link>,
    asked: u64,
}

fn key(link: Link) -> Key {
    Key::of(&link.to_string().repeat(32)).unwrap()
}

impl Pair {
    fn new(game: &str, wish: Value) -> Self {
        let room = Room::new(games::umpire(game).unwrap(), wish, Name::default(), key(0), 0).unwrap();
        let mut pair = Self { room, now: 0, here: vec![0, 1], asked: 0 };
        pair.wait(0);
        pair
    }

    fn chess() -> Self {
        Self::new("chess", json!({ "side": "White", "clock": { "minutes": 1, "increment": 2 }, "chess960": false }))
    }

    /// One write, as a keeper makes it, of a room that has been read from its store.
    fn wait(&mut self, millis: i64) {
        let finished = std::mem::take(&mut self.room.finished);
        (self.room, self.now) = (Room::read(&self.room.write()).unwrap(), self.now + millis);
        self.room.finished = finished;
        self.room.advance(self.now, None);
        self.here.iter().for_each(|&link| self.room.admit(&key(link), &Name::guest(), link, false).unwrap());
        self.room.dismiss(|link| !self.here.contains(&link));
        self.room.settle(PATIENCE).unwrap();
    }

    fn linger(&mut self, seconds: i64) {
        (0..seconds).for_each(|_| self.wait(1000));
    }

    fn state(&self, link: Link) -> State {
        self.room.state(Code::random(), link, self.now, PATIENCE).unwrap()
    }

    fn round(&self, link: Link) -> Round {
        self.state(link).round.unwrap()
    }

    fn ask(&mut self, link: Link, deed: Deed) -> Result<(), String> {
        self.asked += 1;
        let done = self.room.obey(link, &Request { number: self.asked, round: self.round(link).number, deed });
        self.room.settle(PATIENCE).and(done)
    }

    fn act(&mut self, link: Link, action: Value) -> Result<(), String> {
        self.ask(link, Deed::Act { action })
    }

    /// All that the server knows.
    fn setup(&mut self) -> Value {
        let room: Value = serde_json::from_str(&self.room.write()).unwrap();
        serde_json::from_str::<Value>(room["round"]["record"].as_str().unwrap()).unwrap()["setup"].take()
    }
}

#[test]
fn the_server_drops_the_flag_and_no_seat_can() {
    let mut pair = Pair::chess();
    pair.linger(100);
    pair.act(0, json!({ "move": "e2e4" })).unwrap();
    assert_eq!(pair.room.next_event(PATIENCE), Some(160_000));
    pair.linger(59);
    for action in ["timeout", "undo", "hint"] {
        assert_eq!(pair.act(0, json!(action)), Err("that is not allowed in an online game".into()));
    }
    pair.wait(5000);
    assert_eq!(pair.round(1).ending, Some((Outcome::Lost, Cause::Played)));
    assert_eq!((pair.room.finished[0].millis, &pair.room.finished[0].details["reason"]), (60_000, &json!("time")));
}

#[test]
fn the_clock_stands_while_the_server_or_its_database_is_down() {
    let mut pair = Pair::chess();
    pair.act(0, json!({ "move": "e2e4" })).unwrap();
    pair.wait(3_600_000);
    pair.now += 20_000;
    pair.room.advance(pair.now, Some(pair.now - 17_000));
    assert_eq!((pair.round(0).elapsed, pair.round(0).ending), (3000, None));
}

#[test]
fn a_game_is_lost_by_staying_away_but_only_while_the_other_waits() {
    let mut pair = Pair::new("rps", json!({ "points_to_win": 1 }));
    pair.here.clear();
    pair.linger(400);
    pair.here = vec![1];
    pair.linger(300);
    assert_eq!((pair.round(1).forfeit_in, pair.state(1).rival.unwrap().here), (Some(1000), false));
    pair.linger(5);
    pair.here = vec![0, 1];
    pair.wait(1);
    assert_eq!((pair.round(0).ending, pair.room.finished.len()), (Some((Outcome::Lost, Cause::Abandoned)), 1));
    assert!(pair.ask(0, Deed::Rematch).is_err());
}

#[test]
fn a_player_whose_server_has_died_is_away_when_the_lease_runs_out() {
    let mut pair = Pair::chess();
    for (now, is_here) in [(20_000, true), (40_000, false)] {
        pair.room.advance(now, None);
        pair.room.admit(&key(0), &Name::default(), 0, false).unwrap();
        pair.room.dismiss(|_| false);
        assert_eq!(pair.state(0).rival.unwrap().here, is_here);
    }
}

#[test]
fn a_rematch_needs_both_swaps_the_seats_and_keeps_the_score() {
    let mut pair = Pair::chess();
    for number in 1..=3 {
        assert!(pair.ask(0, Deed::Rematch).is_err());
        assert_eq!((pair.round(0).number, pair.round(0).seat), (number, (number as u8 + 1) % 2));
        match number {
            3 => (0..2).for_each(|link| pair.act(link, json!("draw")).unwrap()),
            _ => pair.ask(1, Deed::Resign).unwrap(),
        }
        pair.ask(0, Deed::Rematch).unwrap();
        assert_eq!(pair.round(0).number, number);
        pair.ask(1, Deed::Rematch).unwrap();
    }
    let late = Request { number: 99, round: 3, deed: Deed::Resign };
    assert_eq!(pair.room.obey(0, &late), Err("that round is not the present one".into()));
    let state = pair.state(1);
    assert_eq!((state.you.wins, state.rival.unwrap().wins, state.draws), (0, 2, 1));
    let second = &pair.room.finished[1];
    assert_eq!((&second.players[0], second.outcomes), (&Name::guest(), [Outcome::Lost, Outcome::Won]));
}

#[test]
fn a_hand_stays_hidden_until_both_are_shown() {
    let told = ["rock", "paper", "scissors"].map(|hand| {
        let mut pair = Pair::new("rps", json!({ "points_to_win": 2 }));
        pair.act(1, json!({ "show": hand })).unwrap();
        assert!(
            pair.act(1, json!({ "show": "rock" })).is_err()
                && pair.act(0, json!({ "commit": ["rock", null] })).is_err()
        );
        let sight = pair.round(0).sight;
        pair.act(0, json!({ "show": "paper" })).unwrap();
        assert_eq!(
            [0, 1].map(|link| pair.round(link).sight["rounds"].clone()),
            [json!([["paper", hand]]), json!([[hand, "paper"]])]
        );
        sight
    });
    assert!(
        told.iter()
            .all(|sight| *sight == json!({ "points_to_win": 2, "rounds": [], "held": null, "rival_is_ready": true }))
    );
}

#[test]
fn the_guesser_sees_only_found_letters_and_neither_can_do_the_others_part() {
    let mut pair = Pair::new("hangman", json!({ "language": "fi" }));
    assert!(pair.act(1, json!({ "word": "kissa" })).is_err());
    pair.act(0, json!({ "word": "hyvää yötä" })).unwrap();
    assert!(pair.act(0, json!({ "guess": "z" })).is_err());
    for (action, shown) in [(json!({ "guess": "ä" }), "___ää ___ä"), (json!("hint"), "h__ää ___ä")] {
        pair.act(1, action).unwrap();
        assert_eq!([0, 1].map(|link| pair.round(link).sight["word"].clone()), ["hyvää yötä", shown]);
    }
    "abcdefg".chars().for_each(|letter| pair.act(1, json!({ "guess": letter })).unwrap());
    assert_eq!(
        (&pair.round(1).sight["word"], pair.round(0).ending),
        (&json!("hyvää yötä"), Some((Outcome::Won, Cause::Played)))
    );
}

proptest! {
    #![proptest_config(crate::testing::seeded(12))]

    #[test]
    fn only_cards_that_lie_face_up_are_told(seed: u64) {
        let (mut pair, mut random) = (Pair::new("memory", json!({ "pairs": 6, "pictures": "Food" })), ChaCha8Rng::seed_from_u64(seed));
        let (cards, mut turned, mut won, mut to_act) = (pair.setup()["cards"].clone(), Vec::<usize>::new(), Vec::new(), 0);
        while pair.round(0).ending.is_none() {
            let (card, link) = (random.random_range(0..12), random.random_range(0..2));
            let is_legal = link == to_act && !won.contains(&card) && turned != [card];
            prop_assert_eq!(pair.act(link, json!({ "turn": card })).is_ok(), is_legal);
            if is_legal {
                turned = if turned.len() == 1 { vec![turned[0], card] } else { vec![card] };
                match turned[..] {
                    [one, other] if cards[one] == cards[other] => won.extend([one, other]),
                    [_, _] => to_act = 1 - to_act,
                    _ => {}
                }
            }
            let shown = (0..12).map(|card| (turned.contains(&card) || won.contains(&card)).then(|| &cards[card]));
            prop_assert_eq!(&pair.round(link).sight["cards"], &json!(shown.collect::<Vec<_>>()));
        }
    }

    #[test]
    fn a_racer_is_told_only_the_cells_that_they_have_opened(seed: u64, ends_on_a_mine: bool) {
        let (mut pair, mut random) = (Pair::new("mines", json!({ "level": "Beginner" })), ChaCha8Rng::seed_from_u64(seed));
        let mines: Vec<usize> = serde_json::from_value(pair.setup()["board"]["mines"].take()).unwrap();
        let opening = pair.round(0).sight;
        prop_assert_eq!(&opening, &pair.round(1).sight);
        prop_assert_eq!(opening.as_object().unwrap().len(), 4);
        while pair.round(1).ending.is_none() {
            let faces = pair.round(1).sight["faces"].as_str().unwrap().as_bytes().to_vec();
            prop_assert!(mines.iter().all(|&cell| faces[cell] == b'#'));
            let covered: Vec<_> = (0..81).filter(|cell| faces[*cell] == b'#' && mines.contains(cell) == ends_on_a_mine).collect();
            pair.act(1, json!({ "open": covered.choose(&mut random) })).unwrap();
            prop_assert_eq!(&pair.round(0).sight["faces"], &opening["faces"]);
        }
        let outcome = if ends_on_a_mine { Outcome::Won } else { Outcome::Lost };
        prop_assert_eq!(pair.round(0).ending, Some((outcome, Cause::Played)));
        prop_assert_eq!(pair.round(0).sight["rival_opened"] == 71, !ends_on_a_mine);
    }
}
