//! Faults, which stay above the screen until they are closed, and toasts, which fade.

use crate::app::{
    Shell,
    frame::{Draw, Step, Timed},
    kit::{Button, Cut, TOUCH, Text, icon, paint_icon},
    nav::Dialog,
    theme::Themed,
};
use bevy::prelude::{App, IntoScheduleConfigs};
use bevy_egui::egui::{Id, LayerId, Order, Rect, Stroke, StrokeKind, Ui, UiBuilder, vec2};

/// A toast stays so many seconds, and so many more for each character, for those who read slowly.
const TOAST_SECONDS: (f64, f64) = (3.0, 0.06);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Draw, (fault.in_set(Step::Prepare), toast.in_set(Step::Finish)));
}

fn fault(mut shell: Shell) {
    let Some(fault) = shell.notices.faults.first() else { return };
    let (ui, text) = (shell.frame.ui("fault"), Text::new(fault).size(15.0));
    let (area, colours) = (shell.frame.area, ui.colours());
    let at_risk = !shell.library.unstored().is_empty();
    let height =
        text.measure(&ui, area.width() - if at_risk { 128.0 } else { 112.0 }).y.clamp(TOUCH, area.height() * 0.3);
    let banner = shell.frame.area.cut_top(height + 24.0).shrink(6.0).translate(vec2(0.0, 3.0));
    ui.painter().rect(banner, 12, colours.surface, Stroke::new(2.0, colours.danger), StrokeKind::Inside);
    let mut inside = banner.shrink(6.0);
    if at_risk {
        let rect = Rect::from_center_size(inside.cut_left(TOUCH).center(), vec2(TOUCH, TOUCH));
        if Button::new(tr!("backup")).icon(icon::DOWNLOAD_SIMPLE).danger().put(&ui, rect) {
            shell.nav.dialog = Some(Dialog::Backup);
        }
    } else {
        paint_icon(&ui, icon::WARNING, inside.cut_left(28.0).center(), 22.0, colours.danger);
    }
    let close = Rect::from_center_size(inside.cut_right(TOUCH).center(), vec2(TOUCH, TOUCH));
    text.put(&ui, inside);
    if Button::new(tr!("dismiss")).icon(icon::X).quiet().put(&ui, close) {
        shell.notices.faults.remove(0);
    }
}

fn toast(mut shell: Shell) {
    let ctx = shell.frame.ctx.clone();
    let Some((message, since)) = &mut shell.notices.toast else { return };
    let since = *since.get_or_insert(ctx.time());
    if ctx.has_come(since + TOAST_SECONDS.0 + TOAST_SECONDS.1 * message.chars().count() as f64) {
        shell.notices.toast = None;
        return;
    }
    let (id, screen, colours) = (Id::new("toast"), ctx.content_rect(), ctx.colours());
    let mut ui = Ui::new(ctx.clone(), id, UiBuilder::new().layer_id(LayerId::new(Order::Tooltip, id)).max_rect(screen));
    ui.set_opacity(ctx.progress(since - 0.05, 0.2));
    let text = Text::new(message).centred().ink(colours.background);
    let size = text.measure(&ui, (screen.width() - 60.0).min(480.0));
    // Over the bar, where it hides no board. Presses go through it.
    let rect = Rect::from_center_size(screen.center_top() + vec2(0.0, 14.0 + size.y / 2.0), size + vec2(2.0, 0.0));
    ui.painter().rect_filled(rect.expand2(vec2(18.0, 10.0)), 14, colours.text);
    text.put(&ui, rect);
}
