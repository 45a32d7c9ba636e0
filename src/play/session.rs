//! A game being played: its rules, its clock, and the record from which it can be played again.

use super::{Day, Duel, GameResult, Mark, Millis, Name, Occasion, Outcome, Rules, Seat};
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
    remote: Option<Remote<R>>,
}

type Foresee<R> = fn(&mut R, Seat, &<R as Rules>::Action, Millis) -> Result<(), <R as Rules>::Refusal>;

/// One seat's end of a game that a server referees. Its record holds the actions that the server has not yet answered.
struct Remote<R: Rules> {
    seat: Seat,
    is_over: bool,
    foresee: Foresee<R>,
}

impl<R: Rules> Session<R> {
    pub fn new(setup: R::Setup, players: Vec<Name>, owner: Name) -> Self {
        let game = R::start(&setup);
        let record =
            Record { version: RECORD_VERSION, setup, players, occasion: None, elapsed: 0, actions: Vec::new() };
        Self { id: super::fresh_id(), owner, record, game, last_tick: None, paused: false, remote: None }
    }

    /// A game for one, on a given deal.
    pub fn on(occasion: Occasion, setup: R::Setup, player: Name) -> Self {
        let mut session = Self::new(setup, vec![player.clone()], player);
        session.record.occasion = Some(occasion);
        session
    }

    /// What a seat sees of an online game. `players` are by seat.
    pub fn remote<D: Duel<Seen = R, Action = R::Action>>(
        sight: &D::Sight,
        seat: Seat,
        players: Vec<Name>,
        is_over: bool,
    ) -> Option<Self> {
        let ((setup, game), owner) = (D::see(sight)?, players.get(usize::from(seat))?.clone());
        Some(Self {
            game,
            remote: Some(Remote { seat, is_over, foresee: D::foresee }),
            ..Self::new(setup, players, owner)
        })
    }

    /// Sets the clock of such a game: it showed `elapsed` at `then`.
    pub fn set_clock(&mut self, elapsed: Millis, then: Millis) {
        (self.record.elapsed, self.last_tick) = (elapsed, Some(then));
    }

    /// In an online game, the seat of the player at this screen.
    pub fn own_seat(&self) -> Option<Seat> {
        self.remote.as_ref().map(|remote| remote.seat)
    }

    /// Whether the server has ended it, which its rules may not know.
    pub fn is_called_off(&self) -> bool {
        self.remote.as_ref().is_some_and(|remote| remote.is_over)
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
        Ok(Self { id: super::fresh_id(), owner, record, game, last_tick: None, paused: false, remote: None })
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

    pub fn played(&self) -> &[(Millis, Seat, R::Action)] {
        &self.record.actions
    }

    pub fn setup(&self) -> &R::Setup {
        &self.record.setup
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
        !self.paused && !self.is_called_off() && self.game.is_underway()
    }

    /// Brings the clock up to `now`, read from any steady clock.
    pub fn tick(&mut self, now: Millis) {
        let last = self.last_tick.replace(now).unwrap_or(now);
        self.spend(now.saturating_sub(last));
    }

    /// Adds time to the clock, if it is running.
    pub fn spend(&mut self, millis: Millis) {
        self.record.elapsed = self.record.elapsed.saturating_add(if self.is_running() { millis } else { 0 });
    }

    /// Leaves the time from `left` until `now` off the clock.
    pub fn skip(&mut self, left: Millis, now: Millis) {
        self.tick(left);
        self.last_tick = Some(now);
    }

    /// Pauses, if this is a game against time and its clock is running.
    pub fn pause(&mut self) {
        self.paused |= self.game.is_timed() && self.game.is_underway() && self.remote.is_none();
    }

    /// Acts for the seat whose turn it is; online, for one's own.
    pub fn act(&mut self, action: R::Action) -> Result<(), R::Refusal> {
        self.act_as(self.own_seat().unwrap_or(self.game.to_act()), action)
    }

    pub fn act_as(&mut self, seat: Seat, action: R::Action) -> Result<(), R::Refusal> {
        let apply = self.remote.as_ref().map_or(R::apply as Foresee<R>, |remote| remote.foresee);
        apply(&mut self.game, seat, &action, self.record.elapsed)?;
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
