//! The analysis board and its file. What is on it stays there while the player is elsewhere.

mod dialog;
mod dialogs;
mod draft;
mod editor;
mod encoding;
#[cfg(not(target_arch = "wasm32"))]
mod engines;
mod evaluation;
mod files;
mod games;
mod graph;
mod in_play;
mod links;
mod loading;
mod menu_bar;
mod outline;
mod report;
mod retry;
mod study;
#[cfg(test)]
mod tests;
mod unread;

use super::{
    extra::{self, MaybePhase},
    play::{Analyse, ChessView},
};
use crate::{
    app::{
        file_chooser::FileChooser,
        game::ActiveGame,
        nav::{Location, Navigate},
        notices::Notices,
    },
    files::Place,
    games::chess::{ANALYSIS, GAME, document::Document, fen::FenError, history, rules::Match},
    play,
};
use bevy::{
    ecs::system::SystemParam,
    prelude::{App, MessageWriter, On, Res, ResMut, Resource},
};
use dialog::AnalysisDialog;
use shakmaty::{Chess, Color};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AnalysisBoard>()
        .add_plugins((study::plugin, retry::plugin, editor::plugin, report::plugin, encoding::plugin))
        .add_plugins((menu_bar::plugin, files::plugin, dialogs::plugin, links::plugin, draft::plugin))
        .add_observer(take_game);
}

#[derive(Resource)]
struct AnalysisBoard {
    document: Document,
    /// The file that it came from or was last saved to.
    place: Option<Place>,
    study: study::Study,
    report: Option<report::Report>,
    /// Each of these two takes the study's place on screen.
    retry: Option<retry::Retry>,
    editor: Option<editor::Editor>,
    /// How to show a game that was in play, once it has replaced the document.
    arrival: Option<Arrival>,
    dialog: Option<AnalysisDialog>,
    /// The list of the file's games, which keeps its search and its place while it is closed.
    games: games::List,
    /// What is in the paste dialog. It stays until all of it has been read.
    pasted: String,
    chooser: FileChooser,
    loading: Option<loading::Loading>,
    saving: Option<files::Saving>,
}

struct Arrival {
    /// Of the game's document.
    revision: u64,
    near: Color,
    with_review: bool,
}

/// Something that drops the document, and so is confirmed first if that has unsaved changes.
enum DiscardingAction {
    Open(Box<Document>, Option<Place>),
    Quit,
}

impl DiscardingAction {
    fn blank(start: Chess) -> Self {
        Self::Open(Box::new(Document::blank(start)), None)
    }
}

/// What opening or saving a document can lead to.
#[derive(SystemParam)]
struct Effects<'w> {
    notices: Notices<'w>,
    navigate: MessageWriter<'w, Navigate>,
}

impl Default for AnalysisBoard {
    fn default() -> Self {
        Self {
            document: Document::blank(Chess::new()),
            place: None,
            study: study::Study::default(),
            report: None,
            retry: None,
            editor: None,
            arrival: None,
            dialog: None,
            games: games::List::default(),
            pasted: String::new(),
            chooser: FileChooser::default(),
            loading: None,
            saving: None,
        }
    }
}

impl AnalysisBoard {
    /// The position on screen, which in the editor may not be a possible one.
    fn shown_position(&self) -> Result<Chess, FenError> {
        match (&self.editor, &self.retry, &self.study.playout) {
            (Some(editor), ..) => editor.position(),
            (None, Some(retry), _) => Ok(retry.shown_position()),
            (None, None, Some(playout)) => Ok(playout.position().clone()),
            (None, None, None) => Ok(self.document.tree().position(self.document.at)),
        }
    }
}

/// Goes to the analysis board as it was left.
fn to_analysis() -> Navigate {
    Navigate::Extra(&GAME, ANALYSIS)
}

/// Which of the analysis board's screens is shown.
#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Study,
    Retry,
    Editor,
}

/// A run condition.
fn in_mode(wanted: Mode) -> impl Fn(Res<AnalysisBoard>, Res<Location>, MaybePhase) -> bool + Copy {
    move |analysis, location, phase| {
        let mode = match (&analysis.editor, &analysis.retry) {
            (Some(_), _) => Mode::Editor,
            (None, Some(_)) => Mode::Retry,
            (None, None) => Mode::Study,
        };
        mode == wanted && extra::is_shown(ANALYSIS)(location, phase)
    }
}

fn take_game(
    request: On<Analyse>,
    mut analysis: ResMut<AnalysisBoard>,
    active: Res<ActiveGame<Match>>,
    view: Res<ChessView>,
    mut effects: Effects,
) {
    let document = Document::of(history::tree(&active, play::now()));
    analysis.arrival =
        Some(Arrival { revision: document.revision(), near: view.near(), with_review: request.with_review });
    analysis.discard(DiscardingAction::Open(Box::new(document), None), &mut effects);
}
