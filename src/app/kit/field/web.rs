//! A field in the browser: an HTML one, laid over the canvas. The other half is `web/fields.js`.

use super::{Field, Typed};
use crate::app::{
    kit::{self, Text},
    theme::Themed,
};
use bevy_egui::egui::{self, FocusDirection, Id, Sense, Ui};
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = parlourHost)]
extern "C" {
    #[wasm_bindgen(js_name = showField)]
    fn show_field(request: &str) -> String;
    #[wasm_bindgen(js_name = isTyping)]
    fn field_has_focus() -> bool;
}

pub fn is_typing(_: &Ui) -> bool {
    field_has_focus()
}

#[derive(Default, Deserialize)]
struct FieldState {
    /// The text, if the player has changed it.
    typed: Option<String>,
    /// The key with which the player left the field.
    left: Option<String>,
}

/// Lays an HTML field over `rect`, and moves egui's focus on when a key leaves it.
pub fn edit(ui: &mut Ui, id: Id, rect: egui::Rect, field: Field) -> Typed {
    let response = ui.interact(rect, id, Sense::click());
    let is_shown = kit::is_reachable(ui) && ui.is_visible();
    // An HTML field cannot be cut off as the screen scrolls, so one that is partly out of sight is made invisible.
    let is_whole = is_shown && ui.clip_rect().contains_rect(rect);
    if !is_whole {
        Text::new(&field.text).elide().put(ui, rect);
        if response.clicked() {
            response.request_focus();
        }
    }
    if !is_shown {
        return Typed::default();
    }
    let zoom = ui.zoom_factor();
    let request = json!({
        "id": id.value().to_string(),
        "label": field.label,
        "text": field.text,
        "digits": field.digits,
        "multiline": field.multiline,
        "rect": ([rect.left(), rect.top(), rect.width(), rect.height()].map(|points| points * zoom)),
        "size": 16.0 * zoom.max(1.0),
        "ink": ui.colours().text.to_hex(),
        "visible": is_whole,
    });
    let state: FieldState = serde_json::from_str(&show_field(&request.to_string())).unwrap_or_default();
    ui.memory_mut(|memory| match state.left.as_deref() {
        Some("Tab") => memory.move_focus(FocusDirection::Next),
        Some("BackTab") => memory.move_focus(FocusDirection::Previous),
        Some(_) => memory.surrender_focus(id),
        None => {}
    });
    if matches!(state.left.as_deref(), Some("Tab" | "BackTab")) {
        // egui hands the focus on when the control that has it shows itself.
        ui.memory_mut(|memory| memory.interested_in_focus(id, ui.layer_id()));
    }
    if state.typed.is_some() || state.left.is_some() {
        ui.request_repaint();
    }
    let changed = state.typed.is_some();
    if let Some(typed) = state.typed {
        *field.text = typed;
    }
    Typed { changed, entered: state.left.as_deref() == Some("Enter") }
}
