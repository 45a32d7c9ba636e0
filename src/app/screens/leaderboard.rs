//! A game's best ten, by level or all together.

use super::levels::Levels;
use crate::{
    app::{
        Shell,
        art::Art,
        frame::{Draw, Step},
        kit::{self, Button, Cut, TOUCH, Text, icon},
        nav::Dialog,
        theme::Themed,
    },
    play::Standing,
};
use bevy::prelude::{App, IntoScheduleConfigs, Local};
use bevy_egui::egui::{Color32, Rect, Stroke, StrokeKind, Ui, vec2};

const MEDALS: [Color32; 3] =
    [Color32::from_rgb(0xf6, 0xc4, 0x4a), Color32::from_rgb(0xcd, 0xd3, 0xdb), Color32::from_rgb(0xe2, 0xa8, 0x78)];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Draw, show.in_set(Step::Dialogs));
}

struct Sheet {
    levels: Levels,
    rows: Vec<Standing>,
    /// The question being asked, and the results that a yes deletes.
    doomed: Option<(String, Vec<String>)>,
}

impl Sheet {
    fn new(levels: Levels, shell: &mut Shell) -> Self {
        let rows = levels.game.ranking.standings(shell.library.results(levels.game.id), Some(&levels.key()));
        Self { levels, rows, doomed: None }
    }
}

fn show(mut shell: Shell, mut open: Local<Option<Sheet>>) {
    let Some(Dialog::Leaderboard(game)) = shell.nav.dialog else {
        *open = None;
        return;
    };
    let sheet = open.get_or_insert_with(|| {
        shell.library.refresh();
        let latest = shell.nav.latest.as_ref().filter(|latest| latest.game == game);
        let mut levels = Levels::at(game, latest.map(|latest| latest.level.as_str()));
        if latest.is_none() {
            let last = shell.library.results(game.id).last().map(|last| last.score.level.as_str());
            levels = Levels::at(game, last);
            levels.level = None;
        }
        Sheet::new(levels, &mut shell)
    });
    let ctx = shell.frame.ctx.clone();
    if let Some((question, ids)) = &sheet.doomed {
        if let Some(sure) = kit::confirm(&ctx, &tr!("delete-title"), question.clone(), tr!("delete")) {
            if sure {
                shell.library.delete_results(ids.clone());
            }
            *sheet = Sheet::new(sheet.levels, &mut shell);
        }
    } else if kit::dialog(&ctx, &tr!("leaderboard"), |ui| content(ui, sheet, &mut shell)) {
        shell.nav.dialog = None;
    }
}

fn content(ui: &mut Ui, sheet: &mut Sheet, shell: &mut Shell) {
    let game = sheet.levels.game;
    if sheet.levels.choose(ui) {
        *sheet = Sheet::new(sheet.levels, shell);
    }
    if sheet.rows.is_empty() {
        let picture = kit::line(ui, 130.0).shrink(20.0);
        Art::named("app/trophy").paint(ui, picture);
        Text::new(tr!("leaderboard-empty")).soft().centred().show(ui);
        ui.add_space(14.0);
        return;
    }
    for (index, row) in sheet.rows.iter().enumerate() {
        let new = shell.nav.latest.as_ref().is_some_and(|latest| row.results.contains(&latest.id));
        let mut rect = kit::line(ui, 54.0);
        ui.add_space(-8.0);
        if new {
            ui.painter().rect(rect, 12, ui.colours().wash, Stroke::new(2.0, ui.colours().accent), StrokeKind::Inside);
        }
        let bin = rect.cut_right(TOUCH).shrink2(vec2(0.0, 5.0));
        rect.max.x += kit::GAP;
        // A narrow list has no room for another button, and its rows are one.
        if game.replays.is_some() {
            let label = tr!("replay-place", place = index + 1);
            let pressed = if rect.width() > 380.0 {
                Button::new(label).icon(icon::FILM_STRIP).quiet().put(ui, rect.cut_right(TOUCH).shrink2(vec2(0.0, 5.0)))
            } else {
                kit::control(ui, rect, &label, "", true).clicked()
            };
            if pressed {
                shell.nav.watch(game, row.results.first().cloned());
            }
        }
        standing(ui, rect.shrink2(vec2(6.0, 0.0)), index, row, new, sheet);
        if Button::new(tr!("delete-place", place = index + 1)).icon(icon::TRASH).quiet().put(ui, bin) {
            let question = tr!("delete-question", name = row.name.as_str(), count = row.results.len());
            sheet.doomed = Some((question, row.results.clone()));
        }
    }
    ui.add_space(8.0);
    if Button::new(tr!("delete-all")).icon(icon::TRASH).quiet().show(ui) {
        let key = sheet.levels.key();
        let shown = shell.library.results(game.id).iter().filter(|result| result.score.is_at(Some(&key)));
        let ids: Vec<_> = shown.map(|result| result.id.clone()).collect();
        sheet.doomed = Some((tr!("delete-all-question", count = ids.len()), ids));
    }
}

fn standing(ui: &Ui, mut rect: Rect, index: usize, row: &Standing, new: bool, sheet: &Sheet) {
    let medal = rect.cut_left(30.0);
    let place = Text::new(index + 1).bold().centred();
    match MEDALS.get(index) {
        Some(&metal) => {
            ui.painter().circle_filled(medal.center(), 15.0, metal);
            place.ink(Color32::from_gray(0x20)).put(ui, medal)
        }
        None => place.soft().put(ui, medal),
    };
    let (figure, detail) = row.describe(sheet.levels.game);
    let (mut top, bottom) = rect.shrink2(vec2(0.0, 2.0)).split_top_bottom_at_y(rect.top() + 27.0);
    top.max.x = Text::new(figure).size(17.0).bold().right().put(ui, top).left() - kit::GAP;
    if new {
        top.max.x =
            Text::new(tr!("new-entry")).size(13.0).bold().ink(ui.colours().accent).right().put(ui, top).left() - 4.0;
    }
    Text::new(&row.name).bold().elide().put(ui, top);
    Text::new(detail).size(13.0).soft().put(ui, bottom.expand2(vec2(0.0, 1.0)));
}
