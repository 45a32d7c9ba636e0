//! Sends what waits in the outbox, and notices a home server that has turned up at another address.

use super::{background::SyncStatus, retry::Retry, task::Task};
use crate::{
    account::{Error, outbox, servers},
    app::{
        connection::Online,
        frame::{Draw, Frame, Pass},
        nav::GameList,
        settings::ActiveSettings,
    },
    link::Site,
    store::CachedStore,
};
use bevy::{prelude::*, window::WindowFocused};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Pass, (send_outbox, look_for_servers).in_set(Draw::Finish));
}

#[derive(Default)]
struct Sending {
    task: Option<Task<Result<bool, Error>>>,
    /// The outbox's length as text, when it was last looked at.
    seen: usize,
    retry: Retry,
}

fn send_outbox(
    mut sending: Local<Sending>,
    mut focus: MessageReader<WindowFocused>,
    games: Res<GameList>,
    frame: Res<Frame>,
    mut store: NonSendMut<CachedStore>,
) {
    let (Sending { task, seen, retry }, has_returned) = (&mut *sending, focus.read().count() > 0);
    let length = store.note(outbox::NOTE).trim_matches(['[', ']']).len();
    if task.is_none()
        && (std::mem::replace(seen, length) < length || length > 0 && (has_returned || retry.is_due(&frame.ctx)))
    {
        *task = Some(Task::new(games.0, async |device| outbox::flush(&device).await));
    }
    if let Some(outcome) = Task::poll(task, &mut store, &frame.ctx) {
        retry.after(&outcome, &frame.ctx);
    }
}

/// Looks only at a server that the player is using anyway: the one that this app hosts, or that of a room.
fn look_for_servers(
    mut task: Local<Option<Task<Result<(), Error>>>>,
    mut seen: Local<Option<Site>>,
    online: Res<Online>,
    settings: Res<ActiveSettings>,
    games: Res<GameList>,
    frame: Res<Frame>,
    mut status: ResMut<SyncStatus>,
    mut store: NonSendMut<CachedStore>,
) {
    let in_room = online.room.as_ref().filter(|room| room.state.is_some()).map(|room| &room.seat.site);
    if let Some(site) = in_room.or(settings.hosted.as_ref()).filter(|site| seen.as_ref() != Some(site)).cloned() {
        *seen = Some(site.clone());
        if site.is_local() && !store.note(servers::NOTE).is_empty() {
            *task = Some(Task::new(games.0, async move |device| servers::look_at(&device, &site).await));
        }
    }
    status.is_wanted |= Task::poll(&mut task, &mut store, &frame.ctx) == Some(Ok(()));
}
