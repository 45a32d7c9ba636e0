//! The clipboard, uploads and sharing in the browser. The other half is `web/files.js`.

use bevy::ecs::system::SystemParam;
use bevy_egui::egui::Context;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = parlourHost)]
extern "C" {
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file(extension: &str);
    #[wasm_bindgen(js_name = takeFile)]
    pub fn take_file(source: &str) -> Option<ReceivedFile>;

    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str);
    #[wasm_bindgen(js_name = takeCopied)]
    fn take_copied() -> Option<bool>;
    #[wasm_bindgen(js_name = siteAddress)]
    pub fn site() -> Option<String>;
    /// Whether the browser can hand a link to another app.
    #[wasm_bindgen(js_name = canSend)]
    pub fn can_send() -> bool;
    pub fn send(words: &str, link: &str);
    /// Has the browser ask before the page is left.
    #[wasm_bindgen(js_name = guardUnsaved)]
    pub fn guard_unsaved(unsaved: bool);
}

#[wasm_bindgen]
extern "C" {
    pub type ReceivedFile;
    #[wasm_bindgen(method, getter)]
    pub fn name(this: &ReceivedFile) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn bytes(this: &ReceivedFile) -> Option<Vec<u8>>;
}

pub fn pasted(_: &Context) -> Option<String> {
    String::from_utf8(take_file("paste")?.bytes()?).ok()
}

#[derive(SystemParam)]
pub struct Clipboard;

impl Clipboard {
    /// Copies the text, if there is any. Returns whether that has worked, once it is known.
    pub fn copy(&mut self, text: Option<&str>) -> Option<bool> {
        text.into_iter().for_each(copy_text);
        take_copied()
    }
}
