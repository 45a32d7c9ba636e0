//! Adds a game's view to the app.

use super::{
    game::{self, View},
    replay,
};
use crate::play::Rules;
use bevy::prelude::*;

/// Gives the game its options, saving, results, replays and, if it has it, online play.
pub fn add_game<V: View>(app: &mut App) {
    const {
        let is_hosted = V::Rules::GAME.online.is_some();
        assert!(V::ONLINE.is_some() == is_hosted, "online play needs both `Game::online` and `View::ONLINE`");
    }
    app.add_plugins((game::view_plugin::<V>, replay::view_plugin::<V>));
    if let Some(online_plugin) = V::ONLINE {
        online_plugin(app);
    }
}
