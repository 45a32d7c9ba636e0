//! A room: two players, their game and their score. It is plain data that is told the time, and is stored whole.

use crate::{
    games,
    link::Code,
    play::{Millis, Name, Outcome, Referee, Seat, Umpire},
    protocol::{self, Cause, Deed, Fault, Finished, Request, State},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

const FORMAT: u32 = 1;
const HOUR: i64 = 3_600_000;
/// A server vouches for its players this often. One for whom none has for [`LEASE`] is away: their server has died.
pub const VOUCH: i64 = 10_000;
const LEASE: i64 = 30_000;

/// Tells one connection from all others.
pub type Link = u64;

/// What is kept of a token.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Key(String);

impl Key {
    pub fn of(token: &str) -> Option<Self> {
        let hash = || Sha256::digest(token).iter().map(|byte| format!("{byte:02x}")).collect();
        (32..=128).contains(&token.len()).then(|| Self(hash()))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Room {
    format: u32,
    game: String,
    wish: Value,
    host_seat: Seat,
    /// The one who invited comes first.
    players: Vec<Player>,
    draws: u32,
    ended: bool,
    round: Option<Round>,
    /// In Unix milliseconds, as all its moments are.
    updated: i64,
    /// Grows with each change that a player would see.
    news: u64,
    #[serde(skip)]
    referee: Option<Box<dyn Referee>>,
    /// Games that have ended since it was last stored.
    #[serde(skip)]
    pub finished: Vec<Finished>,
}

#[derive(Serialize, Deserialize)]
struct Player {
    name: Name,
    key: Key,
    acked: u64,
    wins: u32,
    rematch: bool,
    link: Option<Link>,
    /// When they last came or went, and when they were last vouched for.
    since: i64,
    seen: i64,
}

#[derive(Serialize, Deserialize)]
struct Round {
    number: u32,
    started: i64,
    record: String,
    /// For the first seat.
    ending: Option<(Outcome, Cause)>,
}

impl Player {
    fn new(name: Name, key: Key, now: i64) -> Self {
        Self { name, key, acked: 0, wins: 0, rematch: false, link: None, since: now, seen: now }
    }
}

impl Room {
    pub fn new(umpire: &Umpire, wish: Value, name: Name, key: Key, now: i64) -> Result<Self, String> {
        Ok(Self {
            format: FORMAT,
            game: umpire.game.id.into(),
            host_seat: (umpire.host_seat)(&wish)?,
            wish,
            players: vec![Player::new(name, key, now)],
            draws: 0,
            ended: false,
            round: None,
            updated: now,
            news: 1,
            referee: None,
            finished: Vec::new(),
        })
    }

    pub fn read(json: &str) -> Result<Self, String> {
        let mut room: Self = serde_json::from_str(json).map_err(|cause| cause.to_string())?;
        let umpire = games::umpire(&room.game).filter(|_| room.format <= FORMAT);
        let umpire = umpire.ok_or("a newer Parlour has written this room")?;
        room.referee = room.round.as_ref().map(|round| (umpire.resume)(&round.record)).transpose()?;
        Ok(room)
    }

    pub fn write(&mut self) -> String {
        if let (Some(round), Some(referee)) = (&mut self.round, &self.referee) {
            round.record = referee.to_record();
        }
        serde_json::to_string(self).expect("a room is plain data")
    }

    pub fn news(&self) -> u64 {
        self.news
    }

    pub fn expires(&self) -> i64 {
        self.updated + if self.players.len() < 2 || self.ended { 2 * HOUR } else { 24 * HOUR }
    }

    pub fn is_seated(&self, key: &Key) -> bool {
        self.players.iter().any(|player| player.key == *key)
    }

    pub fn is_present(&self, key: &Key) -> bool {
        self.players.iter().any(|player| player.key == *key && player.link.is_some())
    }

    fn player_on(&self, link: Link) -> Option<usize> {
        self.players.iter().position(|player| player.link == Some(link))
    }

    /// Also turns a seat into its player.
    fn seat_of(&self, player: usize) -> usize {
        (player + usize::from(self.host_seat) + self.round_number() as usize + 1) % 2
    }

    fn round_number(&self) -> u32 {
        self.round.as_ref().map_or(0, |round| round.number)
    }

    /// The referee of a game that is on.
    fn running(&self) -> Option<&dyn Referee> {
        self.referee.as_deref().filter(|_| self.round.as_ref().is_some_and(|round| round.ending.is_none()))
    }

    /// Brings it up to `now`. The clock stands from `stalled`, when the database failed, and while nobody is there.
    pub fn advance(&mut self, now: i64, stalled: Option<i64>) {
        let was_attended = now - self.updated <= LEASE && self.players.iter().any(|player| player.link.is_some());
        let passed = if was_attended { stalled.unwrap_or(now) - self.updated } else { 0 };
        self.updated = self.updated.max(now);
        if self.running().is_some()
            && self.referee.as_mut().is_some_and(|referee| referee.pass(passed.max(0) as Millis))
        {
            self.finish_if_over();
        }
    }

    /// Seats a new connection, or vouches for one that is seated.
    pub fn admit(&mut self, key: &Key, name: &Name, link: Link, is_new: bool) -> Result<(), Fault> {
        if !self.is_seated(key) {
            match (self.ended, self.players.len()) {
                (true, _) => return Err(Fault::Ended),
                (_, 2..) => return Err(Fault::Full),
                _ => self.players.push(Player::new(name.clone(), key.clone(), self.updated)),
            }
        }
        for player in self.players.iter_mut().filter(|player| player.key == *key) {
            if player.link.is_some_and(|other| other != link) && !is_new {
                return Err(Fault::Replaced);
            } else if player.link.replace(link) != Some(link) {
                (player.since, self.news) = (self.updated, self.news + 1);
            }
            player.seen = self.updated;
        }
        Ok(())
    }

    /// Marks as away those whose connections `is_gone` names.
    pub fn dismiss(&mut self, is_gone: impl Fn(Link) -> bool) {
        for player in &mut self.players {
            if player.link.take_if(|link| is_gone(*link) || self.updated - player.seen > LEASE).is_some() {
                (player.since, self.news) = (self.updated, self.news + 1);
            }
        }
    }

    /// Deals with a request unless that has been done. A refusal says why.
    pub fn obey(&mut self, link: Link, request: &Request) -> Result<(), String> {
        let Some(player) = self.player_on(link).filter(|&player| request.number > self.players[player].acked) else {
            return Ok(());
        };
        (self.players[player].acked, self.news) = (request.number, self.news + 1);
        let (seat, is_on) = (self.seat_of(player) as Seat, self.running().is_some());
        match (&request.deed, &mut self.referee) {
            (Deed::Leave, _) => {
                self.forfeit(seat, Cause::Resigned);
                self.ended = true;
            }
            _ if self.round.as_ref().is_none_or(|round| round.number != request.round) => {
                return Err("that round is not the present one".into());
            }
            (Deed::Act { action }, Some(referee)) if is_on => {
                referee.judge(seat, action)?;
                self.finish_if_over();
            }
            (Deed::Resign, _) if is_on => self.forfeit(seat, Cause::Resigned),
            (Deed::Rematch, _) if !is_on && !self.ended => self.players[player].rematch = true,
            _ => return Err(if is_on { "the game is not over" } else { "the game is over" }.into()),
        }
        Ok(())
    }

    /// Ends a game that one has abandoned, and deals the next when both are there and want it.
    pub fn settle(&mut self, patience: i64) -> Result<(), String> {
        if let Some((player, _)) = self.absentee(patience).filter(|&(_, until)| until <= self.updated) {
            self.forfeit(self.seat_of(player) as Seat, Cause::Abandoned);
            self.ended = true;
        }
        let is_ready = |player: &&Player| player.link.is_some() && (player.rematch || self.round.is_none());
        if self.players.iter().filter(is_ready).count() == 2 && !self.ended {
            let (number, started) = (self.round_number() + 1, self.updated);
            self.round = Some(Round { number, started, record: String::new(), ending: None });
            let umpire = games::umpire(&self.game).ok_or("there is no such game")?;
            self.referee = Some((umpire.deal)(&self.wish, self.names().into())?);
            self.players.iter_mut().for_each(|player| player.rematch = false);
            self.news += 1;
        }
        Ok(())
    }

    /// Who is keeping the other waiting, and until when they may. Time in which both were away does not count.
    fn absentee(&self, patience: i64) -> Option<(usize, i64)> {
        let [host, guest] = &self.players[..] else { return None };
        let is_waited_for = self.running().is_some() && host.link.is_some() != guest.link.is_some();
        is_waited_for.then(|| (host.link.is_some().into(), host.since.max(guest.since) + patience))
    }

    /// When something will happen by itself.
    pub fn next_event(&self, patience: i64) -> Option<i64> {
        let due = self.running().and_then(Referee::due_in).map(|millis| self.updated + millis as i64);
        due.into_iter().chain(self.absentee(patience).map(|(_, until)| until)).min()
    }

    /// By seat.
    fn names(&self) -> [Name; 2] {
        [0, 1].map(|seat| self.players[self.seat_of(seat)].name.clone())
    }

    fn forfeit(&mut self, seat: Seat, cause: Cause) {
        if let (true, Some(referee)) = (self.running().is_some(), &mut self.referee) {
            referee.concede(seat);
            self.finish(if seat == 0 { Outcome::Lost } else { Outcome::Won }, cause);
        }
    }

    fn finish_if_over(&mut self) {
        if let Some(outcome) = self.running().and_then(Referee::outcome) {
            self.finish(outcome, Cause::Played);
        }
    }

    fn finish(&mut self, outcome: Outcome, cause: Cause) {
        let (players, winner) = (self.names(), self.seat_of(usize::from(outcome == Outcome::Lost)));
        let (Some(round), Some(referee)) = (&mut self.round, &self.referee) else { return };
        *if outcome == Outcome::Drawn { &mut self.draws } else { &mut self.players[winner].wins } += 1;
        (round.ending, self.news) = (Some((outcome, cause)), self.news + 1);
        self.finished.push(Finished {
            id: format!("{:012x}{:020x}", self.updated, rand::random::<u128>() >> 48),
            game: self.game.clone(),
            players,
            outcomes: [outcome, outcome.opposite()],
            cause,
            started: round.started,
            finished: self.updated,
            millis: referee.time().0,
            details: referee.details(),
            record: serde_json::from_str(&referee.to_record()).unwrap_or_default(),
        });
    }

    /// What the player on this connection may see; nothing, if another has their seat.
    pub fn state(&self, code: Code, link: Link, now: i64, patience: i64) -> Option<State> {
        let own = self.player_on(link)?;
        let show = |player: &Player| protocol::Player {
            name: player.name.clone(),
            wins: player.wins,
            here: player.link.is_some(),
            rematch: player.rematch,
        };
        let round = self.round.as_ref().zip(self.referee.as_ref()).map(|(round, referee)| {
            let (seat, (elapsed, runs)) = (self.seat_of(own) as Seat, referee.time());
            let since = if runs && round.ending.is_none() { (now - self.updated).max(0) } else { 0 };
            protocol::Round {
                number: round.number,
                seat,
                elapsed: elapsed + since as Millis,
                sight: referee.sight(seat),
                ending: round.ending.map(|(first, cause)| (if seat == 0 { first } else { first.opposite() }, cause)),
                forfeit_in: self.absentee(patience).map(|(_, until)| (until - now).max(0) as Millis),
            }
        });
        Some(State {
            code,
            game: self.game.clone(),
            acked: self.players[own].acked,
            you: show(&self.players[own]),
            rival: self.players.get(1 - own).map(show),
            draws: self.draws,
            ended: self.ended,
            round,
        })
    }
}
