//! The screens and dialogs that all games share.

mod backup;
mod daily;
mod home;
mod keys;
mod leaderboard;
mod levels;
pub(super) mod links;
mod menu;
pub mod players;
mod settings;
mod statistics;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        home::plugin,
        keys::plugin,
        menu::plugin,
        leaderboard::plugin,
        players::plugin,
        settings::plugin,
        statistics::plugin,
        links::plugin,
        backup::plugin,
    ));
}
