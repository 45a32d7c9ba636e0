//! Sharing a link, and opening one that is pasted.

use crate::{
    app::{
        Shell,
        frame::{Draw, Step},
        kit::{self, Button, Field, Text, icon},
        nav::Dialog,
        platform,
        theme::Themed,
    },
    link::{self, Address},
};
use bevy::prelude::{App, IntoScheduleConfigs, Local};
use bevy_egui::egui::Ui;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Draw, (take_paste.in_set(Step::Prepare), (share, open).in_set(Step::Dialogs)));
}

/// A link pasted on any screen opens. Other text is left for the game.
fn take_paste(mut shell: Shell) {
    shell.frame.pasted = platform::pasted(&shell.frame.ctx).filter(|_| !kit::dialog_is_open(&shell.frame.ctx));
    if let Some(text) = shell.frame.pasted.take_if(|text| link::resembles(text)) {
        shell.open_link(&text);
    }
}

fn share(mut shell: Shell) {
    if shell.nav.dialog == Some(Dialog::Share)
        && kit::dialog(&shell.frame.ctx.clone(), &tr!("share"), |ui| offer(ui, &mut shell))
    {
        shell.nav.dialog = None;
    }
}

fn offer(ui: &mut Ui, shell: &mut Shell) {
    let ((address, words), here) = (shell.nav.sharing.clone(), platform::site());
    let link = match address.on(here.as_ref().unwrap_or(&shell.settings.site)) {
        Ok(link) => link,
        Err(fault) => {
            Text::new(fault).show(ui);
            return;
        }
    };
    Text::new(&words).show(ui);
    let rect = kit::line(ui, 84.0);
    Field::new(tr!("link"), &mut link.clone()).multiline().put(ui, rect);
    let sends = platform::can_send();
    if sends && Button::new(tr!("share-send")).icon(icon::SHARE_NETWORK).primary().show(ui) {
        platform::send(&words, &link);
        shell.nav.dialog = None;
    }
    let copy = Button::new(tr!("share-copy")).icon(icon::LINK);
    if if sends { copy } else { copy.primary() }.show(ui) {
        platform::copy(ui, link);
        shell.notices.say(tr!("copied"));
        shell.nav.dialog = None;
    }
    if here.is_none() {
        kit::heading(ui, tr!("share-site"));
        let rect = kit::line(ui, Button::HEIGHT);
        Field::new(tr!("share-site"), &mut shell.settings.site).put(ui, rect);
        Text::new(tr!("share-site-note")).size(14.0).soft().show(ui);
    }
}

#[derive(Default)]
struct Draft {
    link: String,
    fault: Option<String>,
}

fn open(mut shell: Shell, mut draft: Local<Draft>) {
    if shell.nav.dialog != Some(Dialog::OpenLink) {
        *draft = Draft::default();
        return;
    }
    let closed = kit::dialog(&shell.frame.ctx.clone(), &tr!("link-open"), |ui| {
        let rect = kit::line(ui, Button::HEIGHT);
        let typed = Field::new(tr!("link"), &mut draft.link).eager().put(ui, rect);
        draft.fault.take_if(|_| typed.changed);
        match &draft.fault {
            Some(fault) => Text::new(fault).ink(ui.colours().danger).show(ui),
            None => Text::new(tr!("link-open-note")).soft().show(ui),
        };
        if Button::new(tr!("file-open")).primary().show(ui) || typed.entered {
            draft.fault =
                Address::parse(&draft.link).map(|address| shell.nav.open(address)).err().map(|fault| fault.to_string());
        }
    });
    if closed {
        shell.nav.dialog = None;
    }
}
