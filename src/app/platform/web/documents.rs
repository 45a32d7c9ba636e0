//! Opening things in another tab.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = parlourHost)]
extern "C" {
    #[wasm_bindgen(js_name = openTab)]
    fn open_tab(url: &str) -> bool;
}

/// A page's documents are on its site.
pub fn installed_document(_name: &str) -> Option<String> {
    None
}

/// Returns whether the browser allowed it.
pub fn open_outside(url: &str) -> bool {
    open_tab(url)
}
