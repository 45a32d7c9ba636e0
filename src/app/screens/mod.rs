//! The screens and dialogs that all games share.

mod backup;
pub mod bar;
mod daily;
mod home;
mod leaderboard;
mod levels;
mod links;
mod menu;
mod notices;
pub mod players;
mod settings;
mod statistics;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        home::plugin,
        menu::plugin,
        leaderboard::plugin,
        players::plugin,
        settings::plugin,
        statistics::plugin,
        links::plugin,
        backup::plugin,
        notices::plugin,
    ));
}
