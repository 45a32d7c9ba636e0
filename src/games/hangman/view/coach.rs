//! The dialog that goes through a finished game's guesses.

use super::keys::capital;
use crate::{
    app::{
        dialog::{Dialog, Dialogs},
        frame::{Draw, Frame, Pass},
        game::ActiveGame,
        kit::{self, Cut, Text, icon},
        semantics,
        theme::Themed,
    },
    games::hangman::{
        coach::{self, Step},
        rules::Hangman,
    },
};
use bevy::prelude::*;
use bevy_egui::egui::Ui;

pub const DIALOG: Dialog = Dialog::Custom("hangman-coach");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Pass, show.in_set(Draw::Dialogs));
}

fn show(
    mut steps: Local<Option<Vec<Step>>>,
    active: Option<Res<ActiveGame<Hangman>>>,
    frame: Res<Frame>,
    mut dialogs: Dialogs,
) {
    if *dialogs.current() != DIALOG {
        *steps = None;
        return;
    }
    let Some(active) = active else { return dialogs.close() };
    let steps = steps.get_or_insert_with(|| coach::review(active.game()));
    let is_closed = kit::dialog(&frame.ctx, &tr!("hangman-coach"), |ui| {
        Text::new(tr!("hangman-coach-note")).size(14.0).soft().show(ui);
        // Once only one word fits, the rest is spelling.
        for step in steps.split_inclusive(|step| step.best.is_none()).next().unwrap_or_default() {
            row(ui, step);
        }
    });
    if is_closed {
        dialogs.close();
    }
}

fn row(ui: &mut Ui, step: &Step) {
    let (letter, colours) = (capital(step.letter).to_string(), ui.colours());
    let words = match step.best {
        None => tr!("hangman-coach-one"),
        Some(best) if best == step.letter => tr!("hangman-coach-best", count = step.fitting),
        Some(best) => tr!("hangman-coach-better", count = step.fitting, letter = capital(best).to_string()),
    };
    let (message, sign, ink) = if step.is_right {
        ("hangman-key-right", icon::CHECK, colours.good)
    } else {
        ("hangman-key-wrong", icon::X, colours.danger)
    };
    let text = Text::new(&words).size(15.0).unspoken();
    let mut rect = kit::line(ui, text.measure(ui, ui.available_width() - 60.0).y.max(24.0));
    semantics::label(ui, rect, format!("{}. {words}", tr!(message, letter = letter.as_str())));
    Text::new(letter).size(18.0).bold().centred().unspoken().put(ui, rect.cut_left(24.0));
    kit::paint_icon(ui, sign, rect.cut_left(18.0).center(), 16.0, ink);
    text.put(ui, rect);
}
