//! How rock, paper, scissors looks and is played.

mod arena;
mod controls;
mod hands;
mod input;
mod rounds;
#[cfg(test)]
mod tests;

use super::{
    Options,
    ladder::Robot,
    online::{MatchOptions, PlayerView},
    rules::{Action, Bout, Hand, Round},
};
use crate::{
    app::{
        self,
        game::{GameChanged, Role, Systems, View},
        kit,
        online::{self, OnlineView},
        sound::Sound,
    },
    play::{Outcome, Person, Session},
    settings::Settings,
    store::CachedStore,
    within::Within,
};
use bevy::prelude::*;
use bevy_egui::egui::Ui;

pub fn plugin(app: &mut App) {
    app::add_game::<RpsView>(app);
    app.add_observer(input::choose);
}

#[derive(Resource, Default)]
pub struct RpsView {
    /// The count of three before the hands are shown, while it runs.
    count: Option<Count>,
    /// Online: the player's hand, until the friend has chosen too.
    held: Option<Hand>,
    /// Online: whether the friend has chosen, and waits for the player.
    rival_is_ready: bool,
}

struct Count {
    /// What the player has chosen.
    hand: Hand,
    since: f64,
    /// From 0 to below 1.
    progress: f32,
    /// How many of its three beats have sounded.
    beats: usize,
}

impl Count {
    /// The beat that it is in, from 0 to 2.
    fn beat(&self) -> usize {
        (self.progress * 3.0) as usize
    }
}

impl View for RpsView {
    type Rules = Bout;
    type Options = Options;
    type Draft = ();
    const ONLINE: Option<fn(&mut App)> = Some(online::view_plugin::<Self>);

    fn systems() -> Systems {
        Systems {
            input: (input::commit_robot, input::read_keys, input::run_count).chain(),
            react: (input::follow_count, hands::follow_game).chain(),
            draw: arena::draw.into_configs(),
            controls: controls::draw.into_configs(),
        }
    }

    fn deal(options: &Options, settings: &Settings, _: &mut CachedStore) -> (Options, Vec<Person>) {
        (Options { rung: None, ..options.clone() }, vec![settings.player.clone()])
    }

    fn deal_rung(index: usize) -> Option<Options> {
        Some(Robot::ALL.get(index)?.setup())
    }

    fn new(_: &Session<Bout>, _: Role, _: f64) -> Self {
        Self::default()
    }

    fn sound(change: &GameChanged<Bout>) -> Option<Sound> {
        Some(match new_round(change)?.outcome() {
            Outcome::Won => Sound::Right,
            Outcome::Drawn => Sound::Flip,
            Outcome::Lost => Sound::Wrong,
        })
    }

    fn announce(change: &GameChanged<Bout>, session: &Session<Bout>, role: Role) -> Option<String> {
        Some(arena::describe_round(new_round(change)?, change.after.points(), session, role))
    }

    fn options(ui: &mut Ui, (): &mut (), options: &mut Options, _: &mut Settings, _: &mut CachedStore) -> bool {
        kit::heading(ui, tr!("opponent"));
        kit::choice(ui, &mut options.learner, [(false, tr!("rps-level-random")), (true, tr!("rps-level-learner"))]);
        choose_length(ui, options);
        true
    }

    fn is_replay_step(action: &Action) -> bool {
        matches!(action, Action::Show(_))
    }
}

impl OnlineView for RpsView {
    type Online = super::Online;

    fn match_options(ui: &mut Ui, options: &mut Options) -> MatchOptions {
        choose_length(ui, options);
        MatchOptions { points_to_win: options.points_to_win }
    }

    fn on_server_view(&mut self, seen: &PlayerView, session: &Session<Bout>) {
        if session.is_ended_by_server() {
            *self = Self::default();
            return;
        }
        // A hand that the server has not yet acknowledged stays held.
        if seen.held.is_some() || session.actions() == 0 {
            self.held = seen.held;
        }
        self.rival_is_ready = seen.rival_is_ready;
    }
}

/// The last of the rounds that a change has added.
fn new_round(change: &GameChanged<Bout>) -> Option<Round> {
    change.after.rounds().get(change.before.rounds().len()..)?.last().copied()
}

fn choose_length(ui: &mut Ui, options: &mut Options) {
    kit::heading(ui, tr!("rps-length"));
    kit::choice(
        ui,
        &mut options.points_to_win,
        [2, 3, 5, 10].map(|points| (Within::nearest(points), points.to_string())),
    );
}
