//! The version, the credits, and the way to the licences and the source.

use crate::app::{
    dialog::{Dialog, Dialogs},
    frame::{Draw, Frame, Pass},
    kit::{self, Button, icon},
    notices::Notices,
    platform,
    settings::ActiveSettings,
};
use bevy::prelude::*;

/// The files at the top of the site and in the packages, by the messages that name them.
const DOCUMENTS: [(&str, &str); 3] =
    [("about-licence", "LICENSE"), ("about-third-party", "THIRD-PARTY.txt"), ("about-source", "parlour-source.tar.gz")];
const TWEMOJI_LICENCE: &str = "https://creativecommons.org/licenses/by/4.0/";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Pass, show.in_set(Draw::Dialogs).run_if(in_state(Dialog::About)));
}

fn show(mut dialogs: Dialogs, frame: Res<Frame>, settings: Res<ActiveSettings>, mut notices: Notices) {
    let mut wanted = None;
    let closed = kit::dialog(&frame.ctx, &tr!("about"), |ui| {
        kit::article(ui, &tr!("about-text", version = env!("CARGO_PKG_VERSION")));
        let mut is_pressed = |message| Button::new(tr!(message)).icon(icon::LINK).quiet().show(ui);
        for (message, file) in DOCUMENTS {
            if is_pressed(message) {
                wanted = platform::installed_document(file).or(Some(format!("{}{file}", settings.server().as_str())));
            }
        }
        if is_pressed("about-twemoji") {
            wanted = Some(TWEMOJI_LICENCE.into());
        }
    });
    if let Some(place) = wanted.filter(|place| !platform::open_outside(place)) {
        notices.warn(tr!("about-unopened", place = place));
    }
    if closed {
        dialogs.close();
    }
}
