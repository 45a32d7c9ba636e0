//! Memory's options.

use super::grid;
use crate::{
    app::{
        art::Art,
        kit::{self, Text, Thumbnail},
        screens::players,
    },
    games::memory::{
        GAME,
        options::{Level, Mode, Options, Pictures, Recall},
    },
    i18n,
    settings::Settings,
};
use bevy_egui::egui::Ui;

/// A heading, and under it the values by the messages named after them.
fn choose<T: PartialEq + std::fmt::Debug + Copy>(ui: &mut Ui, message: &str, chosen: &mut T, all: &[T]) {
    kit::heading(ui, tr!(message));
    kit::choice(ui, chosen, all.iter().map(|&value| (value, tr!(format!("{message}-{value:?}").to_lowercase()))));
}

/// The size, and one of these sets.
pub fn cards(ui: &mut Ui, options: &mut Options, sets: &[Pictures]) {
    let size = |level: Level| {
        let count = 2 * usize::from(u8::from(level));
        let rows = grid::short_side(count);
        (level, GAME.level_name(&u8::from(level).to_string()), Thumbnail::Grid(count / rows, rows))
    };
    kit::heading(ui, tr!("level"));
    kit::picture_choice(ui, &mut options.pairs, Level::all().map(size));
    kit::heading(ui, tr!("memory-pictures"));
    let sets = sets.iter().map(|&set| (set, set.name(), Thumbnail::Art(Art::named(&set.art()))));
    kit::picture_choice(ui, &mut options.pictures, sets);
}

pub fn show(ui: &mut Ui, draft: &mut players::OpponentDraft, options: &mut Options, settings: &mut Settings) -> bool {
    cards(ui, options, &Pictures::ALL);
    choose(ui, "memory-mode", &mut options.mode, &[Mode::Timed, Mode::Relaxed, Mode::Friend, Mode::Computer]);
    match options.mode {
        Mode::Timed => {
            Text::new(tr!("memory-limit", time = i18n::clock(options.pairs.limit()))).soft().centred().show(ui);
        }
        Mode::Relaxed => {}
        Mode::Friend => return players::opponent(ui, draft, settings),
        Mode::Computer => {
            choose(ui, "memory-recall", &mut options.recall, &[Recall::Poor, Recall::Fair, Recall::Sharp])
        }
    }
    true
}
