//! The rules of hangman. The guesser is seat 0, and a friend who sets the word seat 1.

use crate::play::{Game, Mark, Millis, Outcome, Rules, Score, Seat};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

pub const MISSES: usize = 8;
pub const MAX_WORD_LENGTH: usize = 24;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// Empty until a friend has set it.
    pub word: String,
    /// The letters that can be guessed, in the order of their keys.
    pub alphabet: String,
    /// A category's id, the id of a level with clues, `own` or `friend`.
    pub category: String,
    /// A level's id, or `own` or `friend` for a word that is not built in.
    pub level: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Word(String),
    Guess(char),
    /// Shows the first hidden letter, at the cost of a miss.
    Hint,
    /// Shows the clue, at the cost of a miss.
    Clue,
    /// Online, the server ends a game with this, so that the word is shown. The room says who has won.
    Resign,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("that cannot be done now")]
    NotNow,
    #[error("that is not made of the alphabet's letters")]
    NotLetters,
    #[error("that letter has been tried")]
    Tried,
}

/// Text in the form that words are kept in: lower case, composed, with single spaces and plain apostrophes.
pub fn normalize(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase().replace('’', "'").nfc().collect()
}

/// Spaces, hyphens and apostrophes are shown from the start.
pub fn is_punctuation(c: char) -> bool {
    matches!(c, ' ' | '-' | '\'')
}

/// The letter itself if it has a key, and else the same letter without its accent if that has one.
pub fn key_for(letter: char, alphabet: &str) -> Option<char> {
    let bare = std::iter::once(letter).nfd().next();
    [Some(letter), bare].into_iter().flatten().find(|&key| alphabet.contains(key) || is_punctuation(key))
}

pub fn is_word(text: &str) -> bool {
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    letters >= 2
        && text.chars().count() <= MAX_WORD_LENGTH
        && text.chars().all(|c| c.is_alphabetic() || is_punctuation(c))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hangman {
    setup: Setup,
    tried: Vec<char>,
    /// The clue counts as one.
    hints: usize,
    has_clue: bool,
    is_resigned: bool,
}

impl Setup {
    /// A setup with no word yet, for a friend to set one.
    pub fn for_friend(alphabet: String) -> Self {
        Self { word: String::new(), alphabet, category: "friend".into(), level: "friend".into() }
    }
}

impl Hangman {
    pub fn with_tries(setup: Setup, tried: Vec<char>, hints: usize) -> Self {
        Self { setup, tried, hints, has_clue: false, is_resigned: false }
    }

    /// The letters that have been tried, and the number of hints taken, counting the clue as one.
    pub fn tries(&self) -> (&[char], usize) {
        (&self.tried, self.hints)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn awaits_word(&self) -> bool {
        self.setup.word.is_empty()
    }

    /// Whether the letter is in the word; `None` if it has not been tried.
    pub fn verdict_on(&self, letter: char) -> Option<bool> {
        self.tried.contains(&letter).then(|| self.setup.word.contains(letter))
    }

    pub fn is_shown(&self, c: char) -> bool {
        is_punctuation(c) || self.tried.contains(&c)
    }

    pub fn misses(&self) -> usize {
        self.hints + self.tried.iter().filter(|&&letter| !self.setup.word.contains(letter)).count()
    }

    /// A hint costs a miss, so it is refused if that miss would lose the game.
    pub fn can_hint(&self) -> bool {
        !self.awaits_word() && self.outcome().is_none() && self.misses() + 1 < MISSES
    }

    /// Whether the clue has been shown.
    pub fn has_clue(&self) -> bool {
        self.has_clue
    }

    /// Whether the guesser may see the whole word.
    pub fn is_revealed(&self) -> bool {
        self.is_resigned || self.outcome().is_some()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let found = !self.awaits_word() && self.setup.word.chars().all(|c| self.is_shown(c));
        if found {
            Some(Outcome::Won)
        } else if self.misses() >= MISSES {
            Some(Outcome::Lost)
        } else {
            None
        }
    }
}

impl Rules for Hangman {
    const GAME: &'static Game = &super::GAME;
    type Setup = Setup;
    type Action = Action;
    type Refusal = Refusal;

    fn start(setup: &Setup) -> Self {
        Self::with_tries(setup.clone(), Vec::new(), 0)
    }

    fn apply(&mut self, seat: Seat, action: &Action, _: Millis) -> Result<(), Refusal> {
        let is_in_turn = seat == self.to_act() && self.awaits_word() == matches!(action, Action::Word(_));
        if self.is_revealed() || !(is_in_turn || *action == Action::Resign) {
            return Err(Refusal::NotNow);
        }
        let has_key = |c: char| self.setup.alphabet.contains(c);
        match *action {
            Action::Word(ref word) if is_word(word) && word.chars().all(|c| has_key(c) || is_punctuation(c)) => {
                self.setup.word.clone_from(word)
            }
            Action::Guess(letter) if self.tried.contains(&letter) => return Err(Refusal::Tried),
            Action::Guess(letter) if has_key(letter) => self.tried.push(letter),
            Action::Word(_) | Action::Guess(_) => return Err(Refusal::NotLetters),
            Action::Hint if self.can_hint() => {
                if let Some(letter) = self.setup.word.chars().find(|&c| !self.is_shown(c)) {
                    self.tried.push(letter);
                }
                self.hints += 1;
            }
            Action::Clue if self.can_hint() && !self.has_clue => {
                self.has_clue = true;
                self.hints += 1;
            }
            Action::Hint | Action::Clue => return Err(Refusal::NotNow),
            Action::Resign => self.is_resigned = true,
        }
        Ok(())
    }

    fn to_act(&self) -> Seat {
        if self.awaits_word() { 1 } else { 0 }
    }

    fn is_underway(&self) -> bool {
        let begun = !self.tried.is_empty() || self.has_clue || (self.setup.level == "friend" && !self.awaits_word());
        begun && self.outcome().is_none()
    }

    fn score(&self) -> Option<Score> {
        let score = Score::new(&self.setup.level, vec![self.outcome()?], self.tried.len() as u32);
        let ranked = Self::GAME.levels.contains(&self.setup.level.as_str());
        let score = Score { ranked, ..score }.with("word", self.setup.word.as_str()).with("misses", self.misses());
        Some(if self.hints > 0 { score.with(Score::ASSISTED, true) } else { score })
    }

    /// The word, as far as it has been found.
    fn describe(&self) -> Option<String> {
        let letters =
            self.setup.word.chars().map(|c| if self.is_shown(c) { c.to_uppercase().collect() } else { "_".into() });
        Some(letters.collect::<Vec<String>>().join(" "))
    }

    fn pack(&self) -> Option<Vec<u8>> {
        self.setup.pack()
    }

    fn unpack(bytes: &[u8]) -> Option<Setup> {
        Setup::unpack(bytes)
    }

    fn mark(&self, _: Millis) -> Mark {
        Mark::Misses(self.misses() as u32)
    }
}
