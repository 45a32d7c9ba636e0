//! The connection to a server's room: entering it, keeping it up, and leaving it.

mod room;
mod seat;

pub use room::hello;
pub use seat::SavedSeat;

use super::{
    frame::{Draw, Frame, Pass, Step, Timed},
    nav::{Arriving, GameList, Leaving, Location, Navigate, Offer},
    notices::{Notice, Notices},
    settings::ActiveSettings,
};
use crate::{
    i18n,
    link::{Address, Invite},
    protocol::{Command, Fault, Round, State},
    store::CachedStore,
};
use bevy::prelude::{
    App, Event, IntoScheduleConfigs, Local, MessageWriter, NonSend, NonSendMut, On, Res, ResMut, Resource, SystemSet,
    World, run_once,
};
use room::RoomConnection;
use std::time::Duration;

/// How many times a connection is retried when all that it has left to send is `Command::Leave`.
const LEAVE_RETRIES: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Online>()
        .add_observer(disconnect)
        .add_observer(connect)
        .add_observer(leave_room)
        .add_systems(Pass, (poll.in_set(PollServer), point_to_rooms.run_if(run_once)).in_set(Step::Prepare))
        .add_systems(Pass, remember_seat.in_set(Draw::Finish));
}

/// After this set, [`Online`] has the server's latest state.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct PollServer;

/// Ends the room for both players, and goes to its game's menu.
#[derive(Event)]
pub struct LeaveRoom;

#[derive(Resource, Default)]
pub struct Online {
    pub room: Option<RoomConnection>,
    /// A room that the player has left, kept until the server has acknowledged that.
    leaving: Option<RoomConnection>,
    /// A room in which the player stays present while they analyse its game.
    kept: Option<RoomConnection>,
}

impl Online {
    pub fn state(&self) -> Option<&State> {
        self.room.as_ref()?.state.as_ref().map(|(state, _)| state)
    }

    pub fn round(&self) -> Option<&Round> {
        self.state()?.round.as_ref()
    }

    /// The friend's name.
    pub fn rival(&self) -> Option<&str> {
        self.state()?.rival.as_ref().map(|rival| rival.name.as_str())
    }

    pub fn is_watching(&self) -> bool {
        self.room.as_ref().is_some_and(|room| room.is_watching)
    }

    /// Whether another game can be asked for now.
    pub fn may_switch(&self) -> bool {
        self.state().is_some_and(|state| state.may_switch && !state.ended)
            && self.round().is_some_and(|round| round.ending.is_some())
    }

    pub fn kept_room(&self) -> Option<Invite> {
        self.kept.as_ref()?.seat.invite()
    }

    pub fn request(&mut self, command: Command) {
        if let Some(room) = &mut self.room {
            room.request(command);
        }
    }
}

/// The room whose game was underway when the app last ended.
pub(super) fn interrupted_room(world: &mut World) -> Option<Invite> {
    let player = world.resource::<ActiveSettings>().player.clone();
    SavedSeat::find(world.non_send::<CachedStore>(), &player, |seat| seat.is_open && seat.is_fresh())?.invite()
}

/// At the start, tells of any game that goes on without the player, and may be forfeited.
fn point_to_rooms(online: Res<Online>, store: NonSend<CachedStore>, mut notices: Notices) {
    let here = online.room.as_ref().and_then(|room| room.seat.invite());
    for seat in SavedSeat::underway(&store).iter().filter(|seat| seat.invite() != here) {
        notices.warn(left_behind(seat, false));
    }
}

fn left_behind(seat: &SavedSeat, has_clock: bool) -> Notice {
    let words = tr!(if has_clock { "online-clock-runs" } else { "online-goes-on" }, name = seat.rival_name());
    match seat.invite() {
        Some(invite) => Notice::offering(words, tr!("online-go-back"), Offer::Go(Navigate::Room(invite))),
        None => words.into(),
    }
}

fn disconnect(
    leaving: On<Leaving>,
    mut online: ResMut<Online>,
    mut store: NonSendMut<CachedStore>,
    mut notices: Notices,
) {
    let last = online.room.take().or(online.kept.take()).filter(|room| !room.is_watching);
    let is_between_rounds = |room: &RoomConnection| !room.seat.is_open && room.seat.game.is_some();
    if matches!(leaving.0, Navigate::Extra(..)) && last.as_ref().is_some_and(is_between_rounds) {
        online.kept = last;
        return;
    }
    // After quitting, the seat stays marked as open, so that the next start returns to it.
    if let Some(mut room) = last
        && room.seat.is_open
        && leaving.0 != Navigate::Quit
    {
        room.seat.is_open = false;
        room.seat.save(&mut store);
        if !matches!(leaving.0, Navigate::Room(_)) {
            notices.toast(left_behind(&room.seat, room.has_clock));
        }
    }
}

fn connect(
    arriving: On<Arriving>,
    mut online: ResMut<Online>,
    settings: Res<ActiveSettings>,
    store: NonSend<CachedStore>,
) {
    let owner = settings.player.clone();
    // The lobby asks for a name if the player has never given one.
    let name = (!owner.is_nameless()).then(|| owner.name.clone());
    online.room = match &arriving.0 {
        Navigate::Host(game, options) => Some(RoomConnection::new(
            SavedSeat::new(settings.server(), None, owner),
            Some((game.id, options.clone())),
            name,
        )),
        Navigate::Room(invite) => {
            let site = settings.server_of(invite);
            let is_wanted = |seat: &SavedSeat| seat.site == site && seat.code == Some(invite.code);
            Some(match SavedSeat::find(&store, &owner, is_wanted) {
                Some(seat) => {
                    let name = seat.owner.name.clone();
                    RoomConnection::new(seat, None, Some(name))
                }
                None => RoomConnection::new(SavedSeat::new(site, Some(invite.code), owner), None, name),
            })
        }
        _ => None,
    };
}

fn leave_room(
    _: On<LeaveRoom>,
    mut online: ResMut<Online>,
    games: Res<GameList>,
    mut store: NonSendMut<CachedStore>,
    mut navigate: MessageWriter<Navigate>,
) {
    online.request(Command::Leave);
    let game = online.state().and_then(|state| games.by_id(&state.game));
    online.leaving = online.room.take().filter(|room| room.state.is_some() && !room.is_watching);
    if let Some(room) = &online.leaving {
        let mut seat = SavedSeat { unanswered: Vec::new(), ..room.seat.clone() };
        seat.close();
        seat.save(&mut store);
    }
    navigate.write(game.map_or(Navigate::Home, Navigate::Menu));
}

fn poll(mut was_called_back: Local<bool>, mut online: ResMut<Online>, frame: Res<Frame>, mut notices: Notices) {
    let online = &mut *online;
    let rival_was_away = online.state().and_then(|state| state.rival.as_ref()).is_some_and(|rival| !rival.here);
    for room in online.room.iter_mut().chain(&mut online.leaving).chain(&mut online.kept) {
        if let Some(wait) = room.poll(frame.ctx.millis()) {
            frame.ctx.request_repaint_after(Duration::from_millis(wait));
        }
    }
    online.leaving.take_if(|room| room.unanswered().next().is_none() || room.failures > LEAVE_RETRIES);

    let is_called_back = online.kept.as_ref().is_some_and(RoomConnection::rival_wants_more);
    let is_new_call = is_called_back && !*was_called_back;
    *was_called_back = is_called_back;
    if is_new_call && let Some(invite) = online.kept_room() {
        let back = Offer::Go(Navigate::Room(invite));
        notices.warn(Notice::offering(tr!("online-wants-rematch"), tr!("online-go-back"), back).news());
    }
    if !rival_was_away
        && !online.is_watching()
        && let Some(left) = online.round().and_then(|round| round.forfeit_in)
    {
        let time = i18n::clock(left.next_multiple_of(1000));
        notices.toast(tr!("online-away-note", name = online.rival().unwrap_or_default(), time = time));
    }
}

/// Stores the seat whenever it changes, and gives a new room its address.
fn remember_seat(
    mut online: ResMut<Online>,
    mut saved: Local<Option<SavedSeat>>,
    mut store: NonSendMut<CachedStore>,
    mut location: ResMut<Location>,
) {
    let Some(room) = online.room.as_mut().filter(|room| room.name.is_some() && !room.is_watching) else { return };
    if let Some((state, _)) = &room.state {
        room.seat.game = (!state.ended).then(|| state.game.clone());
        room.seat.is_open = state.round.as_ref().is_some_and(|round| round.ending.is_none());
        room.seat.is_underway = room.seat.is_open;
        room.seat.rival = state.rival.as_ref().map(|rival| rival.name.clone());
    } else if matches!(room.fault, Some(Fault::Unknown | Fault::Ended | Fault::Full)) {
        room.seat.close();
    }
    if saved.as_ref() != Some(&room.seat)
        && let Some(invite) = room.seat.invite()
    {
        room.seat.save(&mut store);
        *saved = Some(room.seat.clone());
        if matches!(location.0, Address::Menu(_)) {
            location.0 = Address::Room(invite);
        }
    }
}
