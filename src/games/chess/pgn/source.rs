//! Finds the bytes that a game's text was decoded from, so that saving can write the same ones back.

use crate::text::Line;
use encoding_rs::Encoding;
use std::collections::VecDeque;

/// The lines that have been read, and that no game has taken yet.
#[derive(Default)]
pub struct Source {
    bytes: VecDeque<u8>,
    /// Each line's length in `bytes`, and its encoding unless that is UTF-8.
    lines: VecDeque<(usize, Option<&'static Encoding>)>,
}

impl Source {
    pub fn push(&mut self, line: &Line) {
        self.bytes.extend(line.bytes);
        self.lines.push_back((line.bytes.len(), line.encoding));
    }

    /// Takes the bytes of the next `text`, in which every line has ended with `\n`.
    pub fn take(&mut self, text: &str) -> Vec<u8> {
        let mut length = 0;
        for piece in text.split_inclusive('\n') {
            let Some((left, encoding)) = self.lines.front_mut() else { break };
            if piece.ends_with('\n') {
                length += *left;
                self.lines.pop_front();
            } else {
                let used = encoding.map_or(piece.len(), |encoding| encoded_length(piece, encoding)).min(*left);
                *left -= used;
                length += used;
            }
        }
        self.bytes.drain(..length).collect()
    }

    pub fn take_rest(self) -> Vec<u8> {
        self.bytes.into()
    }
}

fn encoded_length(text: &str, encoding: &'static Encoding) -> usize {
    if encoding.is_single_byte() { text.chars().count() } else { encoding.encode(text).0.len() }
}
