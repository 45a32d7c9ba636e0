//! Shows the menus over a game in play and over the analysis board, and does what is chosen from them.

use super::{
    AnalysisBoard, AnalysisDialog, DiscardingAction, Effects,
    editor::Editor,
    encoding,
    files::{Saving, file_name},
    links,
    loading::Loading,
    to_analysis,
};
use crate::{
    app::{
        dialog::{Dialog, Dialogs},
        frame::{Draw, Frame, Pass, Presses},
        game::{ActiveGame, StartGame},
        kit,
        nav::{Location, Phase, Screen},
        settings::ActiveOptions,
        theme::Themed,
    },
    files::{Incoming, Place},
    games::chess::{
        ANALYSIS, GAME, Options, fen, history, pgn,
        rules::Match,
        tree::Tree,
        view::{
            extra,
            menus::{self, Item, Menu, Subject},
            play::{ChessView, Command},
            play_from_here::PlayFromHere,
        },
    },
    play,
    store::CachedStore,
};
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};
use shakmaty::Chess;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(run_in_game)
        .add_observer(run_on_analysis_board)
        .add_observer(export)
        .add_systems(Pass, draw.in_set(Draw::Menus));
}

/// A menu's item that is about the game in play.
#[derive(Event)]
struct InGame(Item);

/// A menu's item that is about the analysis board.
#[derive(Event)]
struct OnAnalysisBoard(Item);

/// Copies or shares a game or a position, as the item says.
#[derive(Event)]
struct Export(Item, String);

fn draw(
    mut open: Local<Option<Menu>>,
    mut analysis: ResMut<AnalysisBoard>,
    screen: Res<State<Screen>>,
    location: Res<Location>,
    phase: Option<Res<State<Phase>>>,
    mut frame: ResMut<Frame>,
    mut options: ResMut<ActiveOptions<Options>>,
    mut commands: Commands,
) {
    let is_studying = match (screen.get(), phase.as_deref().map(State::get)) {
        (Screen::Game(game), Some(Phase::Extra)) if **game == GAME && extra::at(&location.0) == Some(ANALYSIS) => true,
        (Screen::Game(game), Some(Phase::Playing | Phase::Over)) if **game == GAME => false,
        _ => {
            *open = None;
            return;
        }
    };
    let (ui, rect) = (frame.ui("menus"), frame.bar);
    let subject = match (is_studying, &analysis.document.pgn_file().guess) {
        (false, _) => Subject::Game,
        (true, None) => Subject::Document,
        (true, Some(_)) => Subject::GuessedFile,
    };
    match menus::show(&ui, rect, &mut open, subject, &mut options) {
        Some(item) if is_studying => commands.trigger(OnAnalysisBoard(item)),
        Some(item) => commands.trigger(InGame(item)),
        None => {
            if let Some(text) = frame.pasted.take() {
                analysis.load(Incoming::text(text));
            }
        }
    }
    if is_studying {
        name_document(&ui, rect, &analysis);
    }
}

fn name_document(ui: &Ui, rect: egui::Rect, analysis: &AnalysisBoard) {
    if rect.width() > 560.0 {
        let name = analysis.place.as_ref().map_or_else(|| tr!("chess-analysis"), Place::name);
        let title = if analysis.document.is_unsaved() { tr!("study-unsaved", name = name) } else { name };
        kit::Text::new(title).soft().right().elide().put(ui, rect.with_min_x(rect.left() + 260.0).shrink(kit::GAP));
    } else if analysis.document.is_unsaved() {
        // With no room for the file's name, a dot on the File menu says that there is something to save.
        ui.painter().circle_filled(rect.left_top() + vec2(40.0, 9.0), 4.0, ui.colours().accent);
    }
}

fn run_in_game(
    chosen: On<InGame>,
    active: Res<ActiveGame<Match>>,
    view: Res<ChessView>,
    mut analysis: ResMut<AnalysisBoard>,
    mut presses: ResMut<Presses>,
    mut commands: Commands,
) {
    let (tree, position) = (history::tree(&active, play::now()), view.position(active.game()));
    match chosen.0 {
        Item::New => commands.trigger(StartGame::AskFirst(&GAME)),
        Item::SetUp => {
            if !analysis.editor.as_ref().is_some_and(Editor::has_work) {
                analysis.editor = Some(Editor::new(position, active.is_unfinished().then(|| active.id().into())));
            }
            commands.write_message(to_analysis());
        }
        Item::PlayFromHere => commands.trigger(PlayFromHere(position.clone())),
        Item::Flip => presses.trigger(Command::Flip),
        item @ (Item::Save | Item::SaveAs | Item::CopyPgn | Item::CopyFen | Item::ShareGame | Item::SharePosition) => {
            save_or_export(item, &tree, position, &mut analysis, &mut commands)
        }
        item => commands.trigger(OnAnalysisBoard(item)),
    }
}

fn run_on_analysis_board(
    chosen: On<OnAnalysisBoard>,
    analysis: ResMut<AnalysisBoard>,
    #[cfg(not(target_arch = "wasm32"))] options: Res<ActiveOptions<Options>>,
    mut store: NonSendMut<CachedStore>,
    mut dialogs: Dialogs,
    mut effects: Effects,
    mut commands: Commands,
) {
    let analysis = analysis.into_inner();
    let (item, is_editing) = (chosen.0, analysis.editor.is_some());
    let tree = analysis.document.tree();
    match item {
        Item::New => analysis.discard(DiscardingAction::blank(Chess::new()), &mut effects),
        Item::Open => analysis.chooser.ask_open("pgn"),
        Item::Save if !is_editing => analysis.save(None, &mut effects),
        Item::SaveAs if !is_editing => analysis.save_as(None),
        Item::Save | Item::SaveAs | Item::CopyPgn | Item::CopyFen | Item::ShareGame | Item::SharePosition => {
            match analysis.shown_position() {
                Ok(position) => {
                    let game = if is_editing { Tree::new(position.clone()) } else { tree.clone() };
                    save_or_export(item, &game, &position, analysis, &mut commands);
                }
                Err(cause) => effects.notices.toast(tr!("fen-refused", cause = cause.to_string())),
            }
        }
        Item::PlayFromHere => match analysis.shown_position() {
            Ok(position) => commands.trigger(PlayFromHere(position)),
            Err(cause) => effects.notices.toast(tr!("fen-refused", cause = cause.to_string())),
        },
        Item::Paste => analysis.dialog = Some(AnalysisDialog::Paste(None)),
        Item::History => analysis.loading = Some(Loading::history(&mut store)),
        Item::Games => analysis.dialog = Some(AnalysisDialog::Games),
        Item::Encoding => dialogs.open(encoding::DIALOG),
        Item::Details => analysis.dialog = Some(AnalysisDialog::details(tree)),
        Item::SetUp if is_editing => {}
        Item::SetUp => analysis.editor = analysis.shown_position().ok().map(|position| Editor::new(&position, None)),
        Item::Flip => analysis.study.board.near = !analysis.study.board.near,
        #[cfg(not(target_arch = "wasm32"))]
        Item::Engine => {
            analysis.dialog = Some(AnalysisDialog::Engine(super::engines::Choice::new(options.engine.as_ref())))
        }
        Item::HowToPlay => dialogs.open(Dialog::Help(&GAME)),
        Item::StudyHelp => analysis.dialog = Some(AnalysisDialog::Help),
    }
}

/// Saves, copies or shares a game or a position, as the item says.
fn save_or_export(item: Item, game: &Tree, position: &Chess, analysis: &mut AnalysisBoard, commands: &mut Commands) {
    match item {
        Item::Save | Item::SaveAs => analysis.ask_where(&file_name(game), Saving::Text(pgn::write(game))),
        Item::CopyPgn | Item::ShareGame => commands.trigger(Export(item, pgn::write(game))),
        _ => commands.trigger(Export(item, fen::write(position))),
    }
}

fn export(export: On<Export>, mut dialogs: Dialogs, mut effects: Effects) {
    let Export(item, text) = &*export;
    match item {
        Item::ShareGame => dialogs.open(Dialog::Share(links::link_to(text, tr!("chess-shared-game")))),
        Item::SharePosition => dialogs.open(Dialog::Share(links::link_to(text, tr!("chess-shared-position")))),
        _ => effects.notices.copy(text.clone()),
    }
}
