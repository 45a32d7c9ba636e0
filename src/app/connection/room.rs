//! The connection to one room, which is made again whenever it breaks, and the requests that wait for an answer.

use super::seat::SavedSeat;
use crate::{
    app::platform::{Socket, SocketEvent},
    play::{Millis, Name},
    protocol::{self, Command, Fault, Hello, Purpose, Reply, Request, State},
};
use serde_json::Value;

/// Fewer than the server takes in one burst.
const MAX_UNANSWERED: usize = 60;
const MAX_RETRY_DELAY: Millis = 5000;
/// How often the server is asked for a heartbeat, and how many may be missed before the connection counts as dead.
const BEAT: Millis = 2000;
const MISSED_BEATS: Millis = 3;

pub struct RoomConnection {
    pub seat: SavedSeat,
    /// The game and the match options of a room that is still to be created.
    pub to_host: Option<(&'static str, Value)>,
    /// Nothing is sent until the player has given a name.
    pub name: Option<Name>,
    /// The server's latest state of the room, and when it came.
    pub state: Option<(State, Millis)>,
    /// Grows with each state, and with each request that is thrown away.
    pub revision: u64,
    /// Why the connection has ended for good.
    pub fault: Option<Fault>,
    /// How often in a row the connection has failed, and the last cause that the server gave.
    pub failures: u32,
    pub last_refusal: Option<Fault>,
    /// Whether the room was full, so that this connection only watches.
    pub is_watching: bool,
    /// The game's own words for a watcher.
    pub watch_note: String,
    socket: Option<Socket>,
    is_seated: bool,
    retry_at: Millis,
    /// Whether the game has a clock that runs while the player is away.
    pub has_clock: bool,
    /// Since when some request has been unanswered.
    pub waiting_since: Option<Millis>,
    /// The time between heartbeats that the server has agreed to on this connection.
    beat: Option<Millis>,
}

pub fn hello(purpose: Purpose) -> String {
    serde_json::json!(Hello { version: protocol::VERSION, beat: Some(BEAT), switches: true, purpose }).to_string()
}

impl RoomConnection {
    pub fn new(seat: SavedSeat, to_host: Option<(&'static str, Value)>, name: Option<Name>) -> Self {
        Self {
            seat,
            to_host,
            name,
            state: None,
            revision: 0,
            fault: None,
            failures: 0,
            last_refusal: None,
            is_watching: false,
            watch_note: String::new(),
            socket: None,
            is_seated: false,
            retry_at: 0,
            has_clock: false,
            waiting_since: None,
            beat: None,
        }
    }

    pub fn unanswered(&self) -> impl Iterator<Item = &Request> {
        self.seat.unanswered.iter()
    }

    /// Whether the rival asks for another game, or one has begun.
    pub fn rival_wants_more(&self) -> bool {
        let Some((state, _)) = &self.state else { return false };
        let has_begun = state.round.as_ref().is_some_and(|round| round.ending.is_none());
        has_begun || state.rival.as_ref().is_some_and(|rival| rival.rematch)
    }

    /// Sends a command now, or when the connection is back.
    pub fn request(&mut self, command: Command) {
        if self.is_watching {
            return;
        }
        let state = match &self.state {
            Some((state, _)) if self.seat.unanswered.len() < MAX_UNANSWERED => state,
            _ => {
                self.revision += 1;
                return;
            }
        };

        let number = self.seat.unanswered.last().map_or(state.acked, |last| last.number) + 1;
        let request = Request { number, round: state.round.as_ref().map_or(0, |round| round.number), command };
        self.send(&request);
        self.seat.unanswered.push(request);
    }

    fn send(&self, request: &Request) {
        if self.is_seated
            && let Some(socket) = &self.socket
        {
            socket.send(serde_json::json!(request).to_string());
        }
    }

    pub fn give_up(&mut self, fault: Fault) {
        self.fault = Some(fault);
        self.state = None;
        self.socket = None;
        self.is_seated = false;
        self.seat.unanswered.clear();
    }

    pub fn try_again(&mut self) {
        self.fault = None;
        self.failures = 0;
        self.retry_at = 0;
    }

    /// Reads the socket, and reconnects if it is time to. Returns how soon it must be called again, if no message will wake the app.
    pub fn poll(&mut self, now: Millis) -> Option<Millis> {
        while let Some((event, age)) = self.socket.as_mut().and_then(Socket::poll) {
            match event {
                SocketEvent::Text(text) => {
                    self.on_reply(serde_json::from_str(&text).unwrap_or(Fault::TooOld.reply()), now.saturating_sub(age))
                }
                SocketEvent::Closed => {
                    let pause = (250 << self.failures.min(8)).min(MAX_RETRY_DELAY);
                    self.socket = None;
                    self.is_seated = false;
                    self.failures += 1;
                    // The jitter keeps all clients from reconnecting at once when a server comes back.
                    self.retry_at = now + rand::random_range(pause / 2..pause);
                }
            }
        }
        self.waiting_since = if self.seat.unanswered.is_empty() { None } else { self.waiting_since.or(Some(now)) };
        if self.socket.is_some() || self.fault.is_some() {
            return None;
        }
        if !self.seat.site.is_safe() {
            self.give_up(Fault::Unsafe);
            return Some(0);
        }
        let name = self.name.clone()?;
        if now < self.retry_at {
            return Some(self.retry_at - now);
        }
        let token = self.seat.token.clone();
        let purpose = match self.seat.code {
            Some(code) if self.is_watching => Purpose::Watch { code },
            Some(code) => Purpose::Join { code, name, token },
            None => {
                self.to_host.clone().map(|(game, options)| Purpose::Host { game: game.into(), options, name, token })?
            }
        };
        self.beat = None;
        self.socket = Some(Socket::open(&self.seat.site.socket_url(), hello(purpose)));
        None
    }

    fn on_reply(&mut self, reply: Reply, when: Millis) {
        match reply {
            Reply::State(state) => {
                self.seat.unanswered.retain(|request| request.number > state.acked);
                self.waiting_since = None;
                if !std::mem::replace(&mut self.is_seated, true) {
                    let silence = self.beat.map_or(protocol::IDLE_TIMEOUT_SECONDS * 1000, |beat| beat * MISSED_BEATS);
                    if let Some(socket) = &self.socket {
                        socket.set_timeout(silence);
                    }
                    self.seat.unanswered.iter().for_each(|request| self.send(request));
                }
                self.seat.code = Some(state.code);
                self.failures = 0;
                self.last_refusal = None;
                self.state = Some((*state, when));
                self.revision += 1;
            }
            Reply::Pace { beat } => self.beat = Some(beat.clamp(BEAT, protocol::HEARTBEAT_SECONDS * 1000)),
            Reply::Fault { fault, retry: true, .. } => self.last_refusal = Some(fault),
            Reply::Fault { fault: Fault::Full, .. } if !self.is_watching => {
                self.is_watching = true;
                self.socket = None;
            }
            Reply::Fault { fault, .. } => self.give_up(fault),
            // The state that follows a refusal puts the board right.
            Reply::Refused { .. } | Reply::Results(_) | Reply::Other => {}
        }
    }
}
