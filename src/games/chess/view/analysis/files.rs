//! Opening and saving, without dropping unsaved work unasked.

use super::{
    AnalysisBoard, AnalysisDialog, DiscardingAction, Effects,
    editor::Editor,
    encoding, games,
    loading::{Finished, Loaded, Loading, Origin},
    to_analysis,
    unread::Unread,
};
use crate::{
    app::{
        file_chooser::{self, FileChoice},
        frame::{Draw, Frame, Pass},
        kit::{self, Text},
        nav::{Navigate, Offer, OpenFile, QuitBlocked},
        notices::{Notice, Notices},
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
        Some(FileChoice::Fault(cause)) => analysis.dialog = Some(AnalysisDialog::Unread(Unread::because(cause))),
        None => {}
    }
}

fn poll_loading(mut analysis: ResMut<AnalysisBoard>, frame: Res<Frame>, mut effects: Effects) {
    let Some(mut loading) = analysis.loading.take() else { return };
    frame.ctx.request_repaint();
    match loading.poll() {
        Some(Finished::File(loaded)) => analysis.take_loaded(*loaded, loading.origin, &mut effects),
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
    fn take_loaded(&mut self, loaded: Loaded, origin: Origin, effects: &mut Effects) {
        match (loaded, origin) {
            (Ok((document, _)), Origin::OpenDocument) => self.document.reread(document),
            (loaded, Origin::Draft(changes)) => {
                if let Ok((mut document, place)) = loaded
                    && document.apply(&changes, &self.document).is_ok()
                {
                    (self.document, self.place) = (document, place);
                } else {
                    effects.notices.warn(tr!("study-file-gone"));
                }
            }
            (Ok((document, place)), origin) => {
                if origin == Origin::PasteDialog && document.pgn_file().entries.iter().all(|game| game.fault.is_none())
                {
                    self.pasted.clear();
                }
                self.discard(DiscardingAction::Open(Box::new(document), place), effects);
            }
            (Err(unread), Origin::PasteDialog) => self.dialog = Some(AnalysisDialog::Paste(Some(unread))),
            (Err(unread), _) => self.dialog = Some(AnalysisDialog::Unread(unread)),
        }
    }

    /// Whether another document would take the place of unsaved changes, or of a position that is being set up.
    pub(super) fn has_work(&self) -> bool {
        self.document.is_unsaved() || self.editor.as_ref().is_some_and(Editor::has_work)
    }

    /// Does it at once, unless there is work to ask about.
    pub(super) fn discard(&mut self, action: DiscardingAction, effects: &mut Effects) {
        if self.editor.as_ref().is_some_and(Editor::has_work) {
            self.dialog = Some(AnalysisDialog::DropPosition(action));
        } else {
            self.discard_document(action, effects);
        }
    }

    /// Like [`Self::discard`], once the player is done with the editor.
    pub(super) fn discard_document(&mut self, action: DiscardingAction, effects: &mut Effects) {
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
                // An empty board leaves no draft, but for a position that is being set up.
                *self = Self { editor: self.editor.take(), ..Self::default() };
                effects.navigate.write(Navigate::Quit)
            }
            DiscardingAction::Open(document, place) => {
                self.replace_document(*document, place, &mut effects.notices);
                effects.navigate.write(to_analysis())
            }
        };
    }

    pub(super) fn replace_document(&mut self, document: Document, place: Option<Place>, notices: &mut Notices) {
        tell_about(&document, notices);
        self.dialog = (document.pgn_file().entries.len() > 1).then_some(AnalysisDialog::Games);
        self.games = games::List::default();
        self.document = document;
        self.place = place;
        self.study = Default::default();
        self.report = None;
        self.retry = None;
        self.editor = None;
    }

    pub(super) fn load(&mut self, file: Incoming) {
        if file.size > MAX_FILE_BYTES {
            self.dialog = Some(AnalysisDialog::Fault(tr!("file-too-large", gigabytes = MAX_FILE_BYTES >> 30)));
        } else {
            self.loading = Some(Loading::file(file, Origin::File, None));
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
        let bytes = match &saving {
            Saving::Text(text) => Ok(text.clone().into_bytes()),
            Saving::Document(_) => self.document.bytes().map_err(|fault| fault.to_string()),
        };
        if let Err(cause) = bytes.and_then(|bytes| place.write(&bytes).map_err(|cause| cause.to_string())) {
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

/// Says what was assumed or was odd in reading the document's file.
fn tell_about(document: &Document, notices: &mut Notices) {
    let warning = document.pgn_file().warnings.first().map(ToString::to_string);
    // A file of several games opens on their list, which names the encoding.
    if let (Some(guess), [_]) = (&document.pgn_file().guess, &document.pgn_file().entries[..]) {
        let assumed = tr!("encoding-assumed", encoding = guess.encoding.name());
        let words = Vec::from_iter([assumed].into_iter().chain(warning)).join("\n");
        notices.toast(Notice::offering(words, tr!("encoding-change"), Offer::Open(encoding::DIALOG)));
    } else if let Some(warning) = warning {
        notices.toast(warning);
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
