//! Writes a backup, with one result on each line, so that the file is easy to read and to diff.

use super::{Profile, VERSION, id_for_name};
use crate::play::{GameResult, Name, PlayerId, Saved};
use serde_json::{Value, json};
use std::io::{self, Write};

pub struct Writer<W> {
    out: W,
    profiles: Vec<Profile>,
    count: usize,
}

impl<W: Write> Writer<W> {
    /// The first of the `profiles` is the player who was using the device. `others` are players who have none.
    pub fn new(mut out: W, profiles: Vec<Profile>, others: &[Name]) -> io::Result<Self> {
        write!(out, "{{\"parlour_scores\":{VERSION}")?;
        let names: Vec<_> = profiles.iter().map(|profile| &profile.player.name).chain(others).collect();
        write_fields(&mut out, &[("players", json!(names)), ("profiles", json!(profiles))])?;
        write!(out, ",\"results\":[")?;
        Ok(Self { out, profiles, count: 0 })
    }

    /// `record` is JSON. The result gets no ids where its names are enough, so it is the same from any device.
    pub fn add(&mut self, mut result: GameResult, record: Option<&str>) -> io::Result<()> {
        let local = result.local_players().len();
        for (seat, person) in result.players.iter_mut().enumerate() {
            let has_profile = self.profiles.iter().any(|profile| profile.player.name == person.name);
            if seat >= local || id_for_name(&self.profiles, &person.name) == Some(&person.id) {
                person.id = (&person.name).into();
            } else if has_profile && !person.id.is_random() {
                person.id = PlayerId::stranger(&person.name);
            }
        }
        let object = serde_json::to_string(&GameResult { server_time: None, ..result })?;
        let (comma, unclosed) = (if self.count > 0 { "," } else { "" }, &object[..object.len() - 1]);
        write!(self.out, "{comma}\n{unclosed},\"record\":{}}}", record.unwrap_or("null"))?;
        self.count += 1;
        Ok(())
    }

    /// Returns the number of results. A restore passes over the fields in `more`.
    pub fn finish(mut self, unfinished: &[Saved], more: &[(&str, Value)]) -> io::Result<usize> {
        write!(self.out, "\n]")?;
        write_fields(&mut self.out, &[("unfinished", json!(unfinished))])?;
        more.iter().try_for_each(|(name, value)| write!(self.out, ",\n\"{name}\":{value}"))?;
        writeln!(self.out, "}}")?;
        self.out.flush()?;
        Ok(self.count)
    }
}

/// Leaves out empty lists.
fn write_fields(out: &mut impl Write, fields: &[(&str, Value)]) -> io::Result<()> {
    let mut fields = fields.iter().filter(|(_, list)| *list != json!([]));
    fields.try_for_each(|(name, list)| write!(out, ",\n\"{name}\":{list}"))
}

/// A backup of a few results.
#[cfg(any(target_arch = "wasm32", test))]
pub fn write(items: &[super::Item]) -> String {
    let mut bytes = Vec::new();
    let written = Writer::new(&mut bytes, Vec::new(), &[]).and_then(|mut writer| {
        items.iter().try_for_each(|item| writer.add(item.result.clone(), item.record().as_deref()))?;
        writer.finish(&[], &[])
    });
    written.expect("writing to memory does not fail");
    String::from_utf8(bytes).expect("JSON is UTF-8")
}
