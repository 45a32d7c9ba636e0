//! A file of games, held so that saving one changes none of the others.

use super::{Fault, Reader, Reading, Remark, fault::Cause};
use crate::games::chess::{notation::MoveError, tree::Tree};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// One game: its text as it stood in the file, and what a list shows of it.
pub struct Entry {
    text: String,
    /// White, Black, Event, Date and Result.
    pub summary: [String; 5],
    /// The summary in the form that searches are made in.
    folded: String,
    pub fault: Option<Fault>,
}

#[derive(Default)]
pub struct Book {
    pub entries: Vec<Entry>,
    /// Text after the last game.
    tail: String,
    /// The first few.
    pub remarks: Vec<Remark>,
}

/// Lower case and without accents, so that `muller` finds Müller.
fn fold(text: &str) -> String {
    if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        text.nfd().filter(|&c| !is_combining_mark(c)).collect::<String>().to_lowercase()
    }
}

impl From<Reading> for Entry {
    fn from(reading: Reading) -> Self {
        let tags = reading.game.as_ref().map_or(&reading.tags, |game| &game.tree.tags);
        let tag =
            |name: &str| tags.iter().find(|(key, _)| key == name).map(|(_, value)| value.clone()).unwrap_or_default();
        let summary = ["White", "Black", "Event", "Date", "Result"].map(tag);
        Self {
            folded: fold(&summary.join(" ")),
            summary,
            text: reading.text.as_str().into(),
            fault: reading.game.err(),
        }
    }
}

impl Entry {
    /// The entry for a game, which is read back first so that nothing is saved that would not open.
    pub fn new(tree: &Tree) -> Result<Self, Fault> {
        let entry = Self::from(first(&super::write(tree))?);
        entry.fault.clone().map_or(Ok(entry), Err)
    }

    pub fn tree(&self) -> Result<Tree, Fault> {
        self.fault.clone().map_or_else(|| Ok(first(&self.text)?.game?.tree), Err)
    }
}

fn first(text: &str) -> Result<Reading, Fault> {
    Reader::new(text.as_bytes()).next().and_then(Result::ok).ok_or(Fault {
        line: 1,
        place: None,
        cause: MoveError::Unreadable.into(),
    })
}

impl Book {
    pub fn push(&mut self, mut reading: Reading) {
        self.remarks.append(&mut reading.remarks);
        self.remarks.truncate(10);
        self.entries.push(reading.into());
    }

    /// Takes what a reader has left after its last game.
    pub fn end(&mut self, reader: Reader<impl std::io::Read>) {
        let (tail, remark) = reader.into_tail();
        self.tail = tail;
        self.remarks.extend(remark);
    }

    /// Replaces the game at `index`, or adds one after the last.
    pub fn put(&mut self, index: usize, mut entry: Entry) {
        match self.entries.get_mut(index) {
            Some(old) => *old = entry,
            None => {
                let tail = std::mem::take(&mut self.tail);
                entry.text.insert_str(0, if tail.trim().is_empty() { "" } else { &tail });
                self.entries.push(entry);
            }
        }
    }

    /// The numbers of the games that have every word of `query` in their summary.
    pub fn search(&self, query: &str) -> Vec<usize> {
        let query = fold(query).replace('½', "1/2");
        let matches = |entry: &Entry| query.split_whitespace().all(|word| entry.folded.contains(word));
        (0..self.entries.len()).filter(|&index| matches(&self.entries[index])).collect()
    }

    /// The whole file. It is refused if a game was too large to be held whole, since saving would cut that one short.
    pub fn text(&self) -> Result<String, Fault> {
        let mut text = String::new();
        for entry in &self.entries {
            if let Some(fault) = entry.fault.as_ref().filter(|fault| fault.cause == Cause::TooLarge) {
                return Err(fault.clone());
            }
            while !(text.is_empty() || text.ends_with("\n\n") || entry.text.starts_with('\n')) {
                text.push('\n');
            }
            text.push_str(&entry.text);
        }
        Ok(text + &self.tail)
    }
}
