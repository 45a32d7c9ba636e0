//! The bar along the top of every screen, from which home is one press away.

use super::{
    art::Art,
    dialog::{Dialog, Dialogs},
    frame::{Draw, Frame, Pass, Step},
    kit::{Button, Cut, GAP, TOUCH, Text, icon},
    nav::{Navigate, Phase, Screen},
    notices::Banner,
    settings::ActiveSettings,
};
use bevy::prelude::*;
use bevy_egui::egui::vec2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Pass, (divide_area.in_set(Step::Prepare).after(Banner), draw.in_set(Draw::Bar)));
}

fn divide_area(mut frame: ResMut<Frame>) {
    let mut below = frame.area;
    let padding = if below.size().min_elem() < 500.0 { vec2(6.0, 3.0) } else { vec2(16.0, 10.0) };
    frame.bar = below.cut_top(TOUCH + 2.0 * padding.y).shrink2(padding);
    below.min.y -= GAP;
    frame.screen = below;
}

fn draw(
    screen: Res<State<Screen>>,
    phase: Option<Res<State<Phase>>>,
    mut frame: ResMut<Frame>,
    mut settings: ResMut<ActiveSettings>,
    mut dialogs: Dialogs,
    mut navigate: MessageWriter<Navigate>,
) {
    let (ui, mut bar) = (frame.ui("bar"), frame.bar);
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
    if let Screen::Game(game) = *screen.get()
        && !is_menu
        && left(Button::new(tr!("menu")).icon(icon::LIST))
    {
        navigate.write(Navigate::Menu(game));
    }

    let (gear, sound) = (bar.cut_right(TOUCH), bar.cut_right(TOUCH).translate(vec2(GAP, 0.0)));
    bar.max.x += 2.0 * GAP;
    if is_home {
        if Button::new(tr!("link-open")).icon(icon::LINK).quiet().put(&ui, bar.cut_right(TOUCH)) {
            dialogs.open(Dialog::OpenLink);
        }
        bar.max.x += GAP;
        Art::named("app/logo").paint(&ui, bar.cut_left(TOUCH).shrink(4.0));
        if bar.width() > 190.0 {
            let name = Text::new(tr!("app-name")).size(22.0).bold();
            let rect = bar.cut_left(name.measure(&ui, f32::INFINITY).x);
            name.put(&ui, rect);
        }
    }
    if is_home || is_menu {
        let player = Button::new(&settings.player).icon(icon::USER).quiet().elide();
        let rect = bar.cut_right(player.width(&ui).min(bar.width()));
        if player.put(&ui, rect) {
            dialogs.open(Dialog::Players);
        }
    }
    let (label, speaker) = if settings.muted { ("unmute", icon::SPEAKER_SLASH) } else { ("mute", icon::SPEAKER_HIGH) };
    if Button::new(tr!(label)).icon(speaker).quiet().put(&ui, sound) {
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
    let title = Text::new(words).size(18.0).bold().centred();
    if title.measure(&ui, f32::INFINITY).x <= middle.width() {
        title.put(&ui, middle);
    }
}
