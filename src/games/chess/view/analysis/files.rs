//! Opening and saving, without dropping unsaved work unasked.

use super::{
    AnalysisBoard, AnalysisDialog, DiscardingAction, Effects,
    loading::{Finished, Loading},
    to_analysis,
};
use crate::{
    app::{
        file_chooser::{self, FileChoice},
        frame::{Draw, Frame, Pass},
        kit::{self, Text},
        nav::{Navigate, OpenFile, QuitBlocked},
        notices::Notices,
    },
    files::{Incoming, Place},
    games::chess::{document::Document, tree::Tree},
};
use bevy::prelude::*;

/// The whole file is held in memory.
const MAX_FILE_BYTES: u64 = 1 << 30;

pub(super) fn plugin(app: &mut App) {
    // A file may arrive on any screen.
    app.add_systems(Pass, (take_files, poll_loading).chain().in_set(Draw::Dialogs).in_set(PollFiles)).add_observer(
        |_: On<QuitBlocked>, mut analysis: ResMut<AnalysisBoard>| {
            analysis.dialog = Some(AnalysisDialog::Unsaved(DiscardingAction::Quit));
        },
    );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct PollFiles;

/// What waits for the player to choose a file.
pub enum Saving {
    /// The open document, and what to do once it is saved.
    Document(Option<DiscardingAction>),
    Text(String),
}

fn take_files(
    mut analysis: ResMut<AnalysisBoard>,
    mut named: ResMut<Messages<OpenFile>>,
    frame: Res<Frame>,
    mut effects: Effects,
) {
    let named = named.drain().last().map(|file| FileChoice::Open(file.0));
    match named.or_else(|| file_chooser::dropped(&frame.ctx)).or_else(|| analysis.chooser.poll(&frame.ctx)) {
        Some(FileChoice::Open(file)) => analysis.load(file),
        Some(FileChoice::Save(place)) => {
            if let Some(saving) = analysis.saving.take() {
                analysis.write(place, saving, &mut effects);
            }
        }
        Some(FileChoice::Fault(cause)) => analysis.report_unread(cause),
        None => {}
    }
}

fn poll_loading(mut analysis: ResMut<AnalysisBoard>, frame: Res<Frame>, mut effects: Effects) {
    let Some(mut loading) = analysis.loading.take() else { return };
    frame.ctx.request_repaint();
    match loading.poll() {
        Some(Finished::File(loaded)) => match *loaded {
            Ok((document, place)) => analysis.discard(DiscardingAction::Open(Box::new(document), place), &mut effects),
            Err(cause) => analysis.report_unread(cause),
        },
        Some(Finished::History(history)) => {
            for fault in history.faults {
                effects.notices.warn(fault);
            }
            if history.pgn.is_empty() {
                effects.notices.toast(tr!("study-no-history"));
            } else {
                analysis.load(Incoming::text(history.pgn));
            }
        }
        None => {
            let is_cancelled = kit::dialog(&frame.ctx, &tr!("file-opening"), |ui| {
                kit::progress(ui, loading.share);
                Text::new(tr!("study-count", count = loading.games)).soft().show(ui);
            });
            if !is_cancelled {
                analysis.loading = Some(loading);
            }
        }
    }
}

impl AnalysisBoard {
    /// Does it at once, unless there are unsaved changes to ask about.
    pub(super) fn discard(&mut self, action: DiscardingAction, effects: &mut Effects) {
        if self.document.is_unsaved() {
            self.dialog = Some(AnalysisDialog::Unsaved(action));
        } else {
            self.discard_without_asking(action, effects);
        }
    }

    pub(super) fn discard_without_asking(&mut self, action: DiscardingAction, effects: &mut Effects) {
        self.document.mark_saved();
        match action {
            DiscardingAction::Quit => {
                // An empty board leaves no draft.
                *self = Self::default();
                effects.navigate.write(Navigate::Quit)
            }
            DiscardingAction::Open(document, place) => {
                self.replace_document(*document, place, &mut effects.notices);
                effects.navigate.write(to_analysis())
            }
        };
    }

    pub(super) fn replace_document(&mut self, document: Document, place: Option<Place>, notices: &mut Notices) {
        if let Some(warning) = document.pgn_file().warnings.first() {
            notices.toast(warning.to_string());
        }
        self.dialog = (document.pgn_file().entries.len() > 1).then(|| AnalysisDialog::Games(Default::default()));
        self.document = document;
        self.place = place;
        self.study = Default::default();
        self.report = None;
        self.retry = None;
        self.editor = None;
    }

    pub(super) fn report_unread(&mut self, cause: String) {
        self.dialog = Some(AnalysisDialog::Fault(tr!("file-unread", cause = cause)));
    }

    pub(super) fn load(&mut self, file: Incoming) {
        if file.size > MAX_FILE_BYTES {
            self.dialog = Some(AnalysisDialog::Fault(tr!("file-too-large", gigabytes = MAX_FILE_BYTES >> 30)));
        } else {
            self.loading = Some(Loading::file(file));
        }
    }

    pub(super) fn save(&mut self, then: Option<DiscardingAction>, effects: &mut Effects) {
        match self.place.clone() {
            Some(place) => self.write(place, Saving::Document(then), effects),
            None => self.save_as(then),
        }
    }

    pub(super) fn save_as(&mut self, then: Option<DiscardingAction>) {
        let name = self.place.as_ref().map_or_else(|| file_name(self.document.tree()), Place::name);
        self.ask_where(&name, Saving::Document(then));
    }

    pub(super) fn ask_where(&mut self, name: &str, saving: Saving) {
        self.chooser.ask_save(name);
        self.saving = Some(saving);
    }

    fn write(&mut self, mut place: Place, saving: Saving, effects: &mut Effects) {
        let text = match &saving {
            Saving::Text(text) => Ok(text.clone()),
            Saving::Document(_) => self.document.text().map_err(|fault| fault.to_string()),
        };
        if let Err(cause) = text.and_then(|text| place.write(&text).map_err(|cause| cause.to_string())) {
            self.dialog = Some(AnalysisDialog::Fault(tr!("file-unsaved", name = place.name(), cause = cause)));
            return;
        }
        effects.notices.toast(tr!("file-saved", name = place.name()));
        if let Saving::Document(then) = saving {
            self.place = Some(place);
            self.document.mark_saved();
            if let Some(action) = then {
                self.discard_without_asking(action, effects);
            }
        }
    }
}

pub fn file_name(tree: &Tree) -> String {
    let parts: Vec<_> = ["White", "Black", "Date"].iter().filter_map(|name| tree.tag(name)).collect();
    let words: Vec<_> = parts
        .iter()
        .flat_map(|part| part.split(|c: char| !c.is_alphanumeric()))
        .filter(|word| !word.is_empty())
        .collect();
    let stem: String = words.join("-").chars().take(60).collect();
    format!("{}.pgn", if stem.is_empty() { "game" } else { &stem })
}
