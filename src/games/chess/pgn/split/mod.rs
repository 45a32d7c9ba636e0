//! Cuts lines into games, and writes each game's moves anew in a form that pgn-reader reads whole.

mod scan;

use super::{
    MOST_BYTES,
    fault::{Cause, Fault, Remark, excerpt},
    prose::is_prose,
    tags,
    words::{self, is_space},
};
use crate::games::chess::notation::MoveError;
use std::{collections::VecDeque, mem};

/// A game that has been cut out and tidied, but not played through.
#[derive(Default)]
pub struct Draft {
    pub text: String,
    /// Each with its line.
    pub tags: Vec<(u64, (String, String))>,
    /// Clean movetext on one line, up to the first fault.
    pub movetext: Vec<u8>,
    /// For each move in it: its line, and the number written before it.
    pub moves: Vec<(u64, Option<u32>)>,
    pub has_variations: bool,
    pub result: Option<(u64, &'static str)>,
    /// Its place is the bare word, whose number is not known yet.
    pub fault: Option<Fault>,
    /// The first comment with an opening brace inside: its line, and how many moves came before it.
    pub doubtful_comment: Option<(u64, usize)>,
    pub remarks: Vec<Remark>,
}

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
enum Part {
    #[default]
    Before,
    Tags,
    Moves,
    /// The result has been read; a comment may still follow.
    After,
}

#[derive(Default)]
pub struct Splitter {
    ready: VecDeque<Draft>,
    draft: Draft,
    part: Part,
    line: u64,
    after_blank: bool,
    /// The line of the opening brace of a comment that goes on.
    comment: Option<u64>,
    /// The line of each open variation.
    variations: Vec<u64>,
    /// Whether there is a move for a variation to replace.
    has_move: bool,
    /// How many tags, and how much text, came before the last empty line among the tags.
    gap: Option<(usize, usize)>,
    number: Option<u32>,
    /// Lines of prose, and the first one's number: a title if a game begins next, and a fault if this one goes on.
    prose: Option<(u64, String)>,
}

impl Splitter {
    pub fn take(&mut self) -> Option<Draft> {
        self.ready.pop_front()
    }

    pub fn end(&mut self) {
        self.finish();
    }

    pub fn into_tail(self) -> (String, Option<Remark>) {
        let first_line = self.line + 1 - self.draft.text.lines().count() as u64;
        let words = self.draft.text.lines().zip(first_line..).find(|(line, _)| !line.trim_matches(is_space).is_empty());
        let remark = words.map(|(words, line)| Remark::Tail(line, excerpt(words)));
        let (prose_line, prose) = self.prose.unwrap_or_default();
        let remark = if prose.is_empty() { remark } else { Some(Remark::Tail(prose_line, excerpt(&prose))) };
        (self.draft.text + &prose, remark)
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
                Some((_, prose)) if prose.len() <= MOST_BYTES => prose.push('\n'),
                _ => self.keep("\n"),
            }
            if self.part == Part::After {
                self.finish();
            }
        } else if let Some(aside) = trimmed.strip_prefix('%') {
            if self.part == Part::After {
                self.finish();
            }
            self.emit_comment(aside);
            self.keep(line);
            self.keep("\n");
            return;
        } else if self.allows_prose() && is_prose(trimmed) {
            let (_, prose) = self.prose.get_or_insert((self.line, String::new()));
            if prose.len() <= MOST_BYTES {
                prose.extend([line, "\n"]);
            } else {
                self.fail(self.line, None, Cause::TooLarge);
                self.part = self.part_or(Part::Moves);
            }
        } else {
            self.scan(line);
        }
        self.after_blank = trimmed.is_empty();
    }

    /// Between games there may be any words. What follows tags is always taken for moves.
    fn allows_prose(&self) -> bool {
        match self.part {
            Part::Before | Part::After => true,
            Part::Tags => false,
            Part::Moves => self.after_blank || self.prose.is_some(),
        }
    }

    fn part_or(&self, least: Part) -> Part {
        if self.part < least { least } else { self.part }
    }

    /// Inside a comment, a tag after an empty line or a result means that the comment was never closed.
    fn begins_next_game(&self, line: &str) -> bool {
        let is_tag = || tags::read(line.trim_start_matches('\u{feff}')).is_some_and(|(_, rest)| !rest.contains('}'));
        let last_word = || self.draft.text.split_whitespace().next_back().unwrap_or_default();
        is_tag() && (self.after_blank || words::result(last_word()).is_some() || line.starts_with("[Event "))
    }

    /// Decides what the prose before the coming token was.
    fn settle_prose(&mut self) {
        if self.prose.is_some() && self.part == Part::After {
            self.finish();
        }
        let Some((line, prose)) = self.prose.take() else { return };
        self.keep(&prose);
        if self.part == Part::Before {
            self.emit_comment(&prose);
            self.draft.remarks.push(Remark::Title(line, excerpt(&prose)));
        } else {
            self.fail(line, prose.split_whitespace().next(), MoveError::Unreadable.into());
        }
    }

    fn emit_comment(&mut self, text: &str) {
        self.emit(format!("{{{}}}", text.trim().replace('}', ")")).as_bytes());
    }

    fn emit(&mut self, clean: &[u8]) {
        if self.draft.fault.is_none() {
            self.draft.movetext.extend(clean);
        }
    }

    /// Adds to the game's own text, which stops growing at the limit.
    fn keep(&mut self, text: &str) {
        if self.draft.text.len() + text.len() <= MOST_BYTES {
            self.draft.text.push_str(text);
        } else {
            self.draft.fault = self.draft.fault.take().filter(|fault| fault.cause == Cause::TooLarge);
            self.fail(self.line, None, Cause::TooLarge);
        }
    }

    fn fail(&mut self, line: u64, word: Option<&str>, cause: Cause) {
        self.draft.fault.get_or_insert_with(|| Fault { line, place: word.map(excerpt), cause });
    }

    /// Ends the game, if one has begun.
    fn finish(&mut self) {
        if self.part == Part::Before && self.comment.is_none() {
            return;
        }
        if let Some(line) = self.comment.take() {
            self.fail(line, None, Cause::UnclosedComment);
        }
        if let Some(line) = mem::take(&mut self.variations).pop() {
            self.fail(line, None, Cause::UnclosedVariation);
        }
        (self.part, self.has_move, self.number, self.gap) = (Part::Before, false, None, None);
        let Draft { tags, moves, result, fault, .. } = &self.draft;
        if !tags.is_empty() || !moves.is_empty() || result.is_some() || fault.is_some() {
            let room = Draft {
                text: String::with_capacity(2048),
                movetext: Vec::with_capacity(1024),
                moves: Vec::with_capacity(160),
                tags: Vec::with_capacity(20),
                ..Draft::default()
            };
            self.ready.push_back(mem::replace(&mut self.draft, room));
        }
    }
}
