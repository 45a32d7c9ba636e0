//! What a screen or a view is handed: the settings, the store, the stage, and ways to go elsewhere.

use super::{
    frame::{Draw, Frame, Step},
    nav::{Dialog, Go, Nav},
    online::Online,
    sound::Sounds,
    stage::Stage,
};
use crate::{i18n, link::Address, play::Game, protocol::Deed, settings::Settings, store::Library};
use bevy::{ecs::system::SystemParam, prelude::*};

pub(super) fn plugin(app: &mut App) {
    // A fault in the settings is told in the system's language.
    i18n::set_language(None);
    let settings = app.world_mut().non_send_mut::<Library>().settings();
    i18n::set_language(settings.language);
    app.insert_resource(Chosen { stored: settings.clone(), now: settings })
        .init_resource::<Sounds>()
        .init_resource::<Notices>()
        .add_systems(First, |mut library: NonSendMut<Library>| library.catch_up())
        .add_systems(Last, (|mut library: NonSendMut<Library>| library.wait()).run_if(on_message::<AppExit>))
        .add_systems(Draw, keep_settings.in_set(Step::Finish));
}

#[derive(SystemParam)]
pub struct Shell<'w> {
    pub frame: ResMut<'w, Frame>,
    pub settings: ResMut<'w, Chosen>,
    pub library: NonSendMut<'w, Library>,
    pub stage: ResMut<'w, Stage>,
    pub sounds: ResMut<'w, Sounds>,
    pub nav: ResMut<'w, Nav>,
    pub notices: ResMut<'w, Notices>,
    pub online: ResMut<'w, Online>,
}

impl Shell<'_> {
    /// The id of the current player's unfinished game.
    pub fn unfinished(&mut self, game: &Game) -> Option<String> {
        self.library.unfinished(game.id, &self.settings.player).map(|saved| saved.id.clone())
    }

    /// The latest result's place on its leaderboard, or what it did as a daily or shared game, in words.
    pub fn place(&self) -> Option<String> {
        let latest = self.nav.latest.as_ref()?;
        latest.remark.clone().or(latest.place.map(|place| tr!("place", place = place)))
    }

    /// A further line for a verdict, if the latest result made or lengthened a streak.
    pub fn streak_line(&self) -> Option<String> {
        let latest = self.nav.latest.as_ref()?;
        let streak = (latest.streak > 0).then(|| tr!("streak-now", count = latest.streak));
        latest.remark.clone().or(streak).map(|line| format!("\n{line}"))
    }

    /// Goes where the link in a message leads, or says what is wrong with it.
    pub fn open_link(&mut self, message: &str) {
        match Address::parse(message) {
            Ok(address) => self.nav.open(address),
            Err(fault) => self.notices.warn(fault.to_string()),
        }
    }

    /// Starts a new game, asking first if that would drop an unfinished one.
    pub fn start(&mut self, game: &'static Game) {
        match self.unfinished(game).filter(|_| self.online.round().is_none()) {
            Some(_) => self.nav.dialog = Some(Dialog::Replace(game)),
            None => self.start_again(game),
        }
    }

    /// The same at once. In a room it asks for a rematch, once the game has ended.
    pub fn start_again(&mut self, game: &'static Game) {
        match self.online.round().map(|round| round.ending.is_some()) {
            Some(true) => self.online.ask(Deed::Rematch),
            Some(false) => {}
            None => self.nav.go(Go::New(game)),
        }
    }
}

/// The settings. A change is stored at the end of the frame.
#[derive(Resource, Deref, DerefMut)]
pub struct Chosen {
    #[deref]
    now: Settings,
    stored: Settings,
}

#[derive(Resource, Default)]
pub struct Notices {
    /// Each stays until the player closes it.
    pub faults: Vec<String>,
    /// Fades by itself; with the time at which it was first shown.
    pub toast: Option<(String, Option<f64>)>,
}

impl Notices {
    pub fn say(&mut self, message: String) {
        self.toast = Some((message, None));
    }

    pub fn warn(&mut self, fault: String) {
        if !self.faults.contains(&fault) {
            self.faults.push(fault);
        }
    }
}

fn keep_settings(mut shell: Shell) {
    if shell.settings.now != shell.settings.stored {
        i18n::set_language(shell.settings.language);
        shell.library.save_settings(&shell.settings);
        shell.settings.stored = shell.settings.now.clone();
        shell.frame.ctx.request_repaint();
    }
    for fault in shell.library.take_faults() {
        shell.notices.warn(fault);
        shell.frame.ctx.request_repaint();
    }
}
