//! Keeps the open game in step with another window or tab that has it open too. The store is read before each frame's
//! input, so nobody plays on a board that is out of date.

use super::{ActiveGame, View, active::is_local, close_game, open::open_local};
use crate::{
    app::{
        frame::{Frame, Pass, Step, Timed},
        notices::Notices,
    },
    play::{Rules, Session, Slot},
    store::CachedStore,
};
use bevy::prelude::*;

pub(super) fn plugin<V: View>(app: &mut App) {
    app.add_systems(Pass, follow_store::<V>.in_set(Step::Prepare).run_if(is_local::<V::Rules>));
}

fn follow_store<V: View>(
    mut game: ResMut<ActiveGame<V::Rules>>,
    mut store: NonSendMut<CachedStore>,
    mut frame: ResMut<Frame>,
    mut notices: Notices,
    mut commands: Commands,
) {
    let is_stored = game.is_unfinished() || game.has_result;
    if !is_stored || store.is_writing(game.id()) {
        return;
    }
    let saved = store.find_save(game.id());
    game.is_dropped = saved.as_ref().is_none_or(|saved| saved.slot == Slot::Restarted.key(V::Rules::GAME));
    let Some(record) = saved.map(|saved| saved.record).or_else(|| store.record(game.id())) else { return };
    if record == game.stored_record {
        return;
    }
    game.stored_record = record;
    let Ok(stored) = Session::<V::Rules>::reopen(game.id(), &game.stored_record, game.owner().clone()) else { return };
    if game.session.saved().continues(&game.stored_record) {
        // Time that was spent on the game in the other window counts here too.
        if stored.elapsed() > game.elapsed() {
            game.session.set_clock(stored.elapsed(), frame.ctx.millis());
        }
        return;
    }
    // The verdict needs the leaderboard with the other window's result.
    store.refresh();
    if stored.is_over() {
        store.flush();
    }
    frame.drop_input();
    notices.toast(tr!("played-elsewhere"));
    commands.queue(close_game::<V>);
    open_local::<V>(&mut commands, stored, frame.ctx.time());
}
