//! Text as people save it, made plain.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The UTF-16 that a file starts in, told by its byte-order mark or by the zeros between ASCII letters.
pub fn utf16(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xff, 0xfe, ..] | [1..=255, 0, _, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, _, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// A small file's text, whatever editor saved it, with `\n` between lines.
pub fn decode(bytes: &[u8]) -> String {
    let encoding = utf16(bytes).unwrap_or(if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 });
    let (text, ..) = encoding.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', "")
}

/// Whether a character steers a terminal or reorders the text around it, instead of being read.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// `text` on one line, safe to print in a terminal.
pub fn printable(text: &str) -> String {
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
