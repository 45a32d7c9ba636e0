//! The encoding that is assumed for text that is not Unicode.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::*;

/// The detector is slow, and learns little from more than this.
const MAX_DETECTED_BYTES: usize = 64 << 10;
const MAX_SAMPLE_WORDS: usize = 3;
const MAX_SAMPLE_CHARACTERS: usize = 40;

/// What a user is offered in place of the guess.
const CHOICES: [&Encoding; 15] = [
    WINDOWS_1252,
    WINDOWS_1250,
    ISO_8859_2,
    WINDOWS_1257,
    WINDOWS_1254,
    MACINTOSH,
    WINDOWS_1251,
    KOI8_U,
    WINDOWS_1253,
    WINDOWS_1255,
    WINDOWS_1256,
    GBK,
    BIG5,
    SHIFT_JIS,
    EUC_KR,
];

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Guess {
    pub encoding: &'static Encoding,
    detected: &'static Encoding,
    /// The first few words whose letters depend on the encoding.
    sample: Vec<u8>,
}

impl Guess {
    /// Asks chardetng about the lines of `bytes` that are not UTF-8.
    pub fn new(bytes: &[u8]) -> Self {
        let lines = bytes.split_inclusive(|byte| b"\r\n".contains(byte)).filter(|line| str::from_utf8(line).is_err());
        let text: Vec<u8> = lines.flatten().copied().take(MAX_DETECTED_BYTES).collect();
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        // The text may have been cut inside a character, so it is not called complete.
        detector.feed(&text, false);
        let encoding = detector.guess(None, Utf8Detection::Deny);
        let words = text.split(|byte| b" \t\r\n\",;".contains(byte)).filter(|word| !word.is_ascii());
        Self { encoding, detected: encoding, sample: words.take(MAX_SAMPLE_WORDS).collect::<Vec<_>>().join(&b' ') }
    }

    /// What `text`, which was read in this encoding, says in another. Letters that this one lacks were typed, and stay.
    pub fn corrected(&self, text: &str, other: &'static Encoding) -> String {
        let (mut corrected, mut bytes) = (String::new(), Vec::new());
        for letter in text.chars() {
            match self.encoding.encode(letter.encode_utf8(&mut [0; 4])) {
                (encoded, _, false) => bytes.extend_from_slice(&encoded),
                _ => {
                    corrected += &other.decode_without_bom_handling(&bytes).0;
                    corrected.push(letter);
                    bytes.clear();
                }
            }
        }
        corrected + &other.decode_without_bom_handling(&bytes).0
    }

    /// The encodings that the text may be in, each with a few words as they then read.
    pub fn choices(&self) -> Vec<(&'static Encoding, String)> {
        let others = CHOICES.into_iter().filter(|&encoding| encoding != self.detected);
        let mut choices = Vec::new();
        for encoding in [self.detected].into_iter().chain(others) {
            let (words, has_errors) = encoding.decode_without_bom_handling(&self.sample);
            if encoding == self.detected || !has_errors {
                choices.push((encoding, super::printable(&words).chars().take(MAX_SAMPLE_CHARACTERS).collect()));
            }
        }
        choices
    }
}
