//! A game being played: its rules, its clock, and the record from which it can be played again.

use super::{GameResult, Millis, Name, Rules, Seat};
use serde::{Deserialize, Serialize};

const RECORD_VERSION: u32 = 1;

/// All that happened in a game. It holds the deal and not its seed, so that a better
/// generator never spoils a stored game.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct Record<R: Rules> {
    version: u32,
    setup: R::Setup,
    players: Vec<Name>,
    elapsed: Millis,
    actions: Vec<(Millis, Seat, R::Action)>,
}

/// An unfinished game, as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    /// Each game has its own, so that two windows never write over each other's.
    pub id: String,
    pub game: String,
    /// Who was using the device, and is offered the game again.
    pub owner: Name,
    /// In Unix milliseconds.
    pub updated: i64,
    /// The record, as JSON.
    pub record: String,
}

#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error("{}", tr!("record-newer"))]
    Newer,
    #[error("{}", tr!("record-damaged", cause = .0.as_str()))]
    Damaged(String),
}

pub struct Session<R: Rules> {
    id: String,
    owner: Name,
    record: Record<R>,
    game: R,
    last_tick: Option<Millis>,
    pub paused: bool,
}

impl<R: Rules> Session<R> {
    pub fn new(setup: R::Setup, players: Vec<Name>, owner: Name) -> Self {
        let game = R::start(&setup);
        let record = Record { version: RECORD_VERSION, setup, players, elapsed: 0, actions: Vec::new() };
        Self { id: super::fresh_id(), owner, record, game, last_tick: None, paused: false }
    }

    pub fn resume(saved: &Saved) -> Result<Self, RecordError> {
        Ok(Self { id: saved.id.clone(), ..Self::replay(&saved.record, saved.owner.clone())? })
    }

    /// Plays a stored record again, through the rules.
    pub fn replay(json: &str, owner: Name) -> Result<Self, RecordError> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let damaged = |cause: &dyn std::error::Error| RecordError::Damaged(cause.to_string());
        if serde_json::from_str::<Versioned>(json).map_err(|cause| damaged(&cause))?.version > RECORD_VERSION {
            return Err(RecordError::Newer);
        }
        let record: Record<R> = serde_json::from_str(json).map_err(|cause| damaged(&cause))?;
        let mut game = R::start(&record.setup);
        for (at, seat, action) in &record.actions {
            game.apply(*seat, action, *at).map_err(|cause| damaged(&cause))?;
        }
        Ok(Self { id: super::fresh_id(), owner, record, game, last_tick: None, paused: false })
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn game(&self) -> &R {
        &self.game
    }

    pub fn player(&self, seat: Seat) -> Name {
        self.record.players.get(usize::from(seat)).cloned().unwrap_or_else(Name::guest)
    }

    pub fn elapsed(&self) -> Millis {
        self.record.elapsed
    }

    /// How many actions have been played, which tells whether a save is up to date.
    pub fn actions(&self) -> usize {
        self.record.actions.len()
    }

    pub fn is_running(&self) -> bool {
        !self.paused && self.game.is_underway()
    }

    /// Brings the clock up to `now`, read from any steady clock.
    pub fn tick(&mut self, now: Millis) {
        if let Some(last) = self.last_tick.replace(now).filter(|_| self.is_running()) {
            self.record.elapsed = self.record.elapsed.saturating_add(now.saturating_sub(last));
        }
    }

    /// Acts for the seat whose turn it is.
    pub fn act(&mut self, action: R::Action) -> Result<(), R::Refusal> {
        self.act_as(self.game.to_act(), action)
    }

    pub fn act_as(&mut self, seat: Seat, action: R::Action) -> Result<(), R::Refusal> {
        self.game.apply(seat, &action, self.elapsed())?;
        self.record.actions.push((self.elapsed(), seat, action));
        Ok(())
    }

    pub fn record(&self) -> String {
        serde_json::to_string(&self.record).expect("a record is plain data")
    }

    pub fn saved(&self) -> Saved {
        let (id, owner) = (self.id.clone(), self.owner.clone());
        Saved { id, game: R::GAME.id.into(), owner, updated: super::now(), record: self.record() }
    }

    /// The result, once the game is over. Its id is new, because two windows may each finish the same saved game.
    pub fn result(&self) -> Option<GameResult> {
        self.game.score().map(|score| GameResult {
            id: super::fresh_id(),
            game: R::GAME.id.into(),
            finished: super::now(),
            players: self.record.players.clone(),
            millis: self.elapsed(),
            score,
        })
    }
}
