//! Saving a file from the browser, as a download. The other half is `web/files.js`.

use std::io;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = parlourHost)]
extern "C" {
    fn download(name: &str, text: &str);
}

/// All that a page knows of a file is its name.
#[derive(Clone)]
pub struct Place(pub String);

impl Place {
    pub fn name(&self) -> String {
        self.0.clone()
    }

    pub fn write(&mut self, text: &str) -> io::Result<()> {
        download(&self.0, text);
        Ok(())
    }
}
