//! Playing a friend through a server: the screens on the way into a room, and what is shown around its game.

mod caption;
mod friend;
mod lobby;
mod results;
mod sync;
#[cfg(all(test, feature = "server"))]
mod tests;

use super::{
    connection::Online,
    dialog::{Dialog, Dialogs},
    frame::{Draw, Frame, Pass, Step},
    game::View,
    kit,
    nav::{Phase, Screen},
};
use crate::{
    play::{OnlineRules, Rules, Session},
    protocol::{Command, Fault},
};
use bevy::prelude::*;
use bevy_egui::egui::Ui;

/// What a [`View`] adds for its game to be played online.
pub trait OnlineView: View {
    type Online: OnlineRules<ClientGame = Self::Rules, Action = <Self::Rules as Rules>::Action>;

    /// Draws the choices for an online game, and returns them as they are.
    fn match_options(ui: &mut Ui, options: &mut Self::Options) -> <Self::Online as OnlineRules>::MatchOptions;

    /// Takes from the server's message what the game's own state has no place for, such as the friend's progress.
    fn on_server_view(&mut self, _: &<Self::Online as OnlineRules>::PlayerView, _: &Session<Self::Rules>) {}
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((caption::plugin, lobby::plugin, results::plugin)).add_systems(
        Pass,
        (
            follow_round.in_set(Step::React).run_if(in_state(Screen::Room)),
            confirm_resign.in_set(Draw::Dialogs).run_if(in_state(Dialog::Resign)),
        ),
    );
}

/// What [`View::ONLINE`] names.
pub fn view_plugin<V: OnlineView>(app: &mut App) {
    app.add_plugins((sync::plugin::<V>, friend::plugin::<V>));
}

fn describe(fault: Fault) -> String {
    tr!(format!("online-fault-{}", serde_json::json!(fault).as_str().unwrap_or_default()))
}

fn follow_round(online: Res<Online>, phase: Res<State<Phase>>, mut next_phase: ResMut<NextState<Phase>>) {
    let wanted = match online.round() {
        None => Phase::Lobby,
        Some(round) if round.ending.is_none() => Phase::Playing,
        Some(_) => Phase::Over,
    };
    if *phase.get() != wanted {
        next_phase.set(wanted);
    }
}

fn confirm_resign(mut online: ResMut<Online>, mut dialogs: Dialogs, frame: Res<Frame>) {
    if online.round().is_none_or(|round| round.ending.is_some()) {
        return dialogs.close();
    }
    if let Some(is_sure) =
        kit::confirm(&frame.ctx, &tr!("online-resign"), tr!("online-resign-question"), tr!("online-resign"))
    {
        dialogs.close();
        if is_sure {
            online.request(Command::Resign);
        }
    }
}
