//! Decodes text files in the encodings that people save them in, and sanitises text for display.

mod guess;
mod lines;
mod packed;

pub use guess::Guess;
pub use lines::{Decoded, Line, Lines};
pub use packed::{pack, unpack};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// Detects UTF-16 and its byte order from the start of a file, by the byte-order mark or by the zeros between ASCII
/// letters.
pub fn utf16(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xff, 0xfe, ..] | [1..=255, 0, _, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, _, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// Whether the start of a file looks like an archive, a picture or other binary data.
pub fn is_binary(start: &[u8]) -> bool {
    let start = &start[..start.len().min(1024)];
    let has_magic_number = [&b"PK\x03\x04"[..], b"\x1f\x8b", b"\x28\xb5\x2f\xfd", b"BZh9", b"%PDF"]
        .iter()
        .any(|magic| start.starts_with(magic));
    has_magic_number || start.iter().filter(|&&byte| byte < 9).count() > start.len() / 20 + 2
}

/// The guess that a file needs, unless it is Unicode.
pub fn guess(bytes: &[u8]) -> Option<Guess> {
    let is_unicode = Encoding::for_bom(bytes).is_some() || utf16(bytes).is_some() || str::from_utf8(bytes).is_ok();
    if is_unicode { None } else { Some(Guess::new(bytes)) }
}

/// Decodes a small file, and normalises its line endings to `\n`.
pub fn decode(bytes: &[u8]) -> String {
    decode_as(bytes, guess(bytes).as_ref())
}

/// Like [`decode`], with a guess that the user may have corrected.
pub fn decode_as(bytes: &[u8], guess: Option<&Guess>) -> String {
    let encoding = guess.map(|guess| guess.encoding).or(utf16(bytes)).unwrap_or(UTF_8);
    encoding.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', "")
}

/// Whether a character controls a terminal or reorders the text around it, instead of being displayed.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// Replaces control characters, so that `text` is one line and safe to print in a terminal.
pub fn printable(text: &str) -> String {
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return text.into();
    }
    text.chars()
        .map(|c| {
            if !is_control(c) {
                c
            } else if c.is_whitespace() {
                ' '
            } else {
                '\u{fffd}'
            }
        })
        .collect()
}
