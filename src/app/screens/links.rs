//! Sharing a link, and opening one that is pasted.

use super::players;
use crate::{
    app::{
        dialog::{Dialog, Dialogs, SharedLink},
        frame::{Draw, Frame, Pass, Step},
        kit::{self, Button, Field, Text, icon},
        nav::{GameList, Navigate},
        notices::Notices,
        platform,
        settings::ActiveSettings,
    },
    link::{self, Address},
    store::CachedStore,
};
use bevy::prelude::*;
use bevy_egui::egui::Ui;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Pass, (take_paste.in_set(Step::Prepare), (share, open).in_set(Draw::Dialogs)));
}

/// A link pasted on any screen opens. Other text is left for the game.
fn take_paste(
    mut frame: ResMut<Frame>,
    games: Res<GameList>,
    mut navigate: MessageWriter<Navigate>,
    mut notices: Notices,
) {
    frame.pasted = platform::pasted(&frame.ctx);
    if kit::dialog_is_open(&frame.ctx) {
        frame.pasted = None;
    } else if let Some(text) = frame.pasted.take_if(|text| link::resembles(text)) {
        open_link(&text, &games, &mut navigate, &mut notices);
    }
}

/// Goes where the link in a message leads, or says what is wrong with it.
pub fn open_link(message: &str, games: &GameList, navigate: &mut MessageWriter<Navigate>, notices: &mut Notices) {
    match Address::parse(message, games.0) {
        Ok(address) => {
            navigate.write(address.into());
        }
        Err(fault) => notices.warn(fault.to_string()),
    }
}

#[derive(Default)]
struct ShareForm {
    /// What a nameless player types, and whether they have gone on.
    name: String,
    has_answered: bool,
    shows_link: bool,
}

fn share(
    mut form: Local<ShareForm>,
    mut dialogs: Dialogs,
    frame: Res<Frame>,
    mut settings: ResMut<ActiveSettings>,
    mut store: NonSendMut<CachedStore>,
    mut notices: Notices,
) {
    let Dialog::Share(link) = dialogs.current() else {
        *form = ShareForm::default();
        return;
    };
    let mut is_done = false;
    let content = |ui: &mut Ui| {
        if form.has_answered || !settings.player.is_nameless() || !link.address.has_sender() {
            let address = link.address.clone().sent_by(&store.player(&settings.player));
            let link = SharedLink { address, words: link.words.clone() };
            is_done = offer(ui, &link, &mut form.shows_link, &mut settings.site, &mut notices);
        } else if let Some(name) = players::ask_name(ui, &mut form.name, "share-name-note") {
            settings.offer_name(&name, &mut store);
            form.has_answered = true;
            ui.request_repaint();
        }
    };
    if kit::dialog(&frame.ctx, &tr!("share"), content) || is_done {
        dialogs.close();
    }
}

/// Returns whether the link was sent or copied. `site` is where a native window's links lead.
fn offer(ui: &mut Ui, shared: &SharedLink, shows_link: &mut bool, site: &mut String, notices: &mut Notices) -> bool {
    let (SharedLink { address, words }, here) = (shared, platform::site());
    let link = match address.on(here.as_ref().unwrap_or(site)) {
        Ok(link) => link,
        Err(fault) => {
            Text::new(fault).show(ui);
            return false;
        }
    };
    kit::column_card(ui, |ui| Text::new(words).size(17.0).show(ui));
    let (sends, mut is_done) = (platform::can_send(), false);
    if sends && Button::new(tr!("share-send")).icon(icon::SHARE_NETWORK).primary().show(ui) {
        platform::send(words, &link);
        is_done = true;
    }
    let (message, copied) = match address {
        Address::Card(_) => ("share-copy-card", format!("{words}\n{link}")),
        _ => ("share-copy", link.clone()),
    };
    let copy = Button::new(tr!(message)).icon(icon::LINK);
    let copy = if sends { copy } else { copy.primary() };
    if copy.show(ui) {
        notices.copy(copied);
        is_done = true;
    }
    if !kit::fold(ui, tr!("share-show-link"), shows_link) {
        return is_done;
    }
    let rect = kit::line(ui, 84.0);
    Field::new(tr!("link"), &mut link.clone()).multiline().put(ui, rect);
    if here.is_none() {
        kit::labelled_field(ui, tr!("share-site"), site);
        Text::new(tr!("share-site-note")).size(14.0).soft().show(ui);
    }
    is_done
}

#[derive(Default)]
struct Draft {
    link: String,
    fault: Option<String>,
}

fn open(
    mut draft: Local<Draft>,
    mut dialogs: Dialogs,
    frame: Res<Frame>,
    games: Res<GameList>,
    mut navigate: MessageWriter<Navigate>,
) {
    if *dialogs.current() != Dialog::OpenLink {
        *draft = Draft::default();
        return;
    }
    let closed = kit::dialog(&frame.ctx, &tr!("link-open"), |ui| {
        let rect = kit::line(ui, Button::HEIGHT);
        let typed = Field::new(tr!("link"), &mut draft.link).eager().put(ui, rect);
        if typed.changed {
            draft.fault = None;
        }
        match &draft.fault {
            Some(fault) => Text::new(fault).show_as_fault(ui),
            None => Text::new(tr!("link-open-note")).soft().show(ui),
        };
        if Button::new(tr!("file-open")).primary().show(ui) || typed.entered {
            match Address::parse(&draft.link, games.0) {
                Ok(address) => {
                    navigate.write(address.into());
                }
                Err(fault) => draft.fault = Some(fault.to_string()),
            }
        }
    });
    if closed {
        dialogs.close();
    }
}
