//! The clipboard, and what stands in natively for a page's ways to share.

use bevy_egui::egui::{Context, Event, Key};

/// What was pasted in this frame, outside any field. bevy_egui sends it as text after the key.
pub fn pasted(ctx: &Context) -> Option<String> {
    ctx.input(|input| {
        input.events.windows(2).find_map(|pair| match pair {
            [Event::Key { key: Key::V, modifiers, .. }, Event::Text(text)] if modifiers.command => Some(text.clone()),
            _ => None,
        })
    })
}

pub fn copy(ctx: &Context, text: String) {
    // A test must not touch the clipboard of whoever runs it.
    if cfg!(test) {
        ctx.data_mut(|data| data.insert_temp("clipboard".into(), text));
    } else {
        ctx.copy_text(text);
    }
}

/// Natively, closing the window is a request that the app can hold up by itself.
pub fn guard_unsaved(_: bool) {}

/// A window is on no site; the settings name the one that its links lead to.
pub fn site() -> Option<String> {
    None
}

/// Only a browser can hand a link to another app.
pub fn can_send() -> bool {
    false
}

pub fn send(_words: &str, _link: &str) {}
