//! A PGN file in memory. Each game keeps its original text, so that saving one changes none of the others.

use super::{Fault, ParsedGame, Reader, Warning, fault::Cause};
use crate::games::chess::{notation::MoveError, tree::Tree};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// One game: its text as it stood in the file, and the summary that a list of games shows.
pub struct Entry {
    text: String,
    /// White, Black, Event, Date and Result.
    pub summary: [String; 5],
    /// The summary as [`search_form`] normalises it.
    search_key: String,
    pub fault: Option<Fault>,
}

#[derive(Default)]
pub struct PgnFile {
    pub entries: Vec<Entry>,
    /// Text after the last game.
    tail: String,
    /// The first few of the reader's warnings.
    pub warnings: Vec<Warning>,
}

/// Lower case and without accents, so that `muller` finds Müller.
fn search_form(text: &str) -> String {
    if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        text.nfd().filter(|&c| !is_combining_mark(c)).collect::<String>().to_lowercase()
    }
}

impl From<ParsedGame> for Entry {
    fn from(parsed: ParsedGame) -> Self {
        let tags = parsed.game.as_ref().map_or(&parsed.tags, |game| &game.tree.tags);
        let tag =
            |name: &str| tags.iter().find(|(key, _)| key == name).map(|(_, value)| value.clone()).unwrap_or_default();
        let summary = ["White", "Black", "Event", "Date", "Result"].map(tag);
        Self {
            search_key: search_form(&summary.join(" ")),
            summary,
            text: parsed.text.as_str().into(),
            fault: parsed.game.err(),
        }
    }
}

impl Entry {
    /// The entry for a game. Its text is parsed back first, so that nothing is saved that would not open.
    pub fn new(tree: &Tree) -> Result<Self, Fault> {
        let entry = Self::from(read_first_game(&super::write(tree))?);
        match entry.fault {
            Some(fault) => Err(fault),
            None => Ok(entry),
        }
    }

    pub fn tree(&self) -> Result<Tree, Fault> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        Ok(read_first_game(&self.text)?.game?.tree)
    }
}

fn read_first_game(text: &str) -> Result<ParsedGame, Fault> {
    Reader::new(text.as_bytes()).next().and_then(Result::ok).ok_or(Fault {
        line: 1,
        place: None,
        cause: MoveError::Unreadable.into(),
    })
}

impl PgnFile {
    pub fn push(&mut self, mut parsed: ParsedGame) {
        self.warnings.append(&mut parsed.warnings);
        self.warnings.truncate(10);
        self.entries.push(parsed.into());
    }

    /// Stores the text that `reader` found after its last game, and the warning on it.
    pub fn end(&mut self, reader: Reader<impl std::io::Read>) {
        let (tail, warning) = reader.into_tail();
        self.tail = tail;
        if let Some(warning) = warning {
            self.warnings.push(warning);
        }
    }

    /// Replaces the game at `index`, or adds one after the last.
    pub fn put(&mut self, index: usize, mut entry: Entry) {
        match self.entries.get_mut(index) {
            Some(old) => *old = entry,
            None => {
                let tail = std::mem::take(&mut self.tail);
                if !tail.trim().is_empty() {
                    entry.text.insert_str(0, &tail);
                }
                self.entries.push(entry);
            }
        }
    }

    /// The indices of the games that have every word of `query` in their summary.
    pub fn search(&self, query: &str) -> Vec<usize> {
        let query = search_form(query).replace('½', "1/2");
        let matches = |entry: &Entry| query.split_whitespace().all(|word| entry.search_key.contains(word));
        (0..self.entries.len()).filter(|&index| matches(&self.entries[index])).collect()
    }

    /// The text of the whole file. Fails if a game was too large to be held whole, since saving would truncate it.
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
