//! Any [`Duel`], for a server that does not know which game it is.

use super::{Duel, Game, Millis, Name, Outcome, Seat, Session};
use serde::Deserialize;
use serde_json::{Map, Value};

type Dealt = Result<Box<dyn Referee>, String>;

/// How to begin one game, and how to take it up from its record.
pub struct Umpire {
    pub game: &'static Game,
    /// Also refuses a wish that is not this game's.
    pub host_seat: fn(&Value) -> Result<Seat, String>,
    pub deal: fn(&Value, Vec<Name>) -> Dealt,
    pub resume: fn(&str) -> Dealt,
}

fn read<'a, T: Deserialize<'a>>(value: &'a Value) -> Result<T, String> {
    T::deserialize(value).map_err(|cause| cause.to_string())
}

impl Umpire {
    pub const fn of<D: Duel>() -> Self {
        Self {
            game: D::GAME,
            host_seat: |wish| Ok(D::host_seat(&read(wish)?)),
            deal: |wish, players| {
                Ok(Box::new(Session::<D>::new(D::deal(&read(wish)?, &mut rand::rng()), players, Name::default())))
            },
            resume: |record| {
                Ok(Box::new(Session::<D>::replay(record, Name::default()).map_err(|cause| cause.to_string())?))
            },
        }
    }
}

pub trait Referee: Send + Sync {
    /// A refused action changes nothing.
    fn judge(&mut self, seat: Seat, action: &Value) -> Result<(), String>;
    /// Lets time pass, and does what has come due. Says whether anything had.
    fn pass(&mut self, millis: Millis) -> bool;
    fn concede(&mut self, seat: Seat);
    /// The playing time, and whether it is running.
    fn time(&self) -> (Millis, bool);
    /// How long it is until something comes due.
    fn due_in(&self) -> Option<Millis>;
    /// For the first seat.
    fn outcome(&self) -> Option<Outcome>;
    fn details(&self) -> Map<String, Value>;
    fn sight(&self, seat: Seat) -> Value;
    fn to_record(&self) -> String;
}

/// A seat can flag and unflag for ever, and each action is kept.
const MOST_ACTIONS: usize = 2000;

impl<D: Duel> Referee for Session<D> {
    fn judge(&mut self, seat: Seat, action: &Value) -> Result<(), String> {
        let action = read(action)?;
        if !D::is_allowed(&action) {
            return Err("that is not allowed in an online game".into());
        } else if self.played().iter().filter(|(_, by, _)| *by == seat).count() >= MOST_ACTIONS {
            return Err(format!("a seat has at most {MOST_ACTIONS} actions in a game"));
        }
        self.act_as(seat, action).map_err(|refusal| refusal.to_string())
    }

    fn pass(&mut self, millis: Millis) -> bool {
        self.spend(self.due_in().map_or(millis, |left| left.min(millis)));
        self.game().due().filter(|(at, _)| *at <= self.elapsed()).is_some_and(|(_, action)| self.act(action).is_ok())
    }

    fn concede(&mut self, seat: Seat) {
        D::concession().map(|action| self.act_as(seat, action));
    }

    fn time(&self) -> (Millis, bool) {
        (self.elapsed(), self.is_running())
    }

    fn due_in(&self) -> Option<Millis> {
        self.game().due().filter(|_| self.is_running()).map(|(at, _)| at.saturating_sub(self.elapsed()))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game().outcome()
    }

    fn details(&self) -> Map<String, Value> {
        self.game().score().map(|score| score.details).unwrap_or_default()
    }

    fn sight(&self, seat: Seat) -> Value {
        serde_json::json!(D::sight(self, seat))
    }

    fn to_record(&self) -> String {
        self.record()
    }
}
