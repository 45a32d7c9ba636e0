//! Plays the sounds through the page, which needs no mixer in the download. The other half is `web/sound.js`.

use super::{PlaySound, RATE, RECIPES, Sound, decibels, mix};
use crate::app::settings::ActiveSettings;
use bevy::prelude::*;
use std::collections::HashMap;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = parlourHost)]
extern "C" {
    #[wasm_bindgen(js_name = openSpeaker)]
    fn open_speaker();
    #[wasm_bindgen(js_name = addSound)]
    fn add_sound(wave: &[f32], rate: u32) -> u32;
    #[wasm_bindgen(js_name = playSound)]
    fn play_sound(id: u32, decibels: f32);
}

pub fn output_plugin(app: &mut App) {
    open_speaker();
    app.add_systems(PostUpdate, play);
}

/// A page has no threads, so each sound is mixed when it is first played.
fn play(mut sounds: MessageReader<PlaySound>, mut ids: Local<HashMap<Sound, u32>>, settings: Res<ActiveSettings>) {
    let Some(decibels) = decibels(&settings) else {
        sounds.clear();
        return;
    };
    for &PlaySound(sound) in sounds.read() {
        let id = *ids.entry(sound).or_insert_with(|| add_sound(&mix(&RECIPES[&sound]), RATE));
        play_sound(id, decibels);
    }
}
