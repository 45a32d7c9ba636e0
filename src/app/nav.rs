//! Where the player is, and the ways from there.

use super::frame::{Draw, Frame, Step};
use crate::{files::Incoming, play::Game, store::Library};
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
    Extra(&'static Game, &'static str),
    /// Closes the program; in a browser, goes home.
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Settings,
    Players,
    Options(&'static Game),
    Leaderboard(&'static Game),
    Statistics(&'static Game),
    Help(&'static Game),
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
}

#[derive(Clone)]
pub struct Latest {
    pub game: &'static Game,
    pub id: String,
    pub level: String,
    /// Its place on its level's leaderboard, from 1.
    pub place: Option<usize>,
    /// The player's wins in a row at its level, if it is ranked.
    pub streak: usize,
}

impl Nav {
    pub fn starting_with(start: Go, incoming: Option<Incoming>) -> Self {
        Self { request: Some(start), dialog: None, latest: None, incoming }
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
    let (to, within) = match request {
        Go::Quit if cfg!(not(target_arch = "wasm32")) => {
            exit.write(AppExit::Success);
            return;
        }
        Go::Home | Go::Quit => (Screen::Home, None),
        Go::Menu(game) => (Screen::Game(game), Some(Phase::Menu)),
        Go::Extra(game, _) => (Screen::Game(game), Some(Phase::Extra)),
        Go::New(game) | Go::Continue(game) => (Screen::Game(game), Some(Phase::Playing)),
    };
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
