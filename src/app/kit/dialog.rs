//! Dialogs: a card over the screen, which takes all input until it is closed.

use super::{Button, Cut, TOUCH, Text, icon, is_narrow, line, parts, scroll};
use crate::app::{
    semantics::{Group, Node, Role},
    theme::Themed,
};
use bevy_egui::egui::{self, Color32, Context, Frame, Id, Margin, Modal, Stroke, Ui};
use std::cell::Cell;

/// The height of a footer, with its margins.
const FOOTER: f32 = Button::HEIGHT + 22.0;

/// Shows a dialog whose content scrolls when it must. Says whether the player closed it.
pub fn dialog(ctx: &Context, title: &str, content: impl FnOnce(&mut Ui)) -> bool {
    let mut content = Some(content);
    show(ctx, title, &mut |ui| content.take().map_or((), |content| content(ui)), None)
}

/// Like [`dialog`], with a button that stays in sight under the content. `content` returns whether the button is enabled.
/// Says whether the dialog was closed, and whether the button was pressed.
pub fn dialog_with_action(
    ctx: &Context,
    title: &str,
    action: Button,
    mut content: impl FnMut(&mut Ui) -> bool,
) -> (bool, bool) {
    let (is_enabled, mut action, mut is_pressed) = (Cell::new(false), Some(action), false);
    let mut footer =
        |ui: &mut Ui| is_pressed = action.take().is_some_and(|action| action.enabled(is_enabled.get()).show(ui));
    let closed = show(ctx, title, &mut |ui| is_enabled.set(content(ui)), Some(&mut footer));
    (closed, is_pressed)
}

type Part<'a> = &'a mut dyn FnMut(&mut Ui);

fn show(ctx: &Context, title: &str, content: Part, mut footer: Option<Part>) -> bool {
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
        // In a very low window the footer scrolls with the rest.
        let pinned = footer.take_if(|_| room >= 4.0 * FOOTER);
        let room = if pinned.is_some() { room - FOOTER } else { room };
        let margin = Margin { left: side, right: side, top: 6, bottom: side - 6 };
        scroll().max_height(room).min_scrolled_height(room).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 10.0;
            Frame::new().inner_margin(margin).show(ui, |ui| {
                content(ui);
                if let Some(footer) = footer {
                    footer(ui);
                }
            });
        });
        if let Some(footer) = pinned {
            Frame::new().inner_margin(margin).show(ui, footer);
        }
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
