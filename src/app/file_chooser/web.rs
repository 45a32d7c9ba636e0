//! Choosing files in the browser: an upload, or the name of a download.

use super::FileChoice;
use crate::{
    app::platform,
    files::{Incoming, Place},
};
use bevy_egui::egui::Context;

#[derive(Default)]
pub struct FileChooser {
    extension: Option<&'static str>,
    saving: Option<Place>,
}

impl FileChooser {
    pub fn ask_open(&mut self, extension: &'static str) {
        self.extension = Some(extension);
        platform::pick_file(extension);
    }

    pub fn ask_save(&mut self, name: &str) {
        self.saving = Some(Place(name.into()));
    }

    pub fn poll(&mut self, _: &Context) -> Option<FileChoice> {
        self.saving.take().map(FileChoice::Save).or_else(|| arrived(self.extension?))
    }
}

/// `source` is the extension that was asked for, or `drop`.
fn arrived(source: &str) -> Option<FileChoice> {
    let file = platform::take_file(source)?;
    Some(match file.bytes() {
        Some(bytes) => FileChoice::Open(Incoming { place: Some(Place(file.name())), ..Incoming::text(bytes) }),
        None => FileChoice::Fault(tr!("file-upload-failed", name = file.name())),
    })
}

pub fn dropped(_: &Context) -> Option<FileChoice> {
    arrived("drop")
}
