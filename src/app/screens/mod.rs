//! The screens and dialogs that all games share.

pub mod bar;
mod home;
mod leaderboard;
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
        notices::plugin,
    ));
}
