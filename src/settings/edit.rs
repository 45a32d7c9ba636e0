//! A change of some settings. It is written over what is stored, so that it leaves alone what another window has chosen.

use super::{
    Settings, SettingsError, Sight,
    fields::{self, Field},
};
use crate::{
    play::{Games, Name},
    text,
};

#[derive(Clone)]
pub struct Edit {
    games: Games,
    fields: Vec<Field>,
    /// Each name, and whether it is added to the players or removed from them.
    players: Vec<(Name, bool)>,
    sight: Vec<(Name, Sight)>,
    /// Each changed entry of a profile: the player, the key and the value.
    profiles: Vec<(Name, String, String)>,
    /// All the settings after the edit, for when none are stored or they cannot be read.
    pub whole: String,
}

impl Edit {
    pub fn between(before: &Settings, after: &Settings, games: Games) -> Self {
        let (old, mut fields) = (before.fields(games), after.fields(games));
        fields.retain(|field| {
            !old.contains(field) && !["players", "sight", "profiles"].iter().any(|name| field.is(name))
        });
        let added = after.players.iter().filter(|name| !before.players.contains(name)).map(|name| (name.clone(), true));
        let removed =
            before.players.iter().filter(|name| !after.players.contains(name)).map(|name| (name.clone(), false));
        let mut sight = Vec::from_iter(after.sight.clone());
        sight.retain(|(name, sight)| before.sight.get(name) != Some(sight));
        let mut profiles = Vec::new();
        for (name, profile) in &after.profiles {
            let is_new = |(key, value): &(&String, &String)| {
                before.profiles.get(name).and_then(|old| old.0.get(*key)) != Some(value)
            };
            profiles
                .extend(profile.0.iter().filter(is_new).map(|(key, value)| (name.clone(), key.clone(), value.clone())));
        }
        Self { games, fields, players: added.chain(removed).collect(), sight, profiles, whole: after.to_ron() }
    }

    /// One edit with the effect of both.
    pub fn followed_by(&self, newer: &Self) -> Self {
        let mut both = Self { whole: newer.whole.clone(), ..self.clone() };
        for field in &newer.fields {
            fields::set(&mut both.fields, field.clone());
        }
        both.players.extend(newer.players.iter().cloned());
        both.sight.extend(newer.sight.iter().cloned());
        both.profiles.extend(newer.profiles.iter().cloned());
        both
    }

    /// The text that replaces the `stored` file.
    pub fn apply(&self, stored: &[u8]) -> Result<String, SettingsError> {
        let Settings { mut players, mut sight, mut profiles, .. } = Settings::parse(stored, self.games)?;
        let text = text::decode(stored);
        if text.trim().is_empty() {
            return Ok(self.whole.clone());
        }
        let mut all = fields::read(&text, self.games)?;
        for field in &self.fields {
            fields::set(&mut all, field.clone());
        }
        for (name, is_added) in &self.players {
            players.retain(|other| other != name);
            if *is_added {
                players.push(name.clone());
            }
        }
        // A file need not list its current player, who would be forgotten when another takes over.
        if !self.players.is_empty() || self.fields.iter().any(|field| field.is("player")) {
            fields::set(&mut all, Field::common("players", &players));
        }
        if !self.sight.is_empty() {
            sight.extend(self.sight.iter().cloned());
            fields::set(&mut all, Field::common("sight", &sight));
        }
        if !self.profiles.is_empty() {
            for (name, key, value) in self.profiles.iter().cloned() {
                profiles.entry(name).or_default().0.insert(key, value);
            }
            fields::set(&mut all, Field::common("profiles", &profiles));
        }
        Ok(fields::write(&all, self.games))
    }
}
