//! Decodes text files in the encodings that people save them in, and sanitises text for display.

mod lines;

pub use lines::{Decoded, Lines};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use std::borrow::Cow;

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

/// Detects whether a text is in the Western, Central European or Cyrillic Windows encoding.
#[derive(Default)]
pub struct LegacyDecoder {
    /// The lines seen so far that are not UTF-8.
    sample: Vec<u8>,
    guess: Option<&'static Encoding>,
}

impl LegacyDecoder {
    const MAX_SAMPLE_BYTES: usize = 64 << 10;

    /// Adds the lines that are not UTF-8 to the sample, and updates the guess.
    pub fn feed(&mut self, bytes: &[u8]) {
        let known = self.sample.len();
        for line in bytes.split(|byte| b"\r\n".contains(byte)).filter(|line| str::from_utf8(line).is_err()) {
            if self.sample.len() < Self::MAX_SAMPLE_BYTES {
                self.sample.extend(line.iter().take(Self::MAX_SAMPLE_BYTES).chain(b"\n"));
            }
        }
        if self.sample.len() == known {
            return;
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&self.sample, true);
        let detected = detector.guess(None, Utf8Detection::Deny);
        // A small sample, such as a name or two, can mislead the detector. So the encoding that puts the fewest symbols
        // inside words wins, and the detector only breaks ties.
        let symbols_in_words = |encoding: &'static Encoding| {
            let text: Vec<char> = encoding.decode(&self.sample).0.chars().collect();
            let is_symbol = |c: char| !c.is_ascii() && !c.is_alphabetic() && !"\u{a0}’‘“”„«»…–—´·".contains(c);
            text.windows(2)
                .filter(|pair| pair.iter().any(|&c| is_symbol(c)) && pair.iter().any(char::is_ascii_lowercase))
                .count()
        };
        let detected = if detected == encoding_rs::ISO_8859_2 { WINDOWS_1250 } else { detected };
        let mut candidates = vec![WINDOWS_1252, WINDOWS_1250];
        if detected == WINDOWS_1251 {
            candidates.push(WINDOWS_1251);
        }
        self.guess = candidates.into_iter().min_by_key(|&encoding| (symbols_in_words(encoding), encoding != detected));
    }

    pub fn decode<'a>(&self, bytes: &'a [u8]) -> Cow<'a, str> {
        self.guess.unwrap_or(WINDOWS_1252).decode(bytes).0
    }
}

/// Decodes a small file in any supported encoding, and normalises its line endings to `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let text = match (utf16(bytes), str::from_utf8(bytes)) {
        (Some(encoding), _) => encoding.decode(bytes).0,
        (None, Ok(text)) => text.into(),
        (None, Err(_)) => {
            let mut legacy = LegacyDecoder::default();
            legacy.feed(bytes);
            legacy.decode(bytes)
        }
    };
    text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', "")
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
