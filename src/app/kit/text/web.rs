//! Has the browser draw text in a script that our font lacks: a page cannot read the system's fonts.

use super::Text;
use crate::app::{art, theme::fonts};
use bevy_egui::egui::{Color32, ColorImage, Id, TextureHandle, Ui};
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = parlourHost)]
extern "C" {
    #[wasm_bindgen(js_name = drawText)]
    fn draw_text(request: &str) -> Picture;
}

#[wasm_bindgen]
extern "C" {
    /// An `ImageData`.
    type Picture;
    #[wasm_bindgen(method, getter)]
    fn width(this: &Picture) -> usize;
    #[wasm_bindgen(method, getter)]
    fn height(this: &Picture) -> usize;
    #[wasm_bindgen(method, getter)]
    fn data(this: &Picture) -> Vec<u8>;
}

/// A picture of the text, unless our font has all its characters.
pub fn foreign_text(ui: &Ui, text: &Text, ink: Color32, width: f32, rows: usize) -> Option<TextureHandle> {
    if fonts::missing(&text.words).is_empty() {
        return None;
    }
    let density = ui.pixels_per_point();
    let request = json!({
        "text": text.words,
        "size": text.size * density,
        "bold": text.bold,
        "ink": ink.to_hex(),
        "align": text.align.to_factor(),
        "width": (width * density).ceil().min(2048.0),
        "rows": rows.min(40),
    })
    .to_string();
    Some(art::texture(ui, Id::new(&request), || {
        let picture = draw_text(&request);
        ColorImage::from_rgba_unmultiplied([picture.width(), picture.height()], &picture.data())
    }))
}
