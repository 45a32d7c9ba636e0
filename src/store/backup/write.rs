//! Writes a backup, with one result on each line, so that the file is easy to read and to diff.

use super::{Rest, VERSION};
use crate::play::GameResult;
use serde_json::{Value, json};
use std::io::{self, Write};

pub struct Writer<W> {
    out: W,
    count: usize,
}

impl<W: Write> Writer<W> {
    pub fn new(mut out: W) -> io::Result<Self> {
        write!(out, "{{\"parlour_scores\":{VERSION},\"results\":[")?;
        Ok(Self { out, count: 0 })
    }

    /// `record` is JSON.
    pub fn add(&mut self, result: &GameResult, record: Option<&str>) -> io::Result<()> {
        let object = serde_json::to_string(result)?;
        let (comma, unclosed) = (if self.count > 0 { "," } else { "" }, &object[..object.len() - 1]);
        write!(self.out, "{comma}\n{unclosed},\"record\":{}}}", record.unwrap_or("null"))?;
        self.count += 1;
        Ok(())
    }

    /// Returns the number of results. A restore passes over the fields in `more`.
    pub fn finish(mut self, rest: &Rest, more: &[(&str, Value)]) -> io::Result<usize> {
        write!(self.out, "\n]")?;
        let names: Vec<_> = rest.profiles.iter().map(|profile| &profile.player.name).chain(&rest.players).collect();
        let lists =
            [("players", json!(names)), ("profiles", json!(rest.profiles)), ("unfinished", json!(rest.unfinished))];
        for (name, value) in lists.iter().filter(|(_, list)| *list != json!([])).chain(more) {
            write!(self.out, ",\n\"{name}\":{value}")?;
        }
        writeln!(self.out, "}}")?;
        self.out.flush()?;
        Ok(self.count)
    }
}

/// A backup of a few results.
#[cfg(any(target_arch = "wasm32", test))]
pub fn write(items: &[super::Item]) -> String {
    let mut bytes = Vec::new();
    let written = Writer::new(&mut bytes).and_then(|mut writer| {
        items.iter().try_for_each(|item| writer.add(&item.result, item.record().as_deref()))?;
        writer.finish(&Rest::default(), &[])
    });
    written.expect("writing to memory does not fail");
    String::from_utf8(bytes).expect("JSON is UTF-8")
}
