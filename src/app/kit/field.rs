//! A place to type in. In the browser it is a real HTML field, so that a phone's keyboard and pasting work.

use crate::app::{
    platform,
    probe::{self, Kind},
    theme::Themed,
};
use bevy_egui::egui::{Id, Rect, Stroke, StrokeKind, Ui, vec2};

pub struct Field<'a> {
    pub label: String,
    pub text: &'a mut String,
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only a phone has a number pad"))]
    pub digits: bool,
    pub multiline: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Typed {
    pub changed: bool,
    /// Enter was pressed.
    pub entered: bool,
}

impl<'a> Field<'a> {
    /// The label names the field, and shows in it while it is empty.
    pub fn new(label: String, text: &'a mut String) -> Self {
        Self { label, text, digits: false, multiline: false }
    }

    /// Asks a phone for its number pad.
    pub fn digits(self) -> Self {
        Self { digits: true, ..self }
    }

    pub fn multiline(self) -> Self {
        Self { multiline: true, ..self }
    }

    pub fn put(self, ui: &mut Ui, rect: Rect) -> Typed {
        let (id, colours): (Id, _) = (ui.id().with(&self.label), ui.colours());
        let focused = ui.memory(|memory| memory.has_focus(id));
        let outline = if focused { Stroke::new(2.5, colours.accent) } else { Stroke::new(1.5, colours.soft) };
        ui.painter().rect(rect, 10, colours.surface, outline, StrokeKind::Inside);
        if focused && !ui.memory(|memory| memory.had_focus_last_frame(id)) {
            ui.scroll_to_rect(rect.expand(8.0), None);
        }
        probe::note(ui, Kind::Control, rect, || (self.label.clone(), self.text.clone()));
        platform::edit(ui, id, rect.shrink2(vec2(12.0, if self.multiline { 10.0 } else { 2.0 })), self)
    }
}
