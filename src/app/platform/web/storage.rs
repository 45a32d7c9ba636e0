//! What the page knows of how long its storage lasts. The other half is `web/storage.js`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = parlourHost)]
extern "C" {
    /// Whether the browser clears the site's storage after a week without a visit.
    #[wasm_bindgen(js_name = mayBeEvicted)]
    pub fn may_be_evicted() -> bool;
}
