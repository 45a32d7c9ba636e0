//! A game in the app. A game brings its rules and a [`View`]. Opening and resuming it, its clock, applying its actions,
//! saving it and storing its result are done here, once for all games.

mod active;
mod caption;
mod clock;
mod controls;
mod open;
mod options;
mod other_windows;
mod result;
mod save;
mod start;
pub(super) mod unfinished;
mod view;

pub use active::{Act, ActiveGame, GameChanged, LocalGameId, PanelArea, Role, SetPaused};
pub use controls::{SharedControls, pause_button, pause_curtain, pause_key};
pub(super) use open::{close_game, open_game};
pub(super) use result::Celebration;
pub use result::LatestResult;
pub use start::StartGame;
pub use view::{PlayerInput, Systems, View};

use super::{
    frame::{Draw, Pass, Step},
    settings,
};
use crate::play::Rules;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PanelArea>().init_resource::<LocalGameId>();
    app.add_plugins((result::plugin, start::plugin, unfinished::plugin));
}

/// Adds one game's systems. Only those that show the game run for a spectator.
pub(super) fn view_plugin<V: View>(app: &mut App) {
    settings::add_options::<V::Options>(app, V::Rules::GAME);
    app.add_plugins((active::plugin::<V::Rules>, open::plugin::<V>, save::plugin::<V::Rules>, options::plugin::<V>));
    app.add_plugins((
        other_windows::plugin::<V>,
        unfinished::rules_plugin::<V::Rules>,
        start::rules_plugin::<V::Rules>,
    ));

    let Systems { input, react, draw, controls } = V::systems();
    let is_shown = resource_exists::<ActiveGame<V::Rules>>;
    let is_played = active::is_played::<V::Rules>;
    app.add_systems(
        Pass,
        (
            (clock::tick::<V::Rules>, input).chain().in_set(Step::Input).in_set(PlayerInput).run_if(is_played),
            (view::report_changes::<V>, react).in_set(Step::React).run_if(is_shown),
            (caption::draw::<V>, draw).chain().in_set(Draw::Screen).run_if(is_shown),
            controls.in_set(Draw::Controls).run_if(is_played),
        ),
    );
}
