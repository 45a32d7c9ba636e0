//! Hangman online. The guesser sees only the letters that have been found, until the end.

use super::{
    lexicon,
    rules::{Action, Hangman, Refusal, Setup},
};
use crate::play::{Millis, OnlineRules, Rules, Seat, Session};
use rand::Rng;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct MatchOptions {
    /// The tag of the language whose alphabet is used.
    pub language: String,
}

#[derive(Serialize, Deserialize)]
pub struct PlayerView {
    /// The word with `_` for each hidden letter; empty until it has been set.
    word: String,
    alphabet: String,
    tried: String,
    hints: u8,
}

impl OnlineRules for Hangman {
    type ClientGame = Self;
    type MatchOptions = MatchOptions;
    type PlayerView = PlayerView;

    fn deal(options: &MatchOptions, _: &mut impl Rng) -> Setup {
        Setup::for_friend(lexicon::alphabet(&options.language))
    }

    /// The host sets the first word.
    fn host_seat(_: &MatchOptions) -> Seat {
        1
    }

    fn is_allowed(action: &Action) -> bool {
        !matches!(action, Action::Clue | Action::Resign)
    }

    fn resign_action() -> Option<Action> {
        Some(Action::Resign)
    }

    /// It leaves a resignation out, since older clients do not know that action.
    fn seat_record(session: &Session<Self>, _: Seat) -> String {
        let mut own = Session::<Self>::new(session.setup().clone(), session.players().into(), session.owner().clone());
        for (at, seat, action) in session.played().iter().filter(|(.., action)| *action != Action::Resign) {
            own.set_clock(*at, 0);
            own.act_as(*seat, action.clone()).ok();
        }
        own.set_clock(session.elapsed(), 0);
        own.record()
    }

    fn view(session: &Session<Self>, seat: Seat) -> PlayerView {
        let game = session.game();
        let is_seen = |c: char| seat == 1 || game.is_shown(c) || game.is_revealed();
        let word = game.setup().word.chars().map(|c| if is_seen(c) { c } else { '_' }).collect();
        let (tried, hints) = game.tries();
        PlayerView { word, alphabet: game.setup().alphabet.clone(), tried: tried.iter().collect(), hints: hints as u8 }
    }

    fn from_view(view: &PlayerView) -> Option<(Setup, Self)> {
        let setup = Setup { word: view.word.clone(), ..Setup::for_friend(view.alphabet.clone()) };
        Some((setup.clone(), Self::with_tries(setup, view.tried.chars().collect(), view.hints.into())))
    }

    fn predict(seen: &mut Self, seat: Seat, action: &Action, at: Millis) -> Result<(), Refusal> {
        match action {
            Action::Word(_) => seen.apply(seat, action, at),
            _ => seen.clone().apply(seat, action, at),
        }
    }
}
