//! What one player has chosen for themselves on a shared device.

use super::fields;
use crate::play::Game;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const AVATAR: &str = "avatar";
/// With this key, an option that the profile lacks has its default, and not the value in the game's own field.
const DEFAULTS: &str = "defaults";

/// Values as RON. An option's key is its game's id, a dot and its name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Profile(pub BTreeMap<String, String>);

impl Profile {
    pub fn avatar(&self) -> Option<u32> {
        self.0.get(AVATAR)?.parse().ok()
    }

    pub fn set_avatar(&mut self, index: u32) {
        self.0.insert(AVATAR.into(), index.to_string());
    }

    pub fn start_from_defaults(&mut self) {
        self.0.insert(DEFAULTS.into(), "true".into());
    }

    pub fn has_options(&self) -> bool {
        self.0.keys().any(|key| key != AVATAR)
    }

    /// A game's options as RON: the player's own, over the `common` ones.
    pub fn options(&self, game: &Game, common: &str) -> String {
        let mut members = if self.0.contains_key(DEFAULTS) { BTreeMap::new() } else { fields::members(common) };
        for (key, value) in &self.0 {
            if let Some(name) = key.strip_prefix(game.id).and_then(|rest| rest.strip_prefix('.')) {
                members.insert(name.into(), value.clone());
            }
        }
        format!("({})", members.iter().map(|(name, value)| format!("{name}: {value},")).collect::<String>())
    }

    /// Keeps the options that differ between two RON structs.
    pub fn change_options(&mut self, game: &Game, before: &str, after: &str) {
        let before = fields::members(before);
        for (name, value) in fields::members(after) {
            if before.get(&name) != Some(&value) {
                self.0.insert(format!("{}.{name}", game.id), value);
            }
        }
    }
}
