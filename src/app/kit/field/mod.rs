//! A place to type in. In the browser it is a real HTML field, so that a phone's keyboard and pasting work.

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
use native::edit;
#[cfg(target_arch = "wasm32")]
use web::edit;

#[cfg(not(target_arch = "wasm32"))]
pub use native::is_typing;
#[cfg(target_arch = "wasm32")]
pub use web::is_typing;

use crate::app::{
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
    eager: bool,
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
        Self { label, text, digits: false, multiline: false, eager: false }
    }

    /// Asks a phone for its number pad.
    pub fn digits(self) -> Self {
        Self { digits: true, ..self }
    }

    pub fn multiline(self) -> Self {
        Self { multiline: true, ..self }
    }

    /// Takes the keyboard as it appears, unless that would bring up a phone's.
    pub fn eager(self) -> Self {
        Self { eager: true, ..self }
    }

    pub fn put(self, ui: &mut Ui, rect: Rect) -> Typed {
        let (id, colours): (Id, _) = (ui.id().with(&self.label), ui.colours());
        if self.eager && ui.is_visible() && super::is_reachable(ui) && !ui.input(|input| input.has_touch_screen()) {
            let now = ui.cumulative_pass_nr();
            if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default::<u64>(id), now)) + 1 < now {
                ui.memory_mut(|memory| memory.request_focus(id));
            }
        }
        let focused = ui.memory(|memory| memory.has_focus(id));
        let outline = if focused { Stroke::new(2.5, colours.accent) } else { Stroke::new(1.5, colours.soft) };
        ui.painter().rect(rect, 10, colours.surface, outline, StrokeKind::Inside);
        if focused && !ui.memory(|memory| memory.had_focus_last_frame(id)) {
            ui.scroll_to_rect(rect.expand(8.0), None);
        }
        probe::note(ui, Kind::Control, rect, || (self.label.clone(), self.text.clone()));
        edit(ui, id, rect.shrink2(vec2(12.0, if self.multiline { 10.0 } else { 2.0 })), self)
    }
}
