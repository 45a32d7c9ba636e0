//! The settings file as a list of fields whose values stay text, so that those of a newer release can be kept.

use crate::play::{Games, options};
use ron::{error::SpannedResult, value::RawValue};
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{MapAccess, Visitor},
};
use std::{collections::BTreeMap, fmt};

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// The id of the game whose option this is.
    pub game: Option<&'static str>,
    pub name: String,
    /// As RON.
    pub value: String,
}

impl Field {
    /// A setting that is no game's option.
    pub fn common(name: &str, value: &impl Serialize) -> Self {
        Self { game: None, name: name.into(), value: ron::to_string(value).expect("settings are plain data") }
    }

    pub fn is(&self, name: &str) -> bool {
        self.game.is_none() && self.name == name
    }

    pub fn has_name_of(&self, other: &Self) -> bool {
        self.game == other.game && self.name == other.name
    }

    pub fn full_name(&self) -> String {
        self.game.map_or_else(|| self.name.clone(), |game| format!("{game}.{}", self.name))
    }
}

pub fn read(text: &str, games: Games) -> SpannedResult<Vec<Field>> {
    let mut fields = Vec::new();
    for (name, value) in options::parser().from_str::<Members>(text)?.0 {
        let Some(game) = games.by_id(&name) else {
            fields.push(Field { game: None, name, value });
            continue;
        };
        let without_type_name = value.trim_start_matches(char::is_alphabetic);
        for (name, value) in options::parser().from_str::<Members>(without_type_name)?.0 {
            fields.push(Field { game: Some(game.id), name, value });
        }
    }
    Ok(fields)
}

pub fn write(fields: &[Field], games: Games) -> String {
    let lines = |game: Option<&str>, indent: &str| -> String {
        let own = fields.iter().filter(|field| field.game == game);
        own.map(|field| format!("{indent}{}: {},\n", field.name, field.value)).collect()
    };
    let mut text = format!("(\n{}", lines(None, "    "));
    for game in games {
        let options = lines(Some(game.id), "        ");
        if !options.is_empty() {
            text += &format!("    {}: (\n{options}    ),\n", game.id);
        }
    }
    text + ")\n"
}

/// The values in a RON struct, by name. It is empty if the text is not a struct.
pub fn members(text: &str) -> BTreeMap<String, String> {
    options::parser().from_str::<Members>(text).map(|members| members.0.into_iter().collect()).unwrap_or_default()
}

/// Replaces the field of the same name, or adds one.
pub fn set(fields: &mut Vec<Field>, new: Field) {
    match fields.iter_mut().find(|field| field.has_name_of(&new)) {
        Some(field) => *field = new,
        None => fields.push(new),
    }
}

/// The names and values in one RON struct.
struct Members(Vec<(String, String)>);

impl<'de> Deserialize<'de> for Members {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_struct("Settings", &[], Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("settings")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut members: A) -> Result<Self, A::Error> {
        while let Some((name, value)) = members.next_entry::<String, Box<RawValue>>()? {
            self.0.push((name, value.trim().get_ron().into()));
        }
        Ok(self)
    }
}
