//! Chess's options.

use super::{
    opponents::Picker,
    squares::{CONFIG, theme_name},
};
use crate::{
    app::{kit, screens::players},
    games::chess::{GAME, Options, options::Side},
    settings::Settings,
    store::CachedStore,
};
use bevy_egui::egui::Ui;

#[derive(Default)]
pub struct Draft {
    opponent: players::OpponentDraft,
    shows_more: bool,
}

pub fn show(
    ui: &mut Ui,
    draft: &mut Draft,
    options: &mut Options,
    settings: &mut Settings,
    store: &CachedStore,
) -> bool {
    kit::heading(ui, tr!("opponent"));
    kit::choice(ui, &mut options.computer, [(true, tr!("computer")), (false, tr!("two-on-this-device"))]);
    let ready = options.computer || players::opponent(ui, &mut draft.opponent, settings);

    if options.computer {
        let picker = Picker { chosen: options.level, rating: store.summary(&GAME).rating(&settings.player) };
        options.level = picker.show(ui).unwrap_or(options.level);
    }
    side_and_clock(ui, options);
    if kit::fold(ui, tr!("more-options"), &mut draft.shows_more) {
        more(ui, options);
    }
    ready
}

fn more(ui: &mut Ui, options: &mut Options) {
    kit::toggle(ui, tr!("chess-960"), &mut options.chess960);
    kit::toggle(ui, tr!("chess-confirm-moves"), &mut options.confirm_moves);
    kit::toggle(ui, tr!("chess-auto-queen"), &mut options.auto_queen);
    kit::toggle(ui, tr!("chess-typed-moves"), &mut options.typed_moves);
    kit::toggle(ui, tr!("chess-coordinates"), &mut options.coordinates);
    kit::heading(ui, tr!("chess-board-colours"));
    let boards = CONFIG.boards.keys().map(|&theme| (theme, theme_name(theme)));
    kit::choice(ui, &mut options.board, boards);
}

/// The side, the clock and the start.
pub fn match_options(ui: &mut Ui, options: &mut Options) {
    side_and_clock(ui, options);
    kit::toggle(ui, tr!("chess-960"), &mut options.chess960);
}

fn side_and_clock(ui: &mut Ui, options: &mut Options) {
    kit::heading(ui, tr!("chess-your-side"));
    let sides = [(Side::White, "chess-white"), (Side::Black, "chess-black"), (Side::Random, "chess-random")];
    kit::choice(ui, &mut options.side, sides.map(|(side, message)| (side, tr!(message))));
    kit::heading(ui, tr!("chess-clock"));
    let clocks = CONFIG.clocks.iter().map(|&clock| (Some(clock), format!("{} + {}", clock.minutes, clock.increment)));
    kit::choice(ui, &mut options.clock, [(None, tr!("chess-no-clock"))].into_iter().chain(clocks));
}
