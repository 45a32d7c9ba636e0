//! Splits lines into games, and rewrites each game's movetext in a normal form of which pgn-reader drops nothing.

mod scan;

use super::{
    MAX_BYTES,
    fault::{Cause, Fault, Warning, excerpt},
    prose::is_prose,
    tags,
    words::{self, is_space},
};
use crate::games::chess::notation::MoveError;
use std::{collections::VecDeque, mem};

/// A game that has been split off and normalised, but whose moves have not been checked.
#[derive(Default)]
pub struct RawGame {
    pub text: String,
    /// Each tag with its line number.
    pub tags: Vec<(u64, (String, String))>,
    /// The normalised movetext, up to the first fault.
    pub movetext: Vec<u8>,
    /// For each move in `movetext`: its line number, and the move number written before it.
    pub moves: Vec<(u64, Option<u32>)>,
    pub has_variations: bool,
    pub result: Option<(u64, &'static str)>,
    /// The first fault. Its `place` is only the word, because the move number is not known yet.
    pub fault: Option<Fault>,
    /// The first comment that contains an opening brace: its line number, and how many moves came before it.
    pub suspect_comment: Option<(u64, usize)>,
    pub warnings: Vec<Warning>,
}

/// The section of a game that the splitter has reached.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
enum Section {
    #[default]
    Before,
    Tags,
    Moves,
    /// The result has been read; a comment may still follow.
    After,
}

#[derive(Default)]
pub struct Splitter {
    ready: VecDeque<RawGame>,
    raw: RawGame,
    section: Section,
    line: u64,
    after_blank: bool,
    /// While inside a comment, the line number of its opening brace.
    comment: Option<u64>,
    /// The line number of each open variation.
    variations: Vec<u64>,
    /// Whether there is a move for a variation to replace.
    has_move: bool,
    /// The number of tags and the length of the text before the last empty line among the tags.
    tag_gap: Option<(usize, usize)>,
    /// The move number that was read since the last move.
    number: Option<u32>,
    /// Pending lines of prose, with the first one's number. They are a title if a new game follows, and a fault if the
    /// current game continues.
    prose: Option<(u64, String)>,
}

impl Splitter {
    pub fn take(&mut self) -> Option<RawGame> {
        self.ready.pop_front()
    }

    pub fn end(&mut self) {
        self.finish();
    }

    pub fn into_tail(self) -> (String, Option<Warning>) {
        let first_line = self.line + 1 - self.raw.text.lines().count() as u64;
        let words = self.raw.text.lines().zip(first_line..).find(|(line, _)| !line.trim_matches(is_space).is_empty());
        let warning = words.map(|(words, line)| Warning::Tail(line, excerpt(words)));
        let (prose_line, prose) = self.prose.unwrap_or_default();
        let warning = if prose.is_empty() { warning } else { Some(Warning::Tail(prose_line, excerpt(&prose))) };
        (self.raw.text + &prose, warning)
    }

    pub fn line(&mut self, line: &str) {
        self.line += 1;
        let trimmed = line.trim_matches(is_space);
        if self.comment.is_some() && self.begins_next_game(line) {
            self.finish();
        }
        if self.comment.is_some() {
            self.scan(line);
        } else if trimmed.is_empty() {
            match &mut self.prose {
                Some((_, prose)) if prose.len() <= MAX_BYTES => prose.push('\n'),
                _ => self.keep_source("\n"),
            }
            if self.section == Section::After {
                self.finish();
            }
        } else if let Some(note) = trimmed.strip_prefix('%') {
            if self.section == Section::After {
                self.finish();
            }
            self.emit_comment(note);
            self.keep_source(line);
            self.keep_source("\n");
            return;
        } else if self.allows_prose() && is_prose(trimmed) {
            let (_, prose) = self.prose.get_or_insert((self.line, String::new()));
            if prose.len() <= MAX_BYTES {
                prose.extend([line, "\n"]);
            } else {
                self.fail(self.line, None, Cause::TooLarge);
                self.advance_to(Section::Moves);
            }
        } else {
            self.scan(line);
        }
        self.after_blank = trimmed.is_empty();
    }

    /// Prose is allowed between games. Text that follows tags is always parsed as moves.
    fn allows_prose(&self) -> bool {
        match self.section {
            Section::Before | Section::After => true,
            Section::Tags => false,
            Section::Moves => self.after_blank || self.prose.is_some(),
        }
    }

    /// Moves on to `section`, unless the splitter is already past it.
    fn advance_to(&mut self, section: Section) {
        if self.section < section {
            self.section = section;
        }
    }

    /// Inside a comment, a tag after an empty line or a result means that the comment was never closed.
    fn begins_next_game(&self, line: &str) -> bool {
        let is_tag = || tags::read(line.trim_start_matches('\u{feff}')).is_some_and(|(_, rest)| !rest.contains('}'));
        let last_word = || self.raw.text.split_whitespace().next_back().unwrap_or_default();
        is_tag() && (self.after_blank || words::result(last_word()).is_some() || line.starts_with("[Event "))
    }

    /// Called before a token, to turn any pending prose into a title or a fault.
    fn resolve_prose(&mut self) {
        if self.prose.is_some() && self.section == Section::After {
            self.finish();
        }
        let Some((line, prose)) = self.prose.take() else { return };
        self.keep_source(&prose);
        if self.section == Section::Before {
            self.emit_comment(&prose);
            self.raw.warnings.push(Warning::Title(line, excerpt(&prose)));
        } else {
            self.fail(line, prose.split_whitespace().next(), MoveError::Unreadable.into());
        }
    }

    fn emit_comment(&mut self, text: &str) {
        self.emit(format!("{{{}}}", text.trim().replace('}', ")")).as_bytes());
    }

    fn emit(&mut self, clean: &[u8]) {
        if self.raw.fault.is_none() {
            self.raw.movetext.extend(clean);
        }
    }

    /// Appends to the game's source text, which stops growing at the size limit.
    fn keep_source(&mut self, text: &str) {
        if self.raw.text.len() + text.len() <= MAX_BYTES {
            self.raw.text.push_str(text);
        } else {
            self.raw.fault = self.raw.fault.take().filter(|fault| fault.cause == Cause::TooLarge);
            self.fail(self.line, None, Cause::TooLarge);
        }
    }

    fn fail(&mut self, line: u64, word: Option<&str>, cause: Cause) {
        self.raw.fault.get_or_insert_with(|| Fault { line, place: word.map(excerpt), cause });
    }

    /// Ends the game, if one has begun.
    fn finish(&mut self) {
        if self.section == Section::Before && self.comment.is_none() {
            return;
        }
        if let Some(line) = self.comment.take() {
            self.fail(line, None, Cause::UnclosedComment);
        }
        if let Some(line) = mem::take(&mut self.variations).pop() {
            self.fail(line, None, Cause::UnclosedVariation);
        }
        self.section = Section::Before;
        self.has_move = false;
        self.number = None;
        self.tag_gap = None;
        let RawGame { tags, moves, result, fault, .. } = &self.raw;
        if !tags.is_empty() || !moves.is_empty() || result.is_some() || fault.is_some() {
            let next = RawGame {
                text: String::with_capacity(2048),
                movetext: Vec::with_capacity(1024),
                moves: Vec::with_capacity(160),
                tags: Vec::with_capacity(20),
                ..RawGame::default()
            };
            self.ready.push_back(mem::replace(&mut self.raw, next));
        }
    }
}
