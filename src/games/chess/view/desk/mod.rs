//! The analysis board and its file. What is on the desk stays there while the player is elsewhere.

mod advisor;
mod editor;
#[cfg(not(target_arch = "wasm32"))]
mod engines;
mod files;
mod games;
mod links;
mod outline;
mod report;
mod retry;
mod sheets;
mod study;
#[cfg(test)]
mod tests;

use super::{
    menus::{self, Item, Menu},
    play::ChessView,
};
use crate::{
    app::{
        Shell,
        frame::{Draw, Step},
        kit,
        nav::{Dialog, Go, Phase, Screen, Steer},
        platform::{self, Chooser, Place},
        screens::bar,
        table::Table,
        theme::Themed,
    },
    games::chess::{GAME, document::Document, fen, history, pgn, tree::Tree},
    play::{self, Rules},
};
use bevy::prelude::*;
use files::{Drastic, Loading, Saving};
use shakmaty::{Chess, Color};
use sheets::Sheet;

/// The way to the analysis board as it was left.
const ANALYSIS: Go = Go::Extra(&GAME, GAME.extras[0]);

pub(super) fn plugin(app: &mut App) {
    let studying = || in_state(Phase::Extra).and_then(in_state(Screen::Game(&GAME)));
    app.init_resource::<Desk>().add_systems(PreUpdate, (hold_quit, links::open).before(Steer)).add_systems(
        Draw,
        (show.in_set(Step::Screen).run_if(studying()), (take_game, menu_bar, attend).chain().in_set(Step::Dialogs)),
    );
}

#[derive(Resource)]
struct Desk {
    document: Document,
    /// The file that it came from or was last saved to.
    place: Option<Place>,
    study: study::Study,
    editor: Option<editor::Editor>,
    /// The editor was opened from a game in play, to which cancelling returns.
    left_game: bool,
    /// A game from the table, by its revision, with the side that was near and whether to review it.
    arrival: Option<(u64, Color, bool)>,
    menu: Option<Menu>,
    sheet: Option<Sheet>,
    chooser: Chooser,
    loading: Option<Loading>,
    saving: Option<Saving>,
}

impl Default for Desk {
    fn default() -> Self {
        Self {
            document: Document::blank(Chess::new()),
            place: None,
            study: study::Study::default(),
            editor: None,
            left_game: false,
            arrival: None,
            menu: None,
            sheet: None,
            chooser: Chooser::default(),
            loading: None,
            saving: None,
        }
    }
}

fn show(mut desk: ResMut<Desk>, mut shell: Shell) {
    let desk = &mut *desk;
    let mut ui = bar::show(&mut shell, bar::Place::Table(&GAME), None);
    if let Some((_, near, review)) = desk.arrival.take_if(|(revision, ..)| *revision == desk.document.revision()) {
        desk.study.board.near = near;
        if review {
            desk.study.review(&desk.document, &mut shell);
        }
    }
    if let Some(editor) = &mut desk.editor {
        match editor.show(&mut ui, desk.study.board.near, &mut shell) {
            Some(editor::Done::Position(start)) => {
                desk.ask(Drastic::Take(Box::new(Document::blank(start)), None), &mut shell)
            }
            Some(editor::Done::Cancelled) => {
                desk.editor = None;
                if desk.left_game {
                    shell.nav.go(Go::Continue(&GAME));
                }
            }
            None => {}
        }
    } else {
        if let Some(sheet) = desk.study.show(&mut ui, &mut desk.document, &mut shell) {
            desk.sheet = Some(sheet);
        }
        if desk.study.attend_review(&ui, &mut desk.document, &mut shell) {
            desk.obey(Item::SaveAs, &mut shell);
        }
    }
}

/// Brings a game over from the table, when its player asks.
fn take_game(mut desk: ResMut<Desk>, table: Option<ResMut<Table<ChessView>>>, mut shell: Shell) {
    if let Some(mut table) = table
        && let Some(review) = table.view.wants_analysis.take()
    {
        let document = Document::of(history::tree(&table.session, play::now()));
        desk.arrival = Some((document.revision(), table.view.near(), review));
        desk.ask(Drastic::Take(Box::new(document), None), &mut shell);
    }
}

fn menu_bar(
    mut desk: ResMut<Desk>,
    mut table: Option<ResMut<Table<ChessView>>>,
    phase: Option<Res<State<Phase>>>,
    screen: Res<State<Screen>>,
    mut shell: Shell,
) {
    if *screen.get() != Screen::Game(&GAME) || phase.is_none_or(|phase| *phase.get() == Phase::Menu) {
        desk.menu = None;
        return;
    }
    let (ui, rect) = (shell.frame.ui("menus"), shell.frame.bar);
    let item = menus::show(&ui, rect, &mut desk.menu, table.is_none(), &mut shell);
    if let Some(table) = table.as_deref_mut() {
        let tree = |table: &Table<ChessView>| history::tree(&table.session, play::now());
        // With a game in play, these are about that game.
        match item {
            Some(Item::New) => return shell.start(&GAME),
            Some(Item::SetUp) => {
                desk.editor = Some(editor::Editor::new(table.view.position(&table.session)));
                desk.left_game = table.session.game().is_underway();
                return shell.nav.go(ANALYSIS);
            }
            Some(Item::Flip) => return table.view.flip(),
            Some(Item::Save | Item::SaveAs) => {
                return desk.save_as(&file_name(&tree(table)), Saving::Text(pgn::write(&tree(table))));
            }
            Some(item @ (Item::CopyPgn | Item::CopyFen | Item::ShareGame | Item::SharePosition)) => {
                return hand_out(item, &tree(table), table.view.position(&table.session), &mut shell);
            }
            _ => {}
        }
    } else if rect.width() > 560.0 {
        let name = desk.place.as_ref().map_or_else(|| tr!("chess-analysis"), Place::name);
        let title = if desk.document.unsaved { tr!("study-unsaved", name = name) } else { name };
        kit::Text::new(title).soft().right().elide().put(&ui, rect.with_min_x(rect.left() + 260.0).shrink(kit::GAP));
    } else if desk.document.unsaved {
        // With no room for the file's name, a dot on the File menu says that there is something to save.
        ui.painter().circle_filled(rect.left_top() + bevy_egui::egui::vec2(40.0, 9.0), 4.0, ui.colours().accent);
    }
    if let Some(item) = item {
        desk.obey(item, &mut shell);
    } else if let Some(text) = shell.frame.pasted.take() {
        desk.load(platform::Incoming::text(text));
    }
}

impl Desk {
    fn obey(&mut self, item: Item, shell: &mut Shell) {
        let (tree, at) = (self.document.tree(), self.document.at);
        match item {
            Item::New => self.ask(Drastic::Take(Box::new(Document::blank(Chess::new())), None), shell),
            Item::Open => self.chooser.ask_open("pgn"),
            Item::Save => self.save(None, shell),
            Item::SaveAs => {
                self.save_as(&self.place.as_ref().map_or_else(|| file_name(tree), Place::name), Saving::Document(None))
            }
            Item::CopyPgn | Item::CopyFen | Item::ShareGame | Item::SharePosition => {
                hand_out(item, tree, &tree.position(at), shell)
            }
            Item::Paste => self.sheet = Some(Sheet::Paste(String::new())),
            Item::History => self.open_history(shell),
            Item::Games => self.sheet = Some(Sheet::Games(games::List::default())),
            Item::Details => self.sheet = Some(Sheet::details(tree)),
            Item::SetUp => (self.editor, self.left_game) = (Some(editor::Editor::new(&tree.position(at))), false),
            Item::Flip => self.study.board.near = !self.study.board.near,
            #[cfg(not(target_arch = "wasm32"))]
            Item::Engine => {
                self.sheet = Some(Sheet::Engine(engines::Choice::new(shell.settings.chess.engine.as_ref())))
            }
            Item::HowToPlay => shell.nav.dialog = Some(Dialog::Help(&GAME)),
            Item::StudyHelp => self.sheet = Some(Sheet::Help),
        }
    }
}

/// Files may arrive, and questions be open, on any screen.
fn attend(mut desk: ResMut<Desk>, mut shell: Shell) {
    desk.attend_files(&mut shell);
    sheets::show(&mut desk, &mut shell);
    platform::guard_unsaved(desk.document.unsaved);
}

fn hold_quit(mut desk: ResMut<Desk>, mut shell: Shell) {
    if shell.nav.request == Some(Go::Quit) && desk.document.unsaved && cfg!(not(target_arch = "wasm32")) {
        (shell.nav.request, shell.nav.dialog) = (None, None);
        desk.ask(Drastic::Quit, &mut shell);
    }
}

/// Copies or shares the game or the position, as `item` says.
fn hand_out(item: Item, game: &Tree, position: &Chess, shell: &mut Shell) {
    let (text, words) = match item {
        Item::CopyPgn | Item::ShareGame => (pgn::write(game), "chess-shared-game"),
        _ => (fen::write(position), "chess-shared-position"),
    };
    if matches!(item, Item::ShareGame | Item::SharePosition) {
        links::share(&text, words, shell);
    } else {
        platform::copy(&shell.frame.ctx, text);
        shell.notices.say(tr!("copied"));
    }
}

fn file_name(tree: &Tree) -> String {
    let parts: Vec<_> = ["White", "Black", "Date"].iter().filter_map(|name| tree.tag(name)).collect();
    let words: Vec<_> = parts
        .iter()
        .flat_map(|part| part.split(|c: char| !c.is_alphanumeric()))
        .filter(|word| !word.is_empty())
        .collect();
    let stem: String = words.join("-").chars().take(60).collect();
    format!("{}.pgn", if stem.is_empty() { "game" } else { &stem })
}
