//! Groups, and their table of the daily games.

use crate::{
    link::GroupCode,
    play::{Day, Mark, Name},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub const PATH: &str = "api/group";

/// Every call is answered with the [`Table`], or with null once the caller has left.
#[derive(Serialize, Deserialize)]
pub struct Call {
    /// The client makes it up.
    pub token: String,
    /// On the caller's calendar.
    pub today: Day,
    #[serde(flatten)]
    pub purpose: Purpose,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Purpose {
    New { title: Name, name: Name },
    Join { code: GroupCode, name: Name },
    Member { group: String, command: Command },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    Look,
    /// A finished daily game. The first entry of a day and a game stands.
    Enter {
        game: String,
        day: Day,
        record: String,
    },
    /// The caller takes another name.
    Rename {
        name: Name,
    },
    /// When the maker leaves, the group ends.
    Leave,
    /// Only the maker may.
    Remove {
        name: Name,
    },
    /// Only the maker may.
    ChangeCode,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Table {
    pub group: String,
    pub title: Name,
    /// Only the maker is told.
    pub code: Option<GroupCode>,
    /// The most points first.
    pub rows: Vec<Row>,
    /// The days and games of this week that the caller has entered.
    pub entered: Vec<(Day, String)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Row {
    pub name: Name,
    pub is_caller: bool,
    /// By game, for those that the member has played today. It is null until the caller has played that one too.
    pub today: BTreeMap<String, Option<Entry>>,
    /// Since Monday: one for each win, and one more for a deal's best mark without help.
    pub points: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub mark: Mark,
    pub is_assisted: bool,
    /// The checksum of its deal. Only marks of one deal are compared.
    #[serde(default)]
    pub deal: Option<u32>,
}
