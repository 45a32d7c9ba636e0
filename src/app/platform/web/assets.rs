//! Data files that the page fetches only when they are needed. The other half is `web/assets.js`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = parlourHost)]
extern "C" {
    /// `None` while the file is on its way, and an empty text if it could not be fetched. Its arrival wakes the app.
    #[wasm_bindgen(js_name = fetchText)]
    pub fn fetch_text(name: &str) -> Option<String>;
}
