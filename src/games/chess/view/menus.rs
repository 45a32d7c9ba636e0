//! The menu bar over both boards: File, View and Help.

use super::squares::{CONFIG, theme_name};
use crate::{
    app::{
        kit::{self, Button, Cut, icon},
        theme::Themed,
    },
    games::chess::Options,
};
use bevy_egui::egui::{Key, Modifiers, Rect, Ui};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    New,
    Open,
    Save,
    SaveAs,
    CopyPgn,
    CopyFen,
    Paste,
    ShareGame,
    SharePosition,
    History,
    Games,
    Details,
    Encoding,
    SetUp,
    PlayFromHere,
    Flip,
    #[cfg(not(target_arch = "wasm32"))]
    Engine,
    HowToPlay,
    StudyHelp,
}

/// What the menus are over.
#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Game,
    /// The analysis board.
    Document,
    /// The analysis board, with a file whose encoding was guessed.
    GuessedFile,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Menu {
    File,
    View,
    Help,
    /// All three in one, where the bar is too narrow.
    All,
}

impl Menu {
    fn message(self) -> &'static str {
        match self {
            Self::File | Self::All => "menu-file",
            Self::View => "menu-view",
            Self::Help => "menu-help",
        }
    }
}

const SHORTCUTS: [(Modifiers, Key, Item); 5] = [
    (Modifiers::COMMAND, Key::N, Item::New),
    (Modifiers::COMMAND, Key::O, Item::Open),
    (Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::S, Item::SaveAs),
    (Modifiers::COMMAND, Key::S, Item::Save),
    (Modifiers::COMMAND, Key::C, Item::CopyPgn),
];

/// Draws the bar in `rect`, and the menu that is open.
pub fn show(ui: &Ui, mut rect: Rect, open: &mut Option<Menu>, subject: Subject, options: &mut Options) -> Option<Item> {
    let mut menus: Vec<_> =
        [Menu::File, Menu::View, Menu::Help].map(|menu| (menu, Button::new(tr!(menu.message())))).into();
    let width = |button: &Button| (button.width(ui) - 8.0).max(kit::TOUCH);
    if menus.iter().map(|(_, button)| width(button)).sum::<f32>() > rect.width() {
        menus = vec![(Menu::All, Button::new(tr!("menu-file")).icon(icon::FOLDER_OPEN))];
    }
    let mut chosen = None;
    for (menu, button) in menus {
        let keeps_label = menu != Menu::All || (ui.is_stacked() && width(&button) <= rect.width());
        let place = rect.cut_left(if keeps_label { width(&button) } else { kit::TOUCH });
        rect.min.x -= kit::GAP;
        if button.quiet().put(ui, place) {
            *open = Some(menu);
        } else if *open == Some(menu) {
            let closed =
                kit::dropdown(ui, place, &tr!(menu.message()), |ui| chosen = content(ui, menu, subject, options));
            if closed || chosen.is_some() {
                *open = None;
            }
        }
    }
    let pressed = |&(modifiers, key, item): &(Modifiers, Key, Item)| {
        ui.input_mut(|input| input.consume_key(modifiers, key)).then_some(item)
    };
    if chosen.is_some() || kit::dialog_is_open(ui) { chosen } else { SHORTCUTS.iter().find_map(pressed) }
}

fn content(ui: &mut Ui, menu: Menu, subject: Subject, options: &mut Options) -> Option<Item> {
    let mut chosen = None;
    let mut items = |ui: &mut Ui, items: &[(Item, &str)]| {
        for &(item, message) in items {
            // A browser keeps Ctrl+N for itself.
            let is_taken = item == Item::New && cfg!(target_arch = "wasm32");
            let shortcut = SHORTCUTS.iter().find(|(.., target)| *target == item && !is_taken);
            let keys = shortcut.map(|&(modifiers, key, _)| {
                ui.format_shortcut(&bevy_egui::egui::KeyboardShortcut::new(modifiers, key))
            });
            if kit::menu_item(ui, tr!(message), keys, None) {
                chosen = Some(item);
            }
        }
    };
    if matches!(menu, Menu::File | Menu::All) {
        items(ui, &[(Item::New, "file-new"), (Item::Open, "file-open"), (Item::History, "file-history")]);
        items(ui, &[(Item::Save, "file-save"), (Item::SaveAs, "file-save-as")]);
        kit::rule(ui);
        items(ui, &[(Item::CopyPgn, "file-copy-pgn"), (Item::CopyFen, "file-copy-fen"), (Item::Paste, "file-paste")]);
        items(ui, &[(Item::ShareGame, "chess-share-game"), (Item::SharePosition, "chess-share-position")]);
        kit::rule(ui);
        if subject != Subject::Game {
            items(ui, &[(Item::Games, "study-games"), (Item::Details, "study-details")]);
        }
        if subject == Subject::GuessedFile {
            items(ui, &[(Item::Encoding, "encoding")]);
        }
        items(ui, &[(Item::SetUp, "study-set-up"), (Item::PlayFromHere, "chess-play-from-here")]);
    }
    if matches!(menu, Menu::View | Menu::All) {
        items(ui, &[(Item::Flip, "chess-flip")]);
        #[cfg(not(target_arch = "wasm32"))]
        items(ui, &[(Item::Engine, "engine-choose")]);
        if kit::menu_item(ui, tr!("chess-coordinates"), None, Some(options.coordinates)) {
            options.coordinates = !options.coordinates;
        }
        kit::rule(ui);
        for &theme in CONFIG.boards.keys() {
            if kit::menu_item(ui, theme_name(theme), None, Some(options.board == theme)) {
                options.board = theme;
            }
        }
    }
    if matches!(menu, Menu::Help | Menu::All) {
        items(ui, &[(Item::HowToPlay, "how-to-play"), (Item::StudyHelp, "study-help-title")]);
    }
    chosen
}
