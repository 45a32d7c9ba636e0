//! Sound effects, made from the recipes in `assets/sounds`.

use super::settings::ActiveSettings;
use bevy::prelude::*;
use bevy_kira_audio::prelude::{Frame as Sample, *};
use serde::Deserialize;
use std::{
    collections::HashMap,
    f32::consts::TAU,
    sync::{Arc, LazyLock, OnceLock},
};

const RATE: u32 = 44_100;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlaySound>();
}

/// Plays the sounds, which the headless tests leave out.
pub(super) fn output_plugin(app: &mut App) {
    // A long sound takes too long to mix in a frame. A page has no threads, and mixes each when it is first played.
    #[cfg(not(target_arch = "wasm32"))]
    std::thread::spawn(|| {
        for recipe in RECIPES.values() {
            recipe.wave();
        }
    });
    app.add_plugins(AudioPlugin)
        .add_systems(PostUpdate, play.before(bevy_kira_audio::AudioSystemSet::PlayTypedChannels));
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

#[derive(Deserialize)]
#[serde(transparent)]
struct Recipe {
    notes: Vec<Note>,
    #[serde(skip)]
    mixed: OnceLock<Arc<[Sample]>>,
}

static RECIPES: LazyLock<HashMap<Sound, Recipe>> =
    LazyLock::new(|| ron::from_str(include_str!("../../assets/sounds/recipes.ron")).expect("the recipes are valid"));

impl Recipe {
    fn wave(&self) -> Arc<[Sample]> {
        self.mixed.get_or_init(|| mix(&self.notes).into_iter().map(Sample::from_mono).collect()).clone()
    }
}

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

#[derive(Default)]
struct Speaker {
    made: HashMap<Sound, Handle<AudioSource>>,
    last: Option<Handle<AudioInstance>>,
}

fn play(
    mut sounds: MessageReader<PlaySound>,
    mut speaker: Local<Speaker>,
    mut sources: ResMut<Assets<AudioSource>>,
    settings: Res<ActiveSettings>,
    audio: Res<Audio>,
) {
    // With no audio device, bevy_kira_audio never takes anything from its queue: send it no more.
    let has_no_device = speaker.last.as_ref().is_some_and(|last| audio.state(last) == PlaybackState::Queued);
    let volume = if settings.muted || has_no_device { 0 } else { settings.volume.get() };
    if volume == 0 {
        sounds.clear();
    }
    for &PlaySound(sound) in sounds.read() {
        let source = speaker.made.entry(sound).or_insert_with(|| {
            let frames = RECIPES[&sound].wave();
            let sound = StaticSoundData { sample_rate: RATE, frames, settings: default(), slice: None };
            sources.add(AudioSource { sound })
        });
        let decibels = 30.0 * (volume as f32 / 100.0).log10();
        speaker.last = Some(audio.play(source.clone()).with_volume(decibels).handle());
    }
}

#[test]
fn every_sound_is_short_audible_and_never_clips() {
    for (sound, recipe) in &*RECIPES {
        let wave = mix(&recipe.notes);
        let peak = wave.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
        assert!((0.1..1.0).contains(&peak) && wave.len() < 2 * RATE as usize, "{sound:?} peaks at {peak}");
    }
}
