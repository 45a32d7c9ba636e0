//! The screens, and going from one to another.

use super::{
    dialog::Dialog,
    frame::{Draw, Frame, Pass, Presses, Step},
    platform,
};
use crate::{
    files::Incoming,
    link::{Address, Invite, SharePayload},
    play::{Day, DayCard, Game, GameResult, Games},
    store::CachedStore,
};
use bevy::{prelude::*, window::WindowCloseRequested};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_sub_state::<Phase>()
        .add_message::<Navigate>()
        .add_message::<OpenFile>()
        .init_resource::<Location>()
        .init_resource::<UnsavedWork>()
        .add_systems(PreUpdate, (quit_on_close, navigate).chain())
        .add_systems(
            Pass,
            (
                // A game's result is stored, and a dialog opens, in the frame that asks for it.
                (ApplyDeferred, change_states).chain().after(Step::React).before(Step::Draw),
                (ApplyDeferred, change_states).chain().after(Draw::Menus).before(Draw::Dialogs),
                (request_frame, guard_unsaved_work).in_set(Draw::Finish),
            ),
        );
}

#[derive(Resource, Deref)]
pub struct GameList(pub Games);

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Home,
    Game(&'static Game),
    /// On a server, with a friend.
    Room,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Game(_) | Screen::Room)]
pub enum Phase {
    #[default]
    Menu,
    /// In a room that has no game to show.
    Lobby,
    Playing,
    Over,
    Replay,
    /// One of the game's own further screens.
    Extra,
}

/// A request to go somewhere. The last one of a frame is followed at the start of the next.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Navigate {
    Home,
    Menu(&'static Game),
    New(&'static Game),
    /// A new game in place of the unfinished one with this id.
    Replace(&'static Game, String, Fate),
    /// The player's own unfinished game, or else any other, or else a new one.
    Continue(&'static Game),
    /// The game with this id, finished or not. If it is gone, as [`Self::Continue`].
    Resume(&'static Game, String),
    Daily(&'static Game),
    /// One day's game.
    Day(&'static Game, Day),
    /// Home, with a friend's results of one day.
    Card(DayCard),
    /// Home, with a dialog open.
    HomeWith(Dialog),
    /// A step of the game's ladder, by its index.
    Rung(&'static Game, usize),
    Shared(&'static Game, SharePayload),
    /// A practice game with this setup.
    Practice(&'static Game, serde_json::Value),
    /// A stored game, or with `None` the list of them.
    Replay(&'static Game, Option<Box<GameResult>>),
    Extra(&'static Game, &'static str),
    /// A new room, with the game's match options.
    Host(&'static Game, serde_json::Value),
    Room(Invite),
    /// Closes the program; in a browser, goes home.
    Quit,
}

/// What becomes of a game that another replaces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Deleted,
    /// The player was not asked, and can bring it back.
    SetAside,
}

/// Where a button leads.
#[derive(Clone, PartialEq)]
pub enum Offer {
    Go(Navigate),
    Open(Dialog),
}

impl Offer {
    pub fn follow(self, commands: &mut Commands) {
        match self {
            Self::Open(dialog) => commands.insert_resource(NextState::PendingIfNeq(dialog)),
            Self::Go(to) => {
                commands.write_message(to);
            }
        }
    }
}

/// Triggered before a [`Navigate`] is followed.
#[derive(Event)]
pub struct Leaving(pub Navigate);

/// Triggered once the next states are set. An observer may set others, or redirect with another [`Navigate`].
#[derive(Event)]
pub struct Arriving(pub Navigate);

/// Triggered in place of quitting while there is [`UnsavedWork`], for its owner to ask the player.
#[derive(Event)]
pub struct QuitBlocked;

/// Triggered in place of going to the game of a day that is not in the calendar.
#[derive(Event)]
pub struct UnplayableDay;

/// A file that was named on the command line.
#[derive(Message)]
pub struct OpenFile(pub Incoming);

/// The address of the screen that is shown.
#[derive(Resource, Default)]
pub struct Location(pub Address);

impl Location {
    /// The name of the game, or of what else the screen is about.
    pub fn title(&self) -> String {
        match self.0 {
            Address::Home | Address::Card(_) | Address::Group(_) | Address::Pairing(_) => tr!("app-name"),
            Address::Room(_) => tr!("online-friend"),
            Address::Play(game)
            | Address::Menu(game)
            | Address::Daily(game)
            | Address::Day(game, _)
            | Address::Replays(game)
            | Address::Extra(game, _)
            | Address::Shared(game, _) => game.name(),
        }
    }
}

/// Whether closing the program or the page would lose something.
#[derive(Resource, Default)]
pub struct UnsavedWork(pub bool);

impl From<Address> for Navigate {
    fn from(address: Address) -> Self {
        match address {
            Address::Home => Self::Home,
            Address::Play(game) => Self::Continue(game),
            Address::Menu(game) => Self::Menu(game),
            Address::Daily(game) => Self::Daily(game),
            Address::Day(game, day) => Self::Day(game, day),
            Address::Card(card) => Self::Card(card),
            Address::Replays(game) => Self::Replay(game, None),
            Address::Extra(game, extra) => Self::Extra(game, extra),
            Address::Shared(game, payload) => Self::Shared(game, payload),
            Address::Room(invite) => Self::Room(invite),
            Address::Group(invite) => Self::HomeWith(Dialog::Groups(Some(invite))),
            Address::Pairing(invite) => Self::HomeWith(Dialog::Account(Some(invite))),
        }
    }
}

pub fn daily_address(game: &'static Game, day: Day) -> Address {
    if day == Day::today() { Address::Daily(game) } else { Address::Day(game, day) }
}

impl Navigate {
    /// The game and the day, if it leads to a daily game.
    pub fn daily(&self) -> Option<(&'static Game, Day)> {
        match *self {
            Self::Daily(game) => Some((game, Day::today())),
            Self::Day(game, day) => Some((game, day)),
            _ => None,
        }
    }

    /// Whether what it opens depends on the results so far, so that it has to wait while those are being read.
    fn needs_results(&self) -> bool {
        matches!(
            self,
            Self::Daily(_) | Self::Day(..) | Self::Card(_) | Self::Shared(..) | Self::Replay(..) | Self::Extra(..)
        )
    }

    fn target(&self) -> (Screen, Option<Phase>, Address) {
        let within = |game, phase, address| (Screen::Game(game), Some(phase), address);
        match *self {
            Self::Home | Self::Card(_) | Self::HomeWith(_) | Self::Quit => (Screen::Home, None, Address::Home),
            Self::Menu(game) => within(game, Phase::Menu, Address::Menu(game)),
            Self::New(game)
            | Self::Replace(game, ..)
            | Self::Continue(game)
            | Self::Resume(game, _)
            | Self::Rung(game, _)
            | Self::Practice(game, _) => within(game, Phase::Playing, Address::Play(game)),
            Self::Daily(game) => within(game, Phase::Playing, Address::Daily(game)),
            Self::Day(game, day) => within(game, Phase::Playing, daily_address(game, day)),
            Self::Shared(game, ref payload) => within(game, Phase::Playing, Address::Shared(game, payload.clone())),
            Self::Replay(game, _) => within(game, Phase::Replay, Address::Replays(game)),
            Self::Extra(game, extra) => within(game, Phase::Extra, Address::Extra(game, extra)),
            // A new room gets its own address when the server has given it a code.
            Self::Host(game, _) => (Screen::Room, Some(Phase::Lobby), Address::Menu(game)),
            Self::Room(ref invite) => (Screen::Room, Some(Phase::Lobby), Address::Room(invite.clone())),
        }
    }
}

fn quit_on_close(mut requests: MessageReader<WindowCloseRequested>, mut navigate: MessageWriter<Navigate>) {
    if requests.read().count() > 0 {
        navigate.write(Navigate::Quit);
    }
}

fn navigate(world: &mut World, mut waiting: Local<Option<Navigate>>) {
    while let Some(to) = take_request(world).or(waiting.take()) {
        if to.needs_results() && !world.non_send::<CachedStore>().is_loaded() {
            *waiting = Some(to);
            return;
        }
        // A link may be to tomorrow's game, from a friend whose time zone is ahead.
        if to.daily().is_some_and(|(_, day)| !day.is_playable()) {
            world.write_message(Navigate::Home);
            world.trigger(UnplayableDay);
            continue;
        }
        let exits = to == Navigate::Quit && cfg!(not(target_arch = "wasm32"));
        let dialog = if let Navigate::HomeWith(dialog) = &to { dialog.clone() } else { Dialog::None };
        world.insert_resource(NextState::PendingIfNeq(dialog));
        if exits && world.resource::<UnsavedWork>().0 {
            world.trigger(QuitBlocked);
            return;
        }
        world.resource_mut::<Presses>().clear();
        world.trigger(Leaving(to.clone()));
        world.flush();
        if exits {
            world.write_message(AppExit::Success);
            return;
        }
        let (screen, phase, address) = to.target();
        world.insert_resource(NextState::PendingIfNeq(screen));
        world.insert_resource(phase.map_or(NextState::Unchanged, NextState::PendingIfNeq));
        world.insert_resource(Location(address));
        world.trigger(Arriving(to));
        world.flush();
    }
}

fn take_request(world: &mut World) -> Option<Navigate> {
    world.resource_mut::<Messages<Navigate>>().drain().last()
}

/// Makes the pending state transitions now. Bevy would make them at the start of the next frame.
fn change_states(world: &mut World) {
    let has_phase = !matches!(world.resource::<NextState<Phase>>(), NextState::Unchanged);
    let has_dialog = !matches!(world.resource::<NextState<Dialog>>(), NextState::Unchanged);
    if has_phase || has_dialog {
        world.run_schedule(StateTransition);
    }
}

fn request_frame(requests: Res<Messages<Navigate>>, dialog: Res<NextState<Dialog>>, frame: Res<Frame>) {
    if !requests.is_empty() || !matches!(*dialog, NextState::Unchanged) {
        frame.ctx.request_repaint();
    }
}

fn guard_unsaved_work(unsaved: Res<UnsavedWork>) {
    platform::guard_unsaved(unsaved.0);
}
