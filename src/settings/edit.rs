//! A change of some settings. It is written over what is stored, so that it leaves alone what another window has chosen.

use super::{
    Settings, SettingsError,
    fields::{self, Field},
};
use crate::{
    play::{Games, PlayerId, Players},
    text,
};

#[derive(Clone)]
pub struct Edit {
    games: Games,
    fields: Vec<Field>,
    /// Who the names in the stored file are.
    players: Players,
    /// Each changed entry of a profile: the player, the key and the value.
    profiles: Vec<(PlayerId, String, String)>,
    /// All the settings after the edit, for when none are stored or they cannot be read.
    pub whole: String,
}

impl Edit {
    pub fn between(before: &Settings, after: &Settings, games: Games) -> Self {
        let (old, mut fields) = (before.fields(games), after.fields(games));
        fields.retain(|field| !old.contains(field) && !field.is("profiles"));
        let mut profiles = Vec::new();
        for (player, profile) in &after.profiles {
            let is_new = |(key, value): &(&String, &String)| {
                before.profiles.get(player).and_then(|old| old.0.get(*key)) != Some(value)
            };
            profiles.extend(
                profile.0.iter().filter(is_new).map(|(key, value)| (player.clone(), key.clone(), value.clone())),
            );
        }
        Self { games, fields, players: after.players.clone(), profiles, whole: after.to_ron() }
    }

    /// One edit with the effect of both.
    pub fn followed_by(&self, newer: &Self) -> Self {
        let mut both = Self { whole: newer.whole.clone(), players: newer.players.clone(), ..self.clone() };
        for field in &newer.fields {
            fields::set(&mut both.fields, field.clone());
        }
        both.profiles.extend(newer.profiles.iter().cloned());
        both
    }

    /// The text that replaces the `stored` file.
    pub fn apply(&self, stored: &[u8]) -> Result<String, SettingsError> {
        let mut settings = Settings::parse(stored, self.games)?;
        let text = text::decode(stored);
        if text.trim().is_empty() {
            return Ok(self.whole.clone());
        }
        let mut all = fields::read(&text, self.games)?;
        let before = settings.clone();
        settings.identify(&self.players);
        for (player, key, value) in self.profiles.iter().cloned() {
            settings.profiles.entry(player).or_default().0.insert(key, value);
        }
        all.retain(|field| !field.is("players") && !field.is("sight"));
        let identified = [
            (before.player != settings.player).then(|| Field::common("player", &settings.player)),
            (before.opponent != settings.opponent).then(|| Field::common("opponent", &settings.opponent)),
            (before.profiles != settings.profiles).then(|| Field::common("profiles", &settings.profiles)),
        ];
        for field in identified.into_iter().flatten().chain(self.fields.iter().cloned()) {
            fields::set(&mut all, field);
        }
        Ok(fields::write(&all, self.games))
    }
}
