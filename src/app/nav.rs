//! Where the player is, and the ways from there.

use super::frame::{Draw, Frame, Step};
use crate::{
    files::Incoming,
    link::{Address, Invite, Parcel},
    play::{Game, GameResult},
    store::Library,
};
use bevy::{prelude::*, window::WindowCloseRequested};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_sub_state::<Phase>()
        .add_systems(PreUpdate, (close_button.before(Steer), follow.after(Steer)))
        .add_systems(Draw, hurry.in_set(Step::Finish));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Home,
    Game(&'static Game),
    /// On a server, with a friend.
    Room,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Game(_))]
pub enum Phase {
    #[default]
    Menu,
    Playing,
    Over,
    /// One of the game's own further screens.
    Extra,
}

/// Games look at [`Nav::request`] in this set, and may change it, before it is followed.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Steer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Go {
    Home,
    Menu(&'static Game),
    New(&'static Game),
    Continue(&'static Game),
    Daily(&'static Game),
    /// The game of the link that is being opened.
    Shared(&'static Game),
    Extra(&'static Game, &'static str),
    /// A new room.
    Host(&'static Game),
    /// The room of the link that is being opened.
    Room,
    /// Closes the program; in a browser, goes home.
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Settings,
    Players,
    Backup,
    About,
    OpenLink,
    Share,
    Options(&'static Game),
    Leaderboard(&'static Game),
    Statistics(&'static Game),
    Help(&'static Game),
    Friend(&'static Game),
    OnlineResults(&'static Game),
    Resign,
    /// Asks before a new game takes the place of an unfinished one.
    Replace(&'static Game),
}

#[derive(Resource)]
pub struct Nav {
    pub request: Option<Go>,
    pub dialog: Option<Dialog>,
    /// The result made last, for the leaderboard to point out.
    pub latest: Option<Latest>,
    /// A file named on the command line, until a game takes it.
    pub incoming: Option<Incoming>,
    /// A result to play again, until its game takes it.
    pub replay: Option<GameResult>,
    /// Where the player is.
    pub here: Address,
    /// The address that the request was made by.
    opening: Option<Address>,
    /// What the Share dialog offers, and the words to go with it.
    pub sharing: (Address, String),
}

#[derive(Clone)]
pub struct Latest {
    pub result: GameResult,
    /// Its place on its level's leaderboard, from 1.
    pub place: Option<usize>,
    /// The player's wins in a row at its level, if it is ranked.
    pub streak: usize,
    /// What a daily or a shared game has done for the player.
    pub remark: Option<String>,
    /// The link to its deal, and the words to go with it.
    pub invitation: Option<(Address, String)>,
}

impl Nav {
    pub fn starting_with(start: Go) -> Self {
        let (here, sharing) = Default::default();
        Self {
            request: Some(start),
            dialog: None,
            latest: None,
            incoming: None,
            replay: None,
            here,
            opening: None,
            sharing,
        }
    }

    pub fn open(&mut self, address: Address) {
        self.go(match address {
            Address::Home => Go::Home,
            Address::Play(game) => Go::Continue(game),
            Address::Menu(game) => Go::Menu(game),
            Address::Daily(game) => Go::Daily(game),
            Address::Extra(game, extra) => Go::Extra(game, extra),
            Address::Shared(game, _) => Go::Shared(game),
            Address::Room(_) => Go::Room,
        });
        self.opening = Some(address);
    }

    /// What the link that is being opened carries, if it is for this game.
    pub fn parcel(&self, game: &'static Game) -> Option<Parcel> {
        let Some(Address::Shared(_, parcel)) = &self.opening else { return None };
        (self.request == Some(Go::Shared(game))).then(|| parcel.clone())
    }

    pub fn invite(&self) -> Option<Invite> {
        if let Some(Address::Room(invite)) = &self.opening { Some(invite.clone()) } else { None }
    }

    pub fn watch(&mut self, game: &'static Game, result: Option<GameResult>) {
        (self.replay, self.request) = (result, game.replays.map(|extra| Go::Extra(game, extra)));
    }

    pub fn share(&mut self, address: Address, words: String) {
        (self.sharing, self.dialog) = ((address, words), Some(Dialog::Share));
    }

    pub fn go(&mut self, to: Go) {
        self.request = Some(to);
    }
}

fn close_button(mut requests: MessageReader<WindowCloseRequested>, mut nav: ResMut<Nav>) {
    if requests.read().count() > 0 {
        nav.go(Go::Quit);
    }
}

fn follow(
    mut nav: ResMut<Nav>,
    mut screen: ResMut<NextState<Screen>>,
    mut phase: ResMut<NextState<Phase>>,
    mut library: NonSendMut<Library>,
    mut exit: MessageWriter<AppExit>,
) {
    let Some(request) = nav.request.take() else { return };
    nav.dialog = None;
    library.refresh();
    let (to, within, address) = match request {
        Go::Quit if cfg!(not(target_arch = "wasm32")) => {
            exit.write(AppExit::Success);
            return;
        }
        Go::Home | Go::Quit => (Screen::Home, None, Address::Home),
        Go::Room => (Screen::Room, None, Address::Home),
        // Until the room has its code.
        Go::Host(game) => (Screen::Room, None, Address::Menu(game)),
        Go::Menu(game) => (Screen::Game(game), Some(Phase::Menu), Address::Menu(game)),
        Go::Extra(game, extra) => (Screen::Game(game), Some(Phase::Extra), Address::Extra(game, extra)),
        Go::Daily(game) => (Screen::Game(game), Some(Phase::Playing), Address::Daily(game)),
        Go::New(game) | Go::Continue(game) | Go::Shared(game) => {
            (Screen::Game(game), Some(Phase::Playing), Address::Play(game))
        }
    };
    nav.here = nav.opening.take().unwrap_or(address);
    NextState::set_if_neq(&mut screen, to);
    if let Some(within) = within {
        NextState::set_if_neq(&mut phase, within);
    }
}

fn hurry(nav: Res<Nav>, frame: Res<Frame>) {
    if nav.request.is_some() {
        frame.ctx.request_repaint();
    }
}
