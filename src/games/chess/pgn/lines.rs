//! A stream of bytes as lines of text, whatever its encoding and line endings.

use super::MOST_BYTES;
use crate::text::{self, Legacy};
use std::{
    borrow::Cow,
    io::{self, Read},
};

const CHUNK: u64 = 128 << 10;

pub struct Lines<R> {
    source: R,
    /// Set if the source is UTF-16, which is turned to UTF-8 as it comes.
    utf16: Option<encoding_rs::Decoder>,
    legacy: Legacy,
    buffer: Vec<u8>,
    /// How much of the buffer has been handed out.
    used: usize,
    /// How much of the buffer has been shown to `legacy`.
    studied: usize,
    bytes_read: u64,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self { source, utf16: None, legacy: Legacy::default(), buffer: Vec::new(), used: 0, studied: 0, bytes_read: 0 }
    }

    pub fn bytes_read(&self) -> u64 {
        self.bytes_read
    }

    /// Reads on, and says whether there was more.
    fn fill(&mut self) -> io::Result<bool> {
        self.buffer.drain(..self.used);
        (self.studied, self.used) = (self.studied.saturating_sub(self.used), 0);
        let mut chunk = Vec::with_capacity(CHUNK as usize);
        self.source.by_ref().take(CHUNK).read_to_end(&mut chunk)?;
        if self.bytes_read == 0 {
            self.utf16 = text::utf16(&chunk).map(|encoding| encoding.new_decoder_without_bom_handling());
        }
        let (first, more) = (self.bytes_read == 0, !chunk.is_empty());
        self.bytes_read += chunk.len() as u64;
        match &mut self.utf16 {
            Some(decoder) => {
                let mut utf8 = String::with_capacity(2 * chunk.len() + 16);
                let _all_of_it = decoder.decode_to_string(&chunk, &mut utf8, false);
                self.buffer.extend(utf8.as_bytes());
            }
            None => self.buffer.extend(chunk),
        }
        if first && text::is_binary(&self.buffer) {
            return Err(io::Error::new(io::ErrorKind::InvalidData, tr!("not-text")));
        }
        Ok(more)
    }

    /// The next line, without its ending. One that passes the limit for a game comes in pieces just over that limit.
    pub fn next(&mut self) -> io::Result<Option<Cow<'_, str>>> {
        let (mut searched, mut more) = (0, true);
        let (length, ending) = loop {
            let rest = &self.buffer[self.used..];
            match memchr::memchr2(b'\n', b'\r', &rest[searched..]).map(|at| at + searched) {
                // A CR at the very end may be half of a CRLF.
                Some(at) if at + 2 < rest.len() || !more => {
                    let ending = [&b"\r\r\n"[..], b"\r\n"].into_iter().find(|ending| rest[at..].starts_with(ending));
                    break (at, ending.map_or(1, <[u8]>::len));
                }
                Some(at) => searched = at,
                None if rest.is_empty() && !more => return Ok(None),
                None if rest.len() > MOST_BYTES || !more => break (rest.len(), 0),
                None => searched = rest.len(),
            }
            more = self.fill()?;
        };
        let start = self.used;
        self.used += length + ending;
        let line = &self.buffer[start..start + length];
        Ok(Some(match str::from_utf8(line) {
            Ok(line) => line.into(),
            Err(_) => {
                // One name is little to tell an encoding by, so all that has been read ahead is studied too.
                self.legacy.study(&self.buffer[self.studied.max(start)..]);
                self.studied = self.buffer.len();
                self.legacy.decode(line.strip_prefix(b"\xef\xbb\xbf").unwrap_or(line))
            }
        }))
    }
}
