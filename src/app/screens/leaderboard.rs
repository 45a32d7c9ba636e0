//! A game's best ten, by level or all together. Times on different boards are listed apart.

use super::levels::Levels;
use crate::{
    app::{
        art::Art,
        dialog::{Dialog, Dialogs},
        frame::{Draw, Frame, Pass},
        game::LatestResult,
        kit::{self, Button, Cut, TOUCH, Text, icon},
        nav::Navigate,
        semantics::{self, Role},
        theme::Themed,
    },
    play::{Figure, Game, GameResult, Outcome, ResultsSummary, Selection, Standing},
    store::CachedStore,
};
use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rect, Stroke, StrokeKind, Ui, vec2};

const MEDALS: [Color32; 3] =
    [Color32::from_rgb(0xf6, 0xc4, 0x4a), Color32::from_rgb(0xcd, 0xd3, 0xdb), Color32::from_rgb(0xe2, 0xa8, 0x78)];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Pass, show.in_set(Draw::Dialogs));
}

struct DialogState {
    levels: Levels,
    /// The question being asked, and the results that a yes deletes.
    to_delete: Option<(String, Selection)>,
}

fn show(
    mut open: Local<Option<DialogState>>,
    mut dialogs: Dialogs,
    frame: Res<Frame>,
    latest: Res<LatestResult>,
    mut store: NonSendMut<CachedStore>,
    mut navigate: MessageWriter<Navigate>,
) {
    let Dialog::Leaderboard(game) = *dialogs.current() else {
        *open = None;
        return;
    };
    let state = open.get_or_insert_with(|| DialogState {
        levels: opening_levels(game, store.summary(game), &latest),
        to_delete: None,
    });
    if let Some((question, results)) = &state.to_delete {
        let Some(is_sure) = kit::confirm(&frame.ctx, &tr!("delete-title"), question.clone(), tr!("delete")) else {
            return;
        };
        if is_sure {
            store.delete_results(results.clone());
        }
        state.to_delete = None;
    } else if kit::dialog(&frame.ctx, &tr!("leaderboard"), |ui| {
        content(ui, state, store.summary(game), &latest, &mut navigate)
    }) {
        dialogs.close();
    }
}

/// The level of the game that has just ended, if anyone is ranked there. Or else all levels of the latest kind of game
/// that has a ranking.
fn opening_levels(game: &'static Game, summary: &ResultsSummary, latest: &LatestResult) -> Levels {
    let at = |result: &GameResult| Levels::at(game, Some(&result.score.level));
    let has_rows = |levels: &Levels| !summary.standings(&levels.key()).is_empty();
    let ended = latest.result.as_ref().filter(|result| result.game == game.id).map(at);
    let earlier = summary.latest().filter(|result| !result.is_online()).map(|result| at(result).all());
    let variants = game.variants.iter().map(|variant| format!("*/{variant}")).chain(["*".into()]);
    let mut candidates = ended.into_iter().chain(earlier).chain(variants.map(|key| Levels::at(game, Some(&key))));
    candidates.find(has_rows).or(ended).unwrap_or(Levels::at(game, None))
}

fn content(
    ui: &mut Ui,
    state: &mut DialogState,
    summary: &ResultsSummary,
    latest: &LatestResult,
    navigate: &mut MessageWriter<Navigate>,
) {
    state.levels.choose(ui, summary);
    let (game, key) = (state.levels.game, state.levels.key());

    let mut boards: Vec<_> =
        summary.leaderboard_keys(&key).into_iter().map(|key| (summary.standings(&key), key)).collect();
    boards.retain(|(rows, _)| !rows.is_empty());
    if boards.is_empty() {
        let picture = kit::line(ui, 130.0).shrink(20.0);
        Art::named("app/trophy").paint(ui, picture);
        let is_win_here =
            |result: &GameResult| result.score.outcomes.contains(&Outcome::Won) && result.score.keys().contains(&key);
        let message = if summary.latest().any(is_win_here) { "leaderboard-unranked" } else { "leaderboard-empty" };
        Text::new(tr!(message)).soft().centred().show(ui);
        ui.add_space(14.0);
        return;
    }
    let most = if state.levels.level.is_none() && boards.len() > 1 { MEDALS.len() } else { usize::MAX };
    for (index, row, board) in boards
        .iter()
        .flat_map(|(rows, key)| rows.iter().take(most).enumerate().map(move |(index, row)| (index, row, key)))
    {
        if index == 0 && *board != key {
            kit::heading(ui, game.level_name(board));
        }
        let new = latest.result.as_ref().is_some_and(|result| row.latest == result.id);
        let show_row = if kit::is_narrow(ui) { narrow_row } else { wide_row };
        match (show_row(ui, index, row, new, game), &row.figure) {
            (Some(Choice::Replay), Figure::Win(win)) => {
                navigate.write(Navigate::Replay(game, Some(Box::new(win.clone()))));
            }
            (Some(Choice::Delete), _) => {
                let question = tr!("delete-question", name = row.player.name.as_str(), count = row.count);
                state.to_delete = Some((question, row.results.clone()));
            }
            _ => {}
        }
    }
    ui.add_space(8.0);
    if Button::new(tr!("delete-all")).icon(icon::TRASH).quiet().show(ui) {
        let (results, count) = summary.select_level(&key);
        state.to_delete = Some((tr!("delete-all-question", count = count), results));
    }
}

enum Choice {
    Replay,
    Delete,
}

fn buttons(index: usize) -> [Button; 2] {
    [("replay-place", icon::FILM_STRIP), ("delete-place", icon::TRASH)]
        .map(|(message, icon)| Button::new(tr!(message, place = index + 1)).icon(icon).quiet())
}

fn narrow_row(ui: &mut Ui, index: usize, row: &Standing, new: bool, game: &Game) -> Option<Choice> {
    let ((figure, detail), [replay, delete]) = (row.describe(game), buttons(index));
    let title = Text::new(format!("{}. {}\n{figure}", index + 1, row.player)).bold();
    if new { title.ink(ui.colours().accent) } else { title }.show(ui);
    Text::new(detail).size(13.0).soft().show(ui);
    let wants_replay = matches!(row.figure, Figure::Win(_)) && replay.show(ui);
    delete.show(ui).then_some(Choice::Delete).or(wants_replay.then_some(Choice::Replay))
}

fn wide_row(ui: &mut Ui, index: usize, row: &Standing, new: bool, game: &Game) -> Option<Choice> {
    let (mut rect, [replay, delete]) = (kit::line(ui, 54.0), buttons(index));
    ui.add_space(-8.0);
    if new {
        ui.painter().rect(rect, 12, ui.colours().wash, Stroke::new(2.0, ui.colours().accent), StrokeKind::Inside);
    }
    let bin = rect.cut_right(TOUCH).shrink2(vec2(0.0, 5.0));
    rect.max.x += kit::GAP;
    let has_replay = matches!(row.figure, Figure::Win(_));
    let place = (has_replay && rect.width() > 380.0).then(|| rect.cut_right(TOUCH).shrink2(vec2(0.0, 5.0)));
    standing(ui, rect.shrink2(vec2(6.0, 0.0)), index, row, new, game);
    let wants_replay = match place {
        Some(place) => replay.put(ui, place),
        // Where there is no room for the button, the whole row is one.
        None if has_replay => {
            kit::control(ui, rect, &tr!("replay-place", place = index + 1), Role::Button, true).clicked()
        }
        None => false,
    };
    delete.put(ui, bin).then_some(Choice::Delete).or(wants_replay.then_some(Choice::Replay))
}

fn standing(ui: &Ui, mut rect: Rect, index: usize, row: &Standing, new: bool, game: &Game) {
    let (figure, detail) = row.describe(game);
    let mark = if new { format!(", {}", tr!("new-entry")) } else { String::new() };
    semantics::label(ui, rect, format!("{}. {}, {figure}, {detail}{mark}", index + 1, row.player));
    let medal = rect.cut_left(30.0);
    let place = Text::new(index + 1).bold().centred();
    match MEDALS.get(index) {
        Some(&metal) => {
            ui.painter().circle_filled(medal.center(), 15.0, metal);
            place.ink(Color32::from_gray(0x20)).put(ui, medal)
        }
        None => place.soft().put(ui, medal),
    };
    let (mut top, bottom) = rect.shrink2(vec2(0.0, 2.0)).split_top_bottom_at_y(rect.top() + 27.0);
    top.max.x = Text::new(figure).size(17.0).bold().right().put(ui, top).left() - kit::GAP;
    if new {
        top.max.x =
            Text::new(tr!("new-entry")).size(13.0).bold().ink(ui.colours().accent).right().put(ui, top).left() - 4.0;
    }
    Text::new(&row.player).bold().elide().put(ui, top);
    Text::new(detail).size(13.0).soft().put(ui, bottom.expand2(vec2(0.0, 1.0)));
}
