//! The fast path for movetext as programs write it, which needs no normalising. Any other is left to `scan`.

use super::{MoveNumber, RawMove, Splitter};
use crate::games::chess::pgn::{MAX_PLIES, words};

impl Splitter {
    /// Returns how many bytes of `text` it consumed.
    pub(super) fn scan_plain(&mut self, text: &str) -> usize {
        let (bytes, mut taken) = (text.as_bytes(), 0);
        while let Some(&first) = bytes.get(taken) {
            let rest = &bytes[taken..];
            let length = match first {
                b' ' => Some(1),
                b'1'..=b'9' => self.plain_number(rest),
                b'{' => self.plain_comment(rest),
                b'$' => self.plain_glyph(rest),
                _ => self.plain_move(rest),
            };
            let Some(length) = length else { break };
            taken += length;
        }
        taken
    }

    /// `12.` or `12...`, with or without a space after it.
    fn plain_number(&mut self, text: &[u8]) -> Option<usize> {
        let digits = words::count_digits(text);
        let dots = text[digits..].iter().take_while(|&&byte| byte == b'.').count();
        if digits > 8 || dots == 0 || !matches!(text.get(digits + dots), None | Some(b' ' | b'A'..=b'Z' | b'a'..=b'h'))
        {
            return None;
        }
        let value = text[..digits].iter().fold(0, |number, digit| number * 10 + u32::from(digit - b'0'));
        // `1.` may begin the next game.
        if value == 1 && dots == 1 {
            return None;
        }
        self.number = Some(MoveNumber { value, has_ellipsis: dots > 1 });
        Some(digits + dots)
    }

    fn plain_move(&mut self, text: &[u8]) -> Option<usize> {
        let word = &text[..text.iter().position(|&byte| ends_word(byte)).unwrap_or(text.len())];
        let marks = word.iter().rev().take(2).take_while(|byte| matches!(byte, b'!' | b'?')).count();
        let (san, marks) = word.split_at(word.len() - marks);
        if !words::is_plain_move(san) || self.raw.moves.len() >= MAX_PLIES {
            return None;
        }
        self.raw.movetext.extend_from_slice(san);
        if !marks.is_empty() {
            self.annotate(marks);
        }
        self.raw.movetext.push(b' ');
        self.raw.moves.push(RawMove { line: self.line, number: self.number.take(), short_capture: None });
        self.has_move = true;
        Some(word.len())
    }

    /// A comment that ends on this line, with no brace inside it.
    fn plain_comment(&mut self, text: &[u8]) -> Option<usize> {
        let end = 1 + memchr::memchr2(b'{', b'}', &text[1..])?;
        if text[end] == b'{' {
            return None;
        }
        self.annotate(&text[..=end]);
        Some(end + 1)
    }

    fn plain_glyph(&mut self, text: &[u8]) -> Option<usize> {
        let length = 1 + words::count_digits(&text[1..]);
        if !(2..=3).contains(&length) || !text.get(length).copied().is_none_or(ends_word) {
            return None;
        }
        self.annotate(&text[..length]);
        self.annotate(b" ");
        Some(length)
    }
}

fn ends_word(byte: u8) -> bool {
    matches!(byte, b' ' | b')' | b'{')
}
