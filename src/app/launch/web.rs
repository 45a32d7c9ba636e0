//! The browser page, and its store.

use crate::{
    app::{Start, nav::Navigate},
    play::Games,
    store::{self, CachedStore, StoreError, browser::KeyValueStore},
};
use bevy::prelude::*;
use std::process::ExitCode;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = parlourHost)]
extern "C" {
    #[wasm_bindgen(js_name = wantsProbe)]
    fn wants_probe() -> bool;
    #[wasm_bindgen(js_name = allowOverflow)]
    fn allow_overflow();
    #[wasm_bindgen(js_name = foreignWrites)]
    fn foreign_writes() -> u32;
    #[wasm_bindgen(catch, js_name = getItem)]
    fn get_item(key: &str) -> Result<Option<String>, js_sys::Error>;
    #[wasm_bindgen(catch, js_name = setItem)]
    fn set_item(key: &str, value: &str) -> Result<(), js_sys::Error>;
    #[wasm_bindgen(catch, js_name = removeItem)]
    fn remove_item(key: &str) -> Result<(), js_sys::Error>;
    #[wasm_bindgen(catch, js_name = keysStartingWith)]
    fn keys_starting_with(prefix: &str) -> Result<Vec<String>, js_sys::Error>;
}

/// `views` is the plugin that adds the views of the `games`.
pub fn run_in_browser(games: Games, views: fn(&mut App)) -> ExitCode {
    let window = Window {
        title: "Parlour".into(),
        canvas: Some("#parlour".into()),
        fit_canvas_to_parent: true,
        // The page stops only the keys and gestures that the games use, so reloading and pasting work.
        prevent_default_event_handling: false,
        ..default()
    };

    super::languages::take_first();
    let store = CachedStore::in_browser(games, LocalStorage);
    let plugins = (views, super::page::plugin, super::languages::plugin);
    super::windowed_app(window, games, store, Start::At(Navigate::Home), wants_probe(), plugins).run();
    ExitCode::SUCCESS
}

struct LocalStorage;

impl From<js_sys::Error> for StoreError {
    fn from(cause: js_sys::Error) -> Self {
        match String::from(cause.name()).as_str() {
            "QuotaExceededError" => Self::Full,
            "NotReadableError" => Self::NoRecords,
            _ => Self::Blocked,
        }
    }
}

impl KeyValueStore for LocalStorage {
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

    fn foreign_writes(&self) -> u64 {
        foreign_writes().into()
    }

    fn on_ready(&mut self) {
        allow_overflow();
    }
}
