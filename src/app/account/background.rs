//! Syncs the current player's account, and enters their daily games in their groups. It runs soon after a change, and
//! when the player comes or goes. Nothing runs, and no frame is asked for, for a player who has neither.

use super::{find_memberships, played_this_week, retry::Retry, task::Task};
use crate::{
    account::{
        Account, Error, Synced,
        group::{Groups, Played},
    },
    api::Refusal,
    app::{
        daily::Dailies,
        dialog::Dialog,
        frame::{Draw, Frame, Pass, Timed},
        nav::{GameList, Location, Offer},
        notices::{Notice, Notices},
        settings::ActiveSettings,
        store::StoreChanged,
    },
    link::Address,
    play::{self, Person, Player},
    store::{CachedStore, notes::PlayerNote},
};
use bevy::{prelude::*, window::WindowFocused};

/// How long after a change it is sent, in seconds, so that one sync takes several moves.
const DELAY: f64 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SyncStatus>().add_systems(Pass, (sync, enter_dailies).in_set(Draw::Finish));
}

#[derive(Resource, Default)]
pub struct SyncStatus {
    /// Asks for a sync at once.
    pub is_wanted: bool,
    is_signed_in: bool,
    pub is_running: bool,
    /// Whether one is running or due.
    pub is_pending: bool,
    /// How the current player's last sync went, and when it ended, in Unix milliseconds.
    pub last: Option<(Result<Synced, Error>, i64)>,
}

#[derive(Default)]
struct Schedule {
    task: Option<Task<(Person, Result<Synced, Error>)>>,
    /// The player, and the store's revision, when they were last looked at.
    seen: Option<(Person, u64)>,
    was_hidden: bool,
    /// On egui's clock.
    due: Option<f64>,
    /// A player who has handed the device over with changes still to send.
    previous: Option<Person>,
}

fn sync(
    mut schedule: Local<Schedule>,
    mut status: ResMut<SyncStatus>,
    mut focus: MessageReader<WindowFocused>,
    location: Res<Location>,
    games: Res<GameList>,
    settings: Res<ActiveSettings>,
    frame: Res<Frame>,
    mut store: NonSendMut<CachedStore>,
    mut notices: Notices,
) {
    let (schedule, player, now) = (&mut *schedule, &settings.player, frame.ctx.time());
    let before = schedule.seen.replace((player.clone(), store.revision()));
    let is_same_player = before.as_ref().is_some_and(|(person, _)| person == player);
    if !is_same_player {
        schedule.previous = if schedule.due.is_some() { before.clone().map(|(person, _)| person) } else { None };
        status.last = None;
    }
    let is_in_menu = matches!(location.0, Address::Home | Address::Menu(_));
    let is_wanted = std::mem::take(&mut status.is_wanted);
    let is_hidden = frame.hidden_for.is_some();
    let has_come_or_gone = focus.read().count() > 0 || is_hidden != schedule.was_hidden;
    schedule.was_hidden = is_hidden;
    // A page's first frame after it comes back still counts as hidden.
    if is_hidden && status.is_signed_in {
        frame.ctx.request_repaint();
    }
    let has_login = !store.note(&PlayerNote::Login.key(&player.id)).is_empty();
    let has_signed_in = !std::mem::replace(&mut status.is_signed_in, has_login) && has_login;
    if is_wanted || !is_same_player || has_signed_in || has_come_or_gone || (location.is_changed() && is_in_menu) {
        schedule.due = status.is_signed_in.then_some(now);
    } else if status.is_signed_in && before != schedule.seen {
        schedule.due.get_or_insert(now + DELAY);
    }

    if schedule.task.is_none() {
        let mut next = schedule.previous.take();
        if next.is_none() && schedule.due.take_if(|due| frame.ctx.has_come(*due)).is_some() {
            next = Some(player.clone());
        }
        schedule.task = next.map(|player| {
            Task::new(games.0, async move |device| {
                let synced = async { Account::of(device, &player.id).await?.sync().await }.await;
                (player, synced)
            })
        });
    }
    if let Some((synced_player, outcome)) = Task::poll(&mut schedule.task, &mut store, &frame.ctx) {
        // Being offline is not reported. Each of these faults is reported once.
        if let Err(fault @ (Error::Refused(Refusal::SignedOut | Refusal::AccountFull) | Error::Store(_))) = &outcome
            && status.last.as_ref().is_none_or(|(last, _)| *last != outcome)
        {
            notices.warn(Notice::offering(fault.to_string(), tr!("account"), Offer::Open(Dialog::Account(None))));
        }
        if synced_player == *player {
            status.last = Some((outcome, play::now()));
        }
    }
    status.is_running = schedule.task.is_some();
    status.is_pending = status.is_running || schedule.due.is_some();
}

#[derive(Default)]
struct Entries {
    task: Option<Task<Result<(), Error>>>,
    /// The store's revision when it was last looked at, unless it has changed otherwise since.
    seen: Option<(Person, u64)>,
    /// What was last sent, or tried: the player, whether they were signed in, the ids of their groups, and their games.
    sent: Option<(Player, bool, Vec<String>, Vec<Played>)>,
    has_failed: bool,
    retry: Retry,
}

fn enter_dailies(
    mut entries: Local<Entries>,
    mut changes: MessageReader<StoreChanged>,
    location: Res<Location>,
    games: Res<GameList>,
    settings: Res<ActiveSettings>,
    frame: Res<Frame>,
    mut store: NonSendMut<CachedStore>,
) {
    let (player, seen) = (&settings.player, Some((settings.player.clone(), store.revision())));
    let has_games = entries.sent.as_ref().is_some_and(|(.., played)| !played.is_empty());
    let tries_again = location.is_changed() || has_games && entries.retry.is_due(&frame.ctx);
    if changes.read().count() > 0 || tries_again {
        entries.seen = None;
    }
    if tries_again && std::mem::take(&mut entries.has_failed) {
        entries.sent = None;
    }
    if entries.task.is_none() && store.is_loaded() && entries.seen != seen {
        entries.seen = seen;
        let groups: Vec<_> = find_memberships(&store, player).into_keys().collect();
        if !groups.is_empty() {
            let played = played_this_week(&Dailies { games: games.0, player, store: &mut store });
            let player = store.player(player);
            let is_signed_in = !store.note(&PlayerNote::Login.key(&player.id)).is_empty();
            let wanted = Some((player.clone(), is_signed_in, groups, played.clone()));
            if entries.sent != wanted {
                entries.sent = wanted;
                entries.task =
                    Some(Task::new(games.0, async move |device| Groups { device, player, played }.refresh_all().await));
            }
        }
    }
    if let Some(outcome) = Task::poll(&mut entries.task, &mut store, &frame.ctx) {
        entries.has_failed = outcome.is_err();
        entries.retry.after(&outcome, &frame.ctx);
    }
}
