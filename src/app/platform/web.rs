//! The browser page. What only JavaScript can do is in `web/host.js`.

use crate::{
    app::{
        art,
        kit::{self, Field, Text, Typed},
        nav::{Go, Nav},
        theme::{Themed, fonts},
    },
    store::{
        self, StoreError,
        browser::{Browser, Keys},
    },
};
use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use bevy_egui::egui::{self, Color32, ColorImage, FocusDirection, Id, Sense, TextureHandle, Ui};
use serde::Deserialize;
use serde_json::json;
use std::{process::ExitCode, time::Duration};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = parlourHost)]
extern "C" {
    #[wasm_bindgen(js_name = onWake)]
    fn on_wake(wake: &JsValue);
    #[wasm_bindgen(js_name = wakeAfter)]
    fn wake_after(millis: Option<f64>);
    #[wasm_bindgen(js_name = wantsProbe)]
    fn wants_probe() -> bool;
    #[wasm_bindgen(js_name = showField)]
    fn show_field(request: &str) -> String;
    #[wasm_bindgen(js_name = isTyping)]
    fn field_has_focus() -> bool;
    #[wasm_bindgen(js_name = drawText)]
    fn draw_text(request: &str) -> Picture;

    #[wasm_bindgen(catch, js_name = getItem)]
    fn get_item(key: &str) -> Result<Option<String>, js_sys::Error>;
    #[wasm_bindgen(catch, js_name = setItem)]
    fn set_item(key: &str, value: &str) -> Result<(), js_sys::Error>;
    #[wasm_bindgen(catch, js_name = removeItem)]
    fn remove_item(key: &str) -> Result<(), js_sys::Error>;
    #[wasm_bindgen(catch, js_name = keysStartingWith)]
    fn keys_starting_with(prefix: &str) -> Result<Vec<String>, js_sys::Error>;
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

pub fn run_in_browser() -> ExitCode {
    let window = Window {
        title: "Parlour".into(),
        canvas: Some("#parlour".into()),
        fit_canvas_to_parent: true,
        // The page stops only the keys and gestures that the games use, so reloading and pasting work.
        prevent_default_event_handling: false,
        ..default()
    };
    crate::app::run(
        window,
        crate::store::Library::new(Box::new(Browser(LocalStorage))),
        Nav::starting_with(Go::Home),
        wants_probe(),
    );
    ExitCode::SUCCESS
}

pub(in crate::app) use super::web_page::plugin;

struct LocalStorage;

impl From<js_sys::Error> for StoreError {
    fn from(cause: js_sys::Error) -> Self {
        match String::from(cause.name()).as_str() {
            "QuotaExceededError" => Self::Full,
            _ => Self::Unavailable(tr!("store-blocked")),
        }
    }
}

impl Keys for LocalStorage {
    fn get(&self, key: &str) -> store::Result<Option<String>> {
        Ok(get_item(key)?)
    }

    fn set(&mut self, key: &str, value: &str) -> store::Result<()> {
        Ok(set_item(key, value)?)
    }

    fn remove(&mut self, key: &str) -> store::Result<()> {
        Ok(remove_item(key)?)
    }

    fn starting_with(&self, prefix: &str) -> store::Result<Vec<String>> {
        Ok(keys_starting_with(prefix)?)
    }
}

/// Wakes the sleeping app after a while.
pub struct Alarm;

impl FromWorld for Alarm {
    fn from_world(world: &mut World) -> Self {
        let event_loop = (**world.resource::<EventLoopProxyWrapper>()).clone();
        let wake = Closure::<dyn Fn() -> bool>::new(move || event_loop.send_event(WinitUserEvent::WakeUp).is_ok());
        on_wake(&wake.into_js_value());
        Self
    }
}

impl Alarm {
    /// Replaces the last setting.
    pub fn set(&self, wait: Option<Duration>) {
        wake_after(wait.map(|wait| wait.as_secs_f64() * 1000.0));
    }
}

/// Has the browser draw text in a script that our font lacks: a page cannot read the system's fonts.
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

pub fn is_typing(_: &Ui) -> bool {
    field_has_focus()
}

#[derive(Default, Deserialize)]
struct FieldState {
    /// The text, if the player has changed it.
    typed: Option<String>,
    focused: bool,
    /// The key with which the player left the field.
    left: Option<String>,
}

/// Lays an HTML field over `rect`, and keeps its focus and egui's in step.
pub fn edit(ui: &mut Ui, id: Id, rect: egui::Rect, field: Field) -> Typed {
    let response = ui.interact(rect, id, Sense::click());
    if !(kit::is_reachable(ui) && ui.is_visible() && ui.clip_rect().contains_rect(rect)) {
        Text::new(&field.text).elide().put(ui, rect);
        if response.clicked() {
            response.request_focus();
        }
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
        "focused": ui.memory(|memory| memory.has_focus(id)),
    });
    let state: FieldState = serde_json::from_str(&show_field(&request.to_string())).unwrap_or_default();
    ui.memory_mut(|memory| match state.left.as_deref() {
        Some("Tab") => memory.move_focus(FocusDirection::Next),
        Some("BackTab") => memory.move_focus(FocusDirection::Previous),
        Some(_) => memory.surrender_focus(id),
        None if state.focused && !memory.has_focus(id) => memory.request_focus(id),
        None => {}
    });
    if matches!(state.left.as_deref(), Some("Tab" | "BackTab")) {
        // egui hands the focus on when the control that has it shows itself.
        ui.memory_mut(|memory| memory.interested_in_focus(id, ui.layer_id()));
    }
    if state.typed.is_some() || state.left.is_some() {
        ui.request_repaint();
    }
    let changed = state.typed.map(|typed| *field.text = typed).is_some();
    Typed { changed, entered: state.left.as_deref() == Some("Enter") }
}
