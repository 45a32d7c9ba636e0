//! Minesweeper's options.

use crate::{
    app::{
        art::Art,
        kit::{self, Button, Cut, Field, Text, Thumbnail},
        theme::Themed,
    },
    games::mines::{
        GAME, Options,
        logic::Logic,
        online::Race,
        size::{Level, MINES, SIDES, Size},
    },
    i18n,
    within::Within,
};
use bevy_egui::egui::Ui;

#[derive(Default)]
pub struct Draft {
    /// The custom width, height and mines as typed, and the size from before the typing.
    custom: Option<([String; 3], Size)>,
    shows_more: bool,
}

pub fn show(ui: &mut Ui, draft: &mut Draft, options: &mut Options) -> bool {
    kit::heading(ui, tr!("level"));
    kit::picture_choice(
        ui,
        &mut options.level,
        Level::ALL.map(|level| (level, GAME.level_name(level.id()), thumbnail(level))),
    );
    let ready = match options.level.size() {
        Some(size) => {
            describe(size).show(ui);
            true
        }
        None => custom(ui, draft, &mut options.custom),
    };
    kit::heading(ui, tr!("mines-boards"));
    kit::choice(ui, &mut options.no_guess, [(true, tr!("mines-no-guess")), (false, tr!("mines-plain"))]);
    let note = match (options.no_guess, options.logic) {
        (false, _) => "plain",
        (true, logic) => logic.map_or("no-guess", Logic::id),
    };
    Text::new(tr!(format!("mines-{note}-note"))).size(14.0).soft().centred().show(ui);
    if kit::fold(ui, tr!("more-options"), &mut draft.shows_more) {
        more(ui, options);
    }
    ready
}

/// One cell of the thumbnail stands for about three by three of the field.
fn thumbnail(level: Level) -> Thumbnail {
    match level.size() {
        Some(size) => Thumbnail::Grid(size.grid().width / 3, size.grid().height / 3),
        None => Thumbnail::Art(Art::named("mines/face-calm")),
    }
}

fn more(ui: &mut Ui, options: &mut Options) {
    if options.no_guess {
        kit::heading(ui, tr!("mines-logic"));
        let grades = Logic::ALL.map(|logic| (Some(logic), tr!(format!("mines-grade-{}", logic.id()))));
        kit::choice(ui, &mut options.logic, [(None, tr!("mines-grade-any"))].into_iter().chain(grades));
    }
    kit::toggle(ui, tr!("mines-speed-figures"), &mut options.speed_figures);
    kit::toggle(ui, tr!("mines-classic-skin"), &mut options.classic_skin);
    kit::toggle(ui, tr!("mines-animation"), &mut options.animation);
    kit::toggle(ui, tr!("mines-dim-satisfied"), &mut options.dim_satisfied);
    kit::toggle(ui, tr!("mines-left-click-chords"), &mut options.left_click_chords);
    kit::toggle(ui, tr!("mines-question-marks"), &mut options.question_marks);
    kit::heading(ui, tr!("mines-cell-size"));
    let sizes = [16, 20, 24, 28, 32, 40, 48].map(|size| (Some(Within::nearest(size)), size.to_string()));
    kit::choice(ui, &mut options.cell_size, [(None, tr!("mines-cell-size-fit"))].into_iter().chain(sizes));
    kit::heading(ui, tr!("mines-hold-time"));
    let label = |millis: u32| tr!("mines-seconds", seconds = i18n::hundredths((millis / 10).into()));
    kit::choice(
        ui,
        &mut options.hold_millis,
        [150, 250, 400, 700].map(|millis| (Within::nearest(millis), label(millis))),
    );
    kit::toggle(ui, tr!("mines-vibration"), &mut options.vibration);
    kit::toggle(ui, tr!("mines-flag-around"), &mut options.flag_around);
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
    let figures = [size.grid().width, size.grid().height, size.mines()];
    let (typed, before) = draft.custom.get_or_insert_with(|| (figures.map(|figure| figure.to_string()), *size));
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
    // What was valid on the way to a refused figure, such as the 30 of 301, is not what the player meant.
    *size = checked.map_or(*before, |(valid, _)| valid);
    checked.is_ok()
}
