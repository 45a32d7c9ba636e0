//! Splits lines into games, and rewrites each game's movetext in a normal form of which pgn-reader drops nothing.

mod header;
mod plain;
mod raw;
mod scan;

pub use raw::{MoveNumber, RawGame, RawMove, SuspectComment};

use super::{
    MAX_BYTES,
    fault::{Cause, Fault, Warning, excerpt},
    prose::{is_prose, is_rule},
    tags,
    words::{self, is_space},
};
use crate::games::chess::notation::MoveError;
use std::{collections::VecDeque, mem, ops::Range};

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
    /// Whether comments and glyphs are left out of the movetext, for a reader that would not keep them.
    drops_annotations: bool,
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
    /// The line of the last tag that lacked its closing bracket.
    unclosed_tag: Option<u64>,
    /// The move number that was read since the last move.
    number: Option<MoveNumber>,
    /// The Result tag, if it is no standard result, such as the `0-0` of a double forfeit.
    odd_result: Option<String>,
    /// The last word that equalled `odd_result` and was read as a move or a glyph.
    possible_result: Option<PossibleResult>,
    /// Pending lines of prose, with the first one's number. They are a title if a new game follows, and a fault if the
    /// current game continues.
    prose: Option<(u64, String)>,
}

/// A word that is the game's result after all, if no move or result follows it.
struct PossibleResult {
    movetext: Range<usize>,
    /// The number of moves before the word, and after it.
    moves: Range<usize>,
}

impl Splitter {
    pub fn without_annotations() -> Self {
        Self { drops_annotations: true, ..Self::default() }
    }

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
        } else if self.continue_tag(trimmed) {
            self.keep_source(line);
            self.keep_source("\n");
        } else if (self.allows_prose() && is_prose(trimmed)) || (self.section == Section::Moves && is_rule(trimmed)) {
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
        self.annotate(format!("{{{}}}", text.trim().replace('}', ")")).as_bytes());
    }

    /// Emits a part of a comment, or a glyph.
    fn annotate(&mut self, clean: &[u8]) {
        if !self.drops_annotations {
            self.emit(clean);
        }
    }

    fn emit(&mut self, clean: &[u8]) {
        if self.raw.fault.is_none() {
            self.raw.movetext.extend_from_slice(clean);
        }
    }

    /// Appends to the game's source text, which stops growing at the size limit.
    fn keep_source(&mut self, text: &str) {
        if self.raw.text.len() + text.len() <= MAX_BYTES {
            self.raw.text.push_str(text);
        } else {
            // This fault replaces any other, because it is what keeps the truncated text from being saved.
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
        if let (Some(word), Some(possible)) = (self.odd_result.take(), self.possible_result.take())
            && self.raw.moves.len() == possible.moves.end
            && self.raw.result.is_none()
        {
            self.raw.moves.truncate(possible.moves.start);
            self.raw.movetext.splice(possible.movetext, format!("{{{word}}}").into_bytes());
        }
        self.section = Section::Before;
        self.has_move = false;
        self.number = None;
        self.tag_gap = None;
        let RawGame { tags, moves, result, fault, .. } = &self.raw;
        if !tags.is_empty() || !moves.is_empty() || result.is_some() || fault.is_some() {
            let next = RawGame::with_room_for(&self.raw);
            self.ready.push_back(mem::replace(&mut self.raw, next));
        }
    }
}
