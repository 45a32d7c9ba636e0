//! Heuristics that tell prose, such as titles and signatures, from movetext.

use super::{
    tags,
    words::{self, Word, is_space},
};
use crate::games::chess::notation::MoveError;

/// Whether a line is prose, such as a title, and not part of a game.
pub fn is_prose(line: &str) -> bool {
    if strip_forum_marker(line).is_some() || (line.starts_with("1.") && line.contains(" 2.")) {
        return false;
    } else if line.starts_with('[') {
        return !line.contains(['"', '“', '„']) && !tags::is_attempt(line) && !line.starts_with("[%");
    } else if line.starts_with(['{', ';', '(', ')', '$'])
        || line
            .strip_prefix("1. ")
            .and_then(|rest| rest.split(' ').next())
            .is_some_and(|word| words::is_plain_move(word.as_bytes()))
    {
        return false;
    }
    let plain_moves = line.split([' ', '.']).filter(|word| words::is_plain_move(word.as_bytes()));
    let ends_in_result = line.rsplit(' ').next().and_then(words::result).is_some();
    let moves_needed = if ends_in_result { 2 } else { 4 };
    if plain_moves.take(4).count() >= moves_needed {
        return false;
    }
    let is_move = |word: &Result<Word, MoveError>| match word {
        Ok(word) if line.starts_with(|c: char| c.is_ascii_digit()) => word.written.is_some() || word.result.is_some(),
        Ok(word) => word.has_unmistakable_move() || word.result.is_some(),
        Err(fault) => matches!(fault, MoveError::Foreign { .. }),
    };
    let start = line.split(['{', '(', ';', '[']).next().unwrap_or_default();
    let read: Vec<_> = start
        .split(|c| is_space(c) || c == ',' || c == '$')
        .filter(|word| !word.is_empty())
        .take(6)
        .map(|word| words::read(word).or_else(|fault| words::glued_move(word).map_or(Err(fault), words::read)))
        .collect();
    let moves = read.iter().filter(|word| is_move(word)).count();
    let is_sign = |word: &Result<Word, MoveError>| word.as_ref().is_ok_and(|word| word.written.is_none());
    let unknown = read.iter().filter(|word| !is_move(word) && !is_sign(word)).count();
    // A year or a row of dashes alone is a heading, although it could be parsed as a move number or a glyph.
    let only_signs = moves == 0
        && !(line.ends_with('.') && read.len() == 1)
        && start.len() == line.len()
        && !(read.len() == 1 && line.len() <= 3);
    only_signs || (unknown > 0 && moves <= unknown && !(moves > 0 && line.starts_with("1.")))
}

/// Whether a line is a row of dashes, as between two games, and not a null move.
pub fn is_rule(line: &str) -> bool {
    line.len() >= 3 && line.bytes().all(|byte| byte == b'-')
}

/// The rest of `text`, if it begins with `[pgn]` or `[/pgn]`, which forums put round a game.
pub fn strip_forum_marker(text: &str) -> Option<&str> {
    let past =
        |marker: &str| text.split_at_checked(marker.len()).filter(|(start, _)| start.eq_ignore_ascii_case(marker));
    past("[pgn]").or_else(|| past("[/pgn]")).map(|(_, rest)| rest)
}

/// Whether the text after a result on its line is prose, such as `Black resigns` or `(time)`.
pub fn is_trailing_text(text: &str) -> bool {
    let is_movetext =
        |word: &str| word.contains(['{', ';', '[']) || words::read(word).is_ok_and(|word| word.has_unmistakable_move());
    let begins_with_result = words::result(text).or_else(|| words::result(words::split_first(text).0)).is_some();
    !begins_with_result && !text.split([' ', '\t', '.', '(', ')']).any(is_movetext)
}

/// Whether the text between two opening braces reads as moves with the second brace's comment on the last of them.
pub fn ends_in_moves(text: &str) -> bool {
    let parts: Vec<_> = text.split(|c: char| c.is_whitespace() || c == '.').filter(|part| !part.is_empty()).collect();
    let has_numbered_move = parts.windows(2).any(|pair| {
        pair[0].parse::<u16>().is_ok() && words::is_plain_move(pair[1].trim_end_matches(['!', '?']).as_bytes())
    });
    has_numbered_move && parts.last().is_some_and(|last| words::read(last.trim_matches(['(', ')'])).is_ok())
}
