//! The dialog for playing a friend: inviting one, joining by a code, or going back to a room.

use super::ticket::Ticket;
use crate::{
    app::{
        Shell,
        kit::{self, Button, Cut, Field, Text, icon},
        nav::{Dialog, Go},
        platform,
        table::View,
        theme::Themed,
    },
    link::Address,
    play::Rules,
};
use bevy::prelude::Local;
use bevy_egui::egui::Ui;

pub struct Draft {
    /// The room of this game that the player was last in.
    room: Option<Address>,
    code: String,
    is_wrong: bool,
}

pub fn dialog<V: View>(mut shell: Shell, mut draft: Local<Option<Draft>>) {
    let game = V::Rules::GAME;
    if shell.nav.dialog != Some(Dialog::Friend(game)) {
        *draft = None;
        return;
    }
    let draft = draft.get_or_insert_with(|| {
        let is_it = |ticket: &Ticket| ticket.game.as_deref() == Some(game.id) && ticket.is_fresh();
        let room = Ticket::find(&mut shell.library, &shell.settings.player, is_it).and_then(|ticket| ticket.address());
        Draft { room, code: String::new(), is_wrong: false }
    });
    if kit::dialog(&shell.frame.ctx.clone(), &tr!("online-friend"), |ui| content::<V>(ui, draft, &mut shell)) {
        shell.nav.dialog = None;
    }
}

fn content<V: View>(ui: &mut Ui, draft: &mut Draft, shell: &mut Shell) {
    let game = V::Rules::GAME;
    if let Some(room) = &draft.room
        && Button::new(tr!("online-return")).icon(icon::PLAY).show(ui)
    {
        shell.nav.open(room.clone());
    }
    Text::new(tr!(format!("{}-online", game.id))).soft().show(ui);
    let wish = V::wish(ui, shell);
    ui.add_space(4.0);
    if Button::new(tr!("online-invite")).icon(icon::USERS).primary().show(ui) {
        shell.online.wish = serde_json::json!(wish);
        shell.nav.go(Go::Host(game));
    }

    kit::heading(ui, tr!("online-have-code"));
    let (mut row, join) = (kit::line(ui, Button::HEIGHT), Button::new(tr!("online-join")));
    let button = row.cut_right(join.width(ui).max(88.0));
    let typed = Field::new(tr!("online-code"), &mut draft.code).put(ui, row);
    draft.is_wrong &= !typed.changed;
    if join.put(ui, button) || typed.entered {
        draft.is_wrong = Address::parse(&draft.code).map(|address| shell.nav.open(address)).is_err();
    }
    if draft.is_wrong {
        Text::new(tr!("online-code-wrong")).ink(ui.colours().danger).show(ui);
    }
    if platform::site().is_none() {
        kit::heading(ui, tr!("online-server"));
        let rect = kit::line(ui, Button::HEIGHT);
        Field::new(tr!("online-server"), &mut shell.settings.site).put(ui, rect);
    }
    if Button::new(tr!("online-results")).icon(icon::TROPHY).quiet().show(ui) {
        shell.nav.dialog = Some(Dialog::OnlineResults(game));
    }
}
