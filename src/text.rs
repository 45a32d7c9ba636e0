//! Text as people save it, made plain.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use std::borrow::Cow;

/// The UTF-16 that a file starts in, told by its byte-order mark or by the zeros between ASCII letters.
pub fn utf16(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xff, 0xfe, ..] | [1..=255, 0, _, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, _, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// Whether a file's start is that of an archive, a picture or the like.
pub fn is_binary(start: &[u8]) -> bool {
    let start = &start[..start.len().min(1024)];
    let packed = [&b"PK\x03\x04"[..], b"\x1f\x8b", b"\x28\xb5\x2f\xfd", b"BZh9", b"%PDF"]
        .iter()
        .any(|magic| start.starts_with(magic));
    packed || start.iter().filter(|&&byte| byte < 9).count() > start.len() / 20 + 2
}

/// Tells which of Windows's western, central European and Cyrillic encodings a text is in.
#[derive(Default)]
pub struct Legacy {
    /// The lines seen so far that are not UTF-8.
    sample: Vec<u8>,
    guess: Option<&'static Encoding>,
}

impl Legacy {
    const ENOUGH: usize = 64 << 10;

    pub fn study(&mut self, bytes: &[u8]) {
        let known = self.sample.len();
        for line in bytes.split(|byte| b"\r\n".contains(byte)).filter(|line| str::from_utf8(line).is_err()) {
            if self.sample.len() < Self::ENOUGH {
                self.sample.extend(line.iter().take(Self::ENOUGH).chain(b"\n"));
            }
        }
        if self.sample.len() == known {
            return;
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&self.sample, true);
        let detected = detector.guess(None, Utf8Detection::Deny);
        // A name or two can mislead the detector, so an encoding that puts signs inside words loses first.
        let signs_in_words = |encoding: &'static Encoding| {
            let text: Vec<char> = encoding.decode(&self.sample).0.chars().collect();
            let is_sign = |c: char| !c.is_ascii() && !c.is_alphabetic() && !"\u{a0}’‘“”„«»…–—´·".contains(c);
            text.windows(2)
                .filter(|pair| pair.iter().any(|&c| is_sign(c)) && pair.iter().any(char::is_ascii_lowercase))
                .count()
        };
        let detected = if detected == encoding_rs::ISO_8859_2 { WINDOWS_1250 } else { detected };
        let ours = [WINDOWS_1252, WINDOWS_1250].into_iter().chain(Some(detected).filter(|&own| own == WINDOWS_1251));
        self.guess = ours.min_by_key(|&own| (signs_in_words(own), own != detected));
    }

    pub fn decode<'a>(&self, bytes: &'a [u8]) -> Cow<'a, str> {
        self.guess.unwrap_or(WINDOWS_1252).decode(bytes).0
    }
}

/// A small file's text, whatever editor saved it, with `\n` between lines.
pub fn decode(bytes: &[u8]) -> String {
    let text = match (utf16(bytes), str::from_utf8(bytes)) {
        (Some(encoding), _) => encoding.decode(bytes).0,
        (None, Ok(text)) => text.into(),
        (None, Err(_)) => {
            let mut legacy = Legacy::default();
            legacy.study(bytes);
            legacy.decode(bytes)
        }
    };
    text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', "")
}

/// Whether a character steers a terminal or reorders the text around it, instead of being read.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// `text` on one line, safe to print in a terminal.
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
