//! The bar along the top of every screen, from which home is one press away.

use crate::{
    app::{
        Shell,
        art::Art,
        kit::{Button, Cut, GAP, TOUCH, Text, icon},
        nav::{Dialog, Go},
    },
    play::Game,
};
use bevy_egui::egui::{Ui, UiBuilder, vec2};

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Home,
    Menu,
    Room,
    Table(&'static Game),
}

/// Draws the bar, with the title if there is room for it, and returns the screen below.
pub fn show(shell: &mut Shell, place: Place, title: Option<String>) -> Ui {
    let mut ui = shell.frame.ui("bar");
    let mut below = ui.max_rect();
    let roomy = below.width() >= 700.0;
    let padding = if below.size().min_elem() < 500.0 { vec2(6.0, 3.0) } else { vec2(16.0, 10.0) };
    let mut bar = below.cut_top(TOUCH + 2.0 * padding.y).shrink2(padding);
    below.min.y -= GAP;
    let mut left = |button: Button| {
        let rect = bar.cut_left(if roomy { button.width(&ui) } else { TOUCH });
        bar.min.x -= GAP;
        button.quiet().put(&ui, rect)
    };
    if place != Place::Home && left(Button::new(tr!("home")).icon(icon::HOUSE)) {
        shell.nav.go(Go::Home);
    }
    if let Place::Table(game) = place
        && left(Button::new(tr!("menu")).icon(icon::LIST))
    {
        shell.nav.go(Go::Menu(game));
    }

    let (settings, sound) = (bar.cut_right(TOUCH), bar.cut_right(TOUCH).translate(vec2(GAP, 0.0)));
    bar.max.x += 2.0 * GAP;
    if place == Place::Home {
        if Button::new(tr!("link-open")).icon(icon::LINK).quiet().put(&ui, bar.cut_right(TOUCH)) {
            shell.nav.dialog = Some(Dialog::OpenLink);
        }
        bar.max.x += GAP;
        Art::named("app/logo").paint(&ui, bar.cut_left(TOUCH).shrink(4.0));
        if bar.width() > 190.0 {
            let name = Text::new(tr!("app-name")).size(22.0).bold();
            let rect = bar.cut_left(name.measure(&ui, f32::INFINITY).x);
            name.put(&ui, rect);
        }
    }
    if matches!(place, Place::Home | Place::Menu) {
        let player = Button::new(&shell.settings.player).icon(icon::USER).quiet().elide();
        let rect = bar.cut_right(player.width(&ui).min(bar.width()));
        if player.put(&ui, rect) {
            shell.nav.dialog = Some(Dialog::Players);
        }
    }
    let (label, speaker) =
        if shell.settings.muted { ("unmute", icon::SPEAKER_SLASH) } else { ("mute", icon::SPEAKER_HIGH) };
    shell.settings.muted ^= Button::new(tr!(label)).icon(speaker).quiet().put(&ui, sound);
    if Button::new(tr!("settings")).icon(icon::GEAR).quiet().put(&ui, settings) {
        shell.nav.dialog = Some(Dialog::Settings);
    }
    let screen = match place {
        Place::Home => "home",
        Place::Menu => "menu",
        Place::Room => "room",
        Place::Table(game) => game.id,
    };
    shell.frame.bar = bar;
    let middle = shell.frame.middle_of_bar();
    if let Some(title) = title
        .map(|title| Text::new(title).size(18.0).bold().centred())
        .filter(|title| title.measure(&ui, f32::INFINITY).x <= middle.width())
    {
        title.put(&ui, middle);
    }
    ui.new_child(UiBuilder::new().id_salt(screen).max_rect(below))
}
