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
    Some((tag(name, value), rest))
}

fn known_name(name: &str) -> Option<&'static str> {
    ROSTER.into_iter().chain(["FEN", "SetUp", "Variant"]).find(|known| known.eq_ignore_ascii_case(name))
}

fn tag(name: &str, value: &str) -> (String, String) {
    (known_name(name).unwrap_or(name).into(), text::printable(unescape(value).trim()))
}

/// Whether a line is meant as a tag, even a malformed one.
pub fn is_attempt(line: &str) -> bool {
    let Some(inside) = line.strip_prefix('[').filter(|inside| !inside.starts_with('%')) else { return false };
    let inside = inside.split(']').next().unwrap_or_default();
    // `[Round 2]` may as well be a heading.
    let is_known = |(name, _)| known_name(name).is_some_and(|name| name != "Round");
    inside.contains(QUOTES) || inside.split_once(' ').is_some_and(is_known)
}

/// Makes the best of a tag that [`read`] refuses, and returns it with the rest of the line.
pub fn repair(text: &str) -> ((String, String), &str) {
    let text = &text[1..];
    let is_alone = text.trim_end().ends_with(']') && !text.contains("] [") && !text.contains("][");
    let (inside, rest) = if is_alone { text.rsplit_once(']') } else { text.split_once(']') }.unwrap_or((text, ""));
    let (name, value) = match inside.trim().split_once(QUOTES) {
        // A quote that ends the tag does not begin its value.
        Some((name, value)) if !value.is_empty() => (name, value),
        _ => inside.trim().split_once([' ', '=', ':']).unwrap_or((inside, "")),
    };
    let words: Vec<_> = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let name = if words.is_empty() { "Note".into() } else { words.join("_") };
    (tag(&name, value.trim().trim_matches(|c| c == '\'' || QUOTES.contains(&c))), rest)
}

/// The end of a tag's value, if `line` can be the second line of a tag.
pub fn continuation(line: &str) -> Option<String> {
    let value = line.strip_suffix(']')?.trim_end().strip_suffix(QUOTES)?;
    (!line.starts_with('[')).then(|| text::printable(&unescape(value)))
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
    let found = text.match_indices(QUOTES).find_map(|(end, quote)| {
        let rest = text[end + quote.len()..].trim_start();
        let rest = if rest.is_empty() { rest } else { rest.strip_prefix(']')? };
        Some((&text[..end], rest))
    });
    // The value of an unclosed tag would take in the next tag on its line.
    found.filter(|(value, _)| !value.split(']').skip(1).any(|after| opening(after.trim_start()).is_some()))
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
