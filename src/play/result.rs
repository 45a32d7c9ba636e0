//! The result of a finished game.

use super::{Millis, Name};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Drawn,
    Lost,
}

impl Outcome {
    /// The outcome for the other seat.
    pub fn opposite(self) -> Self {
        match self {
            Self::Won => Self::Lost,
            Self::Drawn => Self::Drawn,
            Self::Lost => Self::Won,
        }
    }
}

/// The part of a finished game's result that its rules determine.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub level: String,
    /// One for each seat.
    pub outcomes: Vec<Outcome>,
    pub moves: u32,
    /// Whether it counts on the leaderboard.
    pub ranked: bool,
    /// Game-specific details, such as a minefield's size.
    #[serde(default)]
    pub details: Map<String, Value>,
}

impl Score {
    /// The detail that a game with help has.
    pub const ASSISTED: &str = "assisted";
    /// The detail that a game has if a restart ended it.
    pub const RESTARTED: &str = "restarted";

    pub fn new(level: &str, outcomes: Vec<Outcome>, moves: u32) -> Self {
        Self { level: level.into(), outcomes, moves, ranked: true, details: Map::new() }
    }

    /// The level keys that the score counts under: its own level, and `*` or `*/VARIANT` for all levels together.
    pub fn keys(&self) -> Vec<String> {
        let variant = &self.level[self.level.find('/').unwrap_or(self.level.len())..];
        let mut keys = vec![self.level.clone(), format!("*{variant}")];
        keys.dedup();
        keys
    }

    pub fn is_assisted(&self) -> bool {
        self.details.contains_key(Self::ASSISTED)
    }

    pub fn with(mut self, detail: &str, value: impl Into<Value>) -> Self {
        self.details.insert(detail.into(), value.into());
        self
    }
}

/// A stored result: a score, with its players and times.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    pub id: String,
    pub game: String,
    /// In Unix milliseconds.
    pub finished: i64,
    /// One for each seat.
    pub players: Vec<Name>,
    pub millis: Millis,
    #[serde(flatten)]
    pub score: Score,
}

impl GameResult {
    /// The level of a game that was played through a server. It has a replay, but counts in no statistics.
    pub const ONLINE_LEVEL: &str = "online";

    /// A result of one player that has just come about, and that has no playing time.
    pub fn untimed(id: String, game: &str, player: &Name, score: Score) -> Self {
        Self { id, game: game.into(), finished: super::now(), players: vec![player.clone()], millis: 0, score }
    }

    pub fn detail<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        T::deserialize(self.score.details.get(name)?).ok()
    }

    pub fn is_online(&self) -> bool {
        self.score.level == Self::ONLINE_LEVEL
    }

    /// The players who were at this device.
    pub fn local_players(&self) -> &[Name] {
        if self.is_online() { &self.players[..self.players.len().min(1)] } else { &self.players }
    }

    pub fn seats(&self) -> impl Iterator<Item = (&Name, Outcome)> {
        self.players.iter().zip(self.score.outcomes.iter().copied())
    }

    pub fn is_against_oneself(&self) -> bool {
        self.players.first() == self.players.get(1)
    }

    /// A won game of one player, to build tests on.
    #[cfg(test)]
    pub fn sample(name: &str, level: &str, millis: Millis) -> Self {
        Self {
            id: super::fresh_id(),
            game: "mines".into(),
            finished: 1_800_000_000_000,
            players: vec![Name::new(name).unwrap()],
            millis,
            score: Score::new(level, vec![Outcome::Won], 12).with("width", 9).with("height", 9).with("mines", 10),
        }
    }
}
