//! Chess's options.

use super::{opponents::Picker, squares::CONFIG};
use crate::{
    app::{kit, screens::players},
    games::chess::{GAME, Options, options::Side},
    settings::Settings,
    store::CachedStore,
};
use bevy_egui::egui::Ui;

pub fn show(
    ui: &mut Ui,
    draft: &mut players::OpponentDraft,
    options: &mut Options,
    settings: &mut Settings,
    store: &CachedStore,
) -> bool {
    kit::heading(ui, tr!("opponent"));
    kit::choice(ui, &mut options.computer, [(true, tr!("computer")), (false, GAME.level_name("friend"))]);
    let ready = options.computer || players::opponent(ui, draft, settings);

    if options.computer {
        let picker = Picker { chosen: options.level, rating: store.summary(&GAME).rating(&settings.player) };
        options.level = picker.show(ui).unwrap_or(options.level);
    }
    match_options(ui, options);
    kit::toggle(ui, tr!("chess-confirm-moves"), &mut options.confirm_moves);
    kit::toggle(ui, tr!("chess-auto-queen"), &mut options.auto_queen);
    kit::toggle(ui, tr!("chess-typed-moves"), &mut options.typed_moves);
    kit::toggle(ui, tr!("chess-coordinates"), &mut options.coordinates);
    kit::heading(ui, tr!("chess-board-colours"));
    let boards = CONFIG.boards.keys().map(|&wood| (wood, tr!(format!("chess-board-{wood:?}").to_lowercase())));
    kit::choice(ui, &mut options.board, boards);
    ready
}

/// The side, the clock and the start.
pub fn match_options(ui: &mut Ui, options: &mut Options) {
    kit::heading(ui, tr!("chess-your-side"));
    let sides = [(Side::White, "chess-white"), (Side::Black, "chess-black"), (Side::Random, "chess-random")];
    kit::choice(ui, &mut options.side, sides.map(|(side, message)| (side, tr!(message))));
    kit::heading(ui, tr!("chess-clock"));
    let clocks = CONFIG.clocks.iter().map(|&clock| (Some(clock), format!("{} + {}", clock.minutes, clock.increment)));
    kit::choice(ui, &mut options.clock, [(None, tr!("chess-no-clock"))].into_iter().chain(clocks));
    kit::toggle(ui, tr!("chess-960"), &mut options.chess960);
}
