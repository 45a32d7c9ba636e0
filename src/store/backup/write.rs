//! Writes a backup, with one result on each line, so that the file is easy to read and to diff.

use super::{Players, VERSION};
use crate::play::{GameResult, Name};
use std::io::{self, Write};

pub struct Writer<W> {
    out: W,
    count: usize,
    players: Players,
}

impl<W: Write> Writer<W> {
    pub fn new(mut out: W) -> io::Result<Self> {
        write!(out, "{{\"parlour_scores\":{VERSION},\"results\":[")?;
        Ok(Self { out, count: 0, players: Players::default() })
    }

    /// `record` is JSON.
    pub fn add(&mut self, result: &GameResult, record: Option<&str>) -> io::Result<()> {
        let object = serde_json::to_string(result)?;
        let (comma, unclosed) = (if self.count > 0 { "," } else { "" }, &object[..object.len() - 1]);
        write!(self.out, "{comma}\n{unclosed},\"record\":{}}}", record.unwrap_or("null"))?;
        self.count += 1;
        self.players.add_from(result);
        Ok(())
    }

    /// Lists those of the device's `players` whom no result names. Returns the number of results.
    pub fn finish(self, players: &[Name]) -> io::Result<usize> {
        self.finish_with(players, &[])
    }

    /// Like [`Self::finish`], with further fields, which a restore passes over.
    pub fn finish_with(mut self, players: &[Name], fields: &[(&str, serde_json::Value)]) -> io::Result<usize> {
        write!(self.out, "\n]")?;
        for (name, value) in fields {
            write!(self.out, ",\n\"{name}\":{value}")?;
        }
        let others: Vec<_> = players.iter().filter(|name| self.players.add(name)).collect();
        if !others.is_empty() {
            write!(self.out, ",\"players\":{}", serde_json::to_string(&others)?)?;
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
        writer.finish(&[])
    });
    written.expect("writing to memory does not fail");
    String::from_utf8(bytes).expect("JSON is UTF-8")
}
