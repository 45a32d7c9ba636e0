//! The people who share this device, and whose turn it is with it.

use crate::{
    app::{
        Shell,
        frame::{Draw, Step},
        kit::{self, Button, Cut, Field, Text, icon},
        nav::Dialog,
        theme::Themed,
    },
    play::Name,
    settings::Settings,
};
use bevy::prelude::{App, IntoScheduleConfigs, Local};
use bevy_egui::egui::Ui;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Draw, show.in_set(Step::Dialogs));
}

#[derive(Default)]
struct Draft {
    name: String,
    fault: Option<String>,
}

fn show(mut shell: Shell, mut draft: Local<Draft>) {
    if shell.nav.dialog != Some(Dialog::Players) {
        *draft = Draft::default();
    } else if kit::dialog(&shell.frame.ctx.clone(), &tr!("players"), |ui| content(ui, &mut shell, &mut draft)) {
        shell.nav.dialog = None;
    }
}

fn content(ui: &mut Ui, shell: &mut Shell, draft: &mut Draft) {
    let mut chosen = None;
    for name in shell.settings.players.clone() {
        let (mut row, current) = (kit::line(ui, Button::HEIGHT), name == shell.settings.player);
        let remove = row.cut_right(Button::HEIGHT);
        if Button::new(&name)
            .icon(if current { icon::CHECK } else { icon::USER })
            .selected(current)
            .elide()
            .put(ui, row)
        {
            chosen = Some(name.clone());
        }
        if Button::new(tr!("player-remove", name = name.as_str()))
            .icon(icon::X)
            .quiet()
            .enabled(!current)
            .put(ui, remove)
        {
            shell.settings.players.retain(|other| *other != name);
        }
    }

    kit::heading(ui, tr!("player-new"));
    let mut row = kit::line(ui, Button::HEIGHT);
    let add = Button::new(tr!("player-add")).primary();
    let add_rect = row.cut_right(add.width(ui).max(72.0));
    let typed = Field::new(tr!("player-name"), &mut draft.name).put(ui, row);
    if add.put(ui, add_rect) || typed.entered {
        chosen = Name::new(&draft.name).map_err(|fault| draft.fault = Some(fault.to_string())).ok();
    } else if typed.changed {
        draft.fault = None;
    }
    match &draft.fault {
        Some(fault) => Text::new(fault).ink(ui.colours().danger).show(ui),
        None => Text::new(tr!("players-note")).size(14.0).soft().show(ui),
    };
    if let Some(name) = chosen {
        shell.settings.switch_to(name);
        shell.nav.dialog = None;
    }
}

/// The opponent's name, as typed.
pub type OpponentDraft = Option<String>;

/// The part of a game's options that names the second player. Says whether the name will do.
pub fn opponent(ui: &mut Ui, draft: &mut OpponentDraft, settings: &mut Settings) -> bool {
    kit::heading(ui, tr!("opponent-name"));
    let typed = draft.get_or_insert_with(|| settings.opponent.to_string());
    let rect = kit::line(ui, Button::HEIGHT);
    Field::new(tr!("opponent-name"), typed).put(ui, rect);
    let others = settings.players.iter().filter(|name| **name != settings.player);
    kit::choice(ui, typed, others.map(|name| (name.to_string(), name.to_string())));
    let name = Name::new(typed).map(|name| settings.opponent = name);
    name.inspect_err(|fault| _ = Text::new(fault).bold().ink(ui.colours().danger).show(ui)).is_ok()
}
