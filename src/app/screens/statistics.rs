//! A player's figures in a game, and how they have gone over time.

use super::levels::Levels;
use crate::{
    app::{
        dialog::{Dialog, Dialogs},
        frame::{Draw, Frame, Pass},
        kit::{self, Cut, Text},
        semantics::{self, Kind},
        settings::ActiveSettings,
        theme::Themed,
    },
    i18n,
    play::{Game, Person, Ranking, ResultsSummary, Statistics},
    settings::Settings,
    store::CachedStore,
};
use bevy::prelude::*;
use bevy_egui::egui::{Rect, Shape, Stroke, Ui, lerp, pos2, vec2};
use std::ops::Range;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Pass, show.in_set(Draw::Dialogs));
}

struct DialogState {
    player: Person,
    levels: Levels,
    /// Which of the game's measures is plotted, in place of the times.
    measure: Option<usize>,
    /// Whether the figures for speed players are unfolded.
    shows_more: bool,
}

fn show(
    mut open: Local<Option<DialogState>>,
    mut dialogs: Dialogs,
    frame: Res<Frame>,
    settings: Res<ActiveSettings>,
    store: NonSend<CachedStore>,
) {
    let Dialog::Statistics(game) = *dialogs.current() else {
        *open = None;
        return;
    };
    let state = open.get_or_insert_with(|| {
        // Times mean something only within a level, so a timed game opens at the one played last.
        let (player, mut latest) =
            (settings.player.clone(), store.summary(game).latest().filter(|result| !result.is_online()));
        let last = if game.ranking == Ranking::Fastest {
            latest.find(|result| result.players.contains(&player))
        } else {
            None
        };
        DialogState {
            levels: Levels::at(game, last.map(|last| last.score.level.as_str())),
            player,
            measure: None,
            shows_more: false,
        }
    });
    if kit::dialog(&frame.ctx, &tr!("statistics"), |ui| content(ui, game, state, &settings, &store)) {
        dialogs.close();
    }
}

fn content(ui: &mut Ui, game: &'static Game, state: &mut DialogState, settings: &Settings, store: &CachedStore) {
    let mut people = Vec::from_iter(settings.players().listed().map(|player| player.person()));
    if !people.contains(&settings.opponent) {
        people.push(settings.opponent.clone());
    }
    let has_played = |person| [game].iter().chain(game.companions).any(|kind| store.summary(kind).has_played(person));
    let people: Vec<_> =
        people.iter().filter(|person| **person == settings.player || has_played(person)).cloned().collect();
    if people.len() > 1 {
        kit::choice(
            ui,
            &mut state.player,
            people.into_iter().map(|person| (person.clone(), settings.players().label(&person))),
        );
    }
    // A companion has statistics once the player has a result there.
    let has_results = |companion: &&&Game| {
        companion.levels.iter().any(|level| store.summary(companion).statistics(&state.player, level).is_some())
    };
    let companions: Vec<_> =
        game.companions.iter().filter(has_results).map(|&companion| (companion, companion.name())).collect();
    let mut shown = state.levels.game;
    if !companions.is_empty() || shown != game {
        kit::choice(ui, &mut shown, [(game, tr!("statistics-games"))].into_iter().chain(companions));
    }
    if shown != state.levels.game {
        (state.levels, state.measure) = (Levels::at(shown, None), None);
    }
    if shown != game && !shown.measures.is_empty() {
        return measures(ui, state, store.summary(shown));
    }
    figures(ui, state, store.summary(shown), shown != game);
}

/// The plots of a companion whose results are measurements, at its one level, and not wins or losses.
fn measures(ui: &mut Ui, state: &mut DialogState, summary: &ResultsSummary) {
    let game = state.levels.game;
    let Some(figures) = game.levels.first().and_then(|level| summary.statistics(&state.player, level)) else { return };
    if let Some(remark) = (game.remark)(&summary.latest_of(&state.player).collect::<Vec<_>>()) {
        Text::new(remark).show(ui);
    }
    for (index, measure) in game.measures.iter().enumerate() {
        kit::heading(ui, tr!(measure.message));
        let points = figures.plot(Some(index));
        plot(ui, &points, from_zero(&points, measure.step), measure.show);
    }
}

/// From 0 to the multiple of `step` that holds all the points.
fn from_zero(points: &[(i64, u64)], step: u64) -> Range<u64> {
    let highest = points.iter().map(|(_, value)| *value).max().unwrap_or(0);
    0..highest.clamp(1, u64::MAX / 2).next_multiple_of(step)
}

fn figures(ui: &mut Ui, state: &mut DialogState, summary: &ResultsSummary, is_companion: bool) {
    let game = state.levels.game;
    state.levels.choose(ui, summary);
    let mut key = state.levels.key();
    // At a level with many sizes, the figures are those of the size that the player has played last.
    let is_played = |size: &String| *size != key && summary.statistics(&state.player, size).is_some();
    if let Some(size) = state.levels.level.and_then(|_| summary.leaderboard_keys(&key).into_iter().find(is_played)) {
        kit::heading(ui, game.level_name(&size));
        key = size;
    }
    let Some(figures) = summary.statistics(&state.player, &key) else {
        let rect = kit::line(ui, 90.0);
        Text::new(tr!("statistics-empty")).soft().centred().put(ui, rect);
        return;
    };

    let (played, won) = (figures.played, figures.won);
    let mut tiles = vec![
        ("statistics-played", played.to_string()),
        ("statistics-won", format!("{won} ({})", tr!("percent", number = (100 * won + played / 2) / played))),
        ("statistics-streak", figures.streak.to_string()),
        ("statistics-best-streak", figures.best_streak.to_string()),
    ];
    let timed = game.ranking == Ranking::Fastest && state.levels.level.is_some() && figures.best_time.is_some();
    if timed {
        tiles.extend(figures.best_time.map(|best| ("statistics-best-time", i18n::exact_time(best))));
    }
    if !is_companion && let Some(moves) = figures.fewest_moves {
        tiles.push(("statistics-fewest-moves", moves.to_string()));
    }
    let rating = if state.levels.level.is_none() { figures.rating() } else { None };
    tiles.extend(rating.map(|rating| ("statistics-rating", rating.points.to_string())));
    tile_grid(ui, &tiles);
    if timed {
        kit::heading(ui, tr!(if game.measures.is_empty() { "statistics-times" } else { "statistics-wins" }));
        let (measure, points) = (state.measure.map(|index| &game.measures[index]), figures.plot(state.measure));
        let (step, label) =
            measure.map_or((10_000, i18n::clock as fn(u64) -> String), |measure| (measure.step, measure.show));
        plot(ui, &points, from_zero(&points, step), label);
        if kit::fold(ui, tr!("statistics-more"), &mut state.shows_more) {
            speed_figures(ui, game, figures, &mut state.measure);
        }
    } else if rating.is_some() {
        kit::heading(ui, tr!("statistics-rating"));
        let points = figures.rating_plot();
        let ratings = points.iter().map(|(_, rating)| *rating);
        let (lowest, highest) = (ratings.clone().min().unwrap_or(0), ratings.max().unwrap_or(0));
        plot(ui, &points, lowest / 100 * 100..(highest + 1).next_multiple_of(100), |rating| rating.to_string());
        Text::new(tr!(format!("{}-rating-note", game.id))).size(14.0).soft().show(ui);
    } else {
        kit::heading(ui, tr!("statistics-share"));
        plot(ui, &figures.form(), 0..100, |share| tr!("percent", number = share));
    }
}

/// The choice of what is plotted, the averages and the personal records.
fn speed_figures(ui: &mut Ui, game: &Game, figures: &Statistics, plotted: &mut Option<usize>) {
    if !game.measures.is_empty() {
        let measures = game.measures.iter().enumerate().map(|(index, measure)| (Some(index), tr!(measure.message)));
        kit::choice(ui, plotted, [(None, tr!("statistics-time"))].into_iter().chain(measures));
    }
    let averages = [("statistics-average-5", 5), ("statistics-average-12", 12)]
        .map(|(message, count)| (message, figures.average(count).map(i18n::exact_time)));
    let bests = game.bests.iter().zip(&figures.bests).map(|(best, value)| (best.message, value.map(best.show)));
    let tiles = averages.into_iter().chain(bests).map(|(message, figure)| (message, figure.unwrap_or("–".into())));
    tile_grid(ui, &tiles.collect::<Vec<_>>());
    Text::new(tr!("statistics-average-note")).size(14.0).soft().show(ui);
}

/// Each tile has its label's message, and its figure.
fn tile_grid(ui: &mut Ui, tiles: &[(&str, String)]) {
    for pair in tiles.chunks(if kit::is_narrow(ui) { 1 } else { 2 }) {
        let row = kit::line(ui, 62.0);
        for (index, (message, figure)) in pair.iter().enumerate() {
            tile(ui, row.column(index, pair.len()), tr!(message), figure);
        }
    }
}

fn tile(ui: &Ui, rect: Rect, label: String, figure: &str) {
    ui.painter().rect_filled(rect, 12, ui.colours().raised);
    semantics::note(ui, Kind::Cell, rect, || (label.clone(), figure.into()));
    semantics::label(ui, rect, format!("{label}: {figure}"));
    let (top, bottom) = rect.shrink(5.0).split_top_bottom_at_fraction(0.58);
    Text::new(figure).size(22.0).bold().centred().put(ui, top);
    Text::new(label).size(14.0).soft().centred().put(ui, bottom);
}

/// The points, a game a step, within `range`, between the dates of the first and the last.
fn plot(ui: &mut Ui, points: &[(i64, u64)], range: Range<u64>, label: impl Fn(u64) -> String) {
    let colours = ui.colours();
    let mut area = kit::line(ui, 170.0).shrink2(vec2(0.0, 8.0));
    semantics::note(ui, Kind::Cell, area, || {
        ("plot".into(), points.last().map(|(_, value)| label(*value)).unwrap_or_default())
    });
    if let (Some((_, first)), Some((_, last))) = (points.first(), points.last()) {
        let words = tr!("statistics-plot", count = points.len(), first = label(*first), last = label(*last));
        semantics::image(ui, area.expand(8.0), words);
    }
    let mut dates = area.cut_bottom(16.0);
    let axis = area.cut_left(44.0);
    if !kit::is_narrow(ui) {
        dates.min.x = area.left();
    }
    let [from, to] = dates.columns();
    area.max.x -= 5.0;
    let height =
        |value: u64| lerp(area.bottom()..=area.top(), (value - range.start) as f32 / (range.end - range.start) as f32);
    for value in [range.start, range.start.midpoint(range.end), range.end] {
        ui.painter().hline(area.x_range(), height(value), Stroke::new(1.0, colours.line));
        Text::new(label(value))
            .size(13.0)
            .soft()
            .right()
            .put(ui, Rect::from_center_size(pos2(axis.center().x, height(value)), vec2(axis.width(), 16.0)));
    }
    let along = |index: usize| {
        lerp(area.x_range(), if points.len() > 1 { index as f32 / (points.len() - 1) as f32 } else { 0.5 })
    };
    let line: Vec<_> =
        points.iter().enumerate().map(|(index, (_, value))| pos2(along(index), height(*value))).collect();
    ui.painter().extend(
        line.iter().map(|&point| Shape::circle_filled(point, if line.len() > 25 { 2.5 } else { 4.0 }, colours.accent)),
    );
    ui.painter().add(Shape::line(line, Stroke::new(2.0, colours.accent)));
    if let (Some(first), Some(last)) = (points.first(), points.last()) {
        Text::new(i18n::date(first.0)).size(13.0).soft().put(ui, from);
        Text::new(i18n::date(last.0)).size(13.0).soft().right().put(ui, to);
    }
}
