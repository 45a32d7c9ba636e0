//! The device: its preferences for contrast and motion, and its vibration.

use crate::app::platform::Preferences;
use std::sync::LazyLock;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = parlourHost)]
extern "C" {
    #[wasm_bindgen(js_name = matchesMedia)]
    fn matches_media(query: &str) -> bool;
    pub fn vibrate(millis: u32);
}

/// As they were at the start.
pub fn preferences() -> Preferences {
    static AT_START: LazyLock<Preferences> = LazyLock::new(|| Preferences {
        is_dark: false,
        more_contrast: matches_media("(prefers-contrast: more)"),
        reduced_motion: matches_media("(prefers-reduced-motion: reduce)"),
    });
    *AT_START
}
