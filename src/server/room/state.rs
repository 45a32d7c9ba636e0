//! What a player or a watcher is told of a room.

use super::{ConnectionId, Player, Room};
use crate::{
    link::Code,
    play::{Millis, Seat},
    protocol::{self, Replay},
};
use serde_json::value::RawValue;

type State = protocol::State<Box<RawValue>>;

fn raw(view: String) -> Box<RawValue> {
    RawValue::from_string(view).expect("a view is JSON")
}

impl From<&Player> for protocol::Player {
    fn from(player: &Player) -> Self {
        Self {
            name: player.name.clone(),
            wins: player.wins,
            here: player.connection.is_some(),
            rematch: player.rematch,
        }
    }
}

impl Room {
    /// The state to send on this connection, or `None` if the connection no longer holds a seat.
    pub fn state(&self, code: Code, connection: ConnectionId, now: i64, away_timeout: i64) -> Option<State> {
        let own = self.player_on(connection)?;
        let mut state = self.public_state(code, own, now, away_timeout);
        state.acked = self.players[own].acked;
        state.may_switch = self.may_switch();
        if let (Some(told), Some(round), Some(current_match)) = (&mut state.round, &self.round, &self.current_match) {
            let seat = told.seat;
            told.view = raw(current_match.player_view(seat));
            told.may_abort = round.ending.is_none() && current_match.may_abort(seat);
            told.replay = round.ending.map(|_| Replay {
                id: format!("{:012x}-{code}-{}-{seat}", round.started, round.number),
                record: serde_json::from_str(&current_match.seat_record(seat)).unwrap_or_default(),
            });
        }
        Some(state)
    }

    pub fn watcher_state(&self, code: Code, now: i64, away_timeout: i64) -> State {
        let first = if self.round.is_some() { self.seat_of(0) } else { 0 };
        let mut state = self.public_state(code, first, now, away_timeout);
        state.watching = true;
        if let (Some(told), Some(current_match)) = (&mut state.round, &self.current_match) {
            told.view = raw(current_match.public_view());
        }
        state
    }

    /// The state from the side of the player with the index `own`, less the game's view and all that is the seat's alone.
    fn public_state(&self, code: Code, own: usize, now: i64, away_timeout: i64) -> State {
        let round = self.round.as_ref().zip(self.current_match.as_ref()).map(|(round, current_match)| {
            let seat = self.seat_of(own) as Seat;
            let (elapsed, is_clock_running) = current_match.time();
            let since_update = if is_clock_running && round.ending.is_none() { (now - self.updated).max(0) } else { 0 };
            protocol::Round {
                number: round.number,
                seat,
                elapsed: elapsed + since_update as Millis,
                view: Box::default(),
                ending: round.ending.map(|(first, cause)| (if seat == 0 { first } else { first.opposite() }, cause)),
                forfeit_in: self.absentee(away_timeout).map(|(_, until)| (until - now).max(0) as Millis),
                may_abort: false,
                replay: None,
            }
        });
        State {
            code,
            game: self.game.clone(),
            acked: 0,
            you: (&self.players[own]).into(),
            rival: self.players.get(1 - own).map(Into::into),
            draws: self.draws,
            ended: self.ended,
            round,
            watching: false,
            may_switch: false,
            next_game: self.proposal.as_ref().map(|proposal| proposal.game.clone()),
        }
    }
}
