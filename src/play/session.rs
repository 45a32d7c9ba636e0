//! A game being played: its rules, its clock, and the record from which it can be played again.

use super::{
    Day, GameResult, Mark, Millis, Name, Outcome, Person, Player, Rules, Saved, Score, Seat, SessionKind, Slot,
};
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
    #[serde(rename = "occasion", default, skip_serializing_if = "Option::is_none")]
    kind: Option<SessionKind>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    paused: bool,
    elapsed: Millis,
    actions: Vec<(Millis, Seat, R::Action)>,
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
    owner: Person,
    /// One for each seat.
    players: Vec<Person>,
    record: Record<R>,
    game: R,
    last_tick: Option<Millis>,
    /// Whether the game is or has been underway.
    has_begun: bool,
    remote: Option<Remote<R>>,
}

type Predict<R> = fn(&mut R, Seat, &<R as Rules>::Action, Millis) -> Result<(), <R as Rules>::Refusal>;

/// One seat's copy of a game that a server runs. Its record holds only the actions that the server has not yet answered.
struct Remote<R: Rules> {
    seat: Seat,
    is_over: bool,
    predict: Predict<R>,
}

impl<R: Rules> Session<R> {
    pub fn new(setup: R::Setup, players: Vec<Person>, owner: Person) -> Self {
        let game = R::start(&setup);
        let record = Record {
            version: RECORD_VERSION,
            setup,
            players: players.iter().map(|person| person.name.clone()).collect(),
            kind: None,
            paused: false,
            elapsed: 0,
            actions: Vec::new(),
        };
        Self { id: super::fresh_id(), owner, players, record, game, last_tick: None, has_begun: false, remote: None }
    }

    /// A game for one, on a given deal.
    pub fn on(kind: SessionKind, setup: R::Setup, player: Person) -> Self {
        let mut session = Self::new(setup, vec![player.clone()], player);
        session.record.kind = Some(kind);
        session
    }

    /// A player's attempt at a day's game. It has the same id in every window and on each of their devices, so its first
    /// result stands.
    pub fn daily(day: Day, setup: R::Setup, player: &Player) -> Self {
        Self {
            id: day.game_id(R::GAME.id, player.common_id()),
            ..Self::on(SessionKind::Daily(day), setup, player.person())
        }
    }

    /// One seat's copy of an online game. `players` are by seat, and `predict` takes the place of the rules.
    pub fn remote(
        setup: R::Setup,
        game: R,
        players: Vec<Person>,
        seat: Seat,
        is_over: bool,
        predict: Predict<R>,
    ) -> Option<Self> {
        let owner = players.get(usize::from(seat))?.clone();
        Some(Self { game, remote: Some(Remote { seat, is_over, predict }), ..Self::new(setup, players, owner) })
    }

    /// Sets the clock: it showed `elapsed` at the moment `then`.
    pub fn set_clock(&mut self, elapsed: Millis, then: Millis) {
        (self.record.elapsed, self.last_tick) = (elapsed, Some(then));
    }

    /// Whether the server has ended the game. After a resignation, the rules may not know that.
    pub fn is_ended_by_server(&self) -> bool {
        self.remote.as_ref().is_some_and(|remote| remote.is_over)
    }

    pub fn resume(saved: &Saved) -> Result<Self, RecordError> {
        Self::reopen(&saved.id, &saved.record, &saved.players, &saved.owner)
    }

    /// The stored game with this id, finished or not.
    pub fn reopen(id: &str, record: &str, players: &[Person], owner: &Person) -> Result<Self, RecordError> {
        let mut session = Self { id: id.into(), owner: owner.clone(), has_begun: true, ..Self::replay(record)? };
        session.players.iter_mut().zip(players).for_each(|(seated, known)| seated.clone_from(known));
        Ok(session)
    }

    /// A finished game, with the players of its result. An online result does not have them by seat.
    pub fn of_result(result: &GameResult, record: &str) -> Result<Self, RecordError> {
        let players = if result.is_online() { &[] } else { &result.players[..] };
        let mut session =
            Self::reopen(&result.id, record, players, &result.players.first().cloned().unwrap_or_default())?;
        if let Some(own) = session.players.iter().find(|seated| result.is_online() && seated.name == session.owner.name)
        {
            session.owner = own.clone();
        }
        Ok(session)
    }

    /// Plays a stored record again, through the rules. Its players have only their names.
    pub fn replay(json: &str) -> Result<Self, RecordError> {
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
        let (owner, players) = (Person::default(), Person::seated(record.players.clone(), []));
        Ok(Self {
            id: super::fresh_id(),
            owner,
            players,
            record,
            game,
            last_tick: None,
            has_begun: false,
            remote: None,
        })
    }

    /// Goes on after an ending that has been taken back. That is another game, so no id ever has two results.
    pub fn start_over(&mut self, is_practice: bool) {
        self.id = super::fresh_id();
        if is_practice {
            self.record.kind = Some(SessionKind::Practice);
        }
    }

    /// Brings the players' ids and names up to date.
    pub fn identify(&mut self, players: &super::Players) {
        self.players.iter_mut().chain([&mut self.owner]).for_each(|person| players.identify(person));
    }

    /// A practice game that has the first `actions` actions of this one.
    pub fn practice(&self, actions: usize) -> Self {
        let mut session = Self::new(self.record.setup.clone(), self.players.clone(), self.owner.clone());
        session.record.kind = Some(SessionKind::Practice);
        for (at, seat, action) in self.record.actions.iter().take(actions) {
            session.record.elapsed = *at;
            session.act_as(*seat, action.clone()).ok();
        }
        session
    }

    /// Each action, with its playing time and its seat.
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

    pub fn players(&self) -> &[Person] {
        &self.players
    }

    pub fn player(&self, seat: Seat) -> Person {
        self.players.get(usize::from(seat)).cloned().unwrap_or_else(|| Name::guest().into())
    }

    /// The player at this device.
    pub fn owner(&self) -> &Person {
        &self.owner
    }

    pub fn kind(&self) -> Option<&SessionKind> {
        self.record.kind.as_ref()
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

    /// Whether the rules or the server have ended the game.
    pub fn is_over(&self) -> bool {
        self.is_ended_by_server() || self.game.score().is_some()
    }

    /// Whether there is something to save. A game that has been taken back to its start still has its deal, and moves
    /// to redo.
    pub fn is_unfinished(&self) -> bool {
        self.has_begun && !self.is_over()
    }

    pub fn is_paused(&self) -> bool {
        self.record.paused
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        self.record.paused = is_paused;
    }

    pub fn is_running(&self) -> bool {
        !self.is_paused() && !self.is_ended_by_server() && self.game.is_underway()
    }

    /// Brings the clock up to `now`, read from any steady clock.
    pub fn tick(&mut self, now: Millis) {
        let last = self.last_tick.replace(now).unwrap_or(now);
        self.spend(now.saturating_sub(last));
    }

    /// Adds time to the clock, if it is running.
    pub fn spend(&mut self, millis: Millis) {
        if self.is_running() {
            self.record.elapsed = self.record.elapsed.saturating_add(millis);
        }
    }

    /// Leaves the time from `left` until `now` off the clock.
    pub fn skip(&mut self, left: Millis, now: Millis) {
        self.tick(left);
        self.last_tick = Some(now);
    }

    /// Whether this is a local game against time that is underway.
    pub fn can_pause(&self) -> bool {
        self.game.is_timed() && self.game.is_underway() && self.remote.is_none()
    }

    /// Acts for the seat whose turn it is, or online for the player's own.
    pub fn act(&mut self, action: R::Action) -> Result<(), R::Refusal> {
        self.act_as(self.acting_seat(), action)
    }

    pub fn act_as(&mut self, seat: Seat, action: R::Action) -> Result<(), R::Refusal> {
        self.rules()(&mut self.game, seat, &action, self.record.elapsed)?;
        self.record.actions.push((self.elapsed(), seat, action));
        self.has_begun |= self.game.is_underway();
        Ok(())
    }

    /// The actions that the server has not answered yet. A local game has none.
    pub fn unanswered(&self) -> impl Iterator<Item = &R::Action> {
        let actions = if self.remote.is_some() { &self.record.actions[..] } else { &[] };
        actions.iter().map(|(.., action)| action)
    }

    /// Whether [`Self::act`] would accept an action.
    pub fn allows(&self, action: &R::Action) -> bool
    where
        R: Clone,
    {
        self.rules()(&mut self.game.clone(), self.acting_seat(), action, self.record.elapsed).is_ok()
    }

    fn acting_seat(&self) -> Seat {
        self.remote.as_ref().map_or(self.game.to_act(), |remote| remote.seat)
    }

    fn rules(&self) -> Predict<R> {
        self.remote.as_ref().map_or(R::apply, |remote| remote.predict)
    }

    pub fn record(&self) -> String {
        serde_json::to_string(&self.record).expect("a record is plain data")
    }

    pub fn saved(&self) -> Saved {
        let (id, owner, players) = (self.id.clone(), self.owner.clone(), self.players.clone());
        let slot = if matches!(self.kind(), Some(SessionKind::Daily(_))) { Slot::Daily } else { Slot::Unfinished };
        Saved { id, slot: slot.key(R::GAME), owner, players, updated: super::now(), record: self.record() }
    }

    /// Tells this deal from any other that the same day may have.
    pub fn deal_checksum(&self) -> Option<u32> {
        self.game.pack().map(|deal| crc32fast::hash(&deal))
    }

    /// The result, once the game is over. It has the game's id, so a game that ends in two windows counts once.
    pub fn result(&self) -> Option<GameResult> {
        let mut score = self.game.score()?;
        score.ranked &= self.kind().is_none();
        if let Some(SessionKind::Daily(day)) = self.kind() {
            score = score.with(Day::DETAIL, day.0).with(Score::DEAL, self.deal_checksum());
        }
        Some(self.result_of(self.id.clone(), score))
    }

    /// The result that the player's own unfinished game leaves when a new one replaces it, if it leaves one.
    pub fn result_if_restarted(&self) -> Option<GameResult> {
        if self.kind().is_some() {
            return None;
        }
        let score = self.game.score_if_restarted()?;
        Some(self.result_of(GameResult::restart_id(&self.id), score.with(Score::RESTARTED, true)))
    }

    fn result_of(&self, id: String, score: Score) -> GameResult {
        GameResult::new(id, R::GAME.id, self.players.clone(), self.elapsed(), score)
    }
}
