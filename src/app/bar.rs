//! The bar along the top of every screen, from which home is one press away.

use super::{
    art::Art,
    connection::Online,
    dialog::{Dialog, Dialogs},
    frame::{Draw, Frame, Pass, Step},
    kit::{Button, Cut, GAP, TOUCH, Text, icon},
    nav::{Location, Navigate, Phase, Screen},
    notices::Banner,
    semantics::{self, Node, Role},
    settings::ActiveSettings,
    stack,
    theme::Themed,
};
use bevy::prelude::*;
use bevy_egui::egui::{Id, vec2};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Pass,
        (divide_area.in_set(Step::Prepare).after(Banner), (name_screen, draw).chain().in_set(Draw::Bar)),
    );
}

/// Whether the bar has a second row, for what stands between its buttons elsewhere.
fn has_two_rows(frame: &Frame) -> bool {
    frame.ctx.is_stacked() && frame.area.width() < 300.0
}

fn divide_area(mut frame: ResMut<Frame>) {
    let mut below = frame.area;
    let (padding, height) = match below.size().min_elem() {
        _ if has_two_rows(&frame) => (vec2(2.0, 2.0), 2.0 * TOUCH),
        ..500.0 => (vec2(6.0, 3.0), TOUCH),
        _ => (vec2(16.0, 10.0), TOUCH),
    };
    frame.bar = below.cut_top(height + 2.0 * padding.y).shrink2(padding);
    below.min.y = frame.bar.bottom() + padding.y;
    // A banner may have taken all the window of a stacked screen.
    let least_height = frame.ctx.content_rect().height() * 0.6;
    if frame.ctx.is_stacked() && below.height() < least_height {
        below.max.y = below.top() + least_height;
        stack::extend_to(&frame.ctx, below.top());
    }
    frame.screen = below;
}

/// The screen's title, which a screen reader is put on when the player arrives.
fn name_screen(location: Res<Location>, phase: Option<Res<State<Phase>>>, frame: Res<Frame>) {
    let title = match phase.map(|phase| *phase.get()) {
        Some(Phase::Menu) => format!("{}: {}", location.title(), tr!("menu")),
        Some(Phase::Replay) => format!("{}: {}", location.title(), tr!("replays")),
        _ => location.title(),
    };
    let node = Node::new(Id::new(("title", &title)), Role::Heading(1), title);
    semantics::add(&frame.ui("screen-title"), frame.bar.with_max_y(frame.bar.top() + 1.0), node, || None);
}

fn draw(
    screen: Res<State<Screen>>,
    phase: Option<Res<State<Phase>>>,
    online: Res<Online>,
    mut frame: ResMut<Frame>,
    mut settings: ResMut<ActiveSettings>,
    mut dialogs: Dialogs,
    mut navigate: MessageWriter<Navigate>,
) {
    let (ui, (mut bar, second_row)) = (frame.ui("bar"), frame.bar.split_top_bottom_at_y(frame.bar.top() + TOUCH));
    let is_home = *screen.get() == Screen::Home;
    let is_menu = phase.is_some_and(|phase| *phase.get() == Phase::Menu);
    let roomy = frame.area.width() >= 700.0;
    let mut left = |button: Button| {
        let rect = bar.cut_left(if roomy { button.width(&ui) } else { TOUCH });
        bar.min.x -= GAP;
        button.quiet().put(&ui, rect)
    };
    if !is_home && left(Button::new(tr!("home")).icon(icon::HOUSE)) {
        navigate.write(Navigate::Home);
    }
    // In an analysis, the room is where Menu would otherwise lead.
    if let Some(invite) = online.kept_room() {
        if left(Button::new(tr!("online-return")).icon(icon::USERS)) {
            navigate.write(Navigate::Room(invite));
        }
    } else if let Screen::Game(game) = *screen.get()
        && !is_menu
        && left(Button::new(tr!("menu")).icon(icon::LIST))
    {
        navigate.write(Navigate::Menu(game));
    }

    let gear = bar.cut_right(TOUCH);
    bar.max.x += GAP;
    // The settings have Mute too.
    let is_hosting = settings.hosted.is_some();
    let sound = (frame.area.width() >= 4.0 * TOUCH + 4.0 && (roomy || !is_hosting)).then(|| bar.cut_right(TOUCH));
    if sound.is_some() {
        bar.max.x += GAP;
    }
    if is_hosting {
        let button = Button::new(tr!("hosting")).icon(icon::BROADCAST).selected(true);
        let rect = bar.cut_right(if roomy { button.width(&ui) } else { TOUCH });
        if button.put(&ui, rect) {
            dialogs.open(Dialog::Hosting);
        }
    }
    if is_home {
        if Button::new(tr!("link-open")).icon(icon::LINK).quiet().put(&ui, bar.cut_right(TOUCH)) {
            dialogs.open(Dialog::OpenLink);
        }
        bar.max.x += GAP;
        Art::named("app/logo").paint(&ui, bar.cut_left(TOUCH).shrink(4.0));
        if bar.width() > 190.0 {
            let name = Text::new(tr!("app-name")).size(22.0).bold().unspoken();
            let rect = bar.cut_left(name.measure(&ui, f32::INFINITY).x);
            name.put(&ui, rect);
        }
    }
    if has_two_rows(&frame) {
        bar = second_row;
    }
    if is_home || is_menu {
        let label = settings.players().label(&settings.player);
        let spoken = tr!("player-is", name = label.as_str());
        let avatar = Art::avatar(settings.avatar(&settings.player));
        let player = Button::new(label).art(avatar).quiet().elide().spoken(spoken);
        let rect = bar.cut_right(if has_two_rows(&frame) { bar.width() } else { player.width(&ui).min(bar.width()) });
        if player.put(&ui, rect) {
            dialogs.open(Dialog::Players);
        }
    }
    let (label, speaker) = if settings.muted { ("unmute", icon::SPEAKER_SLASH) } else { ("mute", icon::SPEAKER_HIGH) };
    if sound.is_some_and(|rect| Button::new(tr!(label)).icon(speaker).quiet().put(&ui, rect)) {
        settings.muted = !settings.muted;
    }
    if Button::new(tr!("settings")).icon(icon::GEAR).quiet().put(&ui, gear) {
        dialogs.open(Dialog::Settings);
    }
    frame.bar = bar;
}

/// Writes a title in the middle of the bar, if there is room for it.
pub fn title(frame: &Frame, words: String) {
    let (ui, middle) = (frame.ui("title"), frame.middle_of_bar());
    let title = Text::new(words).size(18.0).bold().centred().unspoken();
    if has_two_rows(frame) || title.measure(&ui, f32::INFINITY).x <= middle.width() {
        title.put(&ui, middle);
    }
}
