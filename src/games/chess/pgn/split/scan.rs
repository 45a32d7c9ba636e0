//! Takes a line of a game apart into tags, comments, brackets and words.

use super::{Part, Splitter};
use crate::games::chess::{
    fen,
    pgn::{
        MOST_NESTING, MOST_PLIES, MOST_TAGS,
        fault::Cause,
        prose::{has_numbered_move, is_afterword, past_forum_marker},
        tags,
        words::{self, Word, is_space},
    },
};
use std::{io::Write, mem};

/// Words that people put among the moves, and that change nothing.
const ASIDES: [&str; 6] = ["mate", "checkmate", "stalemate", "check", "resigns", "draw"];

impl Splitter {
    pub(super) fn scan(&mut self, line: &str) {
        let mut rest = line;
        let mut line_start = true;
        loop {
            if self.part == Part::Moves && self.comment.is_none() && self.prose.is_none() && self.draft.fault.is_none()
            {
                let plain = self.plain_moves(rest);
                self.keep(&rest[..plain]);
                (rest, line_start) = (&rest[plain..], line_start && rest[..plain].trim().is_empty());
            }
            let before = rest;
            if self.comment.is_none() {
                rest = rest.trim_ascii_start();
                if !rest.starts_with(|c: char| c.is_ascii_graphic() && c != ',') {
                    rest = rest.trim_start_matches(|c| is_space(c) || c == ',');
                }
            }
            if rest.is_empty() {
                self.keep(before);
                break;
            }
            rest = self.token(rest, mem::take(&mut line_start));
            self.keep(&before[..before.len() - rest.len()]);
        }
        self.keep("\n");
        if self.comment.is_some() {
            self.emit(b"\n");
        }
    }

    /// The fast way through what is clean already: numbers and moves with a space after each.
    /// Returns how many bytes it took.
    fn plain_moves(&mut self, text: &str) -> usize {
        let mut taken = 0;
        for word in text.as_bytes().split(|&byte| byte == b' ') {
            if let Some(number) = words::plain_number(word).filter(|&number| number > 1) {
                self.number = Some(number);
            } else if words::is_plain_move(word) && self.draft.moves.len() < MOST_PLIES {
                self.draft.movetext.extend_from_slice(word);
                self.draft.movetext.push(b' ');
                self.draft.moves.push((self.line, self.number.take()));
                self.has_move = true;
            } else if !word.is_empty() {
                break;
            }
            taken += word.len() + 1;
        }
        taken.min(text.len())
    }

    /// Takes in the first thing in `text`, and returns the rest.
    fn token<'a>(&mut self, text: &'a str, line_start: bool) -> &'a str {
        if let Some(opened) = self.comment {
            let end = text.find('}').map_or(text.len(), |brace| brace + 1);
            let inner = text[..end].find('{').unwrap_or(end);
            self.emit(&text.as_bytes()[..inner]);
            // A brace inside a comment is allowed, but after numbered moves it means that the comment was left open.
            if inner < end {
                self.draft.doubtful_comment.get_or_insert((opened, self.draft.moves.len()));
                let so_far = self.draft.movetext.rsplit(|&byte| byte == b'{').next().unwrap_or_default();
                if self.draft.fault.is_none() && has_numbered_move(&String::from_utf8_lossy(so_far)) {
                    self.fail(opened, None, Cause::UnclosedComment);
                }
            }
            self.emit(&text.as_bytes()[inner..end]);
            self.comment = self.comment.filter(|_| !text[..end].ends_with('}'));
            return &text[end..];
        }
        if let Some(rest) = past_forum_marker(text) {
            return rest;
        } else if self.part == Part::After && !line_start && is_afterword(text) {
            self.emit_comment(text);
            return "";
        }
        match text.as_bytes()[0] {
            b'[' if tags::opening(text).is_some() || (line_start && self.part == Part::Tags) => return self.tag(text),
            b'{' => {
                self.settle_prose();
                self.comment = Some(self.line);
                self.emit(b"{");
            }
            b';' => {
                self.emit_comment(&text[1..]);
                return "";
            }
            b'(' if ["(e.p.)", "(ep)", "(=)"].iter().any(|aside| text.starts_with(aside)) => {
                let (aside, rest) = text.split_at(text.find(')').map_or(1, |end| end + 1));
                if aside == "(=)" {
                    self.emit_comment(aside);
                }
                return rest;
            }
            bracket @ (b'(' | b')' | b'}') => self.bracket(bracket),
            _ => {
                let (word, rest) = words::cut(text);
                if self.draft.moves.is_empty() && self.is_forfeit(word) {
                    self.emit_comment(word);
                    self.part = Part::After;
                    return rest;
                } else if self.part == Part::Moves
                    && ASIDES.iter().any(|aside| aside.eq_ignore_ascii_case(word.trim_end_matches(['.', '!'])))
                {
                    self.emit_comment(word);
                    return rest;
                }
                // A result may have spaces round its dash.
                if matches!(word, "1" | "0" | "½" | "1/2")
                    && let (start, rest) = text.split_at(text.find(['{', ';', '[']).unwrap_or(text.len()))
                    && words::result(start).is_some()
                {
                    self.word(start, line_start);
                    return rest;
                }
                self.word(word, line_start);
                return rest;
            }
        }
        &text[1..]
    }

    fn tag<'a>(&mut self, text: &'a str) -> &'a str {
        let read = tags::read(text);
        if self.part > Part::Tags {
            self.finish();
        } else if self.part == Part::Tags {
            if self.after_blank && self.draft.tags.last().is_some_and(|(line, _)| *line < self.line) {
                self.gap = Some((self.draft.tags.len(), self.draft.text.len()));
            }
            if let Some(((name, _), _)) = &read {
                self.split_at_repeat(name);
            }
        }
        self.settle_prose();
        self.part = Part::Tags;
        let Some((tag, rest)) = read else {
            self.fail(self.line, Some(text), Cause::BadTag);
            return "";
        };
        if self.draft.tags.len() < MOST_TAGS {
            self.draft.tags.push((self.line, tag));
        } else {
            self.fail(self.line, None, Cause::TooLarge);
        }
        rest
    }

    /// A second White, Black or Event belongs to the next game, which began at the last empty line if there was one.
    fn split_at_repeat(&mut self, name: &str) {
        let first = self.draft.tags.iter().position(|(_, (known, _))| known == name);
        let Some(first) = first.filter(|_| ["Event", "White", "Black"].contains(&name)) else { return };
        let (tags, text) =
            self.gap.filter(|(tags, _)| first < *tags).unwrap_or((self.draft.tags.len(), self.draft.text.len()));
        let next = (self.draft.tags.split_off(tags), self.draft.text.split_off(text));
        self.finish();
        (self.draft.tags, self.draft.text) = next;
    }

    /// A game that was never played may repeat its odd result, such as `0-0` or `+/-`, in place of moves.
    fn is_forfeit(&self, word: &str) -> bool {
        self.draft.tags.iter().any(|(_, (name, value))| name == "Result" && value == word)
            && words::result(word).is_none()
    }

    fn bracket(&mut self, bracket: u8) {
        self.settle_prose();
        if bracket == b'(' && self.has_move && self.part == Part::Moves {
            if self.variations.len() == MOST_NESTING {
                return self.fail(self.line, None, Cause::TooDeep);
            }
            self.variations.push(self.line);
            (self.has_move, self.draft.has_variations) = (false, true);
        } else if bracket == b')' && self.variations.pop().is_some() {
            self.has_move = true;
        } else {
            self.fail(self.line, Some(&char::from(bracket).to_string()), Cause::StrayBracket);
        }
        self.part = self.part_or(Part::Moves);
        self.emit(&[bracket, b' ']);
    }

    fn word(&mut self, text: &str, line_start: bool) {
        let read = words::read(text);
        // Games without tags begin at `1.`, and those without numbers after a result.
        let first_move =
            read.as_ref().is_ok_and(|word| word.number == Some(1)) && !text.contains("..") && !text.contains('…');
        let begins_anew = match self.part {
            Part::After => {
                first_move
                    || (line_start && read.as_ref().is_ok_and(|word| word.san.is_some() && word.number.is_none()))
            }
            Part::Moves => first_move && line_start && self.variations.is_empty() && self.draft.moves.len() > 1,
            _ => false,
        };
        if begins_anew {
            self.finish();
        }
        // A bare FEN above the moves is where they start from.
        if let Some((line, prose)) = self.prose.take_if(|(_, prose)| self.part == Part::Before && fen::resembles(prose))
        {
            self.keep(&prose);
            self.draft.tags.push((line, ("FEN".into(), crate::text::printable(prose.trim()))));
        }
        self.settle_prose();
        self.part = self.part_or(Part::Moves);
        match read {
            Err(fault) => self.fail(self.line, Some(text), fault.into()),
            Ok(Word { result: Some(result), .. }) if !self.variations.is_empty() => {
                self.emit_comment(result.trim_matches('*'))
            }
            Ok(Word { result: Some(result), .. }) if self.draft.result.is_none_or(|(_, first)| first == result) => {
                (self.draft.result, self.part) = (Some((self.line, result)), Part::After);
            }
            Ok(_) if self.part == Part::After => self.fail(self.line, Some(text), Cause::AfterResult),
            Ok(word) => self.take_word(word),
        }
    }

    fn take_word(&mut self, word: Word) {
        self.number = word.number.or(self.number);
        self.has_move |= word.san.is_some();
        if self.draft.moves.len() >= MOST_PLIES && word.san.is_some() {
            self.fail(self.line, None, Cause::TooLarge);
        }
        if self.draft.fault.is_some() {
            return;
        }
        if let Some(san) = word.san {
            san.append_ascii_to(&mut self.draft.movetext);
            self.draft.movetext.push(b' ');
            self.draft.moves.push((self.line, self.number.take()));
        }
        for glyph in word.glyphs {
            write!(self.draft.movetext, "${glyph} ").expect("a vector takes any write");
        }
    }
}
