//! A game being played: its rules, its clock, and the record from which it can be played again.

use super::{Day, GameResult, Mark, Millis, Name, Occasion, Outcome, Rules, Seat};
use serde::{Deserialize, Serialize};

/// Each version has only added fields, so every earlier one reads as it is.
const RECORD_VERSION: u32 = 2;

/// All that happened in a game. It holds the deal and not its seed, so that a better
/// generator never spoils a stored game.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct Record<R: Rules> {
    version: u32,
    setup: R::Setup,
    players: Vec<Name>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    occasion: Option<Occasion>,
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
        let record =
            Record { version: RECORD_VERSION, setup, players, occasion: None, elapsed: 0, actions: Vec::new() };
        Self { id: super::fresh_id(), owner, record, game, last_tick: None, paused: false }
    }

    /// A game for one, on a given deal.
    pub fn on(occasion: Occasion, setup: R::Setup, player: Name) -> Self {
        let mut session = Self::new(setup, vec![player.clone()], player);
        session.record.occasion = Some(occasion);
        session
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

    /// A new game that has gone as this one did for its first actions.
    pub fn practice(&self, actions: usize) -> Self {
        let mut session = Self::new(self.record.setup.clone(), self.record.players.clone(), self.owner.clone());
        session.record.occasion = Some(Occasion::Practice);
        for (at, seat, action) in self.record.actions.iter().take(actions) {
            session.record.elapsed = *at;
            session.act_as(*seat, action.clone()).ok();
        }
        session
    }

    /// When each action was played.
    pub fn times(&self) -> impl Iterator<Item = Millis> {
        self.record.actions.iter().map(|(at, ..)| *at)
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

    pub fn occasion(&self) -> Option<&Occasion> {
        self.record.occasion.as_ref()
    }

    /// The first seat's result in one figure, once there is one.
    pub fn mark(&self) -> Option<Mark> {
        let won = self.game.score()?.outcomes.first() == Some(&Outcome::Won);
        Some(if won { self.game.mark(self.elapsed()) } else { Mark::Lost })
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

    /// Leaves the time from `left` until `now` off the clock.
    pub fn skip(&mut self, left: Millis, now: Millis) {
        self.tick(left);
        self.last_tick = Some(now);
    }

    /// Pauses, if this is a game against time and its clock is running.
    pub fn pause(&mut self) {
        self.paused |= self.game.is_timed() && self.game.is_underway();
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
        let game =
            if matches!(self.occasion(), Some(Occasion::Daily(_))) { R::GAME.daily_slot() } else { R::GAME.id.into() };
        Saved { id, game, owner, updated: super::now(), record: self.record() }
    }

    /// The result, once the game is over. Its id is new, because two windows may each finish the same saved game.
    pub fn result(&self) -> Option<GameResult> {
        let mut score = self.game.score()?;
        score.ranked &= self.occasion().is_none();
        if let Some(Occasion::Daily(day)) = self.occasion() {
            score = score.with(Day::DETAIL, day.0);
        }
        Some(GameResult {
            id: super::fresh_id(),
            game: R::GAME.id.into(),
            finished: super::now(),
            players: self.record.players.clone(),
            millis: self.elapsed(),
            score,
        })
    }
}
