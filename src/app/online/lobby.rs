//! A room while it has no game to show: a name is asked for, the friend is waited for, or something is wrong.

use super::{
    describe,
    friend::{CodeDraft, ask_for_code},
};
use crate::{
    app::{
        art::Art,
        bar,
        connection::{LeaveRoom, Online, SavedSeat},
        frame::{Draw, Frame, Pass},
        hosting::{self, StartHosting},
        kit::{self, Button, Cut, Text, icon},
        nav::{GameList, Navigate, Phase},
        notices::Notices,
        platform,
        screens::players,
        settings::ActiveSettings,
        theme::Themed,
    },
    link::{Address, Code, Invite},
    play::{Games, Name},
    protocol::Fault,
    store::CachedStore,
};
use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, UiBuilder, Vec2, vec2};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Pass, show.in_set(Draw::Screen).run_if(in_state(Phase::Lobby)));
}

#[derive(Default)]
struct Draft {
    name: String,
    /// A code that led to no room, and the player's correction of it.
    correction: Option<(Code, CodeDraft)>,
    /// The card's height in the last frame.
    height: f32,
}

/// What the player has asked for.
enum Choice {
    Name(Name),
    CopyLink(String),
    TryAgain,
    Go(Navigate),
    Host(Navigate),
    Leave,
}

fn show(
    mut draft: Local<Draft>,
    mut online: ResMut<Online>,
    games: Res<GameList>,
    frame: Res<Frame>,
    mut settings: ResMut<ActiveSettings>,
    mut store: NonSendMut<CachedStore>,
    mut notices: Notices,
    mut commands: Commands,
) {
    if let Some(game) = online.state().and_then(|state| games.by_id(&state.game)) {
        bar::title(&frame, game.name());
    }
    let (mut ui, mut choice) = (frame.screen_ui("lobby"), None);

    let room = ui.max_rect().size();
    let is_wide = room.x > 560.0 && room.x > room.y && online.state().is_some_and(|state| state.rival.is_none());
    let (width, padding) =
        ((room.x - 20.0).min(if is_wide { 760.0 } else { 440.0 }), if room.min_elem() < 420.0 { 14.0 } else { 28.0 });
    let (width, padding) = if kit::is_narrow(&ui) { (room.x - 8.0, 8.0) } else { (width, padding) };
    kit::scroll().show(&mut ui, |ui| {
        let page = kit::line(ui, (draft.height + 14.0).max(room.y - 1.0));
        let card = Rect::from_center_size(page.center(), vec2(width, draft.height));
        kit::card(ui, card);
        let column = Rect::from_min_size(card.min + Vec2::splat(padding), vec2(width - 2.0 * padding, 2000.0));
        let mut inside = ui.new_child(UiBuilder::new().max_rect(column));
        inside.spacing_mut().item_spacing.y = 10.0;
        let spare_height = room.y - 2.0 * padding - 14.0;
        choice = if online.room.as_ref().is_some_and(|room| room.name.is_none()) {
            picture(&mut inside, spare_height);
            players::ask_name(&mut inside, &mut draft.name, "online-name-note").map(Choice::Name)
        } else {
            status(&mut inside, is_wide, spare_height, &online, games.0, &mut draft.correction)
        };
        let height = (inside.min_rect().height() + 2.0 * padding).round();
        if std::mem::replace(&mut draft.height, height) != height {
            ui.request_repaint();
        }
    });
    let (Some(choice), Some(room)) = (choice, &mut online.room) else { return };
    match choice {
        Choice::Name(name) => {
            settings.offer_name(&name, &mut store);
            room.name = Some(name);
            draft.name.clear();
        }
        Choice::CopyLink(link) => notices.copy(link),
        Choice::TryAgain => room.try_again(),
        Choice::Leave => commands.trigger(LeaveRoom),
        Choice::Host(to) => commands.trigger(StartHosting(to)),
        Choice::Go(to) => {
            commands.write_message(to);
        }
    }
    ui.request_repaint();
}

fn status(
    ui: &mut Ui,
    is_wide: bool,
    height: f32,
    online: &Online,
    games: Games,
    correction: &mut Option<(Code, CodeDraft)>,
) -> Option<Choice> {
    let room = online.room.as_ref()?;
    let (state, site) = (room.state.as_ref().map(|(state, _)| state), room.seat.site.as_str());
    let fault = room.fault.or(state.is_some_and(|state| state.ended).then_some(Fault::Ended));
    let fault = fault.or(state.is_some_and(|state| games.by_id(&state.game).is_none()).then_some(Fault::TooOld));
    let (title, words) = match (fault, state) {
        (Some(fault), _) => (describe(fault), String::new()),
        (_, Some(state)) if room.failures == 0 => match &state.rival {
            None => return invite(ui, state.code, &room.seat, is_wide, height),
            Some(rival) => (tr!("online-waiting-for", name = rival.name.as_str()), tr!("online-begins-when")),
        },
        _ if room.failures == 0 => (tr!("online-connecting"), String::new()),
        _ => (
            tr!("online-reconnecting"),
            room.last_refusal.map_or_else(|| tr!("online-unreachable", site = site), describe),
        ),
    };
    picture(ui, height);
    Text::new(title).size(20.0).bold().centred().live().show(ui);
    if !words.is_empty() {
        Text::new(words).soft().centred().show(ui);
    }
    ui.add_space(6.0);
    let again = if fault == Some(Fault::Replaced) { "online-play-here" } else { "online-try-again" };
    let mut choice = None;
    if let (Some(Fault::Unknown), Some(code)) = (fault, room.seat.code) {
        correction.take_if(|(tried, _)| *tried != code);
        let (_, typed) =
            correction.get_or_insert_with(|| (code, CodeDraft { text: format!("{code:#}"), is_wrong: false }));
        choice = ask_for_code(ui, typed, games, true).map(|address| match address {
            // A bare code is tried on the same server.
            Address::Room(Invite { site: None, code }) => {
                Choice::Go(Navigate::Room(Invite { site: Some(room.seat.site.clone()), code }))
            }
            address => Choice::Go(address.into()),
        });
    }
    if let Some((game, options)) = room.to_host.as_ref().and_then(|(id, options)| Some((games.by_id(id)?, options)))
        && hosting::IS_POSSIBLE
        && room.failures > 0
        && room.seat.code.is_none()
        && Button::new(tr!("hosting-start")).icon(icon::BROADCAST).primary().show(ui)
    {
        choice = Some(Choice::Host(Navigate::Host(game, options.clone())));
    }
    if matches!(fault, Some(Fault::Replaced | Fault::TooMany)) && Button::new(tr!(again)).primary().show(ui) {
        choice = Some(Choice::TryAgain);
    }
    if Button::new(tr!(if fault.is_some() { "close" } else { "cancel" })).show(ui) {
        choice = Some(if fault.is_none() && state.is_some() { Choice::Leave } else { Choice::Go(Navigate::Home) });
    }
    choice
}

fn picture(ui: &mut Ui, height: f32) {
    if height > 330.0 {
        let rect = kit::line(ui, 96.0);
        Art::named("app/friends").paint(ui, rect);
    }
}

fn invite(ui: &mut Ui, code: Code, seat: &SavedSeat, is_wide: bool, height: f32) -> Option<Choice> {
    let link = seat.invite().and_then(|invite| Address::Room(invite).on(seat.site.as_str()).ok()).unwrap_or_default();

    let (whole, side) = (ui.max_rect(), if is_wide { height.min(300.0) } else { (height - 340.0).clamp(130.0, 240.0) });
    let mut words = ui
        .new_child(UiBuilder::new().max_rect(whole.with_min_x(whole.left() + if is_wide { side + 24.0 } else { 0.0 })));
    Text::new(tr!("online-waiting")).size(22.0).bold().centred().live().show(&mut words);
    Text::new(tr!("online-invite-note")).size(15.0).soft().centred().show(&mut words);
    let square = (!is_wide).then(|| kit::line(&mut words, side));
    Text::new(format!("{code:#}")).size(36.0).bold().ink(ui.colours().accent).centred().show(&mut words);

    let (mut row, sends) = (kit::line(&mut words, Button::HEIGHT), platform::can_send());
    let send = match sends {
        true if kit::is_narrow(ui) => Some(std::mem::replace(&mut row, kit::line(&mut words, Button::HEIGHT))),
        true => Some(row.cut_left(row.width() * 0.4)),
        false => None,
    };
    if send.is_some_and(|rect| Button::new(tr!("share-send")).icon(icon::SHARE_NETWORK).primary().put(&words, rect)) {
        platform::send(&tr!("online-invitation"), &link);
    }
    let copy = Button::new(tr!("share-copy")).icon(icon::LINK);
    let copy = if sends { copy } else { copy.primary() };
    let mut choice = None;
    if copy.put(&words, row) {
        choice = Some(Choice::CopyLink(link.clone()));
    }
    if Button::new(tr!("cancel")).show(&mut words) {
        choice = Some(Choice::Leave);
    }
    if seat.site.is_loopback() {
        Text::new(tr!("online-loopback")).size(13.0).soft().centred().show(&mut words);
    } else if platform::site().is_none() {
        // A code alone is no use to a friend whose app has another server.
        let server = format!("{}: {}", tr!("online-server"), seat.site.as_str());
        Text::new(server).size(13.0).soft().centred().wrap_anywhere().show(&mut words);
    }
    let all = kit::line(ui, words.min_rect().height().max(side));
    kit::qr_code(ui, square.unwrap_or(all.with_max_x(all.left() + side)), &link);
    choice
}
