//! Runs any game's [`OnlineRules`] as a [`DynMatch`].

use super::{DynMatch, MatchFactory, Millis, OnlineRules, Outcome, Person, Seat, Session};
use serde::Deserialize;
use serde_json::{Map, Value};

fn read<'a, T: Deserialize<'a>>(value: &'a Value) -> Result<T, String> {
    T::deserialize(value).map_err(|cause| cause.to_string())
}

impl MatchFactory {
    pub const fn of<R: OnlineRules>() -> Self {
        // A browser hosts no games, so the code is kept out of its download.
        if cfg!(target_arch = "wasm32") {
            return Self {
                host_seat: |_| Err(String::new()),
                deal: |_, _| Err(String::new()),
                resume: |_| Err(String::new()),
            };
        }
        Self {
            host_seat: |options| Ok(R::host_seat(&read(options)?)),
            deal: |options, players| {
                let setup = R::deal(&read(options)?, &mut rand::rng());
                Ok(Box::new(Session::<R>::new(setup, Person::seated(players, []), Person::default())))
            },
            resume: |record| Ok(Box::new(Session::<R>::replay(record).map_err(|cause| cause.to_string())?)),
        }
    }
}

/// The limit for one seat in one game. Every action is recorded, and a player could flag and unflag a cell for ever.
const MAX_ACTIONS: usize = 2000;

impl<R: OnlineRules> DynMatch for Session<R> {
    fn submit(&mut self, seat: Seat, action: &Value) -> Result<(), String> {
        let action = read(action)?;
        if !R::is_allowed(&action) {
            return Err("that is not allowed in an online game".into());
        } else if self.played().iter().filter(|(_, by, _)| *by == seat).count() >= MAX_ACTIONS {
            return Err(format!("a seat has at most {MAX_ACTIONS} actions in a game"));
        }
        self.act_as(seat, action).map_err(|refusal| refusal.to_string())
    }

    fn advance_clock(&mut self, millis: Millis) -> bool {
        self.spend(self.due_in().map_or(millis, |left| left.min(millis)));
        match self.game().scheduled_action() {
            Some((at, action)) if at <= self.elapsed() => self.act(action).is_ok(),
            _ => false,
        }
    }

    fn concede(&mut self, seat: Seat) {
        if let Some(action) = R::resign_action() {
            self.act_as(seat, action).ok();
        }
    }

    fn time(&self) -> (Millis, bool) {
        (self.elapsed(), self.is_running())
    }

    fn due_in(&self) -> Option<Millis> {
        if !self.is_running() {
            return None;
        }
        self.game().scheduled_action().map(|(at, _)| at.saturating_sub(self.elapsed()))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game().outcome()
    }

    fn details(&self) -> Map<String, Value> {
        self.game().score().map(|score| score.details).unwrap_or_default()
    }

    fn player_view(&self, seat: Seat) -> String {
        serde_json::to_string(&R::view(self, seat)).expect("a view is plain data")
    }

    fn public_view(&self) -> String {
        serde_json::to_string(&R::public_view(self)).expect("a view is plain data")
    }

    fn has_acted(&self, seat: Seat) -> bool {
        self.played().iter().any(|(_, by, _)| *by == seat)
    }

    fn may_abort(&self, seat: Seat) -> bool {
        R::may_abort(self, seat)
    }

    fn to_record(&self) -> String {
        self.record()
    }

    fn seat_record(&self, seat: Seat) -> String {
        R::seat_record(self, seat)
    }
}
