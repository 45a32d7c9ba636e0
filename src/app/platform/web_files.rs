//! Files and the clipboard in the browser: upload and download. The other half is `web/files.js`.

use super::{Chosen, Incoming};
use bevy_egui::egui::Context;
use std::io;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = parlourHost)]
extern "C" {
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file(extension: &str);
    #[wasm_bindgen(js_name = takeFile)]
    fn take_file(way: &str) -> Option<Arrival>;
    fn download(name: &str, text: &str);
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str);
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
    type Arrival;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Arrival) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &Arrival) -> Option<Vec<u8>>;
}

/// All that a page knows of a file is its name.
#[derive(Clone)]
pub struct Place(String);

impl Place {
    pub fn name(&self) -> String {
        self.0.clone()
    }

    pub fn write(&mut self, text: &str) -> io::Result<()> {
        download(&self.0, text);
        Ok(())
    }
}

#[derive(Default)]
pub struct Chooser {
    extension: Option<&'static str>,
    saving: Option<Place>,
}

impl Chooser {
    pub fn ask_open(&mut self, extension: &'static str) {
        self.extension = Some(extension);
        pick_file(extension);
    }

    pub fn ask_save(&mut self, name: &str) {
        self.saving = Some(Place(name.into()));
    }

    pub fn poll(&mut self, _: &Context) -> Option<Chosen> {
        self.saving.take().map(Chosen::Save).or_else(|| arrived(self.extension?))
    }
}

fn arrived(way: &str) -> Option<Chosen> {
    let file = take_file(way)?;
    Some(match file.bytes() {
        Some(bytes) => Chosen::Open(Incoming { place: Some(Place(file.name())), ..Incoming::text(bytes) }),
        None => Chosen::Fault(tr!("file-upload-failed", name = file.name())),
    })
}

pub fn dropped(_: &Context) -> Option<Chosen> {
    arrived("drop")
}

pub fn pasted(_: &Context) -> Option<String> {
    String::from_utf8(take_file("paste")?.bytes()?).ok()
}

pub fn copy(_: &Context, text: String) {
    copy_text(&text);
}
