//! Dialogs: a card over the screen, which takes all input until it is closed.

use super::{Button, Cut, TOUCH, Text, icon, is_narrow, line, parts, scroll};
use crate::app::{
    semantics::{Group, Node, Role},
    theme::Themed,
};
use bevy_egui::egui::{self, Color32, Context, Frame, Id, Margin, Modal, Stroke, Ui};

/// Shows a dialog whose content scrolls when it must. Says whether the player closed it.
pub fn dialog(ctx: &Context, title: &str, content: impl FnOnce(&mut Ui)) -> bool {
    let (colours, screen) = (ctx.colours(), ctx.content_rect().size());
    let side: i8 = match screen.x {
        _ if is_narrow(ctx) => 8,
        ..420.0 => 12,
        _ => 22,
    };
    let frame = Frame::new().fill(colours.surface).stroke(Stroke::new(1.0, colours.line)).corner_radius(20);
    let shadow = egui::Shadow { offset: [0, 10], blur: 36, spread: 0, color: Color32::from_black_alpha(60) };
    let modal = Modal::new(Id::new(title)).frame(frame.shadow(shadow).inner_margin(Margin::symmetric(0, 10)));
    let shown = modal.backdrop_color(Color32::from_black_alpha(if colours.dark { 200 } else { 170 })).show(ctx, |ui| {
        ui.set_width((screen.x - if is_narrow(ctx) { 6.0 } else { 14.0 }).min(520.0));
        let group = Group::open(ui, ui.max_rect(), Node::new(Id::new((title, "dialog")), Role::Dialog, title));
        ui.spacing_mut().item_spacing.y = 0.0;
        let heading = Text::new(title).size(if is_narrow(ctx) { 17.0 } else { 22.0 }).bold().heading(1);
        let words = heading.measure(ui, ui.available_width() - 70.0).y;
        let mut head = line(ui, if is_narrow(ctx) { words.clamp(TOUCH, 66.0) } else { TOUCH });
        head.min.x += f32::from(side);
        head.max.x -= if is_narrow(ctx) { 2.0 } else { 10.0 };
        let close = head.cut_right(TOUCH).cut_top(TOUCH);
        heading.put(ui, head);
        let closed = Button::new(tr!("close")).icon(icon::X).quiet().put(ui, close);
        let room = (screen.y - head.height() - if ctx.is_stacked() { 30.0 } else { 46.0 }).min(820.0);
        scroll().max_height(room).min_scrolled_height(room).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 10.0;
            Frame::new().inner_margin(Margin { left: side, right: side, top: 6, bottom: side - 6 }).show(ui, content);
        });
        group.close_at(ui.min_rect());
        closed
    });
    // It is centred by its size in the last frame, and so needs another when that has changed.
    let size = shown.response.rect.size().round();
    if ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(Id::new((title, "size"))), size)) != size {
        ctx.request_repaint();
    }
    shown.inner || is_dismissed(shown)
}

/// Whether the player has pressed Escape, or pressed beside the modal.
pub(super) fn is_dismissed<T>(mut shown: egui::ModalResponse<T>) -> bool {
    shown.backdrop_response = super::taps::filter(shown.backdrop_response, "backdrop");
    shown.should_close()
}

/// Asks before something that cannot be undone. Gives the answer once there is one.
pub fn confirm(ctx: &Context, title: &str, words: String, yes: String) -> Option<bool> {
    let mut answer = None;
    let closed = dialog(ctx, title, |ui| answer = question(ui, words, yes));
    answer.or(closed.then_some(false))
}

/// A question with its two buttons. Gives the answer once there is one.
pub fn question(ui: &mut Ui, words: String, yes: String) -> Option<bool> {
    Text::new(words).live().show(ui);
    ui.add_space(6.0);
    let [left, right] = parts(ui, Button::HEIGHT);
    let (no, yes) = (Button::new(tr!("cancel")).put(ui, left), Button::new(yes).danger().put(ui, right));
    (no || yes).then_some(yes)
}
