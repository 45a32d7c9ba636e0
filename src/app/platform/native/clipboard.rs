//! The clipboard, and what stands in natively for a page's ways to share.

use bevy::{ecs::system::SystemParam, prelude::ResMut};
use bevy_egui::{
    EguiClipboard,
    egui::{Context, Event, Key},
};

/// What was pasted in this frame, outside any field. bevy_egui sends it as text after the key.
pub fn pasted(ctx: &Context) -> Option<String> {
    ctx.input(|input| {
        input.events.windows(2).find_map(|pair| match pair {
            [Event::Key { key: Key::V, modifiers, .. }, Event::Text(text)] if modifiers.command => Some(text.clone()),
            _ => None,
        })
    })
}

#[cfg(test)]
thread_local! {
    /// Stands in for the clipboard, so that a test does not touch that of whoever runs it. `None` is one that fails.
    pub static TEST_CLIPBOARD: std::cell::RefCell<Option<String>> = const { std::cell::RefCell::new(Some(String::new())) };
}

#[derive(SystemParam)]
pub struct Clipboard<'w> {
    system: ResMut<'w, EguiClipboard>,
}

impl Clipboard<'_> {
    /// Copies the text, if there is any. Returns whether that has worked, once it is known.
    pub fn copy(&mut self, text: Option<&str>) -> Option<bool> {
        let text = text?;
        #[cfg(test)]
        if cfg!(test) {
            return Some(
                TEST_CLIPBOARD.with_borrow_mut(|held| held.as_mut().map(|held| *held = text.into())).is_some(),
            );
        }
        // bevy_egui only logs a failure.
        self.system.set_text(text);
        Some(self.system.get_text().is_some_and(|held| held == text))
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
