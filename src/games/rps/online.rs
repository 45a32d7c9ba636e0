//! Rock, paper, scissors online. Each seat chooses a hand in secret, and both are revealed once both have chosen.

use super::{
    Options,
    rules::{Action, Bout, Hand, NotNow},
};
use crate::{
    play::{Game, Millis, OnlineRules, Rules, Score, Seat, Session},
    within::Within,
};
use rand::Rng;
use serde::{Deserialize, Serialize};

/// An online match: a [`Bout`] in which seat 1 takes the robot's place.
pub struct OnlineBout {
    bout: Bout,
    /// The hand that each seat has chosen for this round.
    held: [Option<Hand>; 2],
}

#[derive(Serialize, Deserialize)]
pub struct MatchOptions {
    pub points_to_win: Within<1, 10>,
}

#[derive(Serialize, Deserialize)]
pub struct PlayerView {
    points_to_win: Within<1, 10>,
    /// The finished rounds, each with the viewing seat's hand first.
    rounds: Vec<[Hand; 2]>,
    pub held: Option<Hand>,
    pub rival_is_ready: bool,
}

fn play_round(bout: &mut Bout, [player, rival]: [Hand; 2]) -> Result<(), NotNow> {
    bout.apply(1, &Action::Commit(rival, None), 0)?;
    bout.apply(0, &Action::Show(player), 0)
}

impl Rules for OnlineBout {
    const GAME: &'static Game = &super::GAME;
    type Setup = Options;
    type Action = Action;
    type Refusal = NotNow;

    fn start(options: &Options) -> Self {
        Self { bout: Bout::start(options), held: [None; 2] }
    }

    fn apply(&mut self, seat: Seat, action: &Action, _: Millis) -> Result<(), NotNow> {
        match (action, self.held.get_mut(usize::from(seat)), self.bout.outcome()) {
            (&Action::Show(hand), Some(held @ None), None) => *held = Some(hand),
            _ => return Err(NotNow),
        }
        let [Some(first), Some(second)] = self.held else { return Ok(()) };
        self.held = [None; 2];
        play_round(&mut self.bout, [first, second])
    }

    fn is_underway(&self) -> bool {
        self.bout.outcome().is_none()
    }

    fn score(&self) -> Option<Score> {
        self.bout.score()
    }
}

impl OnlineRules for OnlineBout {
    type ClientGame = Bout;
    type MatchOptions = MatchOptions;
    type PlayerView = PlayerView;

    fn deal(options: &MatchOptions, _: &mut impl Rng) -> Options {
        Options { points_to_win: options.points_to_win, ..Options::default() }
    }

    fn is_allowed(action: &Action) -> bool {
        matches!(action, Action::Show(_))
    }

    /// Both play at once, so nobody waits for a turn.
    fn may_abort(_: &Session<Self>, _: Seat) -> bool {
        false
    }

    fn seat_record(session: &Session<Self>, seat: Seat) -> String {
        let players = vec![session.player(seat), session.player(1 - seat)];
        let mut own = Session::<Bout>::new(session.setup().clone(), players, session.player(seat));
        for [player, rival] in Self::view(session, seat).rounds {
            own.act_as(1, Action::Commit(rival, None)).and_then(|()| own.act_as(0, Action::Show(player))).ok();
        }
        own.record()
    }

    fn view(session: &Session<Self>, seat: Seat) -> PlayerView {
        let Self { bout, held } = session.game();
        let own = usize::from(seat);
        let rounds = bout.rounds().iter().map(|round| [round.player, round.robot]);
        PlayerView {
            points_to_win: bout.options.points_to_win,
            rounds: rounds.map(|hands| [hands[own], hands[1 - own]]).collect(),
            held: held[own],
            rival_is_ready: held[1 - own].is_some(),
        }
    }

    fn public_view(session: &Session<Self>) -> PlayerView {
        PlayerView { held: None, ..Self::view(session, 0) }
    }

    fn from_view(view: &PlayerView) -> Option<(Options, Bout)> {
        let mut bout = Bout::start(&Options { points_to_win: view.points_to_win, ..Options::default() });
        for &hands in &view.rounds {
            play_round(&mut bout, hands).ok()?;
        }
        Some((bout.options.clone(), bout))
    }

    fn predict(seen: &mut Bout, _: Seat, action: &Action, _: Millis) -> Result<(), NotNow> {
        if Self::is_allowed(action) && seen.outcome().is_none() { Ok(()) } else { Err(NotNow) }
    }
}
