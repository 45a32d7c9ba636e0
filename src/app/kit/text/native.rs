//! Text in a script that our font lacks, in a native window.

use super::Text;
use crate::app::theme::system_fonts;
use bevy_egui::egui::{Color32, TextureHandle, Ui};

/// Adds an installed font that has the missing characters, so no picture of the text is needed.
pub fn foreign_text(ui: &Ui, text: &Text, _ink: Color32, _width: f32, _rows: usize) -> Option<TextureHandle> {
    system_fonts::cover(ui, &text.words);
    None
}
