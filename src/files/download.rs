//! Saving a file from the browser, as a download. The other half is `web/files.js`.

use std::io;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = parlourHost)]
extern "C" {
    fn download(name: &str, bytes: &[u8]);
}

/// All that a page knows of a file is its name.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Place(pub String);

impl Place {
    pub const CAN_REOPEN: bool = false;

    pub fn reopen(&self) -> Option<super::Incoming> {
        None
    }

    pub fn name(&self) -> String {
        self.0.clone()
    }

    pub fn draft(&self) -> io::Result<Draft> {
        Ok(Draft { out: Vec::new(), name: self.name() })
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        download(&self.0, bytes);
        Ok(())
    }
}

/// A file that is being written. If it is dropped, nothing is downloaded.
pub struct Draft {
    pub out: Vec<u8>,
    name: String,
}

impl Draft {
    pub fn name(&self) -> String {
        self.name.clone()
    }

    /// Changes the name, so that the download replaces no whole file: `scores.json` becomes `scores.partial.json`.
    pub fn mark_partial(&mut self) {
        self.name = self.name.replacen('.', ".partial.", 1);
    }

    pub fn commit(self) -> io::Result<()> {
        download(&self.name, &self.out);
        Ok(())
    }
}
