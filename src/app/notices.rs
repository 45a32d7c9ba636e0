//! Warnings, which stay in a banner above the screen until they are closed, and toasts, which fade.

use super::{
    dialog::Dialog,
    frame::{Draw, Frame, Pass, Step, Timed, dialog_is_open},
    kit::{self, Button, Cut, GAP, TOUCH, Text, icon, paint_icon, taps},
    nav::{Arriving, Offer},
    semantics,
    settings::save_settings,
    stack,
    theme::Themed,
};
use crate::store::CachedStore;
use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Align2, Area, Id, Order, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

/// A toast stays this many seconds, and longer for each character, for those who read slowly.
const TOAST_SECONDS: f64 = 3.0;
const SECONDS_PER_CHARACTER: f64 = 0.06;
/// And longer again if it has a button.
const OFFER_SECONDS: f64 = 4.0;
/// A younger toast is about the step to the next screen, and goes along.
const SEEN_SECONDS: f64 = 0.5;
/// With less room than this between the bar's buttons, a toast stands under the bar.
const MIN_ROOM_IN_BAR: f32 = 340.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Toast>()
        .add_message::<Warning>()
        .add_message::<CopyText>()
        .init_resource::<Shown>()
        .add_observer(drop_outdated)
        .add_systems(
            Pass,
            (
                draw_banner.in_set(Step::Prepare).in_set(Banner).after(stack::Scrolled),
                (collect, draw_toast).chain().in_set(Draw::Finish).in_set(ShowNotices).after(save_settings),
            ),
        );
}

#[derive(Clone, PartialEq)]
pub struct Notice {
    words: String,
    /// A button's label, and what it does.
    offer: Option<(String, Offer)>,
    /// Whether its banner tells of something that is no fault.
    is_news: bool,
}

impl Notice {
    pub fn offering(words: String, label: String, offer: Offer) -> Self {
        Self { offer: Some((label, offer)), ..words.into() }
    }

    pub fn news(self) -> Self {
        Self { is_news: true, ..self }
    }

    fn button(&self) -> Option<Button> {
        self.offer.as_ref().map(|(label, _)| Button::new(label).primary())
    }

    fn follow(self, commands: &mut Commands) {
        if let Some((_, offer)) = self.offer {
            offer.follow(commands);
        }
    }
}

impl From<String> for Notice {
    fn from(words: String) -> Self {
        Self { words, offer: None, is_news: false }
    }
}

#[derive(Message)]
pub(super) struct Toast(pub Notice);

#[derive(Message)]
struct Warning(Notice);

#[derive(Message)]
pub(super) struct CopyText(pub String);

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct ShowNotices;

/// Writes each kind of message.
#[derive(SystemParam)]
pub struct Notices<'w> {
    toasts: MessageWriter<'w, Toast>,
    warnings: MessageWriter<'w, Warning>,
    copies: MessageWriter<'w, CopyText>,
}

impl Notices<'_> {
    pub fn toast(&mut self, notice: impl Into<Notice>) {
        self.toasts.write(Toast(notice.into()));
    }

    /// Puts text on the clipboard. A toast says how that went.
    pub fn copy(&mut self, text: String) {
        self.copies.write(CopyText(text));
    }

    pub fn warn(&mut self, notice: impl Into<Notice>) {
        self.warnings.write(Warning(notice.into()));
    }
}

/// Takes the banner's room off the top of [`Frame::area`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Banner;

#[derive(Resource, Default)]
struct Shown {
    warnings: Vec<Notice>,
    /// With the time at which it appeared.
    toast: Option<(Notice, f64)>,
}

/// A toast belongs to the screen that it appeared on. A warning that offers to go somewhere has served once the player
/// is there.
fn drop_outdated(arriving: On<Arriving>, mut shown: ResMut<Shown>, frame: Res<Frame>) {
    let leads_here = |notice: &Notice| matches!(&notice.offer, Some((_, Offer::Go(to))) if *to == arriving.0);
    shown.warnings.retain(|notice| !leads_here(notice));
    let is_seen = |since: f64| frame.ctx.time() - since > SEEN_SECONDS;
    shown.toast.take_if(|(notice, since)| leads_here(notice) || (notice.offer.is_none() && is_seen(*since)));
}

fn collect(
    mut toasts: MessageReader<Toast>,
    mut warnings: MessageReader<Warning>,
    mut store: NonSendMut<CachedStore>,
    mut shown: ResMut<Shown>,
    frame: Res<Frame>,
) {
    if let Some(Toast(notice)) = toasts.read().last() {
        shown.toast = Some((notice.clone(), frame.ctx.time()));
        semantics::announce(&frame.ctx, notice.words.clone());
    }
    let problems = store.take_problems().into_iter().map(|problem| {
        let offer = problem.is_damage.then(|| (tr!("store-repair"), Offer::Open(Dialog::Backup)));
        Notice { offer, ..problem.words.into() }
    });
    for notice in warnings.read().map(|warning| warning.0.clone()).chain(problems) {
        if !shown.warnings.contains(&notice) {
            shown.warnings.push(notice);
            frame.ctx.request_repaint();
        }
    }
}

fn draw_banner(
    mut shown: ResMut<Shown>,
    mut frame: ResMut<Frame>,
    store: NonSend<CachedStore>,
    mut commands: Commands,
) {
    let Some(warning) = shown.warnings.first() else { return };
    let (ui, text, offer) = (frame.ui("banner"), Text::new(&warning.words).size(15.0).live(), warning.button());
    let (area, colours) = (frame.area, ui.colours());
    let (sign, ink) = if warning.is_news { (icon::INFO, colours.accent) } else { (icon::WARNING, colours.danger) };
    let at_risk = !store.unsaved_results().is_empty();
    if ui.is_stacked() {
        let backup = at_risk.then(|| (Button::new(tr!("backup")).danger(), Some(Offer::Open(Dialog::Backup))));
        let offer = offer.map(|button| (button, warning.offer.clone().map(|(_, offer)| offer)));
        let buttons = [backup, offer, Some((Button::new(tr!("dismiss")), None))];
        text.ink(ink).stack(&ui);
        let pressed = kit::stack_tools(&ui, buttons.into_iter().flatten().collect());
        frame.area.min.y = stack::row(&ui, 0.0).top();
        frame.area.max.y = frame.area.bottom().max(frame.area.top());
        if let Some(offer) = pressed {
            shown.warnings.remove(0);
            offer.into_iter().for_each(|offer| offer.follow(&mut commands));
        }
        return;
    }

    // The offer stands beside the words, or in a narrow window under them.
    let (beside, below) = match &offer {
        None => (0.0, 0.0),
        Some(button) if area.width() >= 560.0 => (button.width(&ui) + GAP, 0.0),
        Some(_) => (0.0, TOUCH + GAP),
    };
    let width = area.width() - beside - if at_risk { 128.0 } else { 112.0 };
    let height = text.measure(&ui, width).y.min(area.height() * 0.3).max(TOUCH);
    let banner = frame.area.cut_top(height + below + 24.0).shrink(6.0).translate(vec2(0.0, 3.0));
    ui.painter().rect(banner, 12, colours.surface, Stroke::new(2.0, ink), StrokeKind::Inside);
    let mut inside = banner.shrink(6.0);
    let mut offer_place = (below > 0.0).then(|| inside.cut_bottom(TOUCH));
    if at_risk {
        let rect = Rect::from_center_size(inside.cut_left(TOUCH).center(), vec2(TOUCH, TOUCH));
        if Button::new(tr!("backup")).icon(icon::DOWNLOAD_SIMPLE).danger().put(&ui, rect) {
            Offer::Open(Dialog::Backup).follow(&mut commands);
        }
    } else {
        paint_icon(&ui, sign, inside.cut_left(28.0).center(), 22.0, ink);
    }
    let close = Rect::from_center_size(inside.cut_right(TOUCH).center(), vec2(TOUCH, TOUCH));
    if beside > 0.0 {
        offer_place = Some(Rect::from_center_size(inside.cut_right(beside - GAP).center(), vec2(beside - GAP, TOUCH)));
    }
    text.put(&ui, inside);
    let is_followed = offer.zip(offer_place).is_some_and(|(button, place)| button.put(&ui, place));
    if Button::new(tr!("dismiss")).icon(icon::X).quiet().put(&ui, close) {
        shown.warnings.remove(0);
    } else if is_followed {
        shown.warnings.remove(0).follow(&mut commands);
    }
}

/// The strip at whose top a toast stands: as far from the board as it can be without hiding the bar's buttons.
fn toast_room(frame: &Frame) -> Rect {
    let (window, middle) = (frame.ctx.content_rect(), frame.middle_of_bar());
    if frame.ctx.is_stacked() || dialog_is_open(&frame.ctx) {
        window.with_min_y(window.top() + 4.0)
    } else if middle.width() >= MIN_ROOM_IN_BAR {
        middle.with_min_y(frame.area.top() + 4.0)
    } else {
        window.with_min_y(frame.screen.top())
    }
}

/// A press closes a toast, and does not reach what is under it.
fn draw_toast(mut shown: ResMut<Shown>, frame: Res<Frame>, mut commands: Commands) {
    let ctx = &frame.ctx;
    let Some((notice, since)) = shown.toast.take() else { return };
    let reading = TOAST_SECONDS + SECONDS_PER_CHARACTER * notice.words.chars().count() as f64;
    if ctx.has_come(since + reading + if notice.offer.is_some() { OFFER_SECONDS } else { 0.0 }) {
        return;
    }
    let (ui, room) = (frame.ui("toast-size"), toast_room(&frame));
    let text = Text::new(&notice.words).centred().ink(ctx.colours().background);
    // The button stands beside the words, or in a narrow window under them.
    let button = match notice.button() {
        None => Vec2::ZERO,
        Some(button) => vec2(button.width(&ui).min(room.width() - 16.0), TOUCH),
    };
    let (beside, below, padding) = if kit::is_narrow(&ui) { (0.0, button.y, 8.0) } else { (button.x, 0.0, 18.0) };
    let words = text.measure(&ui, (room.width() - 3.3 * padding - beside).min(480.0));
    let size = (words + vec2(2.0 * padding + 2.0 + beside, 20.0 + below)).max(button + Vec2::splat(8.0));
    let rect = Rect::from_min_size(room.center_top() - vec2(size.x / 2.0, 0.0), size);
    let align = if below > 0.0 { Align2::CENTER_BOTTOM } else { Align2::RIGHT_CENTER };
    let place = align.align_size_within_rect(button, rect.shrink(4.0));

    let area = Area::new(Id::new("toast")).order(Order::Tooltip).fixed_pos(rect.min).constrain(false).fade_in(false);
    let show = |ui: &mut Ui| {
        ui.set_opacity(ctx.progress(since - 0.05, 0.2));
        let is_pressed = taps::filter(ui.allocate_rect(rect, Sense::CLICK), "toast").clicked();
        ui.painter().rect_filled(rect, 14, ctx.colours().text);
        text.put(ui, Rect::from_min_max(rect.min, rect.max - vec2(beside, below)).shrink2(vec2(padding, 0.0)));
        (is_pressed, notice.button().is_some_and(|button| button.put(ui, place)))
    };
    match area.show(ctx, show).inner {
        (_, true) => notice.follow(&mut commands),
        (true, _) => {}
        _ => shown.toast = Some((notice, since)),
    }
}
