//! The characters typed in a frame, for games that take letters outside any field.
//! egui's own text events come from keys' names, and so miss what a dead key composes.

use super::frame::Frame;
use bevy::{
    input::{
        InputSystems,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
};
use unicode_normalization::UnicodeNormalization;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, collect.after(InputSystems));
}

fn combining(accent: char) -> Option<char> {
    match accent {
        '´' | '\'' => Some('\u{301}'),
        '¨' | '"' => Some('\u{308}'),
        '˝' => Some('\u{30b}'),
        '˚' | '°' => Some('\u{30a}'),
        '`' => Some('\u{300}'),
        '^' => Some('\u{302}'),
        '~' => Some('\u{303}'),
        _ => None,
    }
}

fn collect(
    mut keys: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<Key>>,
    mut accent: Local<Option<char>>,
    mut frame: ResMut<Frame>,
) {
    // Windows reports AltGr as Ctrl and Alt together.
    let shortcut = held.any_pressed([Key::Super, Key::Meta])
        || (held.pressed(Key::Control) && !held.any_pressed([Key::Alt, Key::AltGraph]));
    let mut typed = String::new();
    for key in keys.read().filter(|key| key.state.is_pressed() && !shortcut) {
        match &key.logical_key {
            Key::Dead(dead) => *accent = dead.and_then(combining),
            Key::Character(name) => {
                let text = key.text.as_ref().unwrap_or(name);
                typed.push_str(text);
                // Where the system has not put the accent on, we do.
                typed.extend(accent.take().filter(|_| text.is_ascii()));
            }
            Key::Space => typed.push(' '),
            _ => {}
        }
    }
    frame.typed = typed.nfc().collect();
}
