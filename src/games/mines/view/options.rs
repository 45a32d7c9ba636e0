//! Minesweeper's options.

use crate::{
    app::{
        kit::{self, Button, Cut, Field, Text},
        theme::Themed,
    },
    games::mines::{
        GAME, Options,
        online::Race,
        size::{Level, MINES, SIDES, Size},
    },
};
use bevy_egui::egui::Ui;

/// The custom width, height and mines, as typed.
pub type Draft = Option<[String; 3]>;

pub fn show(ui: &mut Ui, draft: &mut Draft, options: &mut Options) -> bool {
    kit::heading(ui, tr!("level"));
    kit::choice(ui, &mut options.level, Level::ALL.map(|level| (level, GAME.level_name(level.id()))));
    let ready = match options.level.size() {
        Some(size) => {
            describe(size).show(ui);
            true
        }
        None => custom(ui, draft, &mut options.custom),
    };
    kit::heading(ui, tr!("mines-boards"));
    kit::choice(ui, &mut options.no_guess, [true, false].map(|no_guess| (no_guess, GAME.variant_name(no_guess))));
    Text::new(tr!(if options.no_guess { "mines-no-guess-note" } else { "mines-plain-note" }))
        .size(14.0)
        .soft()
        .centred()
        .show(ui);
    kit::toggle(ui, tr!("mines-question-marks"), &mut options.question_marks);
    ready
}

/// The level of a race.
pub fn race(ui: &mut Ui, options: &mut Options) -> Level {
    let (mut level, standard) =
        (Race::level(options.level), Level::ALL.into_iter().filter(|level| level.size().is_some()));
    kit::heading(ui, tr!("level"));
    if kit::choice(ui, &mut level, standard.map(|level| (level, GAME.level_name(level.id())))) {
        options.level = level;
    }
    level
}

fn describe(size: Size) -> Text {
    Text::new(tr!("mines-size", width = size.grid().width, height = size.grid().height, mines = size.mines()))
        .soft()
        .centred()
}

fn custom(ui: &mut Ui, draft: &mut Draft, size: &mut Size) -> bool {
    let typed =
        draft.get_or_insert_with(|| [size.grid().width, size.grid().height, size.mines()].map(|n| n.to_string()));
    let places: [_; 3] = kit::parts(ui, 36.0 + kit::GAP + Button::HEIGHT);
    let parts = [("mines-width", SIDES), ("mines-height", SIDES), ("mines-mines", MINES)];
    for ((text, (label, range)), mut place) in typed.iter_mut().zip(parts).zip(places) {
        let caption = format!("{}\n{}–{}", tr!(label), range.start(), range.end());
        Text::new(caption).size(14.0).soft().put(ui, place.cut_top(36.0));
        Field::new(tr!(label), text).digits().put(ui, place);
    }
    let checked = Size::typed(typed.each_ref().map(String::as_str));
    let remark = match checked {
        Ok((valid, false)) => describe(valid),
        Ok((valid, true)) => {
            Text::new(tr!("mines-too-many", cells = valid.grid().cells(), mines = valid.mines())).bold()
        }
        Err(fault) => Text::new(fault).bold().ink(ui.colours().danger).live(),
    };
    remark.centred().show(ui);
    checked.map(|(valid, _)| *size = valid).is_ok()
}
