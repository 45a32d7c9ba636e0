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
    /// Whether the code's field is to take the focus in the next frame.
    wants_focus: bool,
}

impl InviteFields {
    /// Fills them in from the link that opened the dialog, if one did.
    pub fn new<C: Display>(invite: Option<&Invite<C>>, settings: &ActiveSettings) -> Self {
        let (code, site) = match invite {
            Some(invite) => (format!("{:#}", invite.code), settings.server_of(invite)),
            None => (String::new(), settings.server()),
        };
        Self { code, site: site.as_str().into(), wants_focus: false }
    }

    pub fn ask_for_code(&mut self, ui: &mut Ui) -> Typed {
        let label = tr!("online-code");
        if std::mem::take(&mut self.wants_focus) {
            kit::focus_field(ui.ctx(), kit::field_id(ui, &label));
        }
        kit::labelled_field(ui, label, &mut self.code)
    }

    /// Gives the code's field the focus, so that a wrong code can be corrected at once.
    pub fn focus_code(&mut self) {
        self.wants_focus = true;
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
