//! What one player has chosen for themselves.

use super::{Sight, fields};
use crate::play::Game;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const AVATAR: &str = "avatar";
const INTERFACE_SIZE: &str = "interface_size";
const HIGH_CONTRAST: &str = "high_contrast";
/// With this key, an option that the profile lacks has its default, and not the value in the game's own field.
const DEFAULTS: &str = "defaults";

/// Values as RON. An option's key is its game's id, a dot and its name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Profile(pub BTreeMap<String, String>);

impl Profile {
    fn get<T: serde::de::DeserializeOwned>(&self, key: &str) -> Option<T> {
        ron::from_str(self.0.get(key)?).ok()
    }

    /// The player's own choices, over the `common` ones.
    pub fn sight(&self, common: Sight) -> Sight {
        Sight {
            interface_size: self.get(INTERFACE_SIZE).unwrap_or(common.interface_size),
            high_contrast: self.get(HIGH_CONTRAST).unwrap_or(common.high_contrast),
        }
    }

    /// Keeps the fields that differ from `before`.
    pub fn change_sight(&mut self, before: Option<Sight>, after: Sight) {
        if before.is_none_or(|before| before.interface_size != after.interface_size) {
            self.0.insert(INTERFACE_SIZE.into(), after.interface_size.get().to_string());
        }
        if before.is_none_or(|before| before.high_contrast != after.high_contrast) {
            self.0.insert(HIGH_CONTRAST.into(), after.high_contrast.to_string());
        }
    }

    pub fn avatar(&self) -> Option<u32> {
        self.get(AVATAR)
    }

    pub fn set_avatar(&mut self, index: u32) {
        self.0.insert(AVATAR.into(), index.to_string());
    }

    pub fn start_from_defaults(&mut self) {
        self.0.insert(DEFAULTS.into(), "true".into());
    }

    pub fn has_options(&self) -> bool {
        self.0.keys().any(|key| key == DEFAULTS || key.contains('.'))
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
