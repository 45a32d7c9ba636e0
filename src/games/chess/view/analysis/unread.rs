//! A game or a file that could not be read.

use crate::{
    app::{
        kit::{Button, Text},
        theme::Themed,
    },
    games::chess::tree::Tree,
};
use bevy_egui::egui::Ui;

pub struct Unread {
    pub cause: String,
    /// The game's moves before its fault, if it has any.
    pub part: Option<Tree>,
}

impl Unread {
    pub fn because(cause: impl ToString) -> Box<Self> {
        Box::new(Self { cause: cause.to_string(), part: None })
    }

    /// Gives the cause, and offers the part that was read. Returns that if it is wanted.
    pub fn show(&self, ui: &mut Ui) -> Option<&Tree> {
        Text::new(tr!("file-unread", cause = self.cause.as_str())).size(15.0).ink(ui.colours().danger).live().show(ui);
        let part = self.part.as_ref()?;
        Button::new(tr!("study-open-part")).show(ui).then_some(part)
    }
}
