//! Tokenises a line of a game into tags, comments, brackets and words.

use super::{MoveNumber, PossibleResult, RawMove, Section, Splitter, SuspectComment};
use crate::games::chess::{
    fen,
    notation::{self, MoveError, Notation},
    pgn::{
        MAX_NESTING, MAX_PLIES,
        fault::Cause,
        prose::{ends_in_moves, is_trailing_text, strip_forum_marker},
        tags,
        words::{self, Word, is_space},
    },
};
use shakmaty::san::San;
use std::mem;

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
                let plain = self.scan_plain(rest);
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
            self.annotate(b"\n");
        }
    }

    /// Consumes the first token of `text`, and returns the rest.
    fn token<'a>(&mut self, text: &'a str, line_start: bool) -> &'a str {
        if let Some(opened) = self.comment {
            return self.comment_text(text, opened);
        }
        if let Some(rest) = strip_forum_marker(text) {
            return rest;
        } else if self.section == Section::After && !line_start && self.raw.fault.is_none() && is_trailing_text(text) {
            self.emit_comment(text);
            return "";
        }
        match text.as_bytes()[0] {
            b'[' if self.is_tag(text, line_start) => return self.tag(text),
            b'{' => {
                self.resolve_prose();
                self.comment = Some(self.line);
                self.annotate(b"{");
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
            _ => return self.first_word(text, line_start),
        }
        &text[1..]
    }

    fn is_tag(&self, text: &str, line_start: bool) -> bool {
        (line_start && self.section == Section::Tags)
            || tags::opening(text).is_some()
            || (line_start && tags::is_attempt(text))
    }

    /// Consumes a comment's text up to its next brace. `opened` is the comment's first line.
    fn comment_text<'a>(&mut self, text: &'a str, opened: u64) -> &'a str {
        let Some(brace) = memchr::memchr2(b'{', b'}', text.as_bytes()) else {
            self.annotate(text.as_bytes());
            return "";
        };
        let (words, rest) = (&text[..brace], &text[brace + 1..]);
        self.annotate(words.as_bytes());
        let moves_before = self.raw.moves.len();
        let has_inner_brace = self.raw.suspect_comments.last().is_some_and(|last| last.moves_before == moves_before);
        if text.as_bytes()[brace] == b'{' {
            self.annotate(b"(");
            if self.raw.fault.is_none() {
                let earlier = self.raw.text.rsplit('{').next().unwrap_or_default();
                let has_moves = ends_in_moves(&format!("{earlier}{words}"));
                self.raw.suspect_comments.push(SuspectComment { line: opened, moves_before, has_moves });
            }
        } else if has_inner_brace && rest.find(['{', '}']).is_some_and(|next| rest.as_bytes()[next] == b'}') {
            // The brace closes an inner one, since a second closes the comment.
            self.annotate(b")");
            self.raw.suspect_comments.pop();
        } else {
            self.annotate(b"}");
            self.comment = None;
        }
        rest
    }

    /// Consumes the word that `text` begins with, and returns the rest.
    fn first_word<'a>(&mut self, text: &'a str, line_start: bool) -> &'a str {
        let (mut word, _) = words::split_first(text);
        if self.section == Section::Moves
            && COMMENT_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word.trim_end_matches(['.', '!'])))
        {
            self.emit_comment(word);
            return &text[word.len()..];
        }
        // A result may have spaces round its dash.
        if matches!(word, "1" | "0" | "½" | "1/2") {
            let near = &text[..text.floor_char_boundary(words::MAX_WORD_BYTES)];
            let start = &near[..near.find(['{', ';', '[']).unwrap_or(near.len())];
            if words::result(start).is_some() {
                word = start;
            }
        }
        let mut read = words::read(word);
        if self.is_odd_result(word) {
            self.odd_result_word(word, read, line_start);
            return &text[word.len()..];
        }
        if read.is_err()
            && let Some(start) = words::glued_move(word)
        {
            word = start;
            read = words::read(word);
        }
        self.word(word, read, line_start);
        &text[word.len()..]
    }

    /// Whether `word` repeats an odd Result tag, in a place where a result may stand.
    fn is_odd_result(&self, word: &str) -> bool {
        let letters = |text: &str| text.chars().filter_map(notation::normalize_char).collect::<String>();
        self.section != Section::After
            && self.prose.is_none()
            && self.number.is_none()
            && self.variations.is_empty()
            && self.odd_result.as_ref().is_some_and(|result| letters(result) == letters(word))
    }

    /// After moves, `0-0` may still be castling and `+/-` a glyph. That is settled at the end of the game.
    fn odd_result_word(&mut self, text: &str, read: Result<Word, MoveError>, line_start: bool) {
        if self.raw.moves.is_empty() || read.is_err() {
            self.emit_comment(text);
            self.section = Section::After;
            return;
        }
        let (movetext, moves) = (self.raw.movetext.len(), self.raw.moves.len());
        self.word(text, read, line_start);
        if self.odd_result.is_some() {
            self.possible_result = Some(PossibleResult {
                movetext: movetext..self.raw.movetext.len(),
                moves: moves..self.raw.moves.len(),
            });
        }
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
        self.number = None;
        self.emit(&[bracket, b' ']);
    }

    fn word(&mut self, text: &str, read: Result<Word, MoveError>, line_start: bool) {
        if read.as_ref().is_ok_and(|word| self.begins_new_game(word, line_start)) {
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

    /// Games without tags begin at `1.`, and those without numbers after a result.
    fn begins_new_game(&self, word: &Word, line_start: bool) -> bool {
        let is_first_move = word.number == Some(1) && !word.has_ellipsis;
        match (self.section, &self.raw.moves[..]) {
            (Section::After, _) => is_first_move || (line_start && word.written.is_some() && word.number.is_none()),
            (Section::Moves, [first, _, ..]) => {
                let counts_from_zero = first.number.is_some_and(|number| number.value == 0);
                is_first_move && line_start && self.variations.is_empty() && !counts_from_zero
            }
            _ => false,
        }
    }

    fn emit_word(&mut self, word: Word) {
        if let Some(value) = word.number {
            self.number = Some(MoveNumber { value, has_ellipsis: word.has_ellipsis });
        } else if let Some(number) = &mut self.number {
            number.has_ellipsis |= word.has_ellipsis;
        }
        self.has_move |= word.written.is_some();
        if self.raw.moves.len() >= MAX_PLIES && word.written.is_some() {
            self.fail(self.line, None, Cause::TooLarge);
        }
        if self.raw.fault.is_some() {
            return;
        }
        if let Some(written) = word.written {
            let (san, short_capture) = match written {
                Notation::San(san) => (san, None),
                Notation::Short(capture) => (San::Null, Some(capture)),
            };
            san.append_ascii_to(&mut self.raw.movetext);
            self.raw.movetext.push(b' ');
            self.raw.moves.push(RawMove { line: self.line, number: self.number.take(), short_capture });
        }
        for glyph in word.glyphs {
            self.annotate(format!("${glyph} ").as_bytes());
        }
    }
}
