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
    play::{Figure, GameResult, Selection, Standing},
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
    /// The question being asked, and the results that a yes deletes.
    doomed: Option<(String, Selection)>,
}

fn show(mut shell: Shell, mut open: Local<Option<Sheet>>) {
    let Some(Dialog::Leaderboard(game)) = shell.nav.dialog else {
        *open = None;
        return;
    };
    let sheet = open.get_or_insert_with(|| {
        shell.library.refresh();
        let level = |result: &GameResult| Levels::at(game, Some(&result.score.level));
        let levels = match shell.nav.latest.as_ref().filter(|latest| latest.result.game == game.id) {
            Some(latest) => level(&latest.result),
            None => shell.library.digest(game).latest().next().map_or(Levels::at(game, None), level).all(),
        };
        Sheet { levels, doomed: None }
    });
    let ctx = shell.frame.ctx.clone();
    if let Some((question, _)) = &sheet.doomed {
        let answer = kit::confirm(&ctx, &tr!("delete-title"), question.clone(), tr!("delete"));
        if let Some((_, results)) = sheet.doomed.take_if(|_| answer.is_some()).filter(|_| answer == Some(true)) {
            shell.library.delete_results(results);
        }
    } else if kit::dialog(&ctx, &tr!("leaderboard"), |ui| content(ui, sheet, &mut shell)) {
        shell.nav.dialog = None;
    }
}

fn content(ui: &mut Ui, sheet: &mut Sheet, shell: &mut Shell) {
    let game = sheet.levels.game;
    sheet.levels.choose(ui);
    let (digest, key) = (shell.library.digest(game), sheet.levels.key());
    let rows = digest.standings(&key);
    if rows.is_empty() {
        let picture = kit::line(ui, 130.0).shrink(20.0);
        Art::named("app/trophy").paint(ui, picture);
        Text::new(tr!("leaderboard-empty")).soft().centred().show(ui);
        ui.add_space(14.0);
        return;
    }
    for (index, row) in rows.iter().enumerate() {
        let new = shell.nav.latest.as_ref().is_some_and(|latest| row.latest == latest.result.id);
        let mut rect = kit::line(ui, 54.0);
        ui.add_space(-8.0);
        if new {
            ui.painter().rect(rect, 12, ui.colours().wash, Stroke::new(2.0, ui.colours().accent), StrokeKind::Inside);
        }
        let bin = rect.cut_right(TOUCH).shrink2(vec2(0.0, 5.0));
        rect.max.x += kit::GAP;
        // A narrow list has no room for another button, and its rows are one.
        if let (Some(_), Figure::Win(win)) = (game.replays, &row.figure) {
            let label = tr!("replay-place", place = index + 1);
            let pressed = if rect.width() > 380.0 {
                Button::new(label).icon(icon::FILM_STRIP).quiet().put(ui, rect.cut_right(TOUCH).shrink2(vec2(0.0, 5.0)))
            } else {
                kit::control(ui, rect, &label, "", true).clicked()
            };
            if pressed {
                shell.nav.watch(game, Some(win.clone()));
            }
        }
        standing(ui, rect.shrink2(vec2(6.0, 0.0)), index, row, new, sheet);
        if Button::new(tr!("delete-place", place = index + 1)).icon(icon::TRASH).quiet().put(ui, bin) {
            let question = tr!("delete-question", name = row.name.as_str(), count = row.count);
            sheet.doomed = Some((question, row.results.clone()));
        }
    }
    ui.add_space(8.0);
    if Button::new(tr!("delete-all")).icon(icon::TRASH).quiet().show(ui) {
        let (results, count) = digest.all_at(&key);
        sheet.doomed = Some((tr!("delete-all-question", count = count), results));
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
