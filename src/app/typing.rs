//! Two things that bevy_egui gets wrong about the keyboard.

use super::frame::Frame;
use bevy::{
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    prelude::*,
};
use bevy_egui::{EguiInputSet, input::ModifierKeysState};
use unicode_normalization::UnicodeNormalization;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (keep_modifiers, collect).chain().after(EguiInputSet::InitReading).before(EguiInputSet::FocusContext),
    );
}

/// bevy_egui gives every key the modifiers as they are at the frame's end, so a quick Ctrl+S
/// within one frame would be a plain S. This gives it those that were held for the last key.
fn keep_modifiers(
    mut keys: MessageReader<KeyboardInput>,
    mut losses: MessageReader<KeyboardFocusLost>,
    mut held: Local<[bool; 4]>,
    mut reported: ResMut<ModifierKeysState>,
) {
    if losses.read().count() > 0 {
        *held = [false; 4];
    }
    let mut at_last_key = None;
    for key in keys.read() {
        match key.logical_key {
            Key::Shift => held[0] = key.state.is_pressed(),
            Key::Control => held[1] = key.state.is_pressed(),
            Key::Alt => held[2] = key.state.is_pressed(),
            Key::Super | Key::Meta => held[3] = key.state.is_pressed(),
            _ if key.state.is_pressed() => at_last_key = Some(*held),
            _ => {}
        }
    }
    [reported.shift, reported.ctrl, reported.alt, reported.win] = at_last_key.unwrap_or(*held);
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

/// The characters typed, for games that take letters outside any field. bevy_egui's text
/// comes from the keys' names, and so misses what a dead key composes.
fn collect(
    mut keys: MessageReader<KeyboardInput>,
    held: Res<ModifierKeysState>,
    mut accent: Local<Option<char>>,
    mut frame: ResMut<Frame>,
) {
    let mut typed = String::new();
    for key in keys.read().filter(|key| key.state.is_pressed() && held.text_input_is_allowed()) {
        match &key.logical_key {
            Key::Dead(dead) => *accent = dead.and_then(combining),
            Key::Character(name) => {
                let text = key.text.as_ref().unwrap_or(name);
                typed.push_str(text);
                // Where the system has not put the accent on, we do.
                if let Some(accent) = accent.take()
                    && text.is_ascii()
                {
                    typed.push(accent);
                }
            }
            Key::Space => typed.push(' '),
            _ => {}
        }
    }
    frame.typed = typed.nfc().collect();
}
