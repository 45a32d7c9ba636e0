//! Sound effects, made from the recipes in `assets/sounds`.

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub(super) use native::output_plugin;
#[cfg(target_arch = "wasm32")]
pub(super) use web::output_plugin;

use super::settings::ActiveSettings;
use bevy::prelude::*;
use serde::Deserialize;
use std::{collections::HashMap, f32::consts::TAU, sync::LazyLock};

const RATE: u32 = 44_100;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlaySound>();
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub enum Sound {
    Tap,
    Sweep,
    Mark,
    Unmark,
    Move,
    Capture,
    Alert,
    Flip,
    Right,
    Wrong,
    Boom,
    Win,
    Draw,
    Lose,
}

#[derive(Message)]
pub struct PlaySound(pub Sound);

#[derive(Clone, Copy, Deserialize)]
enum Voice {
    Bell,
    Wood,
    /// A tone that falls by an octave.
    Drop,
    /// Noise, with the pitch as its brightness.
    Noise,
}

/// Voice, start, length, pitch and loudness.
type Note = (Voice, f32, f32, f32, f32);

static RECIPES: LazyLock<HashMap<Sound, Vec<Note>>> =
    LazyLock::new(|| ron::from_str(include_str!("../../../assets/sounds/recipes.ron")).expect("the recipes are valid"));

fn mix(notes: &[Note]) -> Vec<f32> {
    let samples = |seconds: f32| (seconds * RATE as f32) as usize;
    let mut wave = vec![0.0; notes.iter().map(|note| samples(note.1) + samples(note.2)).max().unwrap_or(0)];
    for &(voice, start, length, pitch, loudness) in notes {
        let mut hiss = 0.0;
        for (index, out) in wave[samples(start)..][..samples(length)].iter_mut().enumerate() {
            let time = index as f32 / RATE as f32;
            let (age, turns) = (time / length, TAU * pitch * time);
            hiss += (rand::random_range(-1.0..1.0) - hiss) * (TAU * pitch / RATE as f32).min(1.0);
            let tone = match voice {
                Voice::Bell => 0.8 * turns.sin() + 0.2 * (2.0 * turns).sin() * (1.0 - age),
                Voice::Wood => 0.7 * turns.sin() + 0.3 * (2.76 * turns).sin() * (1.0 - age).powi(3),
                Voice::Drop => (turns * (1.0 - age / 4.0)).sin(),
                Voice::Noise => hiss,
            };
            // Starting and ending at zero keeps a note from clicking.
            *out += tone * loudness * (time / 0.003).min(1.0) * (1.0 - age).powi(3);
        }
    }
    wave
}

/// The player's volume, or `None` for silence.
fn decibels(settings: &ActiveSettings) -> Option<f32> {
    let volume = settings.volume.get();
    (volume > 0 && !settings.muted).then(|| 30.0 * (volume as f32 / 100.0).log10())
}

#[test]
fn every_sound_is_short_audible_and_never_clips() {
    for (sound, notes) in &*RECIPES {
        let wave = mix(notes);
        let peak = wave.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
        assert!((0.1..1.0).contains(&peak) && wave.len() < 2 * RATE as usize, "{sound:?} peaks at {peak}");
    }
}
