//! A room: two players, their game and their score. A room is plain data and is stored whole. It never reads the clock:
//! callers pass the time in.

use crate::{
    link::Code,
    play::{DynMatch, Game, Games, MatchFactory, Millis, Name, Outcome, Seat},
    protocol::{self, Cause, Command, Fault, Finished, Replay, Request, State},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

const FORMAT: u32 = 1;
const HOUR: i64 = 3_600_000;
/// How often a server renews the lease of each player who is connected to it.
pub const LEASE_RENEWAL_MILLIS: i64 = 10_000;
/// A player whose lease has not been renewed for this long counts as away, because their server must have died.
const LEASE_MILLIS: i64 = 30_000;

/// Identifies one WebSocket connection among those of all servers.
pub type ConnectionId = u64;

/// The SHA-256 hash of a player's token. The token itself is never stored.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TokenHash(String);

impl TokenHash {
    /// Returns `None` unless the token has 32 to 128 bytes.
    pub fn of(token: &str) -> Option<Self> {
        let hash = || Sha256::digest(token).iter().map(|byte| format!("{byte:02x}")).collect();
        (32..=128).contains(&token.len()).then(|| Self(hash()))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Room {
    format: u32,
    game: String,
    #[serde(rename = "wish")]
    options: Value,
    host_seat: Seat,
    /// The host comes first.
    players: Vec<Player>,
    draws: u32,
    ended: bool,
    round: Option<Round>,
    /// When the room was last advanced. Like every timestamp in a room, it is in Unix milliseconds.
    updated: i64,
    /// Incremented by each change that a player would see.
    #[serde(rename = "news")]
    revision: u64,
    #[serde(skip)]
    factory: Option<&'static MatchFactory>,
    #[serde(skip)]
    current_match: Option<Box<dyn DynMatch>>,
    /// Games that have ended since the room was last stored.
    #[serde(skip)]
    pub finished: Vec<Finished>,
}

#[derive(Serialize, Deserialize)]
struct Player {
    name: Name,
    #[serde(rename = "key")]
    token_hash: TokenHash,
    /// The number of the player's last request that has been handled.
    acked: u64,
    wins: u32,
    rematch: bool,
    /// `None` while the player is away.
    #[serde(rename = "link")]
    connection: Option<ConnectionId>,
    /// When the player last connected or went away.
    #[serde(rename = "since")]
    presence_changed: i64,
    #[serde(rename = "seen")]
    lease_renewed: i64,
    /// How long the other player had waited for this one when either last connected or went away.
    #[serde(default)]
    waited_for: i64,
}

#[derive(Serialize, Deserialize)]
struct Round {
    number: u32,
    started: i64,
    record: String,
    /// How the round ended, from the first seat's point of view.
    ending: Option<(Outcome, Cause)>,
}

impl Player {
    fn new(name: Name, token_hash: TokenHash, now: i64) -> Self {
        Self {
            name,
            token_hash,
            acked: 0,
            wins: 0,
            rematch: false,
            connection: None,
            presence_changed: now,
            lease_renewed: now,
            waited_for: 0,
        }
    }
}

impl Room {
    pub fn new(
        game: &'static Game,
        options: Value,
        name: Name,
        token_hash: TokenHash,
        now: i64,
    ) -> Result<Self, String> {
        let factory = game.online.as_ref().ok_or("that game is not played online")?;
        Ok(Self {
            format: FORMAT,
            game: game.id.into(),
            host_seat: (factory.host_seat)(&options)?,
            options,
            players: vec![Player::new(name, token_hash, now)],
            draws: 0,
            ended: false,
            round: None,
            updated: now,
            revision: 1,
            factory: Some(factory),
            current_match: None,
            finished: Vec::new(),
        })
    }

    pub fn read(json: &str, games: Games) -> Result<Self, String> {
        let mut room: Self = serde_json::from_str(json).map_err(|cause| cause.to_string())?;
        room.factory = games.by_id(&room.game).and_then(|game| game.online.as_ref());
        let factory = match room.factory {
            Some(factory) if room.format <= FORMAT => factory,
            _ => return Err("a newer Parlour has written this room".into()),
        };
        room.current_match = room.round.as_ref().map(|round| (factory.resume)(&round.record)).transpose()?;
        Ok(room)
    }

    pub fn write(&mut self) -> String {
        if let (Some(round), Some(current_match)) = (&mut self.round, &self.current_match) {
            round.record = current_match.to_record();
        }
        serde_json::to_string(self).expect("a room is plain data")
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn expires(&self) -> i64 {
        let lifetime = if self.players.len() < 2 || self.ended { 2 * HOUR } else { 24 * HOUR };
        self.updated + lifetime
    }

    pub fn is_seated(&self, token_hash: &TokenHash) -> bool {
        self.players.iter().any(|player| player.token_hash == *token_hash)
    }

    pub fn is_present(&self, token_hash: &TokenHash) -> bool {
        self.players.iter().any(|player| player.token_hash == *token_hash && player.connection.is_some())
    }

    fn player_on(&self, connection: ConnectionId) -> Option<usize> {
        self.players.iter().position(|player| player.connection == Some(connection))
    }

    /// Maps an index in `players` to that player's seat in this round. The seats swap with each round. The mapping is
    /// its own inverse, so it also maps a seat to its player.
    fn seat_of(&self, player: usize) -> usize {
        (player + usize::from(self.host_seat) + self.round_number() as usize + 1) % 2
    }

    fn round_number(&self) -> u32 {
        self.round.as_ref().map_or(0, |round| round.number)
    }

    /// The current match, unless its round has ended.
    fn running(&self) -> Option<&dyn DynMatch> {
        match &self.round {
            Some(round) if round.ending.is_none() => self.current_match.as_deref(),
            _ => None,
        }
    }

    /// Advances the room to `now`. The game's clock does not count the time after `failing_since`, when the database
    /// began to fail, or time in which nobody was connected.
    pub fn advance(&mut self, now: i64, failing_since: Option<i64>) {
        let was_occupied =
            now - self.updated <= LEASE_MILLIS && self.players.iter().any(|player| player.connection.is_some());
        let passed = if was_occupied { failing_since.unwrap_or(now) - self.updated } else { 0 };
        self.updated = self.updated.max(now);
        if self.running().is_some()
            && let Some(current_match) = &mut self.current_match
            && current_match.advance_clock(passed.max(0) as Millis)
        {
            self.finish_if_over();
        }
    }

    /// Seats a new connection, or renews the lease of one that is already seated.
    pub fn admit(
        &mut self,
        token_hash: &TokenHash,
        name: &Name,
        connection: ConnectionId,
        is_new: bool,
    ) -> Result<(), Fault> {
        if !self.is_seated(token_hash) {
            match (self.ended, self.players.len()) {
                (true, _) => return Err(Fault::Ended),
                (_, 2..) => return Err(Fault::Full),
                _ => self.players.push(Player::new(name.clone(), token_hash.clone(), self.updated)),
            }
        }
        let index = self.players.iter().position(|player| player.token_hash == *token_hash).ok_or(Fault::Full)?;
        match self.players[index].connection {
            Some(known) if known == connection => {}
            Some(_) if !is_new => return Err(Fault::Replaced),
            _ => self.set_connection(index, Some(connection)),
        }
        self.players[index].lease_renewed = self.updated;
        Ok(())
    }

    /// Marks a player as away if `is_closed` holds for their connection, or if their lease has expired.
    pub fn mark_away(&mut self, is_closed: impl Fn(ConnectionId) -> bool) {
        for index in 0..self.players.len() {
            let Player { connection, lease_renewed, .. } = self.players[index];
            if connection.is_some_and(|connection| is_closed(connection) || self.updated - lease_renewed > LEASE_MILLIS)
            {
                self.set_connection(index, None);
            }
        }
    }

    fn set_connection(&mut self, index: usize, connection: Option<ConnectionId>) {
        if let Some((absent, waited)) = self.waited_for_absentee() {
            self.players[absent].waited_for = waited;
        }
        let player = &mut self.players[index];
        player.connection = connection;
        player.presence_changed = self.updated;
        player.waited_for = 0;
        self.revision += 1;
    }

    /// Executes a request, unless its number shows that it has already been handled. The error is the reason for
    /// refusing it.
    pub fn execute(&mut self, connection: ConnectionId, request: &Request) -> Result<(), String> {
        let Some(player) = self.player_on(connection).filter(|&player| request.number > self.players[player].acked)
        else {
            return Ok(());
        };
        self.players[player].acked = request.number;
        self.revision += 1;
        let seat = self.seat_of(player) as Seat;
        let is_running = self.running().is_some();
        match (&request.command, &mut self.current_match) {
            (Command::Leave, _) => self.leave(player, request.round),
            _ if self.round.as_ref().is_none_or(|round| round.number != request.round) => {
                return Err("that round is not the present one".into());
            }
            (Command::Act { action }, Some(current_match)) if is_running => {
                current_match.submit(seat, action)?;
                self.finish_if_over();
            }
            (Command::Resign, _) if is_running => self.forfeit(seat, Cause::Resigned),
            (Command::Rematch, _) if !is_running && !self.ended => self.players[player].rematch = true,
            _ => return Err(if is_running { "the game is not over" } else { "the game is over" }.into()),
        }
        Ok(())
    }

    /// `seen_round` is the round that the player had on screen.
    fn leave(&mut self, player: usize, seen_round: u32) {
        if self.round.is_none() && player == 1 && !self.ended {
            self.players.pop();
            return;
        }
        let seat = self.seat_of(player) as Seat;
        let is_unseen = seen_round < self.round_number();
        if self.running().is_some_and(|game| game.may_abort(seat) || (is_unseen && !game.has_acted(seat))) {
            self.round = None;
            self.current_match = None;
        }
        self.forfeit(seat, Cause::Resigned);
        self.ended = true;
    }

    /// Forfeits the game of a player who has been away for too long. Starts the next round when both players are
    /// connected and ready.
    pub fn settle(&mut self, away_timeout: i64) -> Result<(), String> {
        if let Some((player, _)) = self.absentee(away_timeout).filter(|&(_, until)| until <= self.updated) {
            self.forfeit(self.seat_of(player) as Seat, Cause::Abandoned);
            self.ended = true;
        }
        let is_ready = |player: &&Player| player.connection.is_some() && (player.rematch || self.round.is_none());
        if self.players.iter().filter(is_ready).count() == 2 && !self.ended {
            let (number, started) = (self.round_number() + 1, self.updated);
            self.round = Some(Round { number, started, record: String::new(), ending: None });
            let factory = self.factory.ok_or("there is no such game")?;
            self.current_match = Some((factory.deal)(&self.options, self.names().into())?);
            for player in &mut self.players {
                player.rematch = false;
            }
            self.revision += 1;
        }
        Ok(())
    }

    /// If exactly one player is away from a running game, returns their index and the time at which they forfeit.
    fn absentee(&self, away_timeout: i64) -> Option<(usize, i64)> {
        self.waited_for_absentee().map(|(absent, waited)| (absent, self.updated + away_timeout - waited))
    }

    /// The index of the one absent player, and how long the other has waited. Time in which both were away does not count.
    fn waited_for_absentee(&self) -> Option<(usize, i64)> {
        let [host, guest] = &self.players[..] else { return None };
        self.running()?;
        let absent = match (host.connection, guest.connection) {
            (None, Some(_)) => 0,
            (Some(_), None) => 1,
            _ => return None,
        };
        let since = host.presence_changed.max(guest.presence_changed);
        Some((absent, self.players[absent].waited_for + self.updated - since))
    }

    /// When the next timed event is due: an automatic action in the game, or an absent player's forfeit.
    pub fn next_event(&self, away_timeout: i64) -> Option<i64> {
        let due = self.running().and_then(DynMatch::due_in).map(|millis| self.updated + millis as i64);
        let forfeit = self.absentee(away_timeout).map(|(_, until)| until);
        [due, forfeit].into_iter().flatten().min()
    }

    /// The players' names, in seat order.
    fn names(&self) -> [Name; 2] {
        [0, 1].map(|seat| self.players[self.seat_of(seat)].name.clone())
    }

    fn forfeit(&mut self, seat: Seat, cause: Cause) {
        if self.running().is_some()
            && let Some(current_match) = &mut self.current_match
        {
            current_match.concede(seat);
            // The rules may make it a draw.
            let outcome = current_match.outcome().unwrap_or(if seat == 0 { Outcome::Lost } else { Outcome::Won });
            self.finish(outcome, cause);
        }
    }

    fn finish_if_over(&mut self) {
        if let Some(outcome) = self.running().and_then(DynMatch::outcome) {
            self.finish(outcome, Cause::Played);
        }
    }

    /// Ends the round and records its result. `outcome` is the first seat's.
    fn finish(&mut self, outcome: Outcome, cause: Cause) {
        let players = self.names();
        let winner = match outcome {
            Outcome::Won => Some(self.seat_of(0)),
            Outcome::Lost => Some(self.seat_of(1)),
            Outcome::Drawn => None,
        };
        let (Some(round), Some(current_match)) = (&mut self.round, &self.current_match) else { return };
        match winner {
            Some(winner) => self.players[winner].wins += 1,
            None => self.draws += 1,
        }
        round.ending = Some((outcome, cause));
        self.revision += 1;
        self.finished.push(Finished {
            id: format!("{:012x}{:020x}", self.updated, rand::random::<u128>() >> 48),
            game: self.game.clone(),
            players,
            outcomes: [outcome, outcome.opposite()],
            cause,
            started: round.started,
            finished: self.updated,
            millis: current_match.time().0,
            details: current_match.details(),
            record: serde_json::from_str(&current_match.to_record()).unwrap_or_default(),
        });
    }

    /// The state to send on this connection, or `None` if the connection no longer holds a seat.
    pub fn state(&self, code: Code, connection: ConnectionId, now: i64, away_timeout: i64) -> Option<State> {
        let own = self.player_on(connection)?;
        let to_wire = |player: &Player| protocol::Player {
            name: player.name.clone(),
            wins: player.wins,
            here: player.connection.is_some(),
            rematch: player.rematch,
        };
        let round = self.round.as_ref().zip(self.current_match.as_ref()).map(|(round, current_match)| {
            let seat = self.seat_of(own) as Seat;
            let (elapsed, is_clock_running) = current_match.time();
            let since_update = if is_clock_running && round.ending.is_none() { (now - self.updated).max(0) } else { 0 };
            protocol::Round {
                number: round.number,
                seat,
                elapsed: elapsed + since_update as Millis,
                view: current_match.player_view(seat),
                ending: round.ending.map(|(first, cause)| (if seat == 0 { first } else { first.opposite() }, cause)),
                forfeit_in: self.absentee(away_timeout).map(|(_, until)| (until - now).max(0) as Millis),
                may_abort: round.ending.is_none() && current_match.may_abort(seat),
                replay: round.ending.map(|_| Replay {
                    id: format!("{:012x}-{code}-{}-{seat}", round.started, round.number),
                    record: serde_json::from_str(&current_match.seat_record(seat)).unwrap_or_default(),
                }),
            }
        });
        Some(State {
            code,
            game: self.game.clone(),
            acked: self.players[own].acked,
            you: to_wire(&self.players[own]),
            rival: self.players.get(1 - own).map(to_wire),
            draws: self.draws,
            ended: self.ended,
            round,
        })
    }
}
