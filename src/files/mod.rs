//! Users' own files.

#[cfg(not(target_arch = "wasm32"))]
mod disk;
#[cfg(target_arch = "wasm32")]
mod download;

#[cfg(not(target_arch = "wasm32"))]
pub use disk::{Place, write_atomically};
#[cfg(target_arch = "wasm32")]
pub use download::Place;

use std::io::{Cursor, Read};

/// Something to read: a file, standard input, or pasted text.
pub struct Incoming {
    /// Where saving it again would write.
    pub place: Option<Place>,
    /// In bytes; 0 if it is not known.
    pub size: u64,
    pub bytes: Box<dyn Read + Send + Sync>,
}

impl Incoming {
    pub fn text(text: impl Into<Vec<u8>>) -> Self {
        let bytes = text.into();
        Self { place: None, size: bytes.len() as u64, bytes: Box::new(Cursor::new(bytes)) }
    }
}
