//! Chess's options.

use super::look::CONFIG;
use crate::{
    app::{kit, screens::players},
    games::chess::options::Side,
    settings::Settings,
};
use bevy_egui::egui::Ui;

pub fn show(ui: &mut Ui, draft: &mut players::OpponentDraft, settings: &mut Settings) -> bool {
    let ready = players::opponent(ui, draft, settings);
    let options = &mut settings.chess;
    kit::heading(ui, tr!("chess-your-side"));
    let sides = [(Side::White, "chess-white"), (Side::Black, "chess-black"), (Side::Random, "chess-random")];
    kit::choice(ui, &mut options.side, sides.map(|(side, message)| (side, tr!(message))));
    kit::heading(ui, tr!("chess-clock"));
    let clocks = CONFIG.clocks.iter().map(|&clock| (Some(clock), format!("{} + {}", clock.minutes, clock.increment)));
    kit::choice(ui, &mut options.clock, [(None, tr!("chess-no-clock"))].into_iter().chain(clocks));
    kit::toggle(ui, tr!("chess-960"), &mut options.chess960);
    kit::toggle(ui, tr!("chess-confirm-moves"), &mut options.confirm_moves);
    kit::toggle(ui, tr!("chess-auto-queen"), &mut options.auto_queen);
    kit::toggle(ui, tr!("chess-coordinates"), &mut options.coordinates);
    kit::heading(ui, tr!("chess-board-colours"));
    let boards = CONFIG.boards.keys().map(|&wood| (wood, tr!(format!("chess-board-{wood:?}").to_lowercase())));
    kit::choice(ui, &mut options.board, boards);
    ready
}
