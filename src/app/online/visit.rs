//! A stay in one room: its connection, made again whenever it breaks, and the requests that wait for an answer.

use super::ticket::Ticket;
use crate::{
    app::platform::{Heard, Socket},
    play::{Millis, Name},
    protocol::{self, Deed, Fault, Hello, Purpose, Reply, Request, State},
};
use serde_json::Value;
use std::collections::VecDeque;

/// Fewer than the server takes in one burst.
const MOST_WAITING: usize = 60;
const LONGEST_PAUSE: Millis = 5000;

pub struct Visit {
    pub ticket: Ticket,
    /// Until the room has a code, what it is to be opened with.
    pub opening: Option<(&'static str, Value)>,
    /// Nothing is sent before there is one.
    pub name: Option<Name>,
    /// The room as it was last told, and when that was.
    pub state: Option<(State, Millis)>,
    /// Grows with each state, and with each request that is thrown away.
    pub revision: u64,
    /// What has put an end to it.
    pub fault: Option<Fault>,
    /// How often in a row the connection has failed, and the last cause that the server gave.
    pub failures: u32,
    pub trouble: Option<Fault>,
    socket: Option<Socket>,
    is_seated: bool,
    retry_at: Millis,
    waiting: VecDeque<Request>,
}

pub fn hello(purpose: Purpose) -> String {
    serde_json::json!(Hello { version: protocol::VERSION, purpose }).to_string()
}

impl Visit {
    pub fn new(ticket: Ticket, opening: Option<(&'static str, Value)>, name: Option<Name>) -> Self {
        Self {
            ticket,
            opening,
            name,
            state: None,
            revision: 0,
            fault: None,
            failures: 0,
            trouble: None,
            socket: None,
            is_seated: false,
            retry_at: 0,
            waiting: VecDeque::new(),
        }
    }

    pub fn waiting(&self) -> impl Iterator<Item = &Request> {
        self.waiting.iter()
    }

    /// Sends it now, or when the connection is back.
    pub fn ask(&mut self, deed: Deed) {
        let Some((state, _)) = self.state.as_ref().filter(|_| self.waiting.len() < MOST_WAITING) else {
            return self.revision += 1;
        };
        let number = self.waiting.back().map_or(state.acked, |last| last.number) + 1;
        let request = Request { number, round: state.round.as_ref().map_or(0, |round| round.number), deed };
        self.send(&request);
        self.waiting.push_back(request);
    }

    fn send(&self, request: &Request) {
        if let Some(socket) = self.socket.as_ref().filter(|_| self.is_seated) {
            socket.send(serde_json::json!(request).to_string());
        }
    }

    pub fn give_up(&mut self, fault: Fault) {
        (self.fault, self.state, self.socket, self.is_seated) = (Some(fault), None, None, false);
        self.waiting.clear();
    }

    pub fn try_again(&mut self) {
        (self.fault, self.failures, self.retry_at) = (None, 0, 0);
    }

    /// Takes what has come. Returns how soon it must be called again, if no message will wake the app.
    pub fn attend(&mut self, now: Millis) -> Option<Millis> {
        while let Some((heard, age)) = self.socket.as_mut().and_then(Socket::poll) {
            match heard {
                Heard::Text(text) => {
                    self.hear(serde_json::from_str(&text).unwrap_or(Fault::TooOld.reply()), now.saturating_sub(age))
                }
                Heard::Closed => {
                    let pause = (250 << self.failures.min(8)).min(LONGEST_PAUSE);
                    (self.socket, self.is_seated, self.failures) = (None, false, self.failures + 1);
                    // Not all at once, when a server comes back.
                    self.retry_at = now + rand::random_range(pause / 2..pause);
                }
            }
        }
        let name = self.name.clone().filter(|_| self.socket.is_none() && self.fault.is_none())?;
        if now < self.retry_at {
            return Some(self.retry_at - now);
        }
        let token = self.ticket.token.clone();
        let purpose = match self.ticket.code {
            Some(code) => Purpose::Join { code, name, token },
            None => self.opening.clone().map(|(game, wish)| Purpose::Host { game: game.into(), wish, name, token })?,
        };
        self.socket = Some(Socket::open(&self.ticket.site.socket(), hello(purpose)));
        None
    }

    fn hear(&mut self, reply: Reply, when: Millis) {
        match reply {
            Reply::State(state) => {
                self.waiting.retain(|request| request.number > state.acked);
                if !std::mem::replace(&mut self.is_seated, true) {
                    self.waiting.iter().for_each(|request| self.send(request));
                }
                (self.ticket.code, self.failures, self.trouble) = (Some(state.code), 0, None);
                (self.state, self.revision) = (Some((*state, when)), self.revision + 1);
            }
            Reply::Fault { fault, retry: true, .. } => self.trouble = Some(fault),
            Reply::Fault { fault, .. } => self.give_up(fault),
            // The state that follows a refusal puts the board right.
            Reply::Refused { .. } | Reply::Results(_) | Reply::Other => {}
        }
    }
}
