//! The replay viewer, for every game. It opens a stored game for a [`Role::Spectator`], so the game's own view draws it.

mod list;
mod panel;
mod playback;
#[cfg(test)]
mod tests;
mod title;

use super::{
    dialog::{Dialog, Dialogs},
    frame::{Frame, Pass, Step},
    game::{ActiveGame, GameChanged, Role, View, open_game},
    nav::{Arriving, Leaving, Navigate},
    notices::Notices,
    settings::ActiveSettings,
};
use crate::{
    play::{Day, GameResult, Millis, Rules, Session},
    store::CachedStore,
};
use bevy::prelude::*;
use playback::Stop;
pub use playback::{Command, Commentary, Playback};

/// The time between the steps of a game that is not played against time, whose own pauses would be dull to watch.
const UNTIMED_STEP: Millis = 1000;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((list::plugin, panel::plugin, playback::plugin));
}

pub(super) fn view_plugin<V: View>(app: &mut App) {
    app.add_observer(open::<V>)
        .add_observer(|_: On<Leaving>, mut commands: Commands| commands.remove_resource::<Recording<V::Rules>>())
        .add_systems(
            Pass,
            follow_playback::<V>.after(Step::Apply).before(Step::React).run_if(resource_exists::<Recording<V::Rules>>),
        );
}

/// The whole of the game that is being replayed.
#[derive(Resource)]
pub struct Recording<R: Rules>(pub Session<R>);

fn open<V: View>(
    arriving: On<Arriving>,
    frame: Res<Frame>,
    settings: Res<ActiveSettings>,
    mut store: NonSendMut<CachedStore>,
    mut dialogs: Dialogs,
    mut notices: Notices,
    mut commands: Commands,
) {
    let game = V::Rules::GAME;
    let result = match &arriving.0 {
        Navigate::Replay(wanted, _) if *wanted != game => return,
        Navigate::Replay(_, Some(result)) => result,
        Navigate::Replay(_, None) => return dialogs.open(Dialog::Replays(game)),
        _ => return,
    };
    let today = Day::today();
    let spoils_today =
        Day::of_result(result) == Some(today) && store.summary(game).daily(&settings.player, today).is_none();
    let can_go_on = result.restarted_game().is_some_and(|id| store.find_save(id).is_some());
    if spoils_today || can_go_on {
        notices.toast(tr!(if spoils_today { "replay-spoiler" } else { "replay-unfinished" }));
        return dialogs.open(Dialog::Replays(game));
    }
    let whole = match read_recording::<V::Rules>(result, &mut store) {
        Ok(whole) => whole,
        Err(cause) => {
            notices.toast(cause);
            return dialogs.open(Dialog::Replays(game));
        }
    };
    let (start, now) = (whole.practice(0), frame.ctx.time());
    let view = V::new(&start, Role::Spectator, now);
    open_game(&mut commands, start, Role::Spectator, view);
    commands.insert_resource(Playback::new(game, (**result).clone(), stops::<V>(&whole), V::REPLAY_STEPS));
    commands.insert_resource(Recording(whole));
}

fn read_recording<R: Rules>(result: &GameResult, store: &mut CachedStore) -> Result<Session<R>, String> {
    let (_, record) = store.finished_game(&result.id).ok_or_else(|| tr!("replay-gone"))?;
    Session::of_result(result, &record).map_err(|fault| fault.to_string())
}

fn stops<V: View>(whole: &Session<V::Rules>) -> Vec<Stop> {
    let mut stops = Vec::new();
    for (index, (played_at, _, action)) in whole.played().iter().enumerate() {
        if V::is_replay_step(action) {
            let at = if whole.game().is_timed() { *played_at } else { (stops.len() as Millis + 1) * UNTIMED_STEP };
            stops.push(Stop { at, actions: index + 1 });
        }
    }
    stops
}

/// Brings the open game to the point that the playback has reached.
fn follow_playback<V: View>(
    recording: Res<Recording<V::Rules>>,
    view: Res<V>,
    mut playback: ResMut<Playback>,
    mut active: ResMut<ActiveGame<V::Rules>>,
    mut changes: MessageWriter<GameChanged<V::Rules>>,
) {
    if active.actions() != playback.actions() {
        let session = recording.0.practice(playback.actions());
        changes.write(GameChanged { before: active.game().clone(), after: session.game().clone(), action: None });
        *active = ActiveGame::saved(session);
    }
    if active.game().is_timed() {
        active.session.set_clock(playback.at(), 0);
    }
    playback.note = view.replay_note(active.game(), active.elapsed());
}
