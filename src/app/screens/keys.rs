//! The list of a screen's keys, which F1 opens.

use crate::app::{
    connection::Online,
    dialog::{Dialog, Dialogs},
    frame::{Draw, Frame, Pass},
    kit::{self, Cut, Text},
    nav::{Location, Phase, Screen},
    semantics,
    theme::Themed,
};
use crate::link::Address;
use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui, os::OperatingSystem};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Pass, (open.in_set(Draw::Bar), show.in_set(Draw::Dialogs).run_if(in_state(Dialog::Keys))));
}

fn open(frame: Res<Frame>, mut dialogs: Dialogs) {
    if frame.ctx.input(|input| input.key_pressed(Key::F1)) && !kit::dialog_is_open(&frame.ctx) {
        dialogs.open(Dialog::Keys);
    }
}

fn show(
    screen: Res<State<Screen>>,
    phase: Option<Res<State<Phase>>>,
    location: Res<Location>,
    online: Res<Online>,
    frame: Res<Frame>,
    mut dialogs: Dialogs,
) {
    let own = match (phase.map(|phase| *phase.get()), screen.get(), &location.0) {
        (None | Some(Phase::Menu | Phase::Lobby), ..) => None,
        (Some(Phase::Replay), ..) => Some("replay"),
        (Some(Phase::Extra), Screen::Game(game), address) => match address {
            Address::Extra(_, extra) => Some(*extra),
            Address::Daily(_) | Address::Day(..) => Some(game.daily_results().id),
            _ => game.extras.first().copied(),
        },
        (_, Screen::Game(game), _) => Some(game.id),
        _ => online.state().map(|state| state.game.as_str()),
    };
    let closed = kit::dialog(&frame.ctx, &tr!("keys"), |ui| {
        if let Some(own) = own {
            list(ui, tr!("keys-here"), &format!("{own}-keys"));
        }
        list(ui, tr!("keys-everywhere"), "app-keys");
    });
    if closed {
        dialogs.close();
    }
}

/// Each line of the `message` names keys and, after a colon, says what they do.
pub fn list(ui: &mut Ui, heading: String, message: &str) {
    Text::new(heading).size(17.0).bold().ink(ui.colours().accent).heading(2).show(ui);
    let command = if ui.os() == OperatingSystem::Mac { "Cmd+" } else { "Ctrl+" };
    for line in tr!(message).replace("Ctrl+", command).lines() {
        let (keys, effect) = line.split_once(": ").unwrap_or((line, ""));
        if kit::is_narrow(ui) {
            Text::new(line).show(ui);
            continue;
        }
        let (keys, effect, width) = (Text::new(keys).bold(), Text::new(effect), ui.available_width() * 0.36);
        let rest = ui.available_width() - width - kit::GAP;
        let mut row = kit::line(ui, keys.measure(ui, width).y.max(effect.measure(ui, rest).y));
        semantics::label(ui, row, line.into());
        keys.put(ui, row.cut_left(width));
        effect.put(ui, row);
    }
}
