//! The fields for a code and its server, which the account dialog and the group dialog share.

use crate::{
    app::{
        kit::{self, Typed},
        platform,
        settings::ActiveSettings,
    },
    link::{Invite, Site},
};
use bevy_egui::egui::Ui;
use std::fmt::Display;

pub struct InviteFields {
    code: String,
    site: String,
}

impl InviteFields {
    /// Fills them in from the link that opened the dialog, if one did.
    pub fn new<C: Display>(invite: Option<&Invite<C>>, settings: &ActiveSettings) -> Self {
        let (code, site) = match invite {
            Some(invite) => (format!("{:#}", invite.code), settings.server_of(invite)),
            None => (String::new(), settings.server()),
        };
        Self { code, site: site.as_str().into() }
    }

    pub fn ask_for_code(&mut self, ui: &mut Ui) -> Typed {
        kit::labelled_field(ui, tr!("online-code"), &mut self.code)
    }

    /// A page has its own server, so only the native window asks.
    pub fn ask_for_server(&mut self, ui: &mut Ui) {
        if platform::site().is_none() {
            kit::labelled_field(ui, tr!("online-server"), &mut self.site);
        }
    }

    /// What has been typed, or the end of a link that has been pasted.
    pub fn code(&self) -> &str {
        self.code.rsplit('/').next().unwrap_or_default()
    }

    pub fn site(&self) -> Site {
        Site::new(&self.site)
    }
}
