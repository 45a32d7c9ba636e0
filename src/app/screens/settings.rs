//! The settings that hold for the whole app.

use crate::{
    app::{
        dialog::{Dialog, Dialogs},
        frame::{Draw, Frame, Pass},
        kit::{self, Button, Cut, TOUCH, icon},
        semantics::Role,
        settings::ActiveSettings,
        sound::{PlaySound, Sound},
        theme::{Colours, Themed},
    },
    i18n::Language,
    settings::{Accent, Settings, Theme},
};
use bevy::prelude::*;
use bevy_egui::egui::{Rect, Stroke, Ui};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Pass, show.in_set(Draw::Dialogs));
}

fn show(
    mut shows_more: Local<bool>,
    mut dialogs: Dialogs,
    frame: Res<Frame>,
    mut settings: ResMut<ActiveSettings>,
    mut sounds: MessageWriter<PlaySound>,
) {
    if *dialogs.current() != Dialog::Settings {
        *shows_more = false;
        return;
    }
    let closed = kit::dialog(&frame.ctx, &tr!("settings"), |ui| {
        content(ui, &mut settings, &mut shows_more, &mut sounds);
        lead_further(ui, &mut dialogs);
    });
    if closed {
        dialogs.close();
    }
}

fn content(ui: &mut Ui, settings: &mut Settings, shows_more: &mut bool, sounds: &mut MessageWriter<PlaySound>) {
    kit::heading(ui, tr!("language"));
    let languages = Language::all().map(|language| (Some(language), language.name()));
    kit::choice(ui, &mut settings.language, [(None, tr!("language-system"))].into_iter().chain(languages));
    kit::heading(ui, tr!("theme"));
    let themes = [(Theme::System, "theme-system"), (Theme::Light, "theme-light"), (Theme::Dark, "theme-dark")];
    kit::choice(ui, &mut settings.theme, themes.map(|(theme, message)| (theme, tr!(message))));
    let mut sight = settings.sight();
    kit::stepper(ui, tr!("interface-size"), &mut sight.interface_size, 25);
    kit::toggle(ui, tr!("high-contrast"), &mut sight.high_contrast);
    settings.set_sight(sight);
    if kit::stepper(ui, tr!("volume"), &mut settings.volume, 10) {
        sounds.write(PlaySound(Sound::Move));
    }
    if kit::fold(ui, tr!("more"), shows_more) {
        kit::toggle(ui, tr!("mute"), &mut settings.muted);
        kit::toggle(ui, tr!("reduced-motion"), &mut settings.reduced_motion);
        kit::heading(ui, tr!("accent"));
        accents(ui, &mut settings.accent);
    }
}

fn lead_further(ui: &mut Ui, dialogs: &mut Dialogs) {
    let further = [("account", Dialog::Account(None)), ("backup", Dialog::Backup), ("about", Dialog::About)];
    for ((message, dialog), place) in further.into_iter().zip(kit::parts::<3>(ui, Button::HEIGHT)) {
        if Button::new(tr!(message)).put(ui, place) {
            dialogs.open(dialog);
        }
    }
}

fn accents(ui: &mut Ui, chosen: &mut Accent) {
    let (group, now, count) = (kit::radio_group(ui), ui.colours(), Colours::accents().count());
    let (columns, mut row, top) = (if kit::is_narrow(ui) { 2 } else { count }, Rect::NOTHING, ui.cursor().min);
    for (index, accent) in Colours::accents().enumerate() {
        if index % columns == 0 {
            row = kit::line(ui, TOUCH);
        }
        let (rect, name) = (row.place(index, columns, count), tr!(format!("accent-{accent:?}").to_lowercase()));
        if kit::control(ui, rect, &name, Role::Radio(accent == *chosen), true).on_hover_text(&name).clicked() {
            *chosen = accent;
        }
        let colours = Colours::new(now.dark, now.high_contrast, accent);
        ui.painter().circle_filled(rect.center(), 17.0, colours.accent);
        if accent == *chosen {
            ui.painter().circle_stroke(rect.center(), 20.0, Stroke::new(2.0, colours.accent));
            kit::paint_icon(ui, icon::CHECK, rect.center(), 20.0, colours.on_accent);
        }
    }
    group.close_at(Rect::from_min_max(top, row.max));
}
