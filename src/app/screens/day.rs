//! The dialog of one day: its games and results, the friends' results, sharing, and the calendar.

use super::{calendar, today};
use crate::{
    app::{
        art::Art,
        daily::Dailies,
        dialog::{Dialog, Dialogs},
        frame::{Draw, Frame, Pass},
        kit::{self, Button, TOUCH, Text, icon},
        nav::{GameList, Location, Navigate, Offer, Screen},
        settings::ActiveSettings,
        theme::Themed,
    },
    i18n,
    play::{Day, Game, Name},
    store::CachedStore,
};
use bevy::prelude::*;
use bevy_egui::egui::{Ui, UiBuilder};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Pass, show.in_set(Draw::Dialogs));
}

struct DialogState {
    /// The day that the dialog was opened for.
    opened_for: Day,
    day: Day,
    /// A day of the month that the calendar shows.
    month: Day,
    /// The key and the name of the friend that a question is about.
    to_forget: Option<(String, Name)>,
    /// When it was opened on a day that has just been finished, on egui's clock.
    celebrated: Option<f64>,
}

fn show(
    mut open: Local<Option<DialogState>>,
    mut dialogs: Dialogs,
    frame: Res<Frame>,
    games: Res<GameList>,
    location: Res<Location>,
    screen: Res<State<Screen>>,
    settings: Res<ActiveSettings>,
    mut store: NonSendMut<CachedStore>,
    mut commands: Commands,
) {
    let Dialog::Day(day) = *dialogs.current() else {
        *open = None;
        return;
    };
    let dailies = &mut Dailies { games: games.0, player: &settings.player, store: &mut store };
    // Another friend's card may have been opened meanwhile.
    open.take_if(|state| state.opened_for != day || location.is_changed());
    let state = open.get_or_insert_with(|| DialogState {
        opened_for: day,
        day,
        month: day,
        to_forget: None,
        celebrated: (*screen.get() != Screen::Home && is_finished(day, dailies)).then(|| frame.ctx.time()),
    });
    if let Some((key, name)) = state.to_forget.clone() {
        let question = tr!("daily-forget-question", name = name.as_str());
        let Some(is_sure) = kit::confirm(&frame.ctx, &tr!("delete-title"), question, tr!("delete")) else { return };
        if is_sure {
            dailies.change_friends(move |friends| friends.remove(&key));
        }
        state.to_forget = None;
        return;
    }
    let mut pressed = None;
    if kit::dialog(&frame.ctx, &tr!("daily-title"), |ui| pressed = content(ui, state, dailies)) {
        dialogs.close();
    }
    if let Some(offer) = pressed {
        offer.follow(&mut commands);
    }
}

fn is_finished(day: Day, dailies: &Dailies) -> bool {
    dailies.games.dailies().all(|game| dailies.result(game, day).is_some())
}

fn content(ui: &mut Ui, state: &mut DialogState, dailies: &mut Dailies) -> Option<Offer> {
    let (day, games, mut pressed) = (state.day, dailies.games.dailies().collect::<Vec<_>>(), None);
    let done = games.iter().filter(|game| dailies.result(game, day).is_some()).count();
    Text::new(i18n::calendar(day.date())).size(18.0).bold().centred().live().show(ui);
    if is_finished(day, dailies) {
        let picture = kit::line(ui, 72.0);
        Art::named("app/trophy").paint(ui, picture);
        Text::new(tr!("daily-all-done")).size(20.0).bold().ink(ui.colours().good).centred().show(ui);
    }
    for pair in games.chunks(2) {
        let places: [_; 2] = kit::parts(ui, if kit::is_narrow(ui) { 112.0 } else { 56.0 });
        for (game, place) in pair.iter().zip(places) {
            if today::tile(ui, place, game, day, dailies) {
                pressed = Some(Offer::Go(Navigate::Day(game, day)));
            }
        }
    }
    if done > 0 && Button::new(tr!("daily-share")).icon(icon::SHARE_NETWORK).primary().show(ui) {
        pressed = Some(Offer::Open(Dialog::Share(dailies.card(day))));
    }
    if Button::new(tr!("group")).icon(icon::USERS).show(ui) {
        pressed = Some(Offer::Open(Dialog::Groups(None)));
    }
    friends(ui, state, dailies);
    if let Some(chosen) = calendar::show(ui, &mut state.month, day, dailies) {
        state.day = chosen;
        ui.scroll_to_rect(ui.min_rect().with_max_y(ui.min_rect().top()), None);
    }
    if let Some(since) = state.celebrated {
        kit::confetti(&ui.new_child(UiBuilder::new().max_rect(ui.clip_rect())), since);
    }
    pressed
}

/// Each friend's running tally, and their marks on this day.
fn friends(ui: &mut Ui, state: &mut DialogState, dailies: &Dailies) {
    let friends = dailies.friends();
    for (index, (key, friend)) in friends.sorted().into_iter().enumerate() {
        if index == 0 {
            kit::heading(ui, tr!("daily-friends"));
            Text::new(tr!("daily-friends-note")).size(14.0).soft().show(ui);
        }
        let [row, end] = kit::line_with_end(ui, TOUCH, TOUCH);
        let tally = dailies.tally(friend);
        Text::new(tr!("daily-tally", name = friend.name.as_str(), tally = tally)).bold().elide().put(ui, row);
        if Button::new(tr!("player-remove", name = friend.name.as_str())).icon(icon::X).quiet().put(ui, end) {
            state.to_forget = Some((key.into(), friend.name.clone()));
        }
        let mark_in = |game: &Game| {
            let theirs = friend.mark(state.day, game.id)?;
            let words = format!("{}: {}", game.name(), theirs.mark.describe());
            let is_unlike = dailies.own_mark(state.day, game.id).is_some_and(|own| own.deal != theirs.deal);
            Some(if is_unlike { tr!("daily-other-deal", mark = words) } else { words })
        };
        let marks: Vec<_> = dailies.games.dailies().filter_map(mark_in).collect();
        if !marks.is_empty() {
            ui.add_space(-10.0);
            Text::new(marks.join(" · ")).size(14.0).soft().show(ui);
        }
    }
}
