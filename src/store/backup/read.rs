//! Reads a backup, holding one result in memory at a time.

use super::{
    BackupError, Item, MAX_PLAYERS, MAX_RESULT_BYTES, Rest, VERSION, find_problem, id_for_name, is_sound_save,
};
use crate::{
    play::{Games, PlayerId},
    store,
    text::Decoded,
};
use serde::{
    Deserializer,
    de::{DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Visitor},
};
use std::{
    cell::Cell,
    fmt,
    io::{self, BufReader, Read},
};

/// All the results of a small backup.
#[cfg(any(target_arch = "wasm32", test))]
pub fn read(file: impl Read, games: Games) -> Result<Vec<Item>, BackupError> {
    let mut items = Vec::new();
    read_each(file, games, &mut |item| {
        items.push(item);
        Ok(())
    })?;
    Ok(items)
}

type Visit<'a> = &'a mut dyn FnMut(Item) -> store::Result<()>;

pub fn read_each(file: impl Read, games: Games, visit: Visit) -> Result<Rest, BackupError> {
    let (mut text, result_bytes) = (Decoded::new(file), Cell::new(0));
    let source = BufReader::new(Limited { source: &mut text, result_bytes: &result_bytes });
    let mut json = serde_json::Deserializer::from_reader(source);
    let mut reader = Reader { games, visit, result_bytes: &result_bytes, rest: Rest::default(), failure: None };
    match (json.deserialize_map(&mut reader).and_then(|()| json.end()), reader.failure) {
        (_, Some(failure)) => Err(failure),
        (Err(cause), None) if cause.is_io() => Err(BackupError::Io(cause.into())),
        (Err(cause), None) => Err(BackupError::NotABackup(cause)),
        (Ok(()), None) => Ok(reader.rest),
    }
}

/// Fails once too much has been read since the count was last reset.
struct Limited<'a> {
    source: &'a mut dyn Read,
    result_bytes: &'a Cell<usize>,
}

impl Read for Limited<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.result_bytes.get() > MAX_RESULT_BYTES {
            return Err(io::Error::other(tr!("backup-too-large", megabytes = MAX_RESULT_BYTES >> 20)));
        }
        let count = self.source.read(buffer)?;
        self.result_bytes.update(|bytes| bytes + count);
        Ok(count)
    }
}

/// Visits the backup's object, and then its list of results.
struct Reader<'a, 'b> {
    games: Games,
    visit: Visit<'a>,
    result_bytes: &'b Cell<usize>,
    rest: Rest,
    /// Why reading was stopped, since serde's errors carry only text.
    failure: Option<BackupError>,
}

impl Reader<'_, '_> {
    fn stop<E: Error>(&mut self, failure: BackupError) -> E {
        E::custom(self.failure.insert(failure))
    }

    fn take(&mut self, mut item: Item, number: usize) -> Result<(), BackupError> {
        if let Some(cause) = find_problem(&item.result) {
            return Err(BackupError::BadResult(number, cause));
        }
        if self.games.with_companions().all(|game| game.id != item.result.game) {
            let game: String = item.result.game.chars().take(40).collect();
            return Err(BackupError::BadResult(number, tr!("backup-bad-game", game = game)));
        }
        let local = item.result.local_players().len();
        for person in item.result.players[..local].iter_mut().filter(|person| person.id.as_name().is_some()) {
            if let Some(id) = id_for_name(&self.rest.profiles, &person.name) {
                person.id.clone_from(id);
            }
        }
        self.result_bytes.set(0);
        Ok((self.visit)(item)?)
    }
}

impl<'de> DeserializeSeed<'de> for &mut Reader<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<(), D::Error> {
        source.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for &mut Reader<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a backup")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        let (mut has_version, mut has_results) = (false, false);
        while let Some(name) = fields.next_key::<String>()? {
            self.result_bytes.set(0);
            match name.as_str() {
                "parlour_scores" => {
                    if fields.next_value::<u32>()? > VERSION {
                        return Err(self.stop(BackupError::Newer));
                    }
                    has_version = true;
                }
                "results" => {
                    fields.next_value_seed(&mut *self)?;
                    has_results = true;
                }
                "players" => {
                    self.rest.players = fields.next_value()?;
                    self.rest.players.truncate(MAX_PLAYERS);
                }
                "profiles" => {
                    self.rest.profiles = fields.next_value()?;
                    self.rest.profiles.truncate(MAX_PLAYERS);
                    if !self.rest.profiles.iter().flat_map(|profile| profile.player.ids()).all(PlayerId::is_random) {
                        return Err(Error::custom("a player's id is not valid"));
                    }
                }
                "unfinished" => {
                    self.rest.unfinished = fields.next_value()?;
                    if !self.rest.unfinished.iter().all(|saved| is_sound_save(saved, self.games)) {
                        return Err(Error::custom("an unfinished game is not valid"));
                    }
                }
                _ => {
                    fields.next_value::<IgnoredAny>()?;
                }
            }
        }
        match (has_version, has_results) {
            (false, _) => Err(Error::missing_field("parlour_scores")),
            (_, false) => Err(Error::missing_field("results")),
            _ => Ok(()),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut results: A) -> Result<(), A::Error> {
        let mut number = 0;
        while let Some(item) = results.next_element()? {
            number += 1;
            self.take(item, number).map_err(|failure| self.stop(failure))?;
        }
        Ok(())
    }
}
