//! Parses one word of movetext, such as `12.Ng1-f3!?`.

use crate::games::chess::{
    notation::{self, MoveError},
    notes,
};
use shakmaty::{
    Role,
    san::{San, SanPlus},
};

/// The parts of a word. Any may be missing, and all are in a word such as `e.p.`.
#[derive(Default)]
pub struct Word {
    pub number: Option<u32>,
    pub san: Option<San>,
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
    if let Some(number) = plain_number(word.as_bytes()) {
        return Ok(Word { number: Some(number), ..Word::default() });
    }
    if is_plain_move(word.as_bytes()) {
        return Ok(Word { san: word.parse().ok().map(|SanPlus { san, .. }| san), ..Word::default() });
    }
    if word.len() > 64 {
        return Err(MoveError::Unreadable);
    }
    if let Some(result) = result(word) {
        return Ok(Word { result: Some(result), ..Word::default() });
    }
    if let Some(number) = word.strip_prefix('$') {
        return Ok(Word { glyphs: vec![number.parse().or(Err(MoveError::Unreadable))?], ..Word::default() });
    }

    let plain: String = word.chars().filter_map(notation::normalize_char).collect();
    let digits = if plain.starts_with('0') { 0 } else { plain.bytes().take_while(u8::is_ascii_digit).count() };
    let number = plain[..digits].parse().ok();
    let body = plain[digits..].trim_start_matches('.');
    if body != "--"
        && let Some(glyphs) = glyphs(body)
    {
        return Ok(Word { number, glyphs, ..Word::default() });
    }
    // The move is the shortest prefix that leaves only glyphs: `Qd2+-` is `Qd2` and `+-`.
    let mut splits = body.char_indices().map(|(at, _)| at).chain([body.len()]).map(|at| body.split_at(at));
    let is_promotion = |(start, rest): (&str, &str)| {
        rest.trim_start_matches('=').starts_with('N') && start.ends_with(['1', '8', '=', '/', '('])
    };
    let parts = |split: (&str, &str)| {
        let san = notation::read(split.0).ok()?;
        let glyphs = glyphs(split.1)?;
        let pawn = matches!(san, San::Normal { role: Role::Pawn, .. });
        (!(pawn && is_promotion(split))).then_some((san, glyphs))
    };
    match splits.find_map(parts) {
        Some((san, glyphs)) => Ok(Word { number, san: Some(san), glyphs, result: None }),
        None => Err(notation::read(body.trim_end_matches(['!', '?'])).err().unwrap_or(MoveError::Unreadable)),
    }
}

/// Parses a move number written as `12.` or `12...`.
pub fn plain_number(word: &[u8]) -> Option<u32> {
    let digits = word.strip_suffix(b"...").or(word.strip_suffix(b"."))?;
    let is_number = matches!(digits, [b'1'..=b'9', ..]) && digits.len() < 9 && digits.iter().all(u8::is_ascii_digit);
    is_number.then(|| digits.iter().fold(0, |number, digit| number * 10 + u32::from(digit - b'0')))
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
