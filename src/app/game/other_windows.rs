//! Keeps the open game in step with another window, or another device, that has moved it on.

use super::{ActiveGame, View, active::is_local, close_game, open::open_local};
use crate::{
    app::{
        frame::{Frame, Pass, Step, Timed},
        notices::Notices,
        store::StoreChanged,
    },
    play::{Rules, Session, Slot},
    store::{CachedStore, TaskHandle},
};
use bevy::prelude::*;

pub(super) fn plugin<V: View>(app: &mut App) {
    app.add_systems(Pass, follow_store::<V>.in_set(Step::Prepare).run_if(is_local::<V::Rules>));
}

/// A finished game's id, and its record while that is being read.
type Reading = Option<(String, TaskHandle<Option<String>>)>;

fn follow_store<V: View>(
    mut reading: Local<Reading>,
    mut changes: MessageReader<StoreChanged>,
    mut game: ResMut<ActiveGame<V::Rules>>,
    mut store: NonSendMut<CachedStore>,
    mut frame: ResMut<Frame>,
    mut notices: Notices,
    mut commands: Commands,
) {
    game.session.identify(store.players());
    let mut record = None;
    if changes.read().count() > 0 {
        let (id, saved) = (game.id().to_owned(), store.find_save(game.id()));
        game.is_dropped = saved.is_none_or(|saved| saved.slot == Slot::Restarted.key(V::Rules::GAME));
        record = saved.map(|saved| saved.record.clone());
        if record.is_none() && store.has_result(&id) {
            *reading = Some((id.clone(), store.spawn_task(move |reader| reader.record(&id))));
        }
    }
    reading.take_if(|(id, _)| id != game.id());
    let Some(record) = record.or_else(|| reading.as_mut()?.1.take()?) else { return };
    if record == game.stored_record {
        return;
    }
    game.stored_record = record;
    let reopened = Session::<V::Rules>::reopen(game.id(), &game.stored_record, game.players(), game.owner());
    let Ok(stored) = reopened else { return };
    if stored.is_over() == game.is_over() && game.session.saved().continues(&game.stored_record) {
        // Time that was spent on the game in the other window counts here too.
        if stored.elapsed() > game.elapsed() {
            game.session.set_clock(stored.elapsed(), frame.ctx.millis());
        }
        return;
    }
    frame.drop_input();
    notices.toast(tr!("played-elsewhere"));
    commands.queue(close_game::<V>);
    open_local::<V>(&mut commands, stored, frame.ctx.time());
}
