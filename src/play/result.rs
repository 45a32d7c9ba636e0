//! The result of a finished game.

use super::{Millis, Name, Person, PlayerId};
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
#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub level: String,
    /// One for each seat.
    pub outcomes: Vec<Outcome>,
    pub moves: u32,
    /// Whether it counts on the leaderboard.
    pub ranked: bool,
    /// Game-specific details, such as a minefield's size.
    pub details: Map<String, Value>,
}

impl Score {
    /// The detail that a game with help has.
    pub const ASSISTED: &str = "assisted";
    /// The detail that a game has if a restart ended it.
    pub const RESTARTED: &str = "restarted";
    /// The detail in which a daily game has the checksum of its deal.
    pub const DEAL: &str = "deal";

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
#[serde(from = "StoredResult", into = "StoredResult")]
pub struct GameResult {
    pub id: String,
    pub game: String,
    /// In Unix milliseconds.
    pub finished: i64,
    /// One for each seat.
    pub players: Vec<Person>,
    pub millis: Millis,
    pub score: Score,
    /// When it finished by the clock of an account's server, if that has been worked out.
    pub server_time: Option<i64>,
}

/// The fields of [`Score`] are spelt out, since `flatten` would make reading 100,000 results much slower.
#[derive(Serialize, Deserialize)]
struct StoredResult {
    id: String,
    game: String,
    finished: i64,
    players: Vec<Name>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    player_ids: Vec<PlayerId>,
    millis: Millis,
    level: String,
    outcomes: Vec<Outcome>,
    moves: u32,
    ranked: bool,
    #[serde(default)]
    details: Map<String, Value>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    server_time: Option<i64>,
}

impl From<StoredResult> for GameResult {
    fn from(stored: StoredResult) -> Self {
        let StoredResult { id, game, finished, millis, level, outcomes, moves, ranked, details, server_time, .. } =
            stored;
        let (players, score) =
            (Person::seated(stored.players, stored.player_ids), Score { level, outcomes, moves, ranked, details });
        Self { id, game, finished, players, millis, score, server_time }
    }
}

impl From<GameResult> for StoredResult {
    fn from(GameResult { id, game, finished, players, millis, score, server_time }: GameResult) -> Self {
        let has_ids = players.iter().any(|person| person.id.as_str() != person.name.as_str());
        let (players, mut player_ids): (_, Vec<_>) = players.into_iter().map(|person| (person.name, person.id)).unzip();
        if !has_ids {
            player_ids.clear();
        }
        let Score { level, outcomes, moves, ranked, details } = score;
        Self { id, game, finished, players, player_ids, millis, level, outcomes, moves, ranked, details, server_time }
    }
}

impl GameResult {
    /// The level of a game that was played through a server. It has a replay, but counts in no statistics.
    pub const ONLINE_LEVEL: &str = "online";

    const RESTART_SUFFIX: &str = "-restarted";

    /// A result that has just come about.
    pub fn new(id: String, game: &str, players: Vec<Person>, millis: Millis, score: Score) -> Self {
        Self { id, game: game.into(), finished: super::now(), players, millis, score, server_time: None }
    }

    /// Like [`Self::new`], for one player and with no playing time.
    pub fn untimed(id: String, game: &str, player: &Person, score: Score) -> Self {
        Self::new(id, game, vec![player.clone()], 0, score)
    }

    /// The id of the result that a restart leaves. The game's own id stays free, since the game can be brought back and
    /// finished.
    pub fn restart_id(game_id: &str) -> String {
        format!("{game_id}{}", Self::RESTART_SUFFIX)
    }

    /// The id of the game whose restart has left this result, if one has.
    pub fn restarted_game(&self) -> Option<&str> {
        self.id.strip_suffix(Self::RESTART_SUFFIX)
    }

    pub fn detail<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        T::deserialize(self.score.details.get(name)?).ok()
    }

    pub fn is_online(&self) -> bool {
        self.score.level == Self::ONLINE_LEVEL
    }

    /// The players who were at this device.
    pub fn local_players(&self) -> &[Person] {
        if self.is_online() { &self.players[..self.players.len().min(1)] } else { &self.players }
    }

    pub fn seats(&self) -> impl Iterator<Item = (&Person, Outcome)> {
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
            players: vec![Name::new(name).unwrap().into()],
            millis,
            score: Score::new(level, vec![Outcome::Won], 12).with("width", 9).with("height", 9).with("mines", 10),
            server_time: None,
        }
    }
}
