//! Hangman online. The guesser sees only the letters that have been found, until the end.

use super::{
    lexicon,
    rules::{Action, Hangman, Refusal, Setup},
};
use crate::play::{Duel, Millis, Rules, Seat, Session};
use rand::Rng;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Wish {
    /// The tag of the language whose alphabet is used.
    pub language: String,
}

#[derive(Serialize, Deserialize)]
pub struct Sight {
    /// With `_` for a hidden letter; empty until it has been set.
    word: String,
    alphabet: String,
    tried: String,
    hints: u8,
}

impl Duel for Hangman {
    type Seen = Self;
    type Wish = Wish;
    type Sight = Sight;

    fn deal(wish: &Wish, _: &mut impl Rng) -> Setup {
        Setup::for_friend(lexicon::alphabet(&wish.language))
    }

    /// The one who invites sets the first word.
    fn host_seat(_: &Wish) -> Seat {
        1
    }

    fn is_allowed(_: &Action) -> bool {
        true
    }

    fn sight(session: &Session<Self>, seat: Seat) -> Sight {
        let game = session.game();
        let is_seen = |c: char| seat == 1 || game.is_shown(c) || game.outcome().is_some();
        let word = game.setup().word.chars().map(|c| if is_seen(c) { c } else { '_' }).collect();
        let (tried, hints) = game.tries();
        Sight { word, alphabet: game.setup().alphabet.clone(), tried: tried.iter().collect(), hints: hints as u8 }
    }

    fn see(sight: &Sight) -> Option<(Setup, Self)> {
        let setup = Setup { word: sight.word.clone(), ..Setup::for_friend(sight.alphabet.clone()) };
        Some((setup.clone(), Self::after_tries(setup, sight.tried.chars().collect(), sight.hints.into())))
    }

    fn foresee(seen: &mut Self, seat: Seat, action: &Action, at: Millis) -> Result<(), Refusal> {
        match action {
            Action::Word(_) => seen.apply(seat, action, at),
            Action::Guess(_) | Action::Hint => seen.clone().apply(seat, action, at),
        }
    }
}
