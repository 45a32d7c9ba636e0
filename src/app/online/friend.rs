//! The dialog for playing a friend: inviting one, joining by a code, or going back to a room.

use super::OnlineView;
use crate::{
    app::{
        connection::SavedSeat,
        dialog::{Dialog, Dialogs},
        frame::{Draw, Frame, Pass},
        kit::{self, Button, Field, Text, icon},
        nav::{GameList, Navigate},
        platform,
        settings::{ActiveOptions, ActiveSettings},
        theme::Themed,
    },
    link::{Address, Invite},
    play::{Games, Rules},
    store::CachedStore,
};
use bevy::prelude::*;
use bevy_egui::egui::Ui;

pub(super) fn plugin<V: OnlineView>(app: &mut App) {
    app.add_systems(Pass, draw::<V>.in_set(Draw::Dialogs));
}

struct Draft {
    /// The room of this game that the player was last in.
    last_room: Option<Invite>,
    code: String,
    is_wrong: bool,
}

fn draw<V: OnlineView>(
    mut draft: Local<Option<Draft>>,
    mut dialogs: Dialogs,
    frame: Res<Frame>,
    games: Res<GameList>,
    mut options: ResMut<ActiveOptions<V::Options>>,
    mut settings: ResMut<ActiveSettings>,
    mut store: NonSendMut<CachedStore>,
    mut navigate: MessageWriter<Navigate>,
) {
    let game = V::Rules::GAME;
    if *dialogs.current() != Dialog::Friend(game) {
        *draft = None;
        return;
    }
    let draft = draft.get_or_insert_with(|| {
        let is_wanted = |seat: &SavedSeat| seat.game.as_deref() == Some(game.id) && seat.is_fresh();
        let last_room = SavedSeat::find(&mut store, &settings.player, is_wanted).and_then(|seat| seat.invite());
        Draft { last_room, code: String::new(), is_wrong: false }
    });
    let closed = kit::dialog(&frame.ctx, &tr!("online-friend"), |ui| {
        if let Some(invite) = &draft.last_room
            && Button::new(tr!("online-return")).icon(icon::PLAY).show(ui)
        {
            navigate.write(Navigate::Room(invite.clone()));
        }
        Text::new(tr!(format!("{}-online", game.id))).soft().show(ui);
        let match_options = V::match_options(ui, &mut options);
        ui.add_space(4.0);
        if Button::new(tr!("online-invite")).icon(icon::USERS).primary().show(ui) {
            navigate.write(Navigate::Host(game, serde_json::json!(match_options)));
        }
        if let Some(address) = ask_for_code(ui, draft, games.0) {
            navigate.write(address.into());
        }
        ask_for_server(ui, &mut settings.site);
        if Button::new(tr!("online-results")).icon(icon::TROPHY).quiet().show(ui) {
            dialogs.open(Dialog::OnlineResults(game));
        }
    });
    if closed {
        dialogs.close();
    }
}

/// Returns where the code or link leads, once it has been entered.
fn ask_for_code(ui: &mut Ui, draft: &mut Draft, games: Games) -> Option<Address> {
    kit::heading(ui, tr!("online-have-code"));
    let join = Button::new(tr!("online-join"));
    let [row, button] = kit::line_with_end(ui, Button::HEIGHT, join.width(ui).max(88.0));
    let typed = Field::new(tr!("online-code"), &mut draft.code).put(ui, row);
    let mut address = None;
    if join.put(ui, button) || typed.entered {
        address = Address::parse(&draft.code, games).ok();
        draft.is_wrong = address.is_none();
    } else if typed.changed {
        draft.is_wrong = false;
    }
    if draft.is_wrong {
        Text::new(tr!("online-code-wrong")).ink(ui.colours().danger).live().show(ui);
    }
    address
}

/// A page has its own server, so only the native window asks.
fn ask_for_server(ui: &mut Ui, site: &mut String) {
    if platform::site().is_none() {
        kit::heading(ui, tr!("online-server"));
        let rect = kit::line(ui, Button::HEIGHT);
        Field::new(tr!("online-server"), site).put(ui, rect);
    }
}
