//! Tests of rooms with a fake clock, and of what each game lets a seat see. `tests/server` tests the running server.

use super::{
    room::{Applicant, ConnectionId, Room},
    secret::TokenHash,
};
use crate::{
    games,
    link::Code,
    play::{Name, Outcome},
    protocol::{Cause, Command, Request, Round, State},
};
use proptest::prelude::*;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use serde_json::{Value, json};

const AWAY_TIMEOUT: i64 = 300_000;

/// A room with two players. The host has connection 0, and the guest has connection 1.
struct TestRoom {
    room: Room,
    now: i64,
    connected: Vec<ConnectionId>,
    request_count: u64,
}

fn applicant(connection: ConnectionId) -> Applicant {
    let name = if connection == 0 { Name::default() } else { Name::guest() };
    Applicant { name, token_hash: TokenHash::new(&connection.to_string()), switches: true }
}

impl TestRoom {
    fn new(game: &str, options: Value) -> Self {
        let room = Room::new(games::ALL, game, options, &applicant(0), 0).unwrap();
        let mut table = Self { room, now: 0, connected: vec![0, 1], request_count: 0 };
        table.wait(0);
        table
    }

    fn chess() -> Self {
        Self::new("chess", json!({ "side": "White", "clock": { "minutes": 1, "increment": 2 }, "chess960": false }))
    }

    /// Reloads the room from its JSON and updates it `millis` later, as the actor does for each write.
    fn wait(&mut self, millis: i64) {
        let finished = std::mem::take(&mut self.room.finished);
        self.room = Room::read(&self.room.write(), games::ALL).unwrap();
        self.now += millis;
        self.room.finished = finished;
        self.room.advance(self.now, 0);
        for &connection in &self.connected {
            self.room.admit(&applicant(connection), connection, false).unwrap();
        }
        self.room.mark_away(|connection| !self.connected.contains(&connection));
        self.room.settle(AWAY_TIMEOUT).unwrap();
    }

    fn wait_seconds(&mut self, seconds: i64) {
        for _ in 0..seconds {
            self.wait(1000);
        }
    }

    fn state(&self, connection: ConnectionId) -> State {
        let state = self.room.state(Code::random(), connection, self.now, AWAY_TIMEOUT).unwrap();
        serde_json::from_value(json!(state)).unwrap()
    }

    fn round(&self, connection: ConnectionId) -> Round {
        self.state(connection).round.unwrap()
    }

    fn request(&mut self, connection: ConnectionId, command: Command) -> Result<(), String> {
        self.request_count += 1;
        let done = self.room.execute(
            connection,
            &Request { number: self.request_count, round: self.round(connection).number, command },
        );
        self.room.settle(AWAY_TIMEOUT).and(done)
    }

    fn act(&mut self, connection: ConnectionId, action: Value) -> Result<(), String> {
        self.request(connection, Command::Act { action })
    }

    /// The game's full setup, including what is hidden from the players.
    fn setup(&mut self) -> Value {
        let room: Value = serde_json::from_str(&self.room.write()).unwrap();
        serde_json::from_str::<Value>(room["round"]["record"].as_str().unwrap()).unwrap()["setup"].take()
    }
}

#[test]
fn only_the_server_can_end_a_game_on_time() {
    let mut table = TestRoom::chess();
    table.wait_seconds(100);
    table.act(0, json!({ "move": "e2e4" })).unwrap();
    assert_eq!(table.room.next_event(AWAY_TIMEOUT), Some(160_000));
    table.wait_seconds(59);
    for action in ["timeout", "undo", "hint"] {
        assert_eq!(table.act(0, json!(action)), Err("that is not allowed in an online game".into()));
    }
    table.wait(5000);
    assert_eq!(table.round(1).ending, Some((Outcome::Lost, Cause::Played)));
    assert_eq!((table.room.finished[0].millis, &table.room.finished[0].details["reason"]), (60_000, &json!("time")));
}

#[test]
fn abandoning_chess_against_a_bare_king_is_a_draw() {
    let mut table = TestRoom::new("chess", json!({ "side": "White", "clock": null, "chess960": false }));
    let moves = "e2e4 d7d5 e4d5 d8d5 f1d3 d5a2 d3h7 a2b1 h7g8 b1c2 g8f7 e8f7 a1a7 c2c1 a7b7 h8h2 b7b8 h2g2 d1c1 g2g1 h1g1 \
        a8b8 c1c7 b8b2 c7c8 b2d2 c8f8 f7f8 g1g7 d2f2 g7e7 f8e7";
    for (played, connection) in moves.split(' ').zip([0, 1].into_iter().cycle()) {
        table.act(connection, json!({ "move": played })).unwrap();
    }
    table.connected = vec![0];
    table.wait_seconds(305);
    assert_eq!(table.round(0).ending, Some((Outcome::Drawn, Cause::Abandoned)));
    assert_eq!(table.room.finished[0].outcomes, [Outcome::Drawn; 2]);
}

#[test]
fn the_clock_stops_while_the_server_or_its_database_is_down() {
    let mut table = TestRoom::chess();
    table.act(0, json!({ "move": "e2e4" })).unwrap();
    table.wait(3_600_000);
    table.now += 20_000;
    table.room.advance(table.now, 17_000);
    assert_eq!((table.round(0).elapsed, table.round(0).ending), (3000, None));
}

#[test]
fn a_game_is_lost_by_staying_away_but_only_while_the_other_waits() {
    let mut table = TestRoom::new("rps", json!({ "points_to_win": 1 }));
    table.connected.clear();
    table.wait_seconds(400);
    table.connected = vec![1];
    table.wait_seconds(300);
    assert_eq!((table.round(1).forfeit_in, table.state(1).rival.unwrap().here), (Some(1000), false));
    table.wait_seconds(5);
    table.connected = vec![0, 1];
    table.wait(1);
    assert_eq!((table.round(0).ending, table.room.finished.len()), (Some((Outcome::Lost, Cause::Abandoned)), 1));
    assert!(table.request(0, Command::Rematch).is_err());
}

#[test]
fn a_player_whose_server_has_died_is_away_when_the_lease_runs_out() {
    let mut table = TestRoom::chess();
    for (now, is_here) in [(20_000, true), (40_000, false)] {
        table.room.advance(now, 0);
        table.room.admit(&applicant(0), 0, false).unwrap();
        table.room.mark_away(|_| false);
        assert_eq!(table.state(0).rival.unwrap().here, is_here);
    }
}

#[test]
fn a_rematch_needs_both_swaps_the_seats_and_keeps_the_score() {
    let mut table = TestRoom::chess();
    for number in 1..=3 {
        assert!(table.request(0, Command::Rematch).is_err());
        assert_eq!((table.round(0).number, table.round(0).seat), (number, (number as u8 + 1) % 2));
        if number == 3 {
            table.act(0, json!("draw")).unwrap();
            table.act(1, json!("draw")).unwrap();
        } else {
            table.request(1, Command::Resign).unwrap();
        }
        table.request(0, Command::Rematch).unwrap();
        assert_eq!(table.round(0).number, number);
        table.request(1, Command::Rematch).unwrap();
    }
    let late = Request { number: 99, round: 3, command: Command::Resign };
    assert_eq!(table.room.execute(0, &late), Err("that round is not the present one".into()));
    let state = table.state(1);
    assert_eq!((state.you.wins, state.rival.unwrap().wins, state.draws), (0, 2, 1));
    let second = &table.room.finished[1];
    assert_eq!((&second.players[0], second.outcomes), (&Name::guest(), [Outcome::Lost, Outcome::Won]));
}

#[test]
fn a_hand_stays_hidden_until_both_are_shown() {
    let views = ["rock", "paper", "scissors"].map(|hand| {
        let mut table = TestRoom::new("rps", json!({ "points_to_win": 2 }));
        table.act(1, json!({ "show": hand })).unwrap();
        assert!(
            table.act(1, json!({ "show": "rock" })).is_err()
                && table.act(0, json!({ "commit": ["rock", null] })).is_err()
        );
        let view = table.round(0).view;
        table.act(0, json!({ "show": "paper" })).unwrap();
        assert_eq!(
            [0, 1].map(|connection| table.round(connection).view["rounds"].clone()),
            [json!([["paper", hand]]), json!([[hand, "paper"]])]
        );
        view
    });
    assert!(
        views
            .iter()
            .all(|view| *view == json!({ "points_to_win": 2, "rounds": [], "held": null, "rival_is_ready": true }))
    );
}

#[test]
fn the_guesser_sees_only_found_letters_and_neither_can_do_the_others_part() {
    let mut table = TestRoom::new("hangman", json!({ "language": "fi" }));
    assert!(table.act(1, json!({ "word": "kissa" })).is_err());
    table.act(0, json!({ "word": "hyvää yötä" })).unwrap();
    assert!(table.act(0, json!({ "guess": "z" })).is_err());
    for (action, shown) in [(json!({ "guess": "ä" }), "___ää ___ä"), (json!("hint"), "h__ää ___ä")] {
        table.act(1, action).unwrap();
        assert_eq!([0, 1].map(|connection| table.round(connection).view["word"].clone()), ["hyvää yötä", shown]);
    }
    for letter in "abcdefg".chars() {
        table.act(1, json!({ "guess": letter })).unwrap();
    }
    assert_eq!(
        (&table.round(1).view["word"], table.round(0).ending),
        (&json!("hyvää yötä"), Some((Outcome::Won, Cause::Played)))
    );
}

proptest! {
    #![proptest_config(crate::testing::seeded(12))]

    #[test]
    fn only_cards_that_lie_face_up_are_sent(seed: u64) {
        let (mut table, mut random) = (TestRoom::new("memory", json!({ "pairs": 6, "pictures": "Food" })), ChaCha8Rng::seed_from_u64(seed));
        let (cards, mut turned, mut won, mut to_act) = (table.setup()["cards"].clone(), Vec::<usize>::new(), Vec::new(), 0);
        while table.round(0).ending.is_none() {
            let (card, connection) = (random.random_range(0..12), random.random_range(0..2));
            let is_legal = connection == to_act && !won.contains(&card) && turned != [card];
            prop_assert_eq!(table.act(connection, json!({ "turn": card })).is_ok(), is_legal);
            if is_legal {
                turned = if turned.len() == 1 { vec![turned[0], card] } else { vec![card] };
                match turned[..] {
                    [one, other] if cards[one] == cards[other] => won.extend([one, other]),
                    [_, _] => to_act = 1 - to_act,
                    _ => {}
                }
            }
            let shown = (0..12).map(|card| (turned.contains(&card) || won.contains(&card)).then(|| &cards[card]));
            prop_assert_eq!(&table.round(connection).view["cards"], &json!(shown.collect::<Vec<_>>()));
        }
    }

    #[test]
    fn a_racer_is_sent_only_the_cells_that_they_have_opened(seed: u64, ends_on_a_mine: bool) {
        let (mut table, mut random) = (TestRoom::new("mines", json!({ "level": "Beginner" })), ChaCha8Rng::seed_from_u64(seed));
        let mines: Vec<usize> = serde_json::from_value(table.setup()["board"]["mines"].take()).unwrap();
        let opening = table.round(0).view;
        prop_assert_eq!(&opening, &table.round(1).view);
        prop_assert_eq!(opening.as_object().unwrap().len(), 4);
        while table.round(1).ending.is_none() {
            let faces = table.round(1).view["faces"].as_str().unwrap().as_bytes().to_vec();
            prop_assert!(mines.iter().all(|&cell| faces[cell] == b'#'));
            let covered: Vec<_> = (0..81).filter(|cell| faces[*cell] == b'#' && mines.contains(cell) == ends_on_a_mine).collect();
            table.act(1, json!({ "open": covered.choose(&mut random) })).unwrap();
            prop_assert_eq!(&table.round(0).view["faces"], &opening["faces"]);
        }
        let outcome = if ends_on_a_mine { Outcome::Won } else { Outcome::Lost };
        prop_assert_eq!(table.round(0).ending, Some((outcome, Cause::Played)));
        prop_assert_eq!(table.round(0).view["rival_opened"] == 71, !ends_on_a_mine);
    }
}

#[test]
fn leaving_a_game_that_one_had_no_chance_to_play_leaves_no_result() {
    let mut table = TestRoom::chess();
    table.act(1, json!("draw")).unwrap();
    assert_eq!([0, 1].map(|connection| table.round(connection).may_abort), [false, true]);
    table.request(1, Command::Leave).unwrap();
    assert!(table.state(0).ended && table.state(0).round.is_none() && table.room.finished.is_empty());

    // The guest's Leave was sent on the first round's verdict, and arrives after the rematch has begun.
    let mut table = TestRoom::chess();
    for (connection, command) in [(0, Command::Resign), (1, Command::Rematch), (0, Command::Rematch)] {
        table.request(connection, command).unwrap();
    }
    table.room.execute(1, &Request { number: 99, round: 1, command: Command::Leave }).unwrap();
    assert_eq!((table.room.finished.len(), table.state(0).you.wins, table.state(0).ended), (1, 0, true));
}

#[test]
fn a_player_who_has_moved_cannot_leave_without_losing() {
    let mut table = TestRoom::chess();
    table.act(0, json!({ "move": "e2e4" })).unwrap();
    table.room.execute(0, &Request { number: 99, round: 0, command: Command::Leave }).unwrap();
    assert_eq!(table.round(1).ending, Some((Outcome::Won, Cause::Resigned)));
}

#[test]
fn the_waiting_players_reload_does_not_restart_the_countdown() {
    let mut table = TestRoom::new("rps", json!({ "points_to_win": 3 }));
    for (connected, seconds) in [(vec![0], 100), (vec![], 20), (vec![0], 50)] {
        table.connected = connected;
        table.wait(0);
        table.wait_seconds(seconds);
    }
    assert_eq!(table.round(0).forfeit_in, Some(150_000));
    for connected in [vec![0, 1], vec![0]] {
        table.connected = connected;
        table.wait(0);
    }
    assert_eq!(table.round(0).forfeit_in, Some(300_000));
}
