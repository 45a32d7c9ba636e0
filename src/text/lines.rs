//! Decodes a stream of bytes into lines of text, whatever its encoding and line endings.

use super::Guess;
use encoding_rs::{Decoder, Encoding};
use std::{
    borrow::Cow,
    io::{self, Cursor, Read},
};

const CHUNK: usize = 128 << 10;
/// How far past the first line that is not UTF-8 a file is read, before its encoding is guessed.
const LOOKAHEAD: usize = 4 << 20;
const UTF_8_BOM: &[u8] = b"\xef\xbb\xbf";

/// A line that is valid UTF-8 is read as that, since files in different encodings are often joined into one. All other
/// lines are read in the encoding of one [`Guess`].
pub struct Lines<R> {
    source: R,
    max_line_bytes: usize,
    /// The decoder to UTF-8, if the source is UTF-16 or its encoding was named.
    transcoder: Option<Decoder>,
    guess: Option<Guess>,
    is_reread: bool,
    buffer: Vec<u8>,
    /// How many bytes of the buffer have been returned as lines.
    used: usize,
    bytes_read: u64,
}

pub struct Line<'a> {
    /// Without the line's ending.
    pub text: Cow<'a, str>,
    /// The line and its ending as the file has them. A transcoded file's are UTF-8.
    pub bytes: &'a [u8],
    /// `None` for UTF-8.
    pub encoding: Option<&'static Encoding>,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R, max_line_bytes: usize) -> Self {
        Self {
            source,
            max_line_bytes,
            transcoder: None,
            guess: None,
            is_reread: false,
            buffer: Vec::new(),
            used: 0,
            bytes_read: 0,
        }
    }

    /// Reads all of the source in this encoding, unless it has a byte-order mark.
    pub fn set_encoding(&mut self, encoding: &'static Encoding) {
        self.transcoder = Some(encoding.new_decoder());
    }

    /// For bytes that another `Lines` has returned. They are known to be text, and `guess` replaces a new one.
    pub fn set_reread(&mut self, guess: Option<Guess>) {
        self.guess = guess;
        self.is_reread = true;
    }

    /// There is one once a line has not been Unicode.
    pub fn guess(&self) -> Option<&Guess> {
        self.guess.as_ref()
    }

    pub fn bytes_read(&self) -> u64 {
        self.bytes_read
    }

    /// Reads another chunk into the buffer. Returns `false` at the end of the source.
    fn fill(&mut self) -> io::Result<bool> {
        self.buffer.drain(..self.used);
        self.used = 0;
        let mut chunk = Vec::with_capacity(CHUNK);
        self.source.by_ref().take(CHUNK as u64).read_to_end(&mut chunk)?;
        let (is_first, has_more) = (self.bytes_read == 0 && !self.is_reread, !chunk.is_empty());
        if is_first && self.transcoder.is_none() {
            self.transcoder = super::utf16(&chunk).map(Encoding::new_decoder_without_bom_handling);
        }
        self.bytes_read += chunk.len() as u64;
        match &mut self.transcoder {
            Some(decoder) => {
                let mut utf8 = String::with_capacity(3 * chunk.len() + 16);
                // The output has room for the whole chunk, so the decoder's status says nothing new.
                let _status = decoder.decode_to_string(&chunk, &mut utf8, false);
                self.buffer.extend(utf8.as_bytes());
            }
            None => self.buffer.extend(chunk),
        }
        if is_first && super::is_binary(&self.buffer) {
            return Err(io::Error::new(io::ErrorKind::InvalidData, tr!("not-text")));
        }
        Ok(has_more)
    }

    /// Buffers the next line, and returns its length and that of its ending.
    fn find_line(&mut self) -> io::Result<Option<(usize, usize)>> {
        let (mut searched, mut has_more) = (0, true);
        loop {
            let rest = &self.buffer[self.used..];
            match memchr::memchr2(b'\n', b'\r', &rest[searched..]).map(|at| at + searched) {
                // A CR at the very end may be half of a CRLF.
                Some(at) if at + 2 < rest.len() || !has_more => {
                    let ending = [&b"\r\r\n"[..], b"\r\n"].into_iter().find(|ending| rest[at..].starts_with(ending));
                    return Ok(Some((at, ending.map_or(1, <[u8]>::len))));
                }
                Some(at) => searched = at,
                None if rest.is_empty() && !has_more => return Ok(None),
                None if !has_more => return Ok(Some((rest.len(), 0))),
                None if rest.len() > self.max_line_bytes + CHUNK => {
                    return Ok(Some((self.max_line_bytes + end_of_word(&rest[self.max_line_bytes..]), 0)));
                }
                None => searched = rest.len(),
            }
            has_more = self.fill()?;
        }
    }

    /// A line over the limit is returned in pieces just over that size.
    pub fn next(&mut self) -> io::Result<Option<Line<'_>>> {
        let Some((length, ending)) = self.find_line()? else { return Ok(None) };
        let line = &self.buffer[self.used..][..length];
        if self.guess.is_none() && !line.is_ascii() && str::from_utf8(line).is_err() {
            while self.buffer.len() - self.used < LOOKAHEAD && self.fill()? {}
            self.guess = Some(Guess::new(&self.buffer[self.used..]));
        }
        let bytes = &self.buffer[self.used..][..length + ending];
        self.used += bytes.len();
        let line = &bytes[..length];
        Ok(Some(match str::from_utf8(line) {
            Ok(text) => Line { text: text.into(), bytes, encoding: None },
            Err(_) => {
                let encoding = self.guess.as_ref().expect("the guess was made above").encoding;
                let text = encoding.decode_without_bom_handling(line.strip_prefix(UTF_8_BOM).unwrap_or(line)).0;
                Line { text, bytes, encoding: Some(encoding) }
            }
        }))
    }
}

/// Where to cut `bytes` so as to split no word, or at least no character.
fn end_of_word(bytes: &[u8]) -> usize {
    memchr::memrchr(b' ', bytes).or_else(|| bytes.iter().rposition(u8::is_ascii)).map_or(bytes.len(), |at| at + 1)
}

/// Reads a Unicode source as UTF-8 with no byte-order mark, and refuses any other.
pub struct Decoded<R> {
    lines: Lines<R>,
    line: Cursor<Vec<u8>>,
}

impl<R: Read> Decoded<R> {
    pub fn new(source: R) -> Self {
        Self { lines: Lines::new(source, CHUNK), line: Cursor::default() }
    }
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.line.position() >= self.line.get_ref().len() as u64 {
            let Some((length, ending)) = self.lines.find_line()? else { return Ok(0) };
            let bytes = &self.lines.buffer[self.lines.used..][..length + ending];
            self.lines.used += bytes.len();
            let line =
                str::from_utf8(bytes).map_err(|_| io::Error::new(io::ErrorKind::InvalidData, tr!("not-utf-8")))?;
            self.line = Cursor::new(line.trim_start_matches('\u{feff}').into());
        }
        self.line.read(buffer)
    }
}

#[test]
fn one_long_line_is_decoded_whole() {
    let text = "美咲, ő".repeat(100_000);
    assert!(io::read_to_string(Decoded::new(text.as_bytes())).unwrap() == text);
}

#[test]
fn our_own_formats_are_not_guessed_at() {
    assert!(io::read_to_string(Decoded::new(&b"J\xf6rn"[..])).unwrap_err().to_string().contains("UTF-8"));
}
