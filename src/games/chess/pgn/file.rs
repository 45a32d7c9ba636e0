//! A PGN file in memory. Each game keeps its original bytes, so that saving one changes none of the others.

use super::{Fault, ParsedGame, Reader, Warning, fault::Cause, search, source::Source};
use crate::{
    games::chess::{notation::MoveError, tree::Tree},
    text::Guess,
};
use encoding_rs::Encoding;
use std::{
    borrow::Cow,
    collections::BTreeSet,
    io::{self, Read},
    mem,
};

const MAX_WARNINGS: usize = 10;

/// One game: its bytes as they stand in the file, and the summary that a list of games shows.
pub struct Entry {
    bytes: Vec<u8>,
    /// White, Black, Event, Date and Result.
    pub summary: [String; 5],
    search_key: String,
    pub fault: Option<Fault>,
}

#[derive(Default)]
pub struct PgnFile {
    pub entries: Vec<Entry>,
    /// What follows the last game.
    tail: Vec<u8>,
    /// The encoding of the file, unless it is Unicode.
    pub guess: Option<Guess>,
    /// The first few of the reader's warnings.
    pub warnings: Vec<Warning>,
}

/// Reads a [`PgnFile`] a game at a time.
pub struct FileReader<R> {
    reader: Reader<R>,
    file: PgnFile,
}

impl<R: Read> FileReader<R> {
    /// A `guess` is given when a file is read again. Otherwise one is made, if the file needs it.
    pub fn new(source: R, guess: Option<Guess>) -> Self {
        let mut reader = Reader { source: Some(Source::default()), ..Reader::tags_only(source) };
        if guess.is_some() {
            reader.lines.set_reread(guess);
        }
        Self { reader, file: PgnFile::default() }
    }

    /// How many bytes and games have been read.
    pub fn progress(&self) -> (u64, usize) {
        (self.reader.bytes_read(), self.file.entries.len())
    }

    /// Returns `false` at the end of the file.
    pub fn read_game(&mut self) -> io::Result<bool> {
        let Some(mut parsed) = self.reader.next().transpose()? else { return Ok(false) };
        self.file.warnings.append(&mut parsed.warnings);
        self.file.warnings.truncate(MAX_WARNINGS);
        // Not all the text of such a game is kept, so its end in the bytes is not known. The file cannot be saved anyway.
        if parsed.game.as_ref().is_err_and(|fault| fault.cause == Cause::TooLarge) {
            self.reader.source = None;
        }
        let bytes = match &mut self.reader.source {
            Some(source) => source.take(&parsed.text),
            None => mem::take(&mut parsed.text).into(),
        };
        self.file.entries.push(Entry::new(parsed, bytes));
        Ok(true)
    }

    /// Reads the games that are left.
    pub fn finish(mut self) -> io::Result<PgnFile> {
        while self.read_game()? {}
        let Self { mut reader, mut file } = self;
        file.guess = reader.guess().cloned();
        file.tail = reader.source.take().map(Source::take_rest).unwrap_or_default();
        file.warnings.extend(reader.into_tail().1);
        Ok(file)
    }
}

impl Entry {
    fn new(parsed: ParsedGame, bytes: Vec<u8>) -> Self {
        let tags = parsed.game.as_ref().map_or(&parsed.tags, |game| &game.tree.tags);
        let tag =
            |name: &str| tags.iter().find(|(key, _)| key == name).map(|(_, value)| value.clone()).unwrap_or_default();
        let summary = ["White", "Black", "Event", "Date", "Result"].map(tag);
        Self { search_key: search::key(tags), summary, bytes, fault: parsed.game.err() }
    }
}

impl PgnFile {
    pub fn read(source: impl Read) -> io::Result<Self> {
        FileReader::new(source, None).finish()
    }

    pub fn tree(&self, index: usize) -> Result<Tree, Fault> {
        match &self.entries[index] {
            Entry { fault: Some(fault), .. } => Err(fault.clone()),
            entry => Ok(self.parse(&entry.bytes)?.game?.tree),
        }
    }

    /// The moves before the fault of a game that was refused, if there are any.
    pub fn tree_before_fault(&self, index: usize) -> Option<Tree> {
        let game = self.parse(&self.entries.get(index)?.bytes).ok()?.before_fault?;
        (game.plies > 0).then_some(game.tree)
    }

    fn parse(&self, bytes: &[u8]) -> Result<ParsedGame, Fault> {
        let mut reader = Reader::new(bytes);
        reader.lines.set_reread(self.guess.clone());
        reader.next().and_then(Result::ok).ok_or(Fault { line: 1, place: None, cause: MoveError::Unreadable.into() })
    }

    /// Replaces the game at `index`, or adds one after the last. It is parsed back first, so that nothing is saved that
    /// would not open.
    pub fn put(&mut self, index: usize, tree: &Tree) -> Result<(), Fault> {
        let text = super::write(tree).replace('\n', self.line_ending());
        let bytes = match &self.guess {
            Some(guess) => encode(text, guess.encoding),
            None => text.into_bytes(),
        };
        let mut entry = Entry::new(self.parse(&bytes)?, bytes);
        if let Some(fault) = entry.fault {
            return Err(fault);
        }
        let mut before = if index < self.entries.len() { Vec::new() } else { mem::take(&mut self.tail) };
        // The game begins after an empty line, even where the one before it did not end with one.
        let previous = self.entries[..index].last().map_or(&[][..], |previous| &previous.bytes);
        if !previous.is_empty() || !before.is_empty() {
            let missing = 2 - trailing_line_endings(&[previous, &before].concat());
            before.extend(self.line_ending().repeat(missing).as_bytes());
        }
        entry.bytes.splice(..0, before);
        match self.entries.get_mut(index) {
            Some(old) => *old = entry,
            None => self.entries.push(entry),
        }
        Ok(())
    }

    fn line_ending(&self) -> &'static str {
        let is_crlf = self.entries.first().is_some_and(|entry| memchr::memmem::find(&entry.bytes, b"\r\n").is_some());
        if is_crlf { "\r\n" } else { "\n" }
    }

    /// The indices of the games that have every word of `query` in their main tags.
    pub fn search(&self, query: &str) -> Vec<usize> {
        let query = search::fold(query);
        let matches = |entry: &Entry| query.split_whitespace().all(|word| entry.search_key.contains(word));
        (0..self.entries.len()).filter(|&index| matches(&self.entries[index])).collect()
    }

    /// In bytes.
    pub fn size(&self) -> usize {
        self.entries.iter().map(|entry| entry.bytes.len()).sum::<usize>() + self.tail.len()
    }

    /// The whole file. Fails if a game was too large to be held whole, since saving would truncate it.
    pub fn bytes(&self) -> Result<Vec<u8>, Fault> {
        self.join(|_, entry| entry.bytes.as_slice().into())
    }

    /// The whole file, to be read again in the `new` encoding. An `edited` game that had to be kept in UTF-8 has its
    /// letters corrected here, since reading it again would not change them.
    pub fn bytes_for(&self, new: &'static Encoding, edited: &BTreeSet<usize>) -> Result<Vec<u8>, Fault> {
        self.join(|index, entry| match (str::from_utf8(&entry.bytes), &self.guess) {
            (Ok(text), Some(old)) if edited.contains(&index) => encode(old.corrected(text, new), new).into(),
            _ => entry.bytes.as_slice().into(),
        })
    }

    fn join<'a>(&'a self, bytes_of: impl Fn(usize, &'a Entry) -> Cow<'a, [u8]>) -> Result<Vec<u8>, Fault> {
        let mut bytes = Vec::new();
        for (index, entry) in self.entries.iter().enumerate() {
            if let Some(fault) = entry.fault.as_ref().filter(|fault| fault.cause == Cause::TooLarge) {
                return Err(fault.clone());
            }
            bytes.extend_from_slice(&bytes_of(index, entry));
        }
        bytes.extend(&self.tail);
        Ok(bytes)
    }
}

/// The text in this encoding, or in UTF-8 if that lacks one of its letters.
fn encode(text: String, encoding: &'static Encoding) -> Vec<u8> {
    // By chance an encoded line can be valid UTF-8, and would then be read back as other letters.
    let reads_as_utf8 = |line: &[u8]| !line.is_ascii() && str::from_utf8(line).is_ok();
    match encoding.encode(&text) {
        (bytes, _, false) if !bytes.split(|&byte| byte == b'\n').any(reads_as_utf8) => bytes.into_owned(),
        _ => text.into_bytes(),
    }
}

/// How many line endings `bytes` end with, up to two.
fn trailing_line_endings(bytes: &[u8]) -> usize {
    let endings = &bytes[bytes.iter().rposition(|byte| !b"\r\n".contains(byte)).map_or(0, |last| last + 1)..];
    let count = |ending| endings.iter().filter(|&&byte| byte == ending).count();
    count(b'\n').max(count(b'\r')).min(2)
}
