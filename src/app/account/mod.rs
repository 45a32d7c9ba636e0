//! Accounts and groups in the app: their dialogs, and keeping both up to date in the background.

mod actions;
mod background;
mod errands;
mod dialog;
mod group_dialog;
mod group_table;
mod invite_fields;
mod retry;
mod task;
#[cfg(all(test, feature = "server"))]
mod tests;

#[cfg(target_arch = "wasm32")]
pub use background::SyncStatus;

use super::{
    daily::Dailies,
    kit::{self, Button, Text, icon},
    notices::Notices,
    theme::Themed,
};
use crate::{
    account::{
        Login,
        group::{Memberships, Played, parse_memberships},
        servers,
    },
    link::{Address, Site},
    play::{Day, Game, Person},
    store::{CachedStore, notes::PlayerNote},
};
use bevy::prelude::*;
use bevy_egui::egui::Ui;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((background::plugin, dialog::plugin, errands::plugin, group_dialog::plugin));
}

/// For showing. It has the address at which its server now is.
fn find_login(store: &CachedStore, player: &Person) -> Option<Login> {
    let mut login = Login::parse(store.note(&PlayerNote::Login.key(&player.id)))?;
    login.origin.site = login.origin.site_now(store.note(servers::NOTE));
    Some(login)
}

/// For showing, like [`find_login`].
fn find_memberships(store: &CachedStore, player: &Person) -> Memberships {
    let mut all = parse_memberships(store.note(&PlayerNote::Groups.key(&player.id)));
    all.values_mut().for_each(|each| each.origin.site = each.origin.site_now(store.note(servers::NOTE)));
    all
}

fn played_this_week(dailies: &Dailies) -> Vec<Played> {
    let on = |day| {
        let played =
            move |game: &'static Game| Some(Played { day, id: dailies.result(game, day)?.id.clone(), game: game.id });
        dailies.games.dailies().filter_map(played)
    };
    Day::today().week_so_far().flat_map(on).collect()
}

/// What is going on, or what has gone wrong.
fn show_progress(ui: &mut Ui, is_busy: bool, fault: Option<&String>) {
    if is_busy {
        Text::new(tr!("online-connecting")).soft().centred().live().show(ui);
    } else if let Some(fault) = fault {
        Text::new(fault).wrap_anywhere().show_as_fault(ui);
    }
}

/// A code to type, with its link as a square and behind a button.
fn show_code(ui: &mut Ui, code: String, address: Address, site: &Site, notices: &mut Notices) {
    let link = address.on(site.as_str()).unwrap_or_default();
    let square = kit::line(ui, 180.0_f32.min(ui.available_width()));
    kit::qr_code(ui, square.shrink(4.0), &link);
    let size = if kit::is_narrow(ui) { 18.0 } else { 28.0 };
    Text::new(code).size(size).bold().ink(ui.colours().accent).centred().show(ui);
    if site.is_loopback() {
        Text::new(tr!("online-loopback")).size(13.0).soft().centred().show(ui);
    }
    if Button::new(tr!("share-copy")).icon(icon::LINK).show(ui) {
        notices.copy(link);
    }
}
