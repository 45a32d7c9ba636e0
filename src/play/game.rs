//! What the shared screens and commands need to know of a game.

use super::{Day, GameOptions, GameResult, JobHandler, Mark, MatchFactory, options};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use serde_json::Value;
use std::{
    fmt,
    hash::{Hash, Hasher},
    ops::Deref,
};

/// A game's registration: all that the store, the server and the shared screens know of it.
pub struct Game {
    /// Its name on the command line, in the store, and at the start of its messages.
    pub id: &'static str,
    pub ranking: Ranking,
    /// The levels that its leaderboard is split by.
    pub levels: &'static [&'static str],
    /// Further ways to play each level, which are ranked apart: their results have the level `LEVEL/VARIANT`. All but
    /// the first are shown only once they have results.
    pub variants: &'static [&'static str],
    /// The size of a result's board, at a level that has many. Only results of one size are compared.
    pub size: fn(&GameResult) -> Option<String>,
    /// Its own further screens, by the messages that name them in its menu.
    pub extras: &'static [&'static str],
    /// Whether it has a game of the day.
    pub daily: bool,
    /// The companion that has the daily results, if the game of the day is no ordinary game, and the view opens it itself.
    pub daily_companion: Option<&'static Game>,
    /// The figure of a daily game that was won.
    pub daily_mark: fn(&GameResult) -> Mark,
    /// How a server checks a daily game for a group's table.
    pub daily_check: Option<DailyCheck>,
    /// Its ladder of boards or opponents, the easiest first. It is empty if there is none.
    pub ladder: fn() -> Vec<Rung>,
    /// What the statistics can plot of its wins, beside their times.
    pub measures: &'static [Measure],
    /// The personal records that the statistics keep, beside the best time.
    pub bests: &'static [Best],
    /// The rating of a result's opponent, if it has one. Ranked games against such opponents give a player a rating.
    pub opponent_rating: fn(&GameResult) -> Option<u32>,
    /// Further kinds of result, such as puzzles. They are stored, backed up and summarised as a game's are, but have no
    /// card and no replays.
    pub companions: &'static [&'static Game],
    /// A sentence for the statistics, about a player's latest results, the newest first.
    pub remark: fn(&[&GameResult]) -> Option<String>,
    /// How a server runs it, if it can be played online.
    pub online: Option<MatchFactory>,
    /// The kinds of work that its view has done in the background.
    #[cfg_attr(
        any(feature = "gui", not(target_arch = "wasm32")),
        allow(dead_code, reason = "only the worker reads it")
    )]
    pub jobs: &'static [JobHandler],
    /// Takes its options from the text of the settings, by its id.
    pub read_options: fn(&str, &'static str) -> ron::error::SpannedResult<String>,
}

/// What a game's leaderboard is ordered by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ranking {
    /// Wins by time, then by moves.
    Fastest,
    /// Names by points: one for a win and a half for a draw.
    Points,
    /// Runs of wins by one name at one level, by length.
    Streak,
}

/// What a server needs to check a daily game that a player claims to have played.
pub struct DailyCheck {
    /// The deals of a day. There are several if they differ by language. Making them may take a while.
    pub deals: fn(Day) -> Vec<Value>,
    /// Plays a record through the rules. `None` unless it is of a finished game on one of the deals.
    pub replay: fn(record: &str, day: Day, deals: &[Value]) -> Option<Replayed>,
}

pub struct Replayed {
    pub mark: Mark,
    pub is_assisted: bool,
    /// The deal's checksum.
    pub deal: Option<u32>,
}

pub struct Measure {
    pub message: &'static str,
    pub of: fn(&GameResult) -> Option<u64>,
    pub show: fn(u64) -> String,
    /// A plot's top is a multiple of this.
    pub step: u64,
}

/// One step of a ladder.
pub struct Rung {
    /// The level that its results have.
    pub level: String,
    /// The name of its picture.
    pub art: String,
    pub title: String,
    pub detail: String,
    /// The moves for three stars, if it gives stars.
    pub par: Option<u32>,
}

impl Rung {
    /// The level of the step with this index.
    pub fn level_of(index: usize) -> String {
        format!("ladder-{}", index + 1)
    }

    pub fn is_level(level: &str) -> bool {
        level.starts_with("ladder-")
    }

    /// From one, for any win, to three.
    pub fn stars(par: u32, moves: u32) -> usize {
        if moves <= par {
            3
        } else if 2 * moves <= 3 * par {
            2
        } else {
            1
        }
    }
}

pub struct Best {
    pub message: &'static str,
    pub of: fn(&GameResult) -> Option<u64>,
    pub show: fn(u64) -> String,
    /// The better of two values.
    pub better: fn(u64, u64) -> u64,
}

impl Game {
    /// A game with the options `O`, no levels and nothing optional.
    pub const fn new<O: GameOptions>(id: &'static str, ranking: Ranking) -> Self {
        Self { ranking, read_options: options::read::<O>, ..Self::companion(id) }
    }

    /// One of [`Self::companions`], which has no options.
    pub const fn companion(id: &'static str) -> Self {
        Self {
            id,
            ranking: Ranking::Points,
            levels: &[],
            variants: &[],
            size: |_| None,
            extras: &[],
            daily: false,
            daily_companion: None,
            daily_mark: |result| Mark::Time(result.millis),
            daily_check: None,
            ladder: Vec::new,
            measures: &[],
            bests: &[],
            opponent_rating: |_| None,
            companions: &[],
            remark: |_| None,
            online: None,
            jobs: &[],
            read_options: |_, _| Ok(String::new()),
        }
    }

    /// The game or companion whose results the daily ones are.
    pub fn daily_results(&'static self) -> &'static Game {
        self.daily_companion.unwrap_or(self)
    }

    /// A random generator that is the same for all its players on this day.
    pub fn random_on(&self, day: Day) -> ChaCha8Rng {
        ChaCha8Rng::seed_from_u64(u64::from(crc32fast::hash(self.id.as_bytes())) << 32 | u64::from(day.0))
    }

    /// A number for one item of a list, which is the same for all players. Whoever takes the item with the lowest number
    /// in a draw takes the same one from a list that has changed elsewhere.
    pub fn lot(draw: u32, item: &str) -> u64 {
        // SplitMix64's finalizer, since a checksum alone would keep similar items together.
        let mixed = u64::from(draw) << 32 | u64::from(crc32fast::hash(item.as_bytes()));
        let mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    pub fn name(&self) -> String {
        tr!(format!("{}-name", self.id))
    }

    /// A level as results have it. `*` stands for all levels.
    pub fn level_key(level: &str, variant: Option<&str>) -> String {
        variant.map_or(level.into(), |variant| format!("{level}/{variant}"))
    }

    /// The key of the results that this one is compared with: its level, and after a `#` its size, if it has one.
    pub fn peer_key(&self, result: &GameResult) -> String {
        let level = &result.score.level;
        (self.size)(result).map_or(level.clone(), |size| format!("{level}#{size}"))
    }

    /// The name of a level key or a peer key.
    pub fn level_name(&self, key: &str) -> String {
        if let Some((level, size)) = key.split_once('#') {
            return format!("{} · {size}", self.level_name(level));
        }
        match key.split_once('/') {
            Some((level, variant)) => {
                format!("{}, {}", self.level_name(level), self.variant_name(Some(variant)).to_lowercase())
            }
            None => tr!(format!("{}-level-{key}", self.id)),
        }
    }

    pub fn variant_name(&self, variant: Option<&str>) -> String {
        tr!(format!("{}-{}", self.id, variant.unwrap_or("plain")))
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Game {}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

/// The registered games, in the order of the home screen. Shared code is handed this list, and imports no game.
#[derive(Clone, Copy)]
pub struct Games(pub &'static [&'static Game]);

impl Games {
    pub fn ids(self) -> Vec<&'static str> {
        self.iter().map(|game| game.id).collect()
    }

    /// Those that have a game of the day.
    pub fn dailies(self) -> impl Iterator<Item = &'static Game> + Clone {
        self.into_iter().filter(|game| game.daily)
    }

    /// The games and their companions: all that has results.
    pub fn with_companions(self) -> impl Iterator<Item = &'static Game> {
        self.into_iter().chain(self.into_iter().flat_map(|game| game.companions.iter().copied()))
    }

    /// The ids that results are stored under.
    pub fn result_ids(self) -> Vec<&'static str> {
        self.with_companions().map(|game| game.id).collect()
    }

    pub fn by_id(self, id: &str) -> Option<&'static Game> {
        self.into_iter().find(|game| game.id == id)
    }
}

impl Deref for Games {
    type Target = [&'static Game];

    fn deref(&self) -> &Self::Target {
        self.0
    }
}

impl IntoIterator for Games {
    type Item = &'static Game;
    type IntoIter = std::iter::Copied<std::slice::Iter<'static, &'static Game>>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter().copied()
    }
}
