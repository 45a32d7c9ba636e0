//! A room: two players, their game and their score. A room is plain data and is stored whole. It never reads the clock:
//! callers pass the time in.

mod state;

use super::secret::TokenHash;
use crate::{
    play::{DynMatch, Games, MatchFactory, Millis, Name, Outcome, Seat},
    protocol::{Cause, Command, Fault, Finished, Request},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

const FORMAT: u32 = 1;
const HOUR: i64 = 3_600_000;
/// How often a server renews the lease of each player who is connected to it.
pub const LEASE_RENEWAL_MILLIS: i64 = 10_000;
/// A player whose lease has not been renewed for this long counts as away, because their server must have died.
const LEASE_MILLIS: i64 = 30_000;

/// Identifies one WebSocket connection among those of all servers.
pub type ConnectionId = u64;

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
    /// The game that the next round is to be of, if a player has asked for another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    proposal: Option<Proposal>,
    /// When the room was last advanced. Like every timestamp in a room, it is in Unix milliseconds.
    updated: i64,
    /// Incremented by each change that a player would see.
    #[serde(rename = "news")]
    revision: u64,
    #[serde(skip)]
    games: Option<Games>,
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
    /// Whether the player's client can follow the room to another game.
    #[serde(default)]
    switches: bool,
}

#[derive(Serialize, Deserialize)]
struct Proposal {
    game: String,
    options: Value,
    /// The index of the player who has made it, and the seat that the options give them.
    player: usize,
    seat: Seat,
}

/// A player who asks for a seat.
pub struct Applicant {
    pub name: Name,
    pub token_hash: TokenHash,
    /// See [`crate::protocol::Hello::switches`].
    pub switches: bool,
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
    fn new(applicant: &Applicant, now: i64) -> Self {
        Self {
            name: applicant.name.clone(),
            token_hash: applicant.token_hash.clone(),
            switches: applicant.switches,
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

fn factory(games: Games, game: &str) -> Result<&'static MatchFactory, String> {
    let found = games.by_id(game).and_then(|game| game.online.as_ref());
    found.ok_or_else(|| format!("game must be one of: {}", games.ids().join(", ")))
}

impl Room {
    pub fn new(games: Games, game: &str, options: Value, host: &Applicant, now: i64) -> Result<Self, String> {
        Ok(Self {
            format: FORMAT,
            game: game.into(),
            host_seat: (factory(games, game)?.host_seat)(&options)?,
            options,
            players: vec![Player::new(host, now)],
            draws: 0,
            ended: false,
            round: None,
            proposal: None,
            updated: now,
            revision: 1,
            games: Some(games),
            current_match: None,
            finished: Vec::new(),
        })
    }

    pub fn read(json: &str, games: Games) -> Result<Self, String> {
        let mut room: Self = serde_json::from_str(json).map_err(|cause| cause.to_string())?;
        room.games = Some(games);
        let factory = match factory(games, &room.game) {
            Ok(factory) if room.format <= FORMAT => factory,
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

    /// When it was last advanced.
    pub fn updated(&self) -> i64 {
        self.updated
    }

    fn factory(&self, game: &str) -> Result<&'static MatchFactory, String> {
        factory(self.games.ok_or("the room has no games")?, game)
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

    /// Advances the room to `now`. The game's clock does not count the `downtime`, in which the database took no
    /// writes, or time in which nobody was connected.
    pub fn advance(&mut self, now: i64, downtime: i64) {
        let was_occupied =
            now - self.updated <= LEASE_MILLIS && self.players.iter().any(|player| player.connection.is_some());
        let passed = if was_occupied { now - self.updated - downtime } else { 0 };
        self.updated = self.updated.max(now);
        if self.running().is_some()
            && let Some(current_match) = &mut self.current_match
            && current_match.advance_clock(passed.max(0) as Millis)
        {
            self.finish_if_over();
        }
    }

    /// Seats a new connection, or renews the lease of one that is already seated.
    pub fn admit(&mut self, applicant: &Applicant, connection: ConnectionId, is_new: bool) -> Result<(), Fault> {
        let token_hash = &applicant.token_hash;
        if !self.is_seated(token_hash) {
            match (self.ended, self.players.len()) {
                (true, _) => return Err(Fault::Ended),
                (_, 2..) => return Err(Fault::Full),
                _ => self.players.push(Player::new(applicant, self.updated)),
            }
        }
        let index = self.players.iter().position(|player| player.token_hash == *token_hash).ok_or(Fault::Full)?;
        match self.players[index].connection {
            Some(known) if known == connection => {}
            Some(_) if !is_new => return Err(Fault::Replaced),
            _ => self.set_connection(index, Some(connection)),
        }
        self.players[index].lease_renewed = self.updated;
        self.players[index].switches = applicant.switches;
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
        let Some(player) = self.player_on(connection) else { return Ok(()) };
        if request.number <= self.players[player].acked {
            return Ok(());
        }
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
            (Command::Switch { game, options }, _) if !is_running && !self.ended => {
                self.propose(player, game, options)?
            }
            _ => return Err(if is_running { "the game is not over" } else { "the game is over" }.into()),
        }
        Ok(())
    }

    fn may_switch(&self) -> bool {
        self.players.iter().all(|player| player.switches)
    }

    /// Asks for a rematch in another game. What the rival had agreed to no longer counts.
    fn propose(&mut self, player: usize, game: &str, options: &Value) -> Result<(), String> {
        if !self.may_switch() {
            return Err("a player's client cannot change game".into());
        }
        let seat = (self.factory(game)?.host_seat)(options)?;
        self.proposal = Some(Proposal { game: game.into(), options: options.clone(), player, seat });
        for (index, each) in self.players.iter_mut().enumerate() {
            each.rematch = index == player;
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
        if let Some((player, until)) = self.absentee(away_timeout)
            && until <= self.updated
        {
            self.forfeit(self.seat_of(player) as Seat, Cause::Abandoned);
            self.ended = true;
        }
        let is_ready = |player: &&Player| player.connection.is_some() && (player.rematch || self.round.is_none());
        if self.players.iter().filter(is_ready).count() == 2 && !self.ended {
            let (number, started) = (self.round_number() + 1, self.updated);
            self.round = Some(Round { number, started, record: String::new(), ending: None });
            if let Some(Proposal { game, options, player, seat }) = self.proposal.take() {
                (self.game, self.options) = (game, options);
                if self.seat_of(player) != usize::from(seat) {
                    self.host_seat = 1 - self.host_seat;
                }
            }
            let factory = self.factory(&self.game)?;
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
}
