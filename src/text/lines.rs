//! Decodes a stream of bytes into lines of text, whatever its encoding and line endings.

use super::LegacyDecoder;
use std::{
    borrow::Cow,
    io::{self, Cursor, Read},
};

const CHUNK: u64 = 128 << 10;

pub struct Lines<R> {
    source: R,
    max_line_bytes: usize,
    /// The decoder to UTF-8, if the source is UTF-16.
    utf16: Option<encoding_rs::Decoder>,
    legacy: LegacyDecoder,
    buffer: Vec<u8>,
    /// How many bytes of the buffer have been returned as lines.
    used: usize,
    /// How many bytes of the buffer `legacy` has used to detect the encoding.
    fed: usize,
    bytes_read: u64,
    /// Whether the last line that was returned had a line ending.
    had_ending: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R, max_line_bytes: usize) -> Self {
        Self {
            source,
            max_line_bytes,
            utf16: None,
            legacy: LegacyDecoder::default(),
            buffer: Vec::new(),
            used: 0,
            fed: 0,
            bytes_read: 0,
            had_ending: false,
        }
    }

    pub fn bytes_read(&self) -> u64 {
        self.bytes_read
    }

    /// Reads another chunk into the buffer. Returns `false` at the end of the source.
    fn fill(&mut self) -> io::Result<bool> {
        self.buffer.drain(..self.used);
        self.fed = self.fed.saturating_sub(self.used);
        self.used = 0;
        let mut chunk = Vec::with_capacity(CHUNK as usize);
        self.source.by_ref().take(CHUNK).read_to_end(&mut chunk)?;
        if self.bytes_read == 0 {
            self.utf16 = super::utf16(&chunk).map(|encoding| encoding.new_decoder_without_bom_handling());
        }
        let first = self.bytes_read == 0;
        let more = !chunk.is_empty();
        self.bytes_read += chunk.len() as u64;
        match &mut self.utf16 {
            Some(decoder) => {
                let mut utf8 = String::with_capacity(2 * chunk.len() + 16);
                // The output has room for the whole chunk, so the decoder's status says nothing new.
                let _status = decoder.decode_to_string(&chunk, &mut utf8, false);
                self.buffer.extend(utf8.as_bytes());
            }
            None => self.buffer.extend(chunk),
        }
        if first && super::is_binary(&self.buffer) {
            return Err(io::Error::new(io::ErrorKind::InvalidData, tr!("not-text")));
        }
        Ok(more)
    }

    /// The next line, without its ending. A line over the limit is returned in pieces just over that size.
    pub fn next(&mut self) -> io::Result<Option<Cow<'_, str>>> {
        let mut searched = 0;
        let mut more = true;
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
                None if !more => break (rest.len(), 0),
                // A piece ends after an ASCII character, so that no other is cut in two.
                None if rest.len() > self.max_line_bytes + CHUNK as usize => {
                    let last_ascii = rest[self.max_line_bytes..].iter().rposition(u8::is_ascii);
                    break (last_ascii.map_or(rest.len(), |at| self.max_line_bytes + at + 1), 0);
                }
                None => searched = rest.len(),
            }
            more = self.fill()?;
        };
        let start = self.used;
        self.used += length + ending;
        self.had_ending = ending > 0;
        let line = &self.buffer[start..start + length];
        Ok(Some(match str::from_utf8(line) {
            Ok(line) => line.into(),
            Err(_) => {
                // One line is too little to detect an encoding from, so the rest of the buffer is used too.
                self.legacy.feed(&self.buffer[self.fed.max(start)..]);
                self.fed = self.buffer.len();
                self.legacy.decode(line.strip_prefix(b"\xef\xbb\xbf").unwrap_or(line))
            }
        }))
    }
}

/// Reads the text of a source as UTF-8, with `\n` at the end of each line and no byte-order mark.
pub struct Decoded<R> {
    lines: Lines<R>,
    line: Cursor<String>,
}

impl<R: Read> Decoded<R> {
    pub fn new(source: R) -> Self {
        Self { lines: Lines::new(source, CHUNK as usize), line: Cursor::default() }
    }
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.line.position() >= self.line.get_ref().len() as u64 {
            let Some(line) = self.lines.next()? else { return Ok(0) };
            let mut line = line.trim_start_matches('\u{feff}').to_owned();
            if self.lines.had_ending {
                line.push('\n');
            }
            self.line = Cursor::new(line);
        }
        self.line.read(buffer)
    }
}

#[test]
fn one_long_line_is_decoded_whole() {
    let text = "美咲, ő".repeat(100_000);
    assert!(io::read_to_string(Decoded::new(text.as_bytes())).unwrap() == text);
}
