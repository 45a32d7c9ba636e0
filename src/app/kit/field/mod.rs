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
    frame::has_appeared,
    semantics::{self, Kind, Node, Role, Tag},
    theme::Themed,
};
use bevy_egui::egui::{self, Id, Rect, Stroke, StrokeKind, Ui, vec2};

pub struct Field<'a> {
    pub label: String,
    pub text: &'a mut String,
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only a phone has a number pad"))]
    pub digits: bool,
    pub multiline: bool,
    eager: bool,
    id: Option<Id>,
}

#[derive(Clone, Copy, Default)]
pub struct Typed {
    pub changed: bool,
    /// Enter was pressed.
    pub entered: bool,
}

/// The id of the field with this label, unless it has been given another.
pub fn field_id(ui: &Ui, label: &str) -> Id {
    ui.id().with(label)
}

/// Gives a field the keyboard, but not the letter of the key that has opened it.
pub fn focus_field(ctx: &egui::Context, id: Id) {
    ctx.memory_mut(|memory| memory.request_focus(id));
    // Without the place that its cursor had in another text, it starts at the end.
    #[cfg(not(target_arch = "wasm32"))]
    ctx.data_mut(|data| data.remove::<egui::text_edit::TextEditState>(id));
    ctx.input_mut(|input| input.events.retain(|event| !matches!(event, egui::Event::Text(_))));
}

impl<'a> Field<'a> {
    /// The label names the field, and shows in it while it is empty.
    pub fn new(label: String, text: &'a mut String) -> Self {
        Self { label, text, digits: false, multiline: false, eager: false, id: None }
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

    /// For a field that is given the focus from elsewhere.
    pub fn id(self, id: Id) -> Self {
        Self { id: Some(id), ..self }
    }

    pub fn put(self, ui: &mut Ui, rect: Rect) -> Typed {
        let (id, colours) = (self.id.unwrap_or(field_id(ui, &self.label)), ui.colours());
        let may_focus = ui.is_visible() && super::is_reachable(ui) && !ui.input(|input| input.has_touch_screen());
        if self.eager && may_focus && has_appeared(ui, id, &self.label) {
            focus_field(ui, id);
        }
        let focused = super::button::show_focus(ui, id, rect);
        let outline = if focused { Stroke::new(2.5, colours.accent) } else { Stroke::new(1.5, colours.soft) };
        ui.painter().rect(rect, 10, colours.surface, outline, StrokeKind::Inside);
        let node = Node { detail: self.text.clone(), ..Node::new(id, Role::TextBox, self.label.as_str()).focusable() };
        let tag = || Some(Tag { kind: Kind::Control, name: self.label.clone(), value: self.text.clone() });
        semantics::add(ui, rect, node, tag);
        edit(ui, id, rect.shrink2(vec2(12.0, if self.multiline { 10.0 } else { 2.0 })), self)
    }
}

/// A field in the next row of a column, under its label.
pub fn labelled_field(ui: &mut Ui, label: String, text: &mut String) -> Typed {
    super::heading(ui, label.clone());
    let rect = super::line(ui, super::Button::HEIGHT);
    Field::new(label, text).put(ui, rect)
}
