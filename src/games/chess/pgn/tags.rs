//! Tag pairs, such as `[White "Ada"]`.

use crate::text;

/// The seven that every exported game has, in their order.
pub const ROSTER: [&str; 7] = ["Event", "Site", "Date", "Round", "White", "Black", "Result"];
const QUOTES: [char; 4] = ['"', '“', '”', '„'];

/// The name and the rest after the opening quote, if `text` begins like a tag.
pub fn opening(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start();
    let length = text.find(|c: char| !(c.is_ascii_alphanumeric() || "_+#=:-".contains(c)))?;
    let value = text[length..].trim_start().strip_prefix(QUOTES)?;
    text.starts_with(|c: char| c.is_ascii_alphanumeric()).then_some((&text[..length], value))
}

/// Reads the tag that `text` begins with, and returns it with the rest of the line.
pub fn read(text: &str) -> Option<((String, String), &str)> {
    let (name, rest) = opening(text)?;
    let (value, rest) = strict(rest).or_else(|| lenient(rest))?;
    let known = ROSTER.iter().chain(&["FEN", "SetUp", "Variant"]).find(|known| known.eq_ignore_ascii_case(name));
    Some(((known.map_or(name, |known| known).into(), text::printable(unescape(value).trim())), rest))
}

fn strict(text: &str) -> Option<(&str, &str)> {
    let mut escaped = false;
    let end = text.bytes().position(|byte| {
        let closes = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    })?;
    Some((&text[..end], text[end + 1..].trim_start().strip_prefix(']')?))
}

/// For quotes that nobody escaped: the value ends at the first quote before a bracket or the end of the line.
fn lenient(text: &str) -> Option<(&str, &str)> {
    text.match_indices(QUOTES).find_map(|(end, quote)| {
        let rest = text[end + quote.len()..].trim_start();
        Some((&text[..end], rest.strip_prefix(']').or(rest.is_empty().then_some(rest))?))
    })
}

fn unescape(value: &str) -> std::borrow::Cow<'_, str> {
    if !value.contains('\\') {
        return value.into();
    }
    let (mut plain, mut letters) = (String::with_capacity(value.len()), value.chars().peekable());
    while let Some(letter) = letters.next() {
        plain.push(letters.next_if(|next| letter == '\\' && matches!(next, '"' | '\\')).unwrap_or(letter));
    }
    plain.into()
}

pub fn write(name: &str, value: &str) -> String {
    format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\""))
}
