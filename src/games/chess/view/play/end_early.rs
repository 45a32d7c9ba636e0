//! The dialog for resigning or agreeing a draw, in a local game.

use super::Command;
use crate::{
    app::{
        dialog::{Dialog, Dialogs},
        frame::{Draw, Frame, Pass, Presses},
        game::ActiveGame,
        kit::{self, Button, Text, icon},
    },
    games::chess::rules::Match,
};
use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use shakmaty::Color;

pub const DIALOG: Dialog = Dialog::Custom("chess-end-early");

pub fn plugin(app: &mut App) {
    app.add_systems(Pass, draw.in_set(Draw::Dialogs).run_if(in_state(DIALOG)));
}

fn draw(active: Res<ActiveGame<Match>>, frame: Res<Frame>, mut presses: ResMut<Presses>, mut dialogs: Dialogs) {
    let (computer, mut chosen) = (active.game().computer(), None);
    let closed = kit::dialog(&frame.ctx, &tr!("chess-end-early"), |ui| {
        Text::new(tr!("chess-end-early-note")).soft().show(ui);
        let draw = if computer.is_some() { "chess-offer-draw" } else { "chess-agree-draw" };
        if Button::new(tr!(draw)).icon(icon::HANDSHAKE).show(ui) {
            chosen = Some(Command::AgreeDraw);
        }
        for side in Color::ALL.into_iter().filter(|&side| computer.is_none_or(|computer| computer.side() != side)) {
            let label =
                if computer.is_some() { tr!("chess-resign") } else { tr!("chess-resigns", side = side.to_string()) };
            if Button::new(label).icon(icon::FLAG).show(ui) {
                chosen = Some(Command::Resign(side));
            }
        }
    });
    if let Some(command) = chosen {
        presses.trigger(command);
    }
    if closed || chosen.is_some() || active.game().ending().is_some() {
        dialogs.close();
    }
}
