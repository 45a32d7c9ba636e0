//! A game's menu, and its How to play.

use super::keys;
use crate::{
    app::{
        art::Art,
        dialog::{Dialog, Dialogs},
        frame::{Draw, Frame, Pass},
        game::{StartGame, unfinished},
        kit::{self, Button, Cut, GAP, Text, icon},
        nav::{Navigate, Offer, Phase, Screen},
        semantics,
        settings::ActiveSettings,
        theme::Themed,
    },
    play::{Game, Name},
    store::CachedStore,
};
use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, vec2};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Pass, (show.in_set(Draw::Screen).run_if(in_state(Phase::Menu)), show_help.in_set(Draw::Dialogs)));
}

/// The buttons, and where each leads. Play leads nowhere fixed, since it may have to ask first.
fn entries(game: &'static Game, player: &Name, store: &mut CachedStore) -> Vec<(Button, Option<Offer>)> {
    let button = |message: &str, icon| Button::new(tr!(message)).icon(icon);
    let (go, open) = (|to| Some(Offer::Go(to)), |dialog| Some(Offer::Open(dialog)));
    let mut entries = match unfinished::to_continue(game, player, store) {
        None => vec![(button("play", icon::PLAY).primary(), None)],
        offer => vec![(button("continue", icon::PLAY).primary(), offer), (button("play", icon::PLUS), None)],
    };
    let list = open(Dialog::Unfinished(game));
    if entries[0].1 != list && unfinished::needs_list(game, player, store) {
        entries.push((button("unfinished", icon::TIMER), list));
    }
    if game.online.is_some() {
        entries.push((button("online-friend", icon::USERS), open(Dialog::Friend(game))));
    }
    if game.daily && game.daily_companion.is_none() {
        entries.push((button("daily", icon::CALENDAR_CHECK), go(Navigate::Daily(game))));
    }
    if !(game.ladder)().is_empty() {
        entries.push((button("ladder", icon::TREND_UP), open(Dialog::Ladder(game))));
    }
    for extra in game.extras {
        let sign = match extra.rsplit('-').next() {
            Some("puzzles") => icon::PUZZLE_PIECE,
            Some("lessons") => icon::GRADUATION_CAP,
            _ => icon::MAGNIFYING_GLASS,
        };
        entries.push((button(extra, sign), go(Navigate::Extra(game, extra))));
    }
    entries.extend([
        (button("replays", icon::FILM_STRIP), go(Navigate::Replay(game, None))),
        (button("options", icon::SLIDERS_HORIZONTAL), open(Dialog::Options(game))),
        (button("leaderboard", icon::TROPHY), open(Dialog::Leaderboard(game))),
        (button("statistics", icon::CHART_LINE), open(Dialog::Statistics(game))),
        (button("how-to-play", icon::QUESTION), open(Dialog::Help(game))),
        (button("quit", icon::SIGN_OUT), go(Navigate::Quit)),
    ]);
    entries
}

fn show(
    screen: Res<State<Screen>>,
    frame: Res<Frame>,
    settings: Res<ActiveSettings>,
    mut store: NonSendMut<CachedStore>,
    mut commands: Commands,
) {
    let Screen::Game(game) = *screen.get() else { return };
    let mut ui = frame.screen_ui("menu");
    let entries = entries(game, &settings.player, &mut store);
    let mut follow = |press: Option<Offer>| match press {
        Some(offer) => offer.follow(&mut commands),
        None => commands.trigger(StartGame::AskFirst(game)),
    };
    if ui.is_stacked() {
        let column = |ui: &mut Ui| {
            Text::new(game.name()).size(24.0).bold().centred().show(ui);
            Text::new(tr!(format!("{}-about", game.id))).soft().centred().show(ui);
            for (button, press) in entries {
                if button.show(ui) {
                    follow(press);
                }
            }
        };
        kit::scroll().show(&mut ui, |ui| kit::column_card(ui, column));
        return;
    }
    let room = ui.max_rect().size() - vec2(24.0, 12.0);
    let wide = room.x > 520.0 && room.x > room.y;
    let padding = if room.min_elem() < 420.0 { 12.0 } else { 24.0 };
    let height = |rows: usize| rows as f32 * (Button::HEIGHT + GAP) - GAP;
    // Where one column would crowd out the picture, the buttons stand in pairs, and an odd first one alone.
    let count = entries.len();
    let in_pairs = height(count) + 2.0 * padding + if wide { 0.0 } else { 200.0 } > room.y;
    let buttons = height(if in_pairs { count.div_ceil(2) } else { count });
    let size = match wide {
        true => vec2(room.x.min(840.0), (buttons + 2.0 * padding).max(room.y.min(400.0))),
        false => vec2(room.x.min(440.0), (buttons + 2.0 * padding + 100.0).max(room.y.min(buttons + 340.0))),
    };
    kit::scroll().show(&mut ui, |ui| {
        let card = Rect::from_center_size(kit::line(ui, size.y.max(room.y) + 10.0).center(), size);
        kit::card(ui, card);
        let mut poster = card.shrink(padding);
        let share = if in_pairs { 0.62 } else { 0.4 };
        let column = if wide { poster.cut_right(poster.width() * share) } else { poster.cut_bottom(buttons) };
        if wide {
            poster.max.x -= padding - GAP;
            poster.max.y = poster.max.y.min(poster.min.y + room.y);
        }
        show_poster(ui, poster, game);
        let mut column = Rect::from_center_size(column.center(), vec2(column.width(), buttons));
        let mut row = Rect::NOTHING;
        for (index, (button, press)) in entries.into_iter().enumerate() {
            let is_alone = !in_pairs || (index == 0 && count % 2 == 1);
            let side = (count + index) % 2;
            if is_alone || side == 0 {
                row = column.cut_top(Button::HEIGHT);
            }
            if button.put(ui, if is_alone { row } else { row.column(side, 2) }) {
                follow(press);
            }
        }
    });
}

fn show_poster(ui: &Ui, mut rect: Rect, game: &Game) {
    let about = Text::new(tr!(format!("{}-about", game.id))).soft().centred();
    let height = about.measure(ui, rect.width()).y.max(36.0) + GAP;
    about.put(ui, rect.cut_bottom(height).translate(vec2(0.0, -4.0)));
    rect.max.y += GAP;
    Text::new(game.name()).size(28.0).bold().centred().put(ui, rect.cut_bottom(40.0));
    if rect.height() > 50.0 {
        ui.painter().rect_filled(rect, 12, ui.colours().wash);
        Art::named(&format!("cards/{}", game.id)).paint(ui, rect);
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
