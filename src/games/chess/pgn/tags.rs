//! Tag pairs, such as `[White "Ada"]`.

use crate::text;

/// The Seven Tag Roster: the tags that every exported game has, in their order.
pub const ROSTER: [&str; 7] = ["Event", "Site", "Date", "Round", "White", "Black", "Result"];
const QUOTES: [char; 4] = ['"', '“', '”', '„'];

/// If `text` begins like a tag, returns the tag's name and the text after its opening quote.
pub fn opening(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start();
    let length = text.find(|c: char| !(c.is_ascii_alphanumeric() || "_+#=:-".contains(c)))?;
    let value = text[length..].trim_start().strip_prefix(QUOTES)?;
    text.starts_with(|c: char| c.is_ascii_alphanumeric()).then_some((&text[..length], value))
}

/// Reads the tag that `text` begins with, and returns it with the rest of the line.
pub fn read(text: &str) -> Option<((String, String), &str)> {
    let (name, rest) = opening(text)?;
    let (value, rest) = strict_value(rest).or_else(|| lenient_value(rest))?;
    let known = ROSTER.iter().chain(&["FEN", "SetUp", "Variant"]).find(|known| known.eq_ignore_ascii_case(name));
    Some(((known.map_or(name, |known| known).into(), text::printable(unescape(value).trim())), rest))
}

fn strict_value(text: &str) -> Option<(&str, &str)> {
    let mut escaped = false;
    let end = text.bytes().position(|byte| {
        let closes = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    })?;
    Some((&text[..end], text[end + 1..].trim_start().strip_prefix(']')?))
}

/// Accepts unescaped quotes: the value ends at the first quote that comes before a bracket or the end of the line.
fn lenient_value(text: &str) -> Option<(&str, &str)> {
    text.match_indices(QUOTES).find_map(|(end, quote)| {
        let rest = text[end + quote.len()..].trim_start();
        let rest = if rest.is_empty() { rest } else { rest.strip_prefix(']')? };
        Some((&text[..end], rest))
    })
}

fn unescape(value: &str) -> std::borrow::Cow<'_, str> {
    if !value.contains('\\') {
        return value.into();
    }
    let mut plain = String::with_capacity(value.len());
    let mut letters = value.chars().peekable();
    while let Some(letter) = letters.next() {
        if letter == '\\'
            && let Some(escaped) = letters.next_if(|next| matches!(next, '"' | '\\'))
        {
            plain.push(escaped);
        } else {
            plain.push(letter);
        }
    }
    plain.into()
}

pub fn write(name: &str, value: &str) -> String {
    format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\""))
}
