//! The screens and dialogs that all games share.

mod about;
mod backup;
mod calendar;
mod day;
mod home;
mod keys;
mod ladder;
mod leaderboard;
mod levels;
pub(super) mod links;
mod menu;
pub mod players;
mod settings;
mod statistics;
mod today;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        home::plugin,
        day::plugin,
        keys::plugin,
        ladder::plugin,
        menu::plugin,
        leaderboard::plugin,
        players::plugin,
        settings::plugin,
        statistics::plugin,
        links::plugin,
        backup::plugin,
        about::plugin,
    ));
}
