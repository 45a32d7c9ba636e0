//! A group: its members, their daily games, and the table that each member may see. It is plain data.

use super::{
    documents::{Document, Result},
    secret::TokenHash,
};
use crate::{
    api::{
        Refusal,
        group::{Entry, Row, Table},
    },
    link::GroupCode,
    play::{Day, Mark, Name},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use unicode_normalization::UnicodeNormalization;

const MAX_MEMBERS: usize = 100;
/// A group in which nothing has happened for this long is deleted.
const LIFETIME_MILLIS: i64 = 400 * 86_400_000;

#[derive(Serialize, Deserialize)]
pub struct Group {
    title: Name,
    pub code: GroupCode,
    /// The maker comes first.
    members: Vec<Member>,
}

#[derive(Serialize, Deserialize)]
struct Member {
    name: Name,
    token_hash: TokenHash,
    /// The `owner` of the account that the membership goes with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    account: Option<String>,
    /// By day and game.
    entries: BTreeMap<Day, BTreeMap<String, Entry>>,
}

impl Document for Group {
    const KIND: &'static str = "group";

    fn expires(&self) -> i64 {
        crate::play::now() + LIFETIME_MILLIS
    }
}

/// Unicode's default ignorable code points, and the blank Braille pattern.
fn is_invisible(character: char) -> bool {
    matches!(u32::from(character),
        0xad | 0x34f | 0x61c | 0x115f..=0x1160 | 0x17b4..=0x17b5 | 0x180b..=0x180f | 0x200b..=0x200f | 0x202a..=0x202e
        | 0x2060..=0x206f | 0x2800 | 0x3164 | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfff8 | 0x1bca0..=0x1bca3
        | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff)
}

/// A name without letter case, variant forms, and what cannot be seen.
#[expect(clippy::disallowed_methods, reason = "a browser runs no server")]
fn appearance(name: &Name) -> String {
    let visible: String = name.as_str().chars().filter(|&c| !is_invisible(c)).nfkc().collect();
    visible.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Member {
    fn new(name: Name, token_hash: TokenHash) -> Self {
        Self { name, token_hash, account: None, entries: BTreeMap::new() }
    }

    fn entry(&self, day: Day, game: &str) -> Option<Entry> {
        self.entries.get(&day)?.get(game).copied()
    }

    fn entries_on(&self, day: Day) -> impl Iterator<Item = (&String, &Entry)> {
        self.entries.get(&day).into_iter().flatten()
    }
}

impl Group {
    pub fn new(title: Name, code: GroupCode, name: Name, token_hash: TokenHash) -> Self {
        Self { title, code, members: vec![Member::new(name, token_hash)] }
    }

    /// The index of a member.
    pub fn find(&self, token_hash: &TokenHash) -> Result<usize> {
        self.members.iter().position(|member| member.token_hash == *token_hash).ok_or(Refusal::NotMember)
    }

    pub fn account(&mut self, token_hash: &TokenHash) -> Result<&mut Option<String>> {
        self.find(token_hash).map(|member| &mut self.members[member].account)
    }

    pub fn check_maker(&self, token_hash: &TokenHash) -> Result<()> {
        if self.find(token_hash)? == 0 { Ok(()) } else { Err(Refusal::NotMaker) }
    }

    /// Joining again with the same token changes nothing.
    pub fn admit(&mut self, name: &Name, token_hash: &TokenHash) -> Result<()> {
        if self.find(token_hash).is_ok() {
            return Ok(());
        }
        self.check_name(name, token_hash)?;
        if self.members.len() >= MAX_MEMBERS {
            return Err(Refusal::GroupFull);
        }
        self.members.push(Member::new(name.clone(), token_hash.clone()));
        Ok(())
    }

    pub fn rename(&mut self, name: &Name, token_hash: &TokenHash) -> Result<()> {
        let member = self.find(token_hash)?;
        self.check_name(name, token_hash)?;
        self.members[member].name = name.clone();
        Ok(())
    }

    /// Fails if another member has the name, or one that looks like it.
    fn check_name(&self, name: &Name, token_hash: &TokenHash) -> Result<()> {
        let mut others = self.members.iter().filter(|member| member.token_hash != *token_hash);
        let is_taken = others.any(|member| appearance(&member.name) == appearance(name));
        if is_taken { Err(Refusal::NameTaken) } else { Ok(()) }
    }

    /// The maker stays.
    pub fn remove(&mut self, is_leaving: impl Fn(&Name, &TokenHash) -> bool) {
        let others = self.members.split_off(1);
        self.members.extend(others.into_iter().filter(|member| !is_leaving(&member.name, &member.token_hash)));
    }

    /// The first entry stands. Those from before `oldest` are forgotten.
    pub fn enter(&mut self, member: usize, day: Day, game: &str, entry: Entry, oldest: Day) {
        self.members[member].entries.entry(day).or_default().entry(game.into()).or_insert(entry);
        for member in &mut self.members {
            member.entries.retain(|day, _| *day >= oldest);
        }
    }

    /// What one member may see. Today's deals that they have not played show no marks, and count for no points.
    pub fn table(&self, id: &str, viewer: usize, today: Day) -> Table {
        let own = &self.members[viewer];
        let is_shown = |day: Day, game: &str| day != today || own.entry(day, game).is_some();
        let best = self.best_marks();
        let points = |day: Day, game: &str, entry: &Entry| {
            if entry.mark == Mark::Lost || !is_shown(day, game) {
                return 0;
            }
            let is_best = !entry.is_assisted && best.get(&(day, game, entry.deal)) == Some(&entry.mark);
            if is_best { 2_usize } else { 1 }
        };
        let row = |(index, member): (usize, &Member)| Row {
            name: member.name.clone(),
            is_caller: index == viewer,
            today: member
                .entries_on(today)
                .map(|(game, entry)| (game.clone(), is_shown(today, game).then_some(*entry)))
                .collect(),
            points: today
                .week_so_far()
                .flat_map(|day| member.entries_on(day).map(move |(game, entry)| points(day, game, entry)))
                .sum(),
        };
        let mut rows: Vec<Row> = self.members.iter().enumerate().map(row).collect();
        rows.sort_by_key(|row| std::cmp::Reverse(row.points));
        let entered = today.week_so_far().flat_map(|day| own.entries_on(day).map(move |(game, _)| (day, game.clone())));
        let code = (viewer == 0).then_some(self.code);
        Table { group: id.into(), title: self.title.clone(), code, rows, entered: entered.collect() }
    }

    /// Of the wins without help, by day, game and deal.
    fn best_marks(&self) -> BTreeMap<(Day, &str, Option<u32>), Mark> {
        let mut best = BTreeMap::new();
        for (day, games) in self.members.iter().flat_map(|member| &member.entries) {
            for (game, entry) in games.iter().filter(|(_, entry)| !entry.is_assisted && entry.mark != Mark::Lost) {
                let least = best.entry((*day, game.as_str(), entry.deal)).or_insert(entry.mark);
                *least = entry.mark.min(*least);
            }
        }
        best
    }
}
