//! Keeps the app's copy of the store up to date. No other system has to.

use super::nav::Leaving;
use crate::store::CachedStore;
use bevy::{prelude::*, window::WindowFocused};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<StoreChanged>()
        .add_observer(|_: On<Leaving>, mut store: NonSendMut<CachedStore>| store.wake_writer())
        .add_systems(First, poll.in_set(PollStore))
        .add_systems(Last, finish.run_if(on_message::<AppExit>));
}

/// Another window, a sync or a restore has changed the store, or its summaries have been read anew.
#[derive(Message)]
pub struct StoreChanged;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct PollStore;

fn poll(
    mut store: NonSendMut<CachedStore>,
    mut focus: MessageReader<WindowFocused>,
    mut changes: MessageWriter<StoreChanged>,
) {
    if focus.read().count() > 0 {
        store.wake_writer();
    }
    if store.poll() {
        changes.write(StoreChanged);
    }
}

fn finish(mut store: NonSendMut<CachedStore>) {
    store.finish();
}
