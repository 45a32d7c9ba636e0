//! Tokenises a line of a game into tags, comments, brackets and words.

use super::{Section, Splitter};
use crate::games::chess::{
    fen,
    pgn::{
        MAX_NESTING, MAX_PLIES, MAX_TAGS,
        fault::Cause,
        prose::{has_numbered_move, is_trailing_text, strip_forum_marker},
        tags,
        words::{self, Word, is_space},
    },
};
use std::{io::Write, mem};

/// Words that people write among the moves. They are kept as comments.
const COMMENT_WORDS: [&str; 6] = ["mate", "checkmate", "stalemate", "check", "resigns", "draw"];

impl Splitter {
    pub(super) fn scan(&mut self, line: &str) {
        let mut rest = line;
        let mut line_start = true;
        loop {
            if self.section == Section::Moves
                && self.comment.is_none()
                && self.prose.is_none()
                && self.raw.fault.is_none()
            {
                let plain = self.scan_plain_moves(rest);
                self.keep_source(&rest[..plain]);
                line_start = line_start && rest[..plain].trim().is_empty();
                rest = &rest[plain..];
            }
            let before = rest;
            if self.comment.is_none() {
                rest = rest.trim_ascii_start();
                if !rest.starts_with(|c: char| c.is_ascii_graphic() && c != ',') {
                    rest = rest.trim_start_matches(|c| is_space(c) || c == ',');
                }
            }
            if rest.is_empty() {
                self.keep_source(before);
                break;
            }
            rest = self.token(rest, mem::take(&mut line_start));
            self.keep_source(&before[..before.len() - rest.len()]);
        }
        self.keep_source("\n");
        if self.comment.is_some() {
            self.emit(b"\n");
        }
    }

    /// The fast path for text that needs no normalising: move numbers and standard moves, separated by spaces.
    /// Returns how many bytes it consumed.
    fn scan_plain_moves(&mut self, text: &str) -> usize {
        let mut taken = 0;
        for word in text.as_bytes().split(|&byte| byte == b' ') {
            if let Some(number) = words::plain_number(word).filter(|&number| number > 1) {
                self.number = Some(number);
            } else if words::is_plain_move(word) && self.raw.moves.len() < MAX_PLIES {
                self.raw.movetext.extend_from_slice(word);
                self.raw.movetext.push(b' ');
                self.raw.moves.push((self.line, self.number.take()));
                self.has_move = true;
            } else if !word.is_empty() {
                break;
            }
            taken += word.len() + 1;
        }
        taken.min(text.len())
    }

    /// Consumes the first token of `text`, and returns the rest.
    fn token<'a>(&mut self, text: &'a str, line_start: bool) -> &'a str {
        if let Some(opened) = self.comment {
            let end = text.find('}').map_or(text.len(), |brace| brace + 1);
            let inner = text[..end].find('{').unwrap_or(end);
            self.emit(&text.as_bytes()[..inner]);
            // A brace inside a comment is allowed, but after numbered moves it means that the comment was left open.
            if inner < end {
                self.raw.suspect_comment.get_or_insert((opened, self.raw.moves.len()));
                let so_far = self.raw.movetext.rsplit(|&byte| byte == b'{').next().unwrap_or_default();
                if self.raw.fault.is_none() && has_numbered_move(&String::from_utf8_lossy(so_far)) {
                    self.fail(opened, None, Cause::UnclosedComment);
                }
            }
            self.emit(&text.as_bytes()[inner..end]);
            if text[..end].ends_with('}') {
                self.comment = None;
            }
            return &text[end..];
        }
        if let Some(rest) = strip_forum_marker(text) {
            return rest;
        } else if self.section == Section::After && !line_start && is_trailing_text(text) {
            self.emit_comment(text);
            return "";
        }
        match text.as_bytes()[0] {
            b'[' if tags::opening(text).is_some() || (line_start && self.section == Section::Tags) => {
                return self.tag(text);
            }
            b'{' => {
                self.resolve_prose();
                self.comment = Some(self.line);
                self.emit(b"{");
            }
            b';' => {
                self.emit_comment(&text[1..]);
                return "";
            }
            b'(' if ["(e.p.)", "(ep)", "(=)"].iter().any(|note| text.starts_with(note)) => {
                let (note, rest) = text.split_at(text.find(')').map_or(1, |end| end + 1));
                if note == "(=)" {
                    self.emit_comment(note);
                }
                return rest;
            }
            bracket @ (b'(' | b')' | b'}') => self.bracket(bracket),
            _ => {
                let (word, rest) = words::split_first(text);
                if self.raw.moves.is_empty() && self.is_forfeit(word) {
                    self.emit_comment(word);
                    self.section = Section::After;
                    return rest;
                } else if self.section == Section::Moves
                    && COMMENT_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word.trim_end_matches(['.', '!'])))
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
        if self.section > Section::Tags {
            self.finish();
        } else if self.section == Section::Tags {
            if self.after_blank && self.raw.tags.last().is_some_and(|(line, _)| *line < self.line) {
                self.tag_gap = Some((self.raw.tags.len(), self.raw.text.len()));
            }
            if let Some(((name, _), _)) = &read {
                self.split_at_repeated_tag(name);
            }
        }
        self.resolve_prose();
        self.section = Section::Tags;
        let Some((tag, rest)) = read else {
            self.fail(self.line, Some(text), Cause::BadTag);
            return "";
        };
        if self.raw.tags.len() < MAX_TAGS {
            self.raw.tags.push((self.line, tag));
        } else {
            self.fail(self.line, None, Cause::TooLarge);
        }
        rest
    }

    /// A second White, Black or Event belongs to the next game, which began at the last empty line if there was one.
    fn split_at_repeated_tag(&mut self, name: &str) {
        if !["Event", "White", "Black"].contains(&name) {
            return;
        }
        let Some(first) = self.raw.tags.iter().position(|(_, (known, _))| known == name) else { return };
        let (tags, text) =
            self.tag_gap.filter(|(tags, _)| first < *tags).unwrap_or((self.raw.tags.len(), self.raw.text.len()));
        let next = (self.raw.tags.split_off(tags), self.raw.text.split_off(text));
        self.finish();
        (self.raw.tags, self.raw.text) = next;
    }

    /// A game that was never played may repeat its odd result, such as `0-0` or `+/-`, in place of moves.
    fn is_forfeit(&self, word: &str) -> bool {
        self.raw.tags.iter().any(|(_, (name, value))| name == "Result" && value == word)
            && words::result(word).is_none()
    }

    fn bracket(&mut self, bracket: u8) {
        self.resolve_prose();
        if bracket == b'(' && self.has_move && self.section == Section::Moves {
            if self.variations.len() == MAX_NESTING {
                return self.fail(self.line, None, Cause::TooDeep);
            }
            self.variations.push(self.line);
            self.has_move = false;
            self.raw.has_variations = true;
        } else if bracket == b')' && self.variations.pop().is_some() {
            self.has_move = true;
        } else {
            self.fail(self.line, Some(&char::from(bracket).to_string()), Cause::StrayBracket);
        }
        self.advance_to(Section::Moves);
        self.emit(&[bracket, b' ']);
    }

    fn word(&mut self, text: &str, line_start: bool) {
        let read = words::read(text);
        // Games without tags begin at `1.`, and those without numbers after a result.
        let first_move =
            read.as_ref().is_ok_and(|word| word.number == Some(1)) && !text.contains("..") && !text.contains('…');
        let begins_new_game = match self.section {
            Section::After => {
                first_move
                    || (line_start && read.as_ref().is_ok_and(|word| word.san.is_some() && word.number.is_none()))
            }
            Section::Moves => first_move && line_start && self.variations.is_empty() && self.raw.moves.len() > 1,
            _ => false,
        };
        if begins_new_game {
            self.finish();
        }
        // A bare FEN above the moves gives their starting position.
        if let Some((line, prose)) =
            self.prose.take_if(|(_, prose)| self.section == Section::Before && fen::looks_like_fen(prose))
        {
            self.keep_source(&prose);
            self.raw.tags.push((line, ("FEN".into(), crate::text::printable(prose.trim()))));
        }
        self.resolve_prose();
        self.advance_to(Section::Moves);
        match read {
            Err(fault) => self.fail(self.line, Some(text), fault.into()),
            Ok(Word { result: Some(result), .. }) if !self.variations.is_empty() => {
                self.emit_comment(result.trim_matches('*'))
            }
            Ok(Word { result: Some(result), .. }) if self.raw.result.is_none_or(|(_, first)| first == result) => {
                self.raw.result = Some((self.line, result));
                self.section = Section::After;
            }
            Ok(_) if self.section == Section::After => self.fail(self.line, Some(text), Cause::AfterResult),
            Ok(word) => self.emit_word(word),
        }
    }

    fn emit_word(&mut self, word: Word) {
        self.number = word.number.or(self.number);
        self.has_move |= word.san.is_some();
        if self.raw.moves.len() >= MAX_PLIES && word.san.is_some() {
            self.fail(self.line, None, Cause::TooLarge);
        }
        if self.raw.fault.is_some() {
            return;
        }
        if let Some(san) = word.san {
            san.append_ascii_to(&mut self.raw.movetext);
            self.raw.movetext.push(b' ');
            self.raw.moves.push((self.line, self.number.take()));
        }
        for glyph in word.glyphs {
            write!(self.raw.movetext, "${glyph} ").expect("a vector takes any write");
        }
    }
}
