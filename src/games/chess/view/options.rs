//! Chess's options.

use super::look::CONFIG;
use crate::{
    app::{
        kit::{self, Button, Field, Text},
        theme::Themed,
    },
    games::chess::{Options, options::Side},
    play::Name,
    settings::Settings,
};
use bevy_egui::egui::Ui;

/// The opponent's name, as typed.
pub type Draft = Option<String>;

pub fn show(ui: &mut Ui, draft: &mut Draft, settings: &mut Settings) -> bool {
    let options = &mut settings.chess;
    kit::heading(ui, tr!("opponent-name"));
    let typed = draft.get_or_insert_with(|| options.opponent.to_string());
    let rect = kit::line(ui, Button::HEIGHT);
    Field::new(tr!("opponent-name"), typed).put(ui, rect);
    let others = settings.players.iter().filter(|name| **name != settings.player);
    kit::choice(ui, typed, others.map(|name| (name.to_string(), name.to_string())));
    let name = Name::new(typed).map(|name| options.opponent = name);
    if let Err(fault) = &name {
        Text::new(fault).bold().ink(ui.colours().danger).show(ui);
    }

    kit::heading(ui, tr!("chess-your-side"));
    let sides = [(Side::White, "chess-white"), (Side::Black, "chess-black"), (Side::Random, "chess-random")];
    kit::choice(ui, &mut options.side, sides.map(|(side, message)| (side, tr!(message))));
    kit::heading(ui, tr!("chess-clock"));
    let clocks = CONFIG.clocks.iter().map(|&clock| (Some(clock), format!("{} + {}", clock.minutes, clock.increment)));
    kit::choice(ui, &mut options.clock, [(None, tr!("chess-no-clock"))].into_iter().chain(clocks));
    kit::toggle(ui, tr!("chess-960"), &mut options.chess960);
    kit::toggle(ui, tr!("chess-confirm-moves"), &mut options.confirm_moves);
    kit::toggle(ui, tr!("chess-auto-queen"), &mut options.auto_queen);
    board(ui, options);
    name.is_ok()
}

/// The options for the board's look.
pub fn board(ui: &mut Ui, options: &mut Options) {
    kit::toggle(ui, tr!("chess-coordinates"), &mut options.coordinates);
    kit::heading(ui, tr!("chess-board-colours"));
    let boards = CONFIG.boards.keys().map(|&wood| (wood, tr!(format!("chess-board-{wood:?}").to_lowercase())));
    kit::choice(ui, &mut options.board, boards);
}
