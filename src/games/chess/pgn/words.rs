//! Parses one word of movetext, such as `12.Ng1-f3!?`.

use crate::games::chess::{
    notation::{self, MoveError, Notation},
    notes,
};
use shakmaty::{
    Role,
    san::{San, SanPlus},
};

/// No move, number or result is longer.
pub const MAX_WORD_BYTES: usize = 64;

/// The parts of a word. Any may be missing, and all are in a word such as `e.p.`.
#[derive(Default)]
pub struct Word {
    pub number: Option<u32>,
    /// Whether it has the dots that stand before a move of Black's.
    pub has_ellipsis: bool,
    pub written: Option<Notation>,
    pub glyphs: Vec<u8>,
    pub result: Option<&'static str>,
}

pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}' | '\0')
}

/// Splits `text`, which must begin with a word, into that word and the rest.
pub fn split_first(text: &str) -> (&str, &str) {
    let first = text.chars().next().map_or(0, char::len_utf8);
    let mut end = text[first..]
        .find(|c| is_space(c) || matches!(c, '{' | '}' | '(' | ')' | ';' | '[' | '$' | ','))
        .map_or(text.len(), |at| at + first);
    // `e8(Q)` is a promotion and not a variation.
    if let [.., b'1' | b'8' | b'='] = text.as_bytes()[..end]
        && let [b'(', b'Q' | b'R' | b'B' | b'N', b')', ref rest @ ..] = text.as_bytes()[end..]
    {
        end += 3 + rest.iter().take_while(|byte| b"+#!?".contains(byte)).count();
    }
    text.split_at(end)
}

/// The standard form of a game result, if `word` is one.
pub fn result(word: &str) -> Option<&'static str> {
    if word.len() > MAX_WORD_BYTES {
        return None;
    }
    let plain: String = word.chars().filter_map(notation::normalize_char).filter(|c| !c.is_whitespace()).collect();
    match plain.replace(':', "-").trim_end_matches('.') {
        "1-0" => Some("1-0"),
        "0-1" => Some("0-1"),
        "1/2-1/2" | "½-½" | "1/2" | "½" | "0.5-0.5" | "=-=" => Some("1/2-1/2"),
        "*" => Some("*"),
        _ => None,
    }
}

pub fn read(word: &str) -> Result<Word, MoveError> {
    if is_plain_move(word.as_bytes()) {
        return Ok(Word {
            written: word.parse().ok().map(|SanPlus { san, .. }| Notation::San(san)),
            ..Word::default()
        });
    }
    if word.len() > MAX_WORD_BYTES {
        return Err(MoveError::Unreadable);
    }
    if let Some(result) = result(word) {
        return Ok(Word { result: Some(result), ..Word::default() });
    }
    let plain: String = word.replace('…', "...").chars().filter_map(notation::normalize_char).collect();
    if let Some(rest) = plain.strip_prefix('$') {
        let (number, signs) = rest.split_at(count_digits(rest.as_bytes()));
        let (Ok(number), Some(mut glyphs)) = (number.parse(), glyphs(signs)) else { return Err(MoveError::Unreadable) };
        glyphs.insert(0, number);
        return Ok(Word { glyphs, ..Word::default() });
    }

    let (digits, rest) = plain.split_at(count_digits(plain.as_bytes()));
    // Without a full stop, a zero begins castling or a null move.
    let (digits, rest) = if digits.starts_with('0') && !rest.starts_with('.') { ("", &*plain) } else { (digits, rest) };
    let numbered = Word { number: digits.parse().ok(), has_ellipsis: rest.starts_with(".."), ..Word::default() };
    let body = rest.trim_start_matches('.');
    if body != "--"
        && let Some(glyphs) = glyphs(body)
    {
        return Ok(Word { glyphs, ..numbered });
    }
    // The move is the shortest prefix that leaves only glyphs: `Qd2+-` is `Qd2` and `+-`.
    let mut splits = body.char_indices().map(|(at, _)| at).chain([body.len()]).map(|at| body.split_at(at));
    let parts = |(start, rest): (&str, &str)| {
        let (glyphs, written) = (glyphs(rest)?, notation::read(start).ok()?);
        let may_promote = match written {
            Notation::San(San::Normal { role: Role::Pawn, .. }) => start.ends_with(['1', '8', '=', '/', '(']),
            Notation::San(_) => false,
            Notation::Short(_) => true,
        };
        // After a pawn's move to the last rank, N is a knight and not the sign of a novelty.
        let is_promotion = may_promote && rest.trim_start_matches('=').starts_with('N');
        (!is_promotion).then_some((written, glyphs))
    };
    match splits.find_map(parts) {
        Some((written, glyphs)) => Ok(Word { written: Some(written), glyphs, ..numbered }),
        None => Err(notation::read(body.trim_end_matches(['!', '?'])).err().unwrap_or(MoveError::Unreadable)),
    }
}

/// The move that an unreadable word begins with, if a result or the next move's number follows it without a space, as
/// in `Qxf7#1-0` or `e52.Nf3`.
pub fn glued_move(word: &str) -> Option<&str> {
    let is_number = |text: &str| text.starts_with(|c: char| c.is_ascii_digit()) && text.contains('.');
    let mut splits = word.char_indices().take(MAX_WORD_BYTES).map(|(at, _)| word.split_at(at));
    let (start, _) = splits.find(|(start, rest)| {
        let can_follow = result(rest).is_some() || (is_number(rest) && read(rest).is_ok());
        can_follow && read(start).is_ok_and(|word| word.has_unmistakable_move())
    })?;
    Some(start)
}

impl Word {
    pub fn has_unmistakable_move(&self) -> bool {
        self.written.is_some_and(Notation::is_unmistakable)
    }
}

pub fn count_digits(text: &[u8]) -> usize {
    text.iter().take_while(|byte| byte.is_ascii_digit()).count()
}

/// Whether a word is one of the usual forms of standard notation, as nearly every move is.
pub fn is_plain_move(word: &[u8]) -> bool {
    let ([bare @ .., b'+' | b'#'] | bare) = word;
    match bare {
        [start @ .., b'a'..=b'h', b'1'..=b'8'] => match start {
            [] | [b'a'..=b'h', b'x'] => true,
            [b'K' | b'Q' | b'R' | b'B' | b'N', rest @ ..] => {
                matches!(rest, [] | [b'x' | b'a'..=b'h' | b'1'..=b'8'] | [b'a'..=b'h' | b'1'..=b'8', b'x'])
            }
            _ => false,
        },
        other => other == b"O-O" || other == b"O-O-O",
    }
}

/// Parses `text` as a run of glyphs, skipping signs of check and en passant. Returns `None` if it has anything else.
fn glyphs(mut text: &str) -> Option<Vec<u8>> {
    let mut found = Vec::new();
    while !text.is_empty() {
        let mut starts = (1..=text.len().min(6)).rev().filter_map(|length| text.split_at_checked(length));
        text = match starts.find_map(|(sign, rest)| Some((notes::glyph(sign)?, rest))) {
            Some((glyph, rest)) => {
                found.push(glyph);
                rest
            }
            None => ["e.p.", "e.p", "ep", "+", "#", "."].iter().find_map(|sign| text.strip_prefix(sign))?,
        };
    }
    Some(found)
}
