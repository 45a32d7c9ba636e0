//! Warnings, which stay in a banner above the screen until they are closed, and toasts, which fade.

use super::{
    dialog::{Dialog, Dialogs},
    frame::{Draw, Frame, Pass, Step, Timed},
    kit::{Button, Cut, TOUCH, Text, icon, paint_icon},
    settings::save_settings,
    theme::Themed,
};
use crate::store::CachedStore;
use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Id, LayerId, Order, Rect, Stroke, StrokeKind, Ui, UiBuilder, vec2};

/// A toast stays this many seconds, and longer for each character, for those who read slowly.
const TOAST_SECONDS: f64 = 3.0;
const SECONDS_PER_CHARACTER: f64 = 0.06;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Toast>().add_message::<Warning>().init_resource::<Shown>().add_systems(
        Pass,
        (
            draw_banner.in_set(Step::Prepare).in_set(Banner),
            (collect, draw_toast).chain().in_set(Draw::Finish).after(save_settings),
        ),
    );
}

#[derive(Message)]
pub struct Toast(pub String);

#[derive(Message)]
pub struct Warning(pub String);

/// Writes both kinds of message.
#[derive(SystemParam)]
pub struct Notices<'w> {
    toasts: MessageWriter<'w, Toast>,
    warnings: MessageWriter<'w, Warning>,
}

impl Notices<'_> {
    pub fn toast(&mut self, words: String) {
        self.toasts.write(Toast(words));
    }

    pub fn warn(&mut self, words: String) {
        self.warnings.write(Warning(words));
    }
}

/// Takes the banner's room off the top of [`Frame::area`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Banner;

#[derive(Resource, Default)]
struct Shown {
    warnings: Vec<String>,
    /// With the time at which it appeared.
    toast: Option<(String, f64)>,
}

fn collect(
    mut toasts: MessageReader<Toast>,
    mut warnings: MessageReader<Warning>,
    mut store: NonSendMut<CachedStore>,
    mut shown: ResMut<Shown>,
    frame: Res<Frame>,
) {
    if let Some(Toast(words)) = toasts.read().last() {
        shown.toast = Some((words.clone(), frame.ctx.time()));
    }
    for words in warnings.read().map(|warning| warning.0.clone()).chain(store.take_faults()) {
        if !shown.warnings.contains(&words) {
            shown.warnings.push(words);
            frame.ctx.request_repaint();
        }
    }
}

fn draw_banner(mut shown: ResMut<Shown>, mut frame: ResMut<Frame>, store: NonSend<CachedStore>, mut dialogs: Dialogs) {
    let Some(warning) = shown.warnings.first() else { return };
    let (ui, text) = (frame.ui("banner"), Text::new(warning).size(15.0));
    let (area, colours) = (frame.area, ui.colours());
    let at_risk = !store.unsaved_results().is_empty();

    let height =
        text.measure(&ui, area.width() - if at_risk { 128.0 } else { 112.0 }).y.clamp(TOUCH, area.height() * 0.3);
    let banner = frame.area.cut_top(height + 24.0).shrink(6.0).translate(vec2(0.0, 3.0));
    ui.painter().rect(banner, 12, colours.surface, Stroke::new(2.0, colours.danger), StrokeKind::Inside);
    let mut inside = banner.shrink(6.0);
    if at_risk {
        let rect = Rect::from_center_size(inside.cut_left(TOUCH).center(), vec2(TOUCH, TOUCH));
        if Button::new(tr!("backup")).icon(icon::DOWNLOAD_SIMPLE).danger().put(&ui, rect) {
            dialogs.open(Dialog::Backup);
        }
    } else {
        paint_icon(&ui, icon::WARNING, inside.cut_left(28.0).center(), 22.0, colours.danger);
    }
    let close = Rect::from_center_size(inside.cut_right(TOUCH).center(), vec2(TOUCH, TOUCH));
    text.put(&ui, inside);
    if Button::new(tr!("dismiss")).icon(icon::X).quiet().put(&ui, close) {
        shown.warnings.remove(0);
    }
}

fn draw_toast(mut shown: ResMut<Shown>, frame: Res<Frame>) {
    let ctx = &frame.ctx;
    let Some((ref message, since)) = shown.toast else { return };
    if ctx.has_come(since + TOAST_SECONDS + SECONDS_PER_CHARACTER * message.chars().count() as f64) {
        shown.toast = None;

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
