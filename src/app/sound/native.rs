//! Plays the sounds on the system's audio device.

use super::{PlaySound, RATE, RECIPES, Sound, decibels, mix};
use crate::app::settings::ActiveSettings;
use bevy::prelude::*;
use bevy_kira_audio::prelude::{Frame as Sample, *};
use std::{
    collections::HashMap,
    sync::{Arc, LazyLock, OnceLock},
};

/// The headless tests leave this out.
pub fn output_plugin(app: &mut App) {
    // A long sound takes too long to mix in a frame.
    std::thread::spawn(|| {
        for &sound in RECIPES.keys() {
            wave(sound);
        }
    });
    app.add_plugins(AudioPlugin)
        .add_systems(PostUpdate, play.before(bevy_kira_audio::AudioSystemSet::PlayTypedChannels));
}

type Wave = Arc<[Sample]>;

fn wave(sound: Sound) -> Wave {
    static MIXED: LazyLock<HashMap<Sound, OnceLock<Wave>>> =
        LazyLock::new(|| RECIPES.keys().map(|&sound| (sound, OnceLock::new())).collect());
    MIXED[&sound].get_or_init(|| mix(&RECIPES[&sound]).into_iter().map(Sample::from_mono).collect()).clone()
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
    let (Some(decibels), false) = (decibels(&settings), has_no_device) else {
        sounds.clear();
        return;
    };
    for &PlaySound(sound) in sounds.read() {
        let source = speaker.made.entry(sound).or_insert_with(|| {
            let sound = StaticSoundData { sample_rate: RATE, frames: wave(sound), settings: default(), slice: None };
            sources.add(AudioSource { sound })
        });
        speaker.last = Some(audio.play(source.clone()).with_volume(decibels).handle());
    }
}
