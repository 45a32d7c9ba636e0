//! A field in a native window: egui's own.

use super::{Field, Typed};
use crate::app::{kit::scroll, theme::system_fonts};
use bevy_egui::egui::{self, Id, TextEdit, Ui};

pub fn is_typing(ui: &Ui) -> bool {
    ui.text_edit_focused()
}

pub fn edit(ui: &mut Ui, id: Id, rect: egui::Rect, field: Field) -> Typed {
    system_fonts::cover(ui, field.text);
    let edit = match field.multiline {
        true => TextEdit::multiline(field.text).desired_rows(1),
        false => TextEdit::singleline(field.text).vertical_align(egui::Align::Center),
    };
    let edit =
        edit.id(id).hint_text(field.label).frame(egui::Frame::NONE).desired_width(rect.width()).min_size(rect.size());
    let mut inside = ui.new_child(egui::UiBuilder::new().max_rect(rect));
    let response = match field.multiline {
        true => scroll().id_salt(id).show(&mut inside, |ui| ui.add(edit)).inner,
        false => inside.add(edit),
    };
    let entered = response.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
    if entered {
        // The field keeps the focus, so that text that is refused can be corrected at once.
        response.request_focus();
    }
    Typed { changed: response.changed(), entered }
}
