//! Reads one game's options from the settings file, in which each game has a field named by its id.

use ron::error::SpannedResult;
use serde::{
    Deserializer, Serialize,
    de::{DeserializeOwned, DeserializeSeed, Error, IgnoredAny, MapAccess, Visitor},
};
use std::{fmt, marker::PhantomData};

/// The options that a player can choose for a game.
pub trait GameOptions: Default + Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T: Default + Serialize + DeserializeOwned + Send + Sync + 'static> GameOptions for T {}

/// A RON parser that allows `Some` to be left out.
pub fn parser() -> ron::Options {
    ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME)
}

/// Serializes to RON, with one field per line.
pub fn to_ron(fields: &impl Serialize) -> String {
    let layout = ron::ser::PrettyConfig::new().new_line("\n").compact_arrays(true).depth_limit(1);
    ron::ser::to_string_pretty(fields, layout).expect("settings are plain data")
}

/// The field `id` of the settings `file`, checked and with its defaults filled in, as RON.
/// The whole file is parsed so that an error has the file's own line number.
pub(super) fn read<O: GameOptions>(file: &str, id: &'static str) -> SpannedResult<String> {
    let field = Field::<O> { name: id, value: PhantomData };
    Ok(to_ron(&parser().from_str_seed(file, field)?.unwrap_or_default()))
}

/// Deserializes one field of a struct, and skips the others.
struct Field<T> {
    name: &'static str,
    value: PhantomData<T>,
}

impl<'de, T: DeserializeOwned> DeserializeSeed<'de> for Field<T> {
    type Value = Option<T>;

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<Option<T>, D::Error> {
        source.deserialize_struct("Settings", &[], self)
    }
}

impl<'de, T: DeserializeOwned> Visitor<'de> for Field<T> {
    type Value = Option<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("settings")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Option<T>, A::Error> {
        let mut found = None;
        while let Some(name) = fields.next_key::<String>()? {
            if name != self.name {
                fields.next_value::<IgnoredAny>()?;
            } else if found.is_some() {
                return Err(Error::duplicate_field(self.name));
            } else {
                found = Some(fields.next_value()?);
            }
        }
        Ok(found)
    }
}
