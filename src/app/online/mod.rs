//! Playing a friend through a server: the screens on the way into a room, and what is shown around its game.

mod caption;
mod friend;
mod lobby;
mod results;
mod sync;
#[cfg(all(test, feature = "server"))]
pub(super) mod tests;
mod watch;

use super::{
    art::Art,
    connection::{LeaveRoom, Online, SavedSeat},
    dialog::{Dialog, Dialogs},
    frame::{Draw, Frame, Pass, Step},
    game::View,
    kit,
    nav::{GameList, Phase, Screen},
};
use crate::{
    play::{Game, GameResult, OnlineRules, Person, Rules, Score, Session},
    protocol::{Command, Fault},
    store::CachedStore,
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

    /// A line for a watcher, about what the board alone does not show.
    fn watch_note(&self, _: &<Self::Online as OnlineRules>::PlayerView, session: &Session<Self::Rules>) -> String {
        self.replay_note(session.game(), 0)
    }

    /// Where the game stands, for [`positions_in_play`].
    fn position(_: &Self::Rules) -> Option<String> {
        None
    }

    /// Whether a player who is away can lose on time.
    fn has_clock(_: &Self::Rules) -> bool {
        false
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((caption::plugin, friend::plugin, lobby::plugin, results::plugin, watch::plugin)).add_systems(
        Pass,
        (
            (follow_round, store_replay).in_set(Step::React).run_if(in_state(Screen::Room)),
            choose_game.in_set(Draw::Dialogs).run_if(in_state(Dialog::ChangeGame)),
            confirm_resign.in_set(Draw::Dialogs).run_if(in_state(Dialog::Resign)),
        ),
    );
}

/// What [`View::ONLINE`] names.
pub fn view_plugin<V: OnlineView>(app: &mut App) {
    app.add_plugins((sync::plugin::<V>, friend::view_plugin::<V>));
}

/// Where this device's online games of one kind stood when they were last seen, so that it gives no help with them.
pub fn positions_in_play(game: &Game, store: &CachedStore) -> Vec<String> {
    let seats = SavedSeat::underway(store).into_iter().filter(|seat| seat.game.as_deref() == Some(game.id));
    seats.filter_map(|seat| seat.position).collect()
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

/// Adds a finished round to this device's replays. The player at this screen comes first in its result.
fn store_replay(online: Res<Online>, mut stored: Local<String>, mut store: NonSendMut<CachedStore>) {
    let (Some(room), Some(state), Some(round)) = (&online.room, online.state(), online.round()) else { return };
    let (Some(rival), Some((outcome, _)), Some(replay)) = (&state.rival, round.ending, &round.replay) else { return };
    if *stored == replay.id {
        return;
    }
    stored.clone_from(&replay.id);
    let players = vec![room.seat.owner.clone(), Person::stranger(rival.name.clone())];
    let score = Score { ranked: false, ..Score::new(GameResult::ONLINE_LEVEL, vec![outcome, outcome.opposite()], 0) };
    let result = GameResult::new(replay.id.clone(), &state.game, players, round.elapsed, score);
    store.add_result(result, replay.record.to_string());
}

fn choose_game(online: Res<Online>, games: Res<GameList>, mut dialogs: Dialogs, frame: Res<Frame>) {
    let closed = kit::dialog(&frame.ctx, &tr!("online-change-game"), |ui| {
        for game in games.iter().filter(|game| game.online.is_some()) {
            if kit::Button::new(game.name()).art(Art::card(game.id)).show(ui) {
                dialogs.open(Dialog::Friend(game));
            }
        }
    });
    if closed || !online.may_switch() {
        dialogs.close();
    }
}

fn confirm_resign(mut online: ResMut<Online>, mut dialogs: Dialogs, frame: Res<Frame>, mut commands: Commands) {
    let may_abort = match online.round() {
        Some(round) if round.ending.is_none() => round.may_abort,
        _ => return dialogs.close(),
    };
    let mut answer = None;
    let closed = kit::dialog(&frame.ctx, &tr!("online-resign"), |ui| {
        if may_abort {
            kit::Text::new(tr!("online-abort-note")).show(ui);
            if kit::Button::new(tr!("online-abort")).primary().show(ui) {
                commands.trigger(LeaveRoom);
            }
        }
        answer = kit::question(ui, tr!("online-resign-question"), tr!("online-resign"));
    });
    if closed || answer.is_some() {
        dialogs.close();
    }
    if answer == Some(true) {
        online.request(Command::Resign);
    }
}
