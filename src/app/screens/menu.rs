//! A game's menu, and its How to play.

use super::keys;
use crate::{
    app::{
        art::Art,
        dialog::{Dialog, Dialogs},
        frame::{Draw, Frame, Pass},
        game::{StartGame, unfinished},
        kit::{self, Button, Cut, GAP, TOUCH, Text, icon},
        nav::{Location, Navigate, Offer, Phase, Screen},
        semantics,
        settings::ActiveSettings,
        theme::Themed,
    },
    play::{Game, Person},
    store::CachedStore,
};
use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, vec2};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Pass, (show.in_set(Draw::Screen).run_if(in_state(Phase::Menu)), show_help.in_set(Draw::Dialogs)));
}

/// The height of the main button.
const MAIN_HEIGHT: f32 = 64.0;

enum Press {
    /// Not an [`Offer`], since it may have to ask before it replaces a game.
    Play,
    Follow(Offer),
    ToggleMore,
}

type Entry = (Button, Press);

fn entry(message: &str, icon: &'static str, offer: Offer) -> Entry {
    (Button::new(tr!(message)).icon(icon), Press::Follow(offer))
}

/// The rows of buttons. The first has the main one.
fn rows(game: &'static Game, shows_more: bool, player: &Person, store: &CachedStore) -> Vec<Vec<Entry>> {
    let main = |message| Button::new(tr!(message)).icon(icon::PLAY).primary().size(19.0);
    let (list, mut second) = (Offer::Open(Dialog::Unfinished(game)), Vec::new());
    let to_continue = unfinished::to_continue(game, player, store);
    let needs_list = to_continue.as_ref() != Some(&list) && unfinished::needs_list(game, player, store);
    let first = match to_continue {
        None => (main("play"), Press::Play),
        Some(offer) => {
            second.push((Button::new(tr!("play")).icon(icon::PLUS), Press::Play));
            (main("continue"), Press::Follow(offer))
        }
    };
    if game.online.is_some() {
        second.push(entry("online-friend", icon::USERS, Offer::Open(Dialog::Friend(game))));
    }
    let more = Button::new(tr!("more")).icon(if shows_more { icon::CARET_UP } else { icon::CARET_DOWN });
    let quit = Button::new(tr!("quit")).icon(icon::SIGN_OUT).quiet();
    let mut rows = vec![
        vec![first],
        second,
        Vec::from_iter(needs_list.then(|| entry("unfinished", icon::TIMER, list))),
        vec![
            entry("options", icon::SLIDERS_HORIZONTAL, Offer::Open(Dialog::Options(game))),
            entry("leaderboard", icon::TROPHY, Offer::Open(Dialog::Leaderboard(game))),
        ],
        vec![(more.quiet().selected(shows_more), Press::ToggleMore), (quit, Press::Follow(Offer::Go(Navigate::Quit)))],
    ];
    let mut folded = if shows_more { folded_entries(game) } else { Vec::new() };
    while !folded.is_empty() {
        rows.push(folded.drain(..folded.len().min(2)).collect());
    }
    rows.retain(|row| !row.is_empty());
    rows
}

fn folded_entries(game: &'static Game) -> Vec<Entry> {
    let mut entries = Vec::new();
    if game.daily && game.daily_companion.is_none() {
        entries.push(entry("daily", icon::CALENDAR_CHECK, Offer::Go(Navigate::Daily(game))));
    }
    if !(game.ladder)().is_empty() {
        entries.push(entry("ladder", icon::TREND_UP, Offer::Open(Dialog::Ladder(game))));
    }
    for extra in game.extras {
        let sign = match extra.rsplit('-').next() {
            Some("puzzles") => icon::PUZZLE_PIECE,
            Some("lessons") => icon::GRADUATION_CAP,
            _ => icon::MAGNIFYING_GLASS,
        };
        entries.push(entry(extra, sign, Offer::Go(Navigate::Extra(game, extra))));
    }
    entries.push(entry("replays", icon::FILM_STRIP, Offer::Go(Navigate::Replay(game, None))));
    entries.push(entry("statistics", icon::CHART_LINE, Offer::Open(Dialog::Statistics(game))));
    entries
}

fn show(
    mut shows_more: Local<bool>,
    screen: Res<State<Screen>>,
    location: Res<Location>,
    frame: Res<Frame>,
    settings: Res<ActiveSettings>,
    store: NonSend<CachedStore>,
    mut commands: Commands,
) {
    let Screen::Game(game) = *screen.get() else { return };
    if location.is_changed() {
        *shows_more = false;
    }
    let mut ui = frame.screen_ui("menu");
    let rows = rows(game, *shows_more, &settings.player, &store);
    let help = entry("how-to-play", icon::QUESTION, Offer::Open(Dialog::Help(game)));
    let pressed =
        if ui.is_stacked() { show_column(&mut ui, game, rows, help) } else { show_card(&mut ui, game, rows, help) };
    match pressed {
        Some(Press::Play) => commands.trigger(StartGame::AskFirst(game)),
        Some(Press::Follow(offer)) => offer.follow(&mut commands),
        Some(Press::ToggleMore) => {
            *shows_more = !*shows_more;
            ui.request_repaint();
        }
        None => {}
    }
}

fn show_column(ui: &mut Ui, game: &Game, mut rows: Vec<Vec<Entry>>, help: Entry) -> Option<Press> {
    let mut pressed = None;
    rows.insert(1, vec![help]);
    let column = |ui: &mut Ui| {
        Text::new(game.name()).size(24.0).bold().centred().show(ui);
        Text::new(tr!(format!("{}-about", game.id))).soft().centred().show(ui);
        for (button, press) in rows.into_iter().flatten() {
            if button.show(ui) {
                pressed = Some(press);
            }
        }
    };
    kit::scroll().show(ui, |ui| kit::column_card(ui, column));
    pressed
}

fn show_card(ui: &mut Ui, game: &Game, rows: Vec<Vec<Entry>>, (help, help_press): Entry) -> Option<Press> {
    let room = ui.max_rect().size() - vec2(24.0, 12.0);
    let wide = room.x > 520.0 && room.x > room.y;
    let padding = if room.min_elem() < 420.0 { 12.0 } else { 24.0 };
    let buttons = MAIN_HEIGHT + (rows.len() - 1) as f32 * (Button::HEIGHT + GAP);
    let size = match wide {
        true => vec2(room.x.min(900.0), (buttons + 2.0 * padding).max(room.y.min(460.0))),
        false => vec2(room.x.min(440.0), (buttons + 2.0 * padding + 160.0).max(room.y.min(buttons + 380.0))),
    };
    let mut pressed = None;
    kit::scroll().show(ui, |ui| {
        let card = Rect::from_center_size(kit::line(ui, size.y.max(room.y) + 10.0).center(), size);
        kit::card(ui, card);
        let mut poster = card.shrink(padding);
        let column =
            if wide { poster.cut_right((poster.width() * 0.44).max(310.0)) } else { poster.cut_bottom(buttons) };
        if wide {
            poster.max.x -= padding - GAP;
            poster.max.y = poster.max.y.min(poster.min.y + room.y);
        }
        show_poster(ui, poster, game);
        let mut column = Rect::from_center_size(column.center(), vec2(column.width(), buttons));
        for (index, entries) in rows.into_iter().enumerate() {
            let (row, count) = (column.cut_top(if index == 0 { MAIN_HEIGHT } else { Button::HEIGHT }), entries.len());
            for (side, (button, press)) in entries.into_iter().enumerate() {
                if button.put(ui, row.column(side, count)) {
                    pressed = Some(press);
                }
            }
        }
        if help.put(ui, poster.shrink(6.0).cut_top(TOUCH).cut_right(TOUCH)) {
            pressed = Some(help_press);
        }
    });
    pressed
}

fn show_poster(ui: &Ui, mut rect: Rect, game: &Game) {
    let about = Text::new(tr!(format!("{}-about", game.id))).soft().centred();
    let height = about.measure(ui, rect.width()).y.max(36.0) + GAP;
    about.put(ui, rect.cut_bottom(height).translate(vec2(0.0, -4.0)));
    rect.max.y += GAP;
    Text::new(game.name()).size(28.0).bold().centred().put(ui, rect.cut_bottom(40.0));
    if rect.height() > 50.0 {
        ui.painter().rect_filled(rect, 12, ui.colours().wash);
        Art::card(game.id).paint(ui, rect);
    }
}

fn show_help(mut dialogs: Dialogs, frame: Res<Frame>, mut navigate: MessageWriter<Navigate>) {
    let Dialog::Help(game) = *dialogs.current() else { return };
    let closed = kit::dialog(&frame.ctx, &tr!("how-to-play"), |ui| {
        if let Some(picture) = Art::find(&format!("help/{}", game.id)) {
            let rect = kit::line(ui, (ui.available_width() * 0.4).min(160.0));
            picture.paint(ui, rect);
            semantics::image(ui, rect, tr!(format!("{}-help-picture", game.id)));
        }
        if let Some(lessons) = game.extras.iter().find(|extra| extra.ends_with("-lessons"))
            && Button::new(tr!("learn-by-playing")).icon(icon::GRADUATION_CAP).show(ui)
        {
            navigate.write(Navigate::Extra(game, lessons));
        }
        kit::article(ui, &tr!(format!("{}-help", game.id)));
        keys::list(ui, tr!("keys"), &format!("{}-keys", game.id));
    });
    if closed {
        dialogs.close();
    }
}
